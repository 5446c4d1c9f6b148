//! One game with all that goes on around it.
//!
//! Each kind of action has a module: `play` for moves, undo and draws, `browse` for what is looked
//! at, `edit` for variations and notes, and `engine` for the computer and the coach. `sequel` has
//! the games that can follow this one, and `time` keeps the clock. `seats` and `consent` are for
//! players who are apart, `training` for a game that is an exercise, and `elsewhere` for one that
//! another program goes on with.

mod browse;
mod consent;
mod edit;
mod elsewhere;
mod engine;
mod play;
mod seats;
mod sequel;
mod time;
mod training;

use crate::action::{Action, Edit, Play};
use crate::clock::Clock;
use crate::coaching::Coaching;
use crate::drill::Drill;
use crate::findings::Verdict;
use crate::referee::Referee;
use crate::refusal::Refusal;
use crate::seating::Seating;
use crate::series::Series;
use crate::studied::Studied;
use crate::tree::{GameTree, NodeId};
use crate::view::View;
use crate::viewpoint::Viewpoint;
use damson_core::{Outcome, Side};
use damson_record::{Ply, Record, Tags};
use seats::Seats;
use std::time::Duration;

/// Owns a game's tree, who sits where, the clock, offers, undo and redo, and what the engine
/// should be doing.
#[derive(Clone, Debug)]
pub struct Controller {
    /// The start and the tags, which hold the result.
    header: Record,
    tree: GameTree,
    /// At the end of the game itself, which is always on the tree's main line.
    game: Referee,
    /// At the position on the board, unless that is the game's.
    browsing: Option<Referee>,
    seating: Seating,
    seats: Seats,
    clock: Option<Clock>,
    ticks: Ticks,
    /// The moves that were taken back, each with its clock times, the latest last.
    undone: Vec<(Ply, String)>,
    /// The state before each change that can be reverted, the latest last.
    checkpoints: Vec<Checkpoint>,
    viewpoint: Viewpoint,
    coaching: Coaching,
    reviewing: Option<Vec<Verdict>>,
    drill: Option<Box<Drill>>,
    work: Work,
    /// The score of the games before this one.
    series: Series,
}

/// What the user has put into the game.
#[derive(Clone, Copy, Debug)]
struct Work {
    is_changed: bool,
    /// Whether it began as a bare board, on which trying moves is only looking.
    is_scratch: bool,
    /// What has been seen of that here, which overrides the record.
    studied: Option<Studied>,
}

/// Equal for as long as the record is, and quick to make however long the game. A clock that runs
/// changes it only at [`Controller::note_time`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    tree: usize,
    end: NodeId,
    tags: Tags,
    clock: Option<([Duration; 2], bool)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ticks {
    /// The host's time at the last one.
    now: Option<Duration>,
    /// Each side's time and whether it was paused, when that last counted as a change.
    noted: Option<([Duration; 2], bool)>,
}

#[derive(Clone, Debug)]
struct Checkpoint {
    mark: usize,
    end: NodeId,
    shown: NodeId,
    tags: Tags,
}

impl Work {
    fn before_any(header: &Record) -> Self {
        Self {
            is_changed: false,
            is_scratch: header.start().custom_start().is_none(),
            studied: None,
        }
    }
}

impl Controller {
    /// The game of `record` after its last move, with the opponent that it names.
    pub fn new(mut record: Record) -> Self {
        let (tree, end) = GameTree::of(std::mem::take(&mut record.line));
        let mut controller = Self::at_start(record, tree);
        controller.game.go(&controller.tree, end);
        controller.viewpoint.is_flipped = controller.seating.challenger() == Some(Side::Second);
        controller.work.is_scratch &= end == GameTree::ROOT;
        controller.read_clock();
        controller
    }

    fn at_start(header: Record, tree: GameTree) -> Self {
        Self {
            game: Referee::new(header.start().clone()),
            seating: Seating::of(&header),
            work: Work::before_any(&header),
            header,
            tree,
            browsing: None,
            seats: Seats::default(),
            clock: None,
            ticks: Ticks::default(),
            undone: Vec::new(),
            checkpoints: Vec::new(),
            viewpoint: Viewpoint::default(),
            coaching: Coaching::default(),
            reviewing: None,
            drill: None,
            series: Series::default(),
        }
    }

    /// Does what a person asks.
    ///
    /// # Errors
    ///
    /// If the action cannot be carried out now. Nothing has changed then.
    pub fn apply(&mut self, action: impl Into<Action>) -> Result<(), Refusal> {
        let (action, before) = (action.into(), self.revision());
        let is_work = self.is_work(&action);
        self.following(|controller| match controller.drill {
            Some(_) => controller.apply_in_drill(action),
            None => controller.dispatch(action),
        })?;
        self.work.is_changed |= is_work && self.revision() != before && !self.is_blank();
        Ok(())
    }

    /// As [`Controller::apply`], for a move that is only being looked at. In analysis it does not
    /// count as a change.
    ///
    /// # Errors
    ///
    /// As for [`Controller::apply`].
    pub fn look_at(&mut self, action: Action) -> Result<(), Refusal> {
        let (was_changed, is_trial) = (self.work.is_changed, self.viewpoint.is_analysing);
        self.apply(action)?;
        self.work.is_changed &= was_changed || !is_trial;
        Ok(())
    }

    /// Whether the user would miss what `action` does to the record.
    fn is_work(&self, action: &Action) -> bool {
        let is_looking = self.work.is_scratch && self.viewpoint.is_analysing;
        match action {
            Action::Play(Play::Level(_)) => false,
            Action::Play(Play::Move(..)) | Action::Edit(Edit::Prune | Edit::Revert)
                if is_looking =>
            {
                false
            }
            Action::Edit(_) => true,
            Action::Play(_) | Action::Browse(_) | Action::Ask(_) => self.drill.is_none(),
        }
    }

    fn dispatch(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Play(play) => self.play(play),
            Action::Browse(browse) => self.browse(browse),
            Action::Edit(edit) => self.edit(edit),
            Action::Ask(ask) => self.ask(ask),
        }
    }

    /// All that a front end shows.
    pub fn view(&self) -> View<'_> {
        View {
            header: &self.header,
            tree: &self.tree,
            game: &self.game,
            shown: self.shown(),
            outcome: self.outcome(),
            seating: self.seating,
            clock: self.clock,
            studied: self.studied(),
            offer: self.seats.offer,
            lock: self.lock(),
            is_analysing: self.viewpoint.is_analysing,
            is_flipped: self.viewpoint.is_flipped,
            is_thinking: self.is_computers_turn(),
            advice: self.coaching.advice.as_ref(),
            analysis: self.coaching.analysis.as_ref(),
            reviewing: self.reviewing.as_deref(),
        }
    }

    /// The game with all its variations, notes and review. [`Controller::new`] takes it back.
    pub fn record(&self) -> Record {
        let mut record = self.header.clone();
        record.line = self.tree.line(self.game.node());
        self.write_clock(&mut record);
        if self.work.is_changed {
            self.work.studied.inspect(|it| it.write(&mut record));
            record.complete_roster();
        }
        record
    }

    /// Puts a tag of the host's own in the record. That does not count as a change of the user's.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.header.tags.set(name, value);
    }

    /// What tells whether the record has changed.
    pub fn revision(&self) -> Revision {
        Revision {
            tree: self.tree.version(),
            end: self.game.node(),
            clock: self.ticks.noted,
            tags: self.header.tags.clone(),
        }
    }

    /// Whether it holds something new that the user would miss. The computer's first move against a
    /// person who has yet to answer is no such thing.
    pub fn is_changed(&self) -> bool {
        self.work.is_changed
    }

    /// The same game, counted as changed.
    #[must_use]
    pub fn unsaved(mut self) -> Self {
        self.work.is_changed = !self.is_blank();
        self
    }

    /// Whether it has no move, note or result.
    pub fn is_blank(&self) -> bool {
        let root = &self.tree[GameTree::ROOT];
        root.children.is_empty() && !root.notes.has_words() && self.declared().is_none()
    }

    fn studied(&self) -> Studied {
        (self.work.studied).unwrap_or_else(|| Studied::of(&self.header))
    }

    fn shown(&self) -> &Referee {
        self.browsing.as_ref().unwrap_or(&self.game)
    }

    /// A win on the board comes first, then the record's result, since a record may go on past a
    /// draw by count.
    fn outcome(&self) -> Option<Outcome> {
        match (self.game.outcome(), self.declared()) {
            (Some(ruled), Some(declared))
                if ruled.winner.is_none() && declared.winner.is_some() =>
            {
                Some(declared)
            }
            (ruled, declared) => ruled.cloned().or(declared),
        }
    }

    /// The result in the tags. With no move and no reason, it is only what a problem asks for.
    fn declared(&self) -> Option<Outcome> {
        let is_played =
            !self.game.turns().is_empty() || self.header.tags.get(Tags::TERMINATION).is_some();
        if !is_played {
            return None;
        }
        self.header.outcome()
    }

    /// Makes `change`, and then drops what the engine was asked about another position or game.
    fn following<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let places = |it: &Self| (it.game.node(), it.shown().node(), it.outcome().is_some());
        let before = places(self);
        let answer = change(self);
        self.follow_turn();
        if places(self) != before {
            self.coaching = Coaching::default();
        }
        if self.game.node() != before.0 {
            self.reviewing = None;
        }
        answer
    }
}
