//! Moving around the tree.

use super::{Controller, LiveGame};
use crate::action::{Browse, Step};
use crate::refusal::Refusal;
use crate::studied::Studied;
use crate::tree::{GameTree, NodeId};
use crate::viewer::{Viewer, Viewpoint};

impl Controller {
    /// The same game on the analysis board, at its first position. In a `study`, moves after the
    /// last one extend the main line.
    #[must_use]
    pub fn analysed(mut self, study: bool) -> Self {
        let viewpoint = Viewpoint {
            is_analysing: true,
            is_study: study,
            ..self.viewpoint()
        };
        self.return_to(viewpoint, Some(&[]));
        self
    }

    /// How it is being looked at.
    pub fn viewpoint(&self) -> Viewpoint {
        self.viewer.viewpoint
    }

    /// Which continuation leads to the board at each move, unless the board is at the game's end.
    pub fn choices(&self) -> Option<Vec<usize>> {
        let rank = |id| self.tree.siblings(id).iter().position(|it| *it == id);
        let route = self.tree.route(self.viewer.browsing.as_ref()?.node());
        Some(route.into_iter().filter_map(rank).collect())
    }

    /// Goes back to those, or to the game's end if that place is gone.
    pub fn return_to(&mut self, viewpoint: Viewpoint, choices: Option<&[usize]>) {
        let Self { live, viewer } = self;
        let follow = |id: NodeId, choice: &usize| live.tree[id].children.get(*choice).copied();
        let found = choices.and_then(|choices| choices.iter().try_fold(GameTree::ROOT, follow));
        viewer.viewpoint = viewpoint;
        if viewpoint.is_study {
            live.work.studied = Some(Studied::ALL);
        }
        // The clock stays still for as long as the game stays on the analysis board.
        if let Some(clock) = &mut live.clock {
            clock.is_held = viewpoint.is_analysing;
        }
        live.show(viewer, found.unwrap_or(live.game.node()));
    }
}

impl LiveGame {
    pub(super) fn browse(&self, viewer: &mut Viewer, browse: Browse) -> Result<(), Refusal> {
        match browse {
            Browse::Go(id) if self.tree.contains(id) => self.show(viewer, id),
            Browse::Go(_) => return Err(Refusal::NoSuchMove),
            Browse::Step(step) => {
                let id = self.after(viewer, step)?;
                self.show(viewer, id);
            }
            Browse::Analyse(true) => viewer.viewpoint.is_analysing = true,
            Browse::Analyse(false) => {
                (viewer.viewpoint.is_analysing, viewer.browsing) = (false, None)
            }
            Browse::Flip => viewer.viewpoint.is_flipped ^= true,
            Browse::Reconsider => viewer.doubt = None,
        }
        Ok(())
    }

    /// Puts the position of `id` on the board.
    pub(super) fn show(&self, viewer: &mut Viewer, id: NodeId) {
        if id == self.game.node() {
            viewer.browsing = None;
        } else if id != self.shown(viewer).node() {
            let shown = viewer.browsing.get_or_insert_with(|| self.game.clone());
            shown.go(&self.tree, id);
        }
    }

    /// Steps back from the position on the board until it is one that the tree still has.
    pub(super) fn show_what_is_left(&self, viewer: &mut Viewer) {
        let here = self.shown(viewer).node();
        let left = self.tree.backward(here).find(|id| self.tree.contains(*id));
        self.show(viewer, left.unwrap_or(GameTree::ROOT));
    }

    /// Where `step` leads. At either end of a line, that is here.
    fn after(&self, viewer: &Viewer, step: Step) -> Result<NodeId, Refusal> {
        let (here, tree) = (self.shown(viewer).node(), &self.tree);
        Ok(match step {
            Step::First => GameTree::ROOT,
            Step::Back => tree.parent(here),
            Step::Forward => self.ahead(viewer).next().unwrap_or(here),
            Step::Last => self.ahead(viewer).last().unwrap_or(here),
            Step::Variation(0) => return Err(Refusal::NoSuchVariation(0)),
            Step::Variation(number) => {
                let found = tree.siblings(here).get(number);
                *found.ok_or(Refusal::NoSuchVariation(number))?
            }
            Step::Up => self.replaced_by(self.view_for(viewer).branch())?,
        })
    }

    /// The move that a variation replaces, if that starts with the move `first`.
    fn replaced_by(&self, first: Option<NodeId>) -> Result<NodeId, Refusal> {
        match first.ok_or(Refusal::NotInVariation)? {
            first if self.tree.siblings(first)[0] == first => Ok(self.game.node()),
            first => Ok(self.tree.siblings(first)[0]),
        }
    }

    /// The positions that stepping forward passes. It pauses at the end of the game itself, and
    /// goes beyond only in analysis.
    fn ahead(&self, viewer: &Viewer) -> impl Iterator<Item = NodeId> {
        let (here, end) = (self.shown(viewer).node(), self.game.node());
        let may_leave = move |id| id != end || id == here && viewer.viewpoint.is_analysing;
        let onward = self.tree.onward(here).skip(1);
        onward.take_while(move |id| may_leave(self.tree.parent(*id)))
    }
}
