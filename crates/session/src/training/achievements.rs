//! What a player has done in training, for a front end to show.

use super::daily::{Daily, DailyState};
use super::day::Day;
use super::ledger::Ledger;
use super::lessons::Lessons;
use crate::context::Context;
use damson_core::GameState;
use damson_puzzles::Pack;
use damson_text::Message;

/// What a player has done in training under one rule set.
pub struct Achievements {
    /// Each lesson's title, and whether it is done. A game from outside has none.
    pub lessons: Vec<(Message, bool)>,
    /// How the day's puzzle stands, if the game has puzzles.
    pub daily: Option<DailyState>,
    /// The days in a row on which a daily puzzle was solved, under any rules, up to that day or the
    /// one before.
    pub streak: usize,
    /// The puzzle rating over time, the present one last. It is empty until a puzzle has been rated.
    pub ratings: Vec<i32>,
    /// Why the stored progress cannot be read, as a clause.
    pub problem: Option<Message>,
}

impl Achievements {
    /// Those under the rules and on the board of `rules`, as of `today`.
    pub fn of(context: &Context, rules: &GameState, today: Day) -> Self {
        let (ledger, profile) = (Ledger::new(context), rules.profile());
        let lessons = Lessons::new(context, rules, None);
        let lender = Pack::nearest(rules).and_then(|pack| pack.rules());
        Self {
            lessons: lessons.map(|it| it.list(&ledger)).unwrap_or_default(),
            daily: lender.map(|it| Daily::state(it.profile(), today, &ledger)),
            streak: ledger.streak(profile, today),
            ratings: ledger.read(profile).history(),
            problem: ledger.fault(profile),
        }
    }
}
