//! Moving around the tree.

use super::Controller;
use crate::action::{Browse, Step};
use crate::refusal::Refusal;
use crate::studied::Studied;
use crate::tree::{GameTree, NodeId};
use crate::viewpoint::Viewpoint;

impl Controller {
    /// The same game on the analysis board, at its first position. In a `study`, moves after the
    /// last one extend the main line.
    #[must_use]
    pub fn analysed(mut self, study: bool) -> Self {
        (self.viewpoint.is_analysing, self.viewpoint.is_study) = (true, study);
        self.note_study();
        self.hold_clock();
        self.show(GameTree::ROOT);
        self
    }

    /// How it is being looked at.
    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    /// Which continuation leads to the board at each move, unless the board is at the game's end.
    pub fn choices(&self) -> Option<Vec<usize>> {
        let rank = |id| self.tree.siblings(id).iter().position(|it| *it == id);
        let route = self.tree.route(self.browsing.as_ref()?.node());
        Some(route.into_iter().filter_map(rank).collect())
    }

    /// Goes back to those, or to the game's end if that place is gone.
    pub fn return_to(&mut self, viewpoint: Viewpoint, choices: Option<&[usize]>) {
        let follow = |id: NodeId, choice: &usize| self.tree[id].children.get(*choice).copied();
        let found = choices.and_then(|choices| choices.iter().try_fold(GameTree::ROOT, follow));
        self.viewpoint = viewpoint;
        self.note_study();
        self.hold_clock();
        self.show(found.unwrap_or(self.game.node()));
    }

    pub(super) fn browse(&mut self, browse: Browse) -> Result<(), Refusal> {
        match browse {
            Browse::Go(id) if self.tree.contains(id) => self.show(id),
            Browse::Go(_) => return Err(Refusal::NoSuchMove),
            Browse::Step(step) => self.show(self.after(step)?),
            Browse::Analyse(true) => self.viewpoint.is_analysing = true,
            Browse::Analyse(false) => (self.viewpoint.is_analysing, self.browsing) = (false, None),
            Browse::Flip => self.viewpoint.is_flipped ^= true,
        }
        Ok(())
    }

    /// Puts the position of `id` on the board.
    pub(super) fn show(&mut self, id: NodeId) {
        if id == self.game.node() {
            self.browsing = None;
        } else {
            let shown = self.browsing.get_or_insert_with(|| self.game.clone());
            shown.go(&self.tree, id);
        }
    }

    /// Steps back from the position on the board until it is one that the tree still has.
    pub(super) fn show_what_is_left(&mut self) {
        let here = self.shown().node();
        let left = self.tree.backward(here).find(|id| self.tree.contains(*id));
        self.show(left.unwrap_or(GameTree::ROOT));
    }

    fn note_study(&mut self) {
        if self.viewpoint.is_study {
            self.work.studied = Some(Studied::ALL);
        }
    }

    /// Where `step` leads. At either end of a line, that is here.
    fn after(&self, step: Step) -> Result<NodeId, Refusal> {
        let (here, tree) = (self.shown().node(), &self.tree);
        Ok(match step {
            Step::First => GameTree::ROOT,
            Step::Back => tree.parent(here),
            Step::Forward => self.ahead().next().unwrap_or(here),
            Step::Last => self.ahead().last().unwrap_or(here),
            Step::Variation(0) => return Err(Refusal::NoSuchVariation(0)),
            Step::Variation(number) => {
                let found = tree.siblings(here).get(number);
                *found.ok_or(Refusal::NoSuchVariation(number))?
            }
            Step::Up => match self.view().branch().ok_or(Refusal::NotInVariation)? {
                first if tree.siblings(first)[0] == first => self.game.node(),
                first => tree.siblings(first)[0],
            },
        })
    }

    /// The positions that stepping forward passes. It pauses at the end of the game itself, and
    /// goes beyond only in analysis.
    fn ahead(&self) -> impl Iterator<Item = NodeId> {
        let (here, end) = (self.shown().node(), self.game.node());
        let may_leave = move |id| id != end || id == here && self.viewpoint.is_analysing;
        let onward = self.tree.onward(here).skip(1);
        onward.take_while(move |id| may_leave(self.tree.parent(*id)))
    }
}
