//! The puzzle of the day.

use super::day::Day;
use super::ledger::Ledger;
use damson_core::{GameState, Profile};
use damson_play::{Exercise, View};
use damson_puzzles::{Pack, Puzzle};
use damson_text::{Message, Worded, message};
use serde::Serialize;

/// How a day's puzzle stands. It says so in a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Worded)]
#[serde(rename_all = "lowercase")]
#[worded("daily")]
pub enum DailyState {
    /// It can still be solved, even if it has been tried.
    New,
    /// It has been solved, at whichever try.
    Solved,
    /// Its solution was seen first.
    Failed,
}

/// One day's puzzle, from the pack that is nearest to the rules. Its result is kept with that pack's.
pub(super) struct Daily {
    day: Day,
    puzzle: Puzzle,
    is_set: bool,
    /// That it is under other rules than those asked for.
    pub(super) caveat: Option<Message>,
    /// The days in a row, once this one counts.
    pub(super) streak: Option<usize>,
}

impl Daily {
    pub(super) fn new(rules: &GameState, pack: Pack, day: Day) -> Result<Self, Message> {
        let puzzle = pack.daily(day.number())?;
        let own = puzzle.start.profile();
        let other = || message!("daily-other-rules", title = View::title_of(own));
        Ok(Self {
            day,
            is_set: false,
            caveat: (own != rules.profile()).then(other),
            streak: None,
            puzzle,
        })
    }

    pub(super) fn next(&mut self) -> Result<Exercise, Message> {
        if std::mem::replace(&mut self.is_set, true) {
            return Err(message!("daily-over"));
        }
        let mut exercise = Exercise::puzzle(self.puzzle.clone());
        exercise.title = message!("daily-title");
        Ok(exercise)
    }

    /// How that of `day` stands, in the pack of `profile`. The pack itself is not needed.
    pub(super) fn state(profile: &Profile, day: Day, ledger: &Ledger) -> DailyState {
        match ledger.read(profile).day(day) {
            Some(true) => DailyState::Solved,
            Some(false) => DailyState::Failed,
            None => DailyState::New,
        }
    }

    pub(super) fn hear_finish(&mut self, ledger: &Ledger, is_solved: bool) {
        let day = self.day;
        ledger.change(self.profile(), move |it| it.note_day(day, is_solved));
        let counts = Self::state(self.profile(), day, ledger) == DailyState::Solved;
        self.streak = counts.then(|| ledger.streak(self.profile(), day));
    }

    fn profile(&self) -> &Profile {
        self.puzzle.start.profile()
    }
}
