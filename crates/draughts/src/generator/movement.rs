//! The part of a rule set that the generator reads.

use crate::Rules;
use crate::rules::{Crowning, Lines, Priority, Ranking};
use damson_core::processor::Instructions;

/// The rules that decide what a move is, and the instructions to find it with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Movement {
    pub(crate) lines: Lines,
    pub(super) compulsory: bool,
    pub(super) men_capture_back: bool,
    pub(super) men_take_kings: bool,
    pub(super) flying_kings: bool,
    pub(super) most_pieces: bool,
    /// Whether kings on the board can make single jumps differ in rank, or forbid them.
    pub(super) heeds_kings: bool,
    pub(super) crowning: Crowning,
    pub(super) ranking: Ranking,
    pub(super) instructions: Instructions,
}

impl Movement {
    pub(crate) fn new(rules: &Rules) -> Self {
        let about_kings = |priority: &Priority| *priority != Priority::MostPieces;
        Self {
            lines: rules.lines,
            compulsory: rules.compulsory,
            men_capture_back: rules.men_capture_back,
            men_take_kings: rules.men_take_kings,
            flying_kings: rules.flying_kings,
            most_pieces: rules.priorities.contains(&Priority::MostPieces),
            heeds_kings: rules.priorities.iter().any(about_kings) || !rules.men_take_kings,
            crowning: rules.crowning,
            ranking: Ranking::new(rules.priorities),
            instructions: Instructions::detect(),
        }
    }
}
