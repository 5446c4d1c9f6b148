//! What the engine has been asked, and what it has said.

use damson_core::{Profile, Side, Turn};
use damson_engine::{Hint, Report};
use damson_text::{Message, message};

/// Something to tell the player, which lasts while the position on the board does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The hint that was asked for, if there is a move.
    Hint(Option<Hint>),
    /// This side has declined a draw.
    Declined(Side),
    /// The review has marked no move.
    NoMistake,
    /// The computer cannot move.
    Stuck,
}

impl Advice {
    /// It as a sentence with no full stop, in which `name` names a move.
    pub fn words(&self, profile: &Profile, name: impl Fn(&Turn) -> String) -> Message {
        match self {
            Self::Hint(Some(hint)) => message!(
                "advice-hint",
                turn = name(&hint.turn),
                purpose = hint.purpose.words(profile)
            ),
            Self::Hint(None) => message!("advice-no-move"),
            Self::Declined(side) => message!("advice-declined", side = profile.colour(*side)),
            Self::NoMistake => message!("advice-no-mistake"),
            Self::Stuck => message!("advice-stuck"),
        }
    }

    /// The move that it suggests.
    pub fn turn(&self) -> Option<&Turn> {
        match self {
            Self::Hint(hint) => hint.as_ref().map(|hint| &hint.turn),
            Self::Declined(_) | Self::NoMistake | Self::Stuck => None,
        }
    }
}

/// The engine's part in the position on the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coaching {
    pub(crate) wants_hint: bool,
    /// Whether to go to the next mistake when the review is done.
    pub(crate) wants_mistake: bool,
    pub(crate) advice: Option<Advice>,
    pub(crate) analysis: Option<Report>,
    pub(crate) is_analysed: bool,
    /// How another engine has failed to analyse it.
    pub(crate) fault: Option<Message>,
}
