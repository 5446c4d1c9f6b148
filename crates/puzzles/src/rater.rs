//! Estimates how hard a puzzle is.

use crate::material::after;
use damson_core::{GameState, Turn};
use damson_engine::{Control, Decision, Level, Opponent};

/// Sets a puzzle to each of the levels whose play repeats.
pub(crate) struct Rater;

impl Rater {
    const TRIES: u64 = 2;
    /// The rating of a puzzle with one choice, which every level always gets right.
    const EASIEST: usize = 500;
    const FOR_A_FAILURE: usize = 90;
    /// People tire along a line, as the levels do not.
    const FOR_A_CHOICE: usize = 120;

    pub(crate) fn rate(start: &GameState, solution: &[Turn], control: &Control) -> u16 {
        let turns = (0..solution.len()).step_by(2);
        let choice = |played| Some((after(start, &solution[..played])?, &solution[played]));
        let mut choices: Vec<_> = turns.filter_map(choice).collect();
        choices.retain(|(game, _)| game.legal_turns().len() > 1);
        let levels = (1..Level::HIGHEST.number()).filter_map(Level::new);
        let tries = levels.flat_map(|level| (0..Self::TRIES).map(move |seed| (level, seed)));
        let fails = |(level, seed): &(Level, u64)| {
            let mut player =
                Opponent::new(*level, Some(seed + Self::TRIES * u64::from(level.number())))
                    .without_book();
            let mut finds = |game, turn: &Turn| {
                player.decide(game, control) == Some(Decision::Play(turn.clone()))
            };
            !choices.iter().all(|(game, turn)| finds(game, turn))
        };
        let (failures, later) = (tries.filter(fails).count(), choices.len().saturating_sub(1));
        (Self::EASIEST + Self::FOR_A_FAILURE * failures + Self::FOR_A_CHOICE * later) as u16
    }
}
