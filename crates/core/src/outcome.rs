//! How a game ended.

use crate::{Profile, Side};
use damson_text::{Message, Worded, message};

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// The rule or event that ended the game, as a sentence without its full stop.
    pub reason: Message,
}

impl Outcome {
    /// The moves by each player without progress after which a draw may be claimed.
    pub(crate) const CLAIM_MOVES: usize = 40;

    /// A win for `winner`, or a draw if that is `None`. `reason` must be safe to print.
    pub fn new(winner: Option<Side>, reason: impl Worded) -> Self {
        let reason = reason.message();
        Self { winner, reason }
    }

    /// `side` has given up.
    pub fn resignation(side: Side, profile: &Profile) -> Self {
        let reason = message!("outcome-resigns", side = profile.colour(side));
        Self::new(Some(side.opponent()), reason)
    }

    /// The players have agreed to a draw.
    pub fn agreed() -> Self {
        Self::new(None, message!("outcome-agreed"))
    }

    /// `side` has run out of time.
    pub fn forfeit(side: Side) -> Self {
        Self::new(Some(side.opponent()), message!("outcome-on-time"))
    }

    pub(crate) fn repetition() -> Self {
        Self::new(None, message!("draw-repetition"))
    }

    pub(crate) fn no_progress() -> Self {
        let moves = Self::CLAIM_MOVES;
        Self::new(None, message!("draw-no-progress", moves))
    }

    /// It with its reason from the catalogue, if that is a record's English for an ending that players
    /// bring about.
    #[must_use]
    pub fn recognised(self, profile: &Profile) -> Self {
        let known = match self.winner.map(Side::opponent) {
            Some(loser) => vec![Self::resignation(loser, profile), Self::forfeit(loser)],
            None => vec![Self::agreed(), Self::repetition(), Self::no_progress()],
        };
        let written = self.reason.to_string();
        let is_it = |it: &Self| it.reason.to_string().eq_ignore_ascii_case(&written);
        known.into_iter().find(is_it).unwrap_or(self)
    }
}
