//! Changes to the variations and notes, each of which can be reverted.

use super::LiveGame;
use super::live_game::Checkpoint;
use crate::action::Edit;
use crate::detail::Detail;
use crate::notes::Note;
use crate::refusal::Refusal;
use crate::tree::{GameTree, NodeId};
use crate::viewer::Viewer;
use damson_record::{Ply, Tags};

impl LiveGame {
    /// Whether [`Edit::Revert`] has anything to undo.
    pub fn may_revert(&self) -> bool {
        !self.checkpoints.is_empty()
    }

    pub(super) fn edit(&mut self, viewer: &mut Viewer, edit: Edit) -> Result<(), Refusal> {
        let view = self.view_for(viewer);
        let (here, branch) = (view.shown.node(), view.branch());
        let branch = branch.ok_or(Refusal::NotInVariation);
        match edit {
            Edit::PlayFromHere => self.play_from_here(viewer),
            Edit::MainLine => branch.map(|_| self.make_main_line(viewer))?,
            Edit::Prune => self.prune(viewer, branch?),
            Edit::Comment(text) => self.annotate(viewer, here, Note::Comment(text))?,
            Edit::Note(id, note) => self.annotate(viewer, id, note)?,
            Edit::Details(values) => self.describe(viewer, &values)?,
            Edit::Revert => self.revert(viewer)?,
        }
        Ok(())
    }

    /// Shows `ply`, which must be legal on the board. It is a variation, except at a study's end.
    pub(super) fn try_move(&mut self, viewer: &mut Viewer, ply: Ply) {
        let here = self.shown(viewer).node();
        let is_open_end = viewer.browsing.is_none() && self.header.outcome().is_none();
        let extends = viewer.viewpoint.is_study && is_open_end;
        if extends || self.tree.find(here, &ply.path).is_none() {
            self.checkpoint(viewer);
        }
        let next = self.tree.add(here, ply);
        if extends {
            self.adopt(next);
        }
        self.show(viewer, next);
    }

    fn play_from_here(&mut self, viewer: &mut Viewer) {
        self.checkpoint(viewer);
        self.adopt(self.shown(viewer).node());
        viewer.viewpoint.is_analysing = false;
    }

    /// The result stays, unless the new line ends the game on the board.
    fn make_main_line(&mut self, viewer: &Viewer) {
        let (here, header) = (self.shown(viewer).node(), self.header.clone());
        self.checkpoint(viewer);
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
        let is_timed = |id: &NodeId| !self.tree[*id].notes.stamps().is_empty();
        let keeps_time = goes_on && !fresh.iter().any(is_timed) && self.outcome().is_none();
        fresh.into_iter().for_each(|id| self.tree.prefer(id));
        self.end_at(end);
        if !keeps_time {
            self.rewind_clock();
        }
        self.undone.clear();
    }

    fn prune(&mut self, viewer: &mut Viewer, first: NodeId) {
        self.checkpoint(viewer);
        self.show(viewer, self.tree.parent(first));
        self.tree.remove(first);
    }

    /// What changes nothing leaves nothing to revert.
    fn annotate(&mut self, viewer: &Viewer, id: NodeId, note: Note) -> Result<(), Refusal> {
        if !self.tree.contains(id) {
            return Err(Refusal::NoSuchMove);
        }
        let mut notes = self.tree[id].notes.clone();
        let comments = match (id, &note) {
            (GameTree::ROOT, Note::Mark(_)) => return Err(Refusal::NoMoveToMark),
            (GameTree::ROOT, _) => &mut notes.before,
            _ => &mut notes.comments,
        };
        note.apply(comments, &mut notes.marks, self.game.profile());
        if notes != self.tree[id].notes {
            self.checkpoint(viewer);
            *self.tree.notes_mut(id) = notes;
        }
        Ok(())
    }

    fn describe(&mut self, viewer: &Viewer, values: &[(Detail, String)]) -> Result<(), Refusal> {
        let mut header = self.header.clone();
        for (detail, value) in values {
            detail.set(&mut header, value)?;
        }
        if header.tags != self.header.tags {
            self.checkpoint(viewer);
            self.header = header;
        }
        Ok(())
    }

    pub(super) fn checkpoint(&mut self, viewer: &Viewer) {
        self.checkpoints.push(Checkpoint {
            mark: self.tree.mark(),
            end: self.game.node(),
            shown: self.shown(viewer).node(),
            tags: self.header.tags.clone(),
        });
    }

    fn revert(&mut self, viewer: &mut Viewer) -> Result<(), Refusal> {
        let before = self.checkpoints.pop().ok_or(Refusal::NothingToRevert)?;
        self.tree.revert(before.mark);
        if before.end != self.game.node() {
            self.adopt(before.end);
        }
        self.header.tags = before.tags;
        self.show(viewer, before.shown);
        Ok(())
    }

    /// Puts the changes so far beyond reverting, since that would also undo a part of the game.
    pub(super) fn settle(&mut self) {
        self.checkpoints.clear();
        self.tree.settle();
    }
}
