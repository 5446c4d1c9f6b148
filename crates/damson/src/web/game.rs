//! One game on the page: the referee's game, its variations, and the position being looked at.

mod browse;
mod play;

use super::Answer;
use super::catalog::Catalog;
use super::files::Files;
use super::tree::{NodeId, Tree};
use crate::computer::Computer;
use crate::referee::Referee;
use damson_core::{GameState, Outcome, Side};
use damson_record::Record;

pub(super) struct Game {
    /// The game itself, which is the main line of the tree as far as `live`.
    referee: Referee,
    /// The start and the tags. Its moves are in the tree.
    base: Record,
    tree: Tree,
    live: NodeId,
    /// Where and how the game ended when it was opened.
    as_opened: (NodeId, Option<Outcome>),
    /// The position on the board.
    cursor: NodeId,
    /// In analysis either side may be moved in any position, and the computer waits.
    analysing: bool,
    /// Whether it was opened to be analysed, so that moves after its last one go on its main line.
    pub(super) is_study: bool,
    pub(super) flipped: bool,
    pub(super) computer: Computer,
    pub(super) files: Files,
}

impl Game {
    /// The game of `record`, in which the first `played` moves of the main line have been made.
    pub(super) fn new(mut record: Record, played: usize, computer: Computer) -> Self {
        let tree = Tree::of(&std::mem::take(&mut record.line));
        let live = tree.main_line_at(played);
        let mut referee = replay(record.start(), &tree, live);
        if let Some(outcome) = record.outcome() {
            referee.declare(outcome);
        }
        Self {
            flipped: computer.challenger() == Some(Side::Second),
            as_opened: (live, referee.outcome().cloned()),
            referee,
            base: record,
            tree,
            live,
            cursor: live,
            analysing: false,
            is_study: false,
            computer,
            files: Files::default(),
        }
    }

    /// The game of `record`, after all its moves, unless its board is too large.
    pub(super) fn of(mut record: Record, computer: Computer) -> Answer<Self> {
        Catalog::fit(record.start().profile().size)?;
        computer.sign(&mut record);
        let played = record.line.plies.len();
        Ok(Self::new(record, played, computer))
    }

    /// The same game on the analysis board, at its first position.
    pub(super) fn for_study(mut self) -> Self {
        (self.analysing, self.is_study, self.cursor) = (true, true, Tree::ROOT);
        self
    }

    pub(super) fn referee(&self) -> &Referee {
        &self.referee
    }

    pub(super) fn base(&self) -> &Record {
        &self.base
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(super) fn live(&self) -> NodeId {
        self.live
    }

    pub(super) fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub(super) fn is_analysing(&self) -> bool {
        self.analysing
    }

    /// The game that leads to the position on the board. Only the rules can have ended it.
    pub(super) fn shown(&self) -> Referee {
        replay(self.base.start(), &self.tree, self.cursor)
    }

    /// The game with all its notes and variations. A result stays as its record gave it.
    pub(super) fn record(&self) -> Record {
        let mut record = self
            .base
            .with_play(self.referee.turns(), self.referee.outcome());
        record.line = self.tree.line(self.live);
        let (end, outcome) = &self.as_opened;
        if self.base.outcome().is_some()
            && (*end, outcome.as_ref()) == (self.live, self.referee.outcome())
        {
            record.tags.clone_from(&self.base.tags);
        }
        record
    }
}

/// A tree holds only legal moves, so the replay cannot fail.
fn replay(start: &GameState, tree: &Tree, end: NodeId) -> Referee {
    let replayed = Referee::replaying(start.clone(), tree.paths(end));
    replayed.unwrap_or_else(|_| Referee::new(start.clone()))
}
