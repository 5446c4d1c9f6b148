//! Changes to the variations and notes, each of which can be reverted.

use super::{Checkpoint, Controller};
use crate::action::Edit;
use crate::notes::Notes;
use crate::refusal::Refusal;
use crate::tree::{GameTree, NodeId};
use damson_record::{Ply, Tags};

impl Controller {
    /// Whether [`Edit::Revert`] has anything to undo.
    pub fn may_revert(&self) -> bool {
        !self.checkpoints.is_empty()
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let branch = self.view().branch().ok_or(Refusal::NotInVariation);
        let here = self.shown().node();
        match edit {
            Edit::PlayFromHere => self.play_from_here(),
            Edit::MainLine => branch.map(|_| self.make_main_line())?,
            Edit::Prune => self.prune(branch?),
            Edit::Comment(text) => self.comment(here, &text),
            Edit::CommentOn(id, text) if self.tree.contains(id) => self.comment(id, &text),
            Edit::CommentOn(..) => return Err(Refusal::NoSuchMove),
            Edit::Append(text) => self.comment(here, &format!("{} {text}", self.present_comment())),
            Edit::Revert => self.revert()?,
        }
        Ok(())
    }

    /// Shows `ply`, which must be legal on the board. It is a variation, except at a study's end.
    pub(super) fn try_move(&mut self, ply: Ply) {
        let here = self.shown().node();
        let is_open_end = self.browsing.is_none() && self.header.outcome().is_none();
        let extends = self.viewpoint.is_study && is_open_end;
        if extends || self.tree.find(here, &ply.path).is_none() {
            self.checkpoint();
        }
        let next = self.tree.add(here, ply);
        if extends {
            self.adopt(next);
        }
        self.show(next);
    }

    fn play_from_here(&mut self) {
        self.checkpoint();
        self.adopt(self.shown().node());
        self.viewpoint.is_analysing = false;
    }

    /// The result stays, unless the new line ends the game on the board.
    fn make_main_line(&mut self) {
        let (here, header) = (self.shown().node(), self.header.clone());
        self.checkpoint();
        self.adopt(self.tree.onward(here).last().unwrap_or(here));
        if header.outcome().is_none() || self.game.outcome().is_some() {
            return;
        }
        for name in [Tags::RESULT, Tags::TERMINATION] {
            match header.tags.get(name) {
                Some(value) => self.header.tags.set(name, value),
                None => self.header.tags.remove(name),
            }
        }
    }

    /// Makes the moves that lead to `end` the game. Time spent on trying them out stays spent,
    /// unless moves of the game are taken back for them.
    fn adopt(&mut self, end: NodeId) {
        let (old_end, backward) = (self.game.node(), self.tree.backward(end));
        let fresh: Vec<NodeId> = backward.take_while(|id| *id != old_end).collect();
        let goes_on = self.tree[end].depth == self.tree[old_end].depth + fresh.len();
        let is_untimed = fresh
            .iter()
            .all(|id| self.tree[*id].notes.stamps().is_empty());
        let keeps_time = goes_on && is_untimed && self.outcome().is_none();
        fresh.into_iter().for_each(|id| self.tree.prefer(id));
        self.end_at(end);
        if !keeps_time {
            self.rewind_clock();
        }
        self.undone.clear();
    }

    fn prune(&mut self, first: NodeId) {
        self.checkpoint();
        self.show(self.tree.parent(first));
        self.tree.remove(first);
    }

    fn comment(&mut self, id: NodeId, text: &str) {
        self.checkpoint();
        let notes = self.tree.notes_mut(id);
        match id {
            GameTree::ROOT => Notes::reword(&mut notes.before, text),
            _ => Notes::reword(&mut notes.comments, text),
        }
    }

    fn present_comment(&self) -> String {
        match self.shown().node() {
            GameTree::ROOT => self.tree[GameTree::ROOT].notes.prelude(),
            here => self.tree[here].notes.comment(),
        }
    }

    pub(super) fn checkpoint(&mut self) {
        self.checkpoints.push(Checkpoint {
            mark: self.tree.mark(),
            end: self.game.node(),
            shown: self.shown().node(),
            tags: self.header.tags.clone(),
        });
    }

    fn revert(&mut self) -> Result<(), Refusal> {
        let before = self.checkpoints.pop().ok_or(Refusal::NothingToRevert)?;
        self.tree.revert(before.mark);
        if before.end != self.game.node() {
            self.adopt(before.end);
        }
        self.header.tags = before.tags;
        self.show(before.shown);
        Ok(())
    }

    /// Puts the changes so far beyond reverting, since that would also undo a part of the game.
    pub(super) fn settle(&mut self) {
        self.checkpoints.clear();
        self.tree.settle();
    }
}
