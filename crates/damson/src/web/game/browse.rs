//! Moving around a game's tree, and tending its variations.

use super::Game;
use crate::web::Answer;
use crate::web::action::Step;
use crate::web::tree::{NodeId, Tree};
use damson_core::Turn;

impl Game {
    pub(in crate::web) fn go(&mut self, id: NodeId) -> Answer {
        if !self.tree.contains(id) {
            return Err("that move is no longer in the game".to_owned());
        }
        self.cursor = id;
        Ok(())
    }

    pub(in crate::web) fn step(&mut self, step: Step) {
        let next = match step {
            Step::First => Some(Tree::ROOT),
            Step::Back => self.tree[self.cursor].parent,
            Step::Forward => self.ahead().first().copied(),
            Step::Last => self.ahead().last().copied(),
        };
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// Leaving analysis goes back to the game.
    pub(in crate::web) fn analyse(&mut self, on: bool) {
        self.analysing = on;
        if !on {
            self.cursor = self.live;
        }
    }

    /// Plays on from the position on the board. The moves that this replaces become a variation.
    pub(in crate::web) fn promote(&mut self) {
        self.referee = self.shown();
        self.tree.promote(self.cursor);
        (self.live, self.analysing) = (self.cursor, false);
    }

    /// Deletes the variation on the board, back to where it branches off.
    pub(in crate::web) fn prune(&mut self) -> Answer {
        let starts_branch = |id: &NodeId| {
            let parent = self.tree[*id].parent.unwrap_or(Tree::ROOT);
            parent == self.live || self.tree[parent].children.first() != Some(id)
        };
        let first = self
            .tree
            .route(self.cursor)
            .into_iter()
            .rfind(starts_branch);
        let first = first.ok_or("this move is part of the game, and not of a variation")?;
        self.cursor = self.tree[first].parent.unwrap_or(Tree::ROOT);
        self.tree.remove(first);
        Ok(())
    }

    /// Adds `turns` as an alternative to the game's move that has this `index`.
    pub(in crate::web) fn suggest(&mut self, index: usize, turns: &[Turn]) {
        let start = self.tree.main_line_at(index);
        turns.iter().fold(start, |id, turn| self.tree.add(id, turn));
    }

    /// The place of the position on the board: which continuation is taken at each move.
    pub(in crate::web) fn choices(&self) -> Vec<usize> {
        let choice = |id: NodeId| {
            let siblings = &self.tree[self.tree[id].parent?].children;
            siblings.iter().position(|sibling| *sibling == id)
        };
        let route = self.tree.route(self.cursor);
        route.into_iter().filter_map(choice).collect()
    }

    /// Goes to the place that [`Game::choices`] gave, or as near as the tree allows.
    pub(in crate::web) fn retrace(&mut self, choices: &[usize]) {
        let follow = |id: NodeId, choice: &usize| self.tree[id].children.get(*choice).copied();
        let found = choices.iter().try_fold(Tree::ROOT, follow);
        self.cursor = found.unwrap_or(self.live);
    }

    /// The positions that stepping forward passes. It pauses at the end of the game itself, and
    /// goes beyond only in analysis.
    fn ahead(&self) -> Vec<NodeId> {
        let mut ahead: Vec<NodeId> = self.tree.onward(self.cursor).collect();
        let end = ahead.iter().position(|id| *id == self.live);
        if let Some(end) = end.filter(|end| *end > 0 || !self.analysing) {
            ahead.truncate(end + 1);
        }
        ahead.split_off(1)
    }
}
