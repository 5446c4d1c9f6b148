//! A fate, with its names looked up.

use crate::{Fate, Offset};
use damson_core::{Look, Piece, SetupError, excerpt};
use damson_text::message;

/// A [`Fate`] among the kinds of one game.
#[derive(PartialEq)]
pub(crate) enum Reaction {
    /// It leaves the board, and the blast spreads to these squares.
    Leaves(Vec<Offset>),
    Unharmed,
    Becomes(u8),
    ChangesSide,
}

impl Reaction {
    pub(crate) fn new(fate: Fate, looks: &[Look]) -> Result<Self, SetupError> {
        Ok(match fate {
            Fate::Removed => Self::Leaves(Vec::new()),
            Fate::Explodes(spread) => Self::Leaves(spread),
            Fate::Unharmed => Self::Unharmed,
            Fate::Becomes(name) => Self::Becomes(kind_named(&name, looks)?),
            Fate::ChangesSide => Self::ChangesSide,
        })
    }

    /// What is left of `stone`.
    pub(crate) fn remains(&self, stone: Piece) -> Option<Piece> {
        let Piece { side, kind } = stone;
        let (side, kind) = match self {
            Self::Leaves(_) => return None,
            Self::Unharmed => (side, kind),
            Self::Becomes(other) => (side, *other),
            Self::ChangesSide => (side.opponent(), kind),
        };
        Some(Piece { side, kind })
    }

    /// The squares that the blast goes on to, measured from the stone.
    pub(crate) fn spread(&self) -> &[Offset] {
        match self {
            Self::Leaves(spread) => spread,
            Self::Unharmed | Self::Becomes(_) | Self::ChangesSide => &[],
        }
    }

    /// The kind that it turns a stone into, if it does.
    pub(crate) fn new_kind(&self) -> Option<u8> {
        match self {
            Self::Becomes(kind) => Some(*kind),
            Self::Leaves(_) | Self::Unharmed | Self::ChangesSide => None,
        }
    }
}

fn kind_named(name: &str, looks: &[Look]) -> Result<u8, SetupError> {
    let named = (0..).zip(looks).filter(|(_, look)| look.name == name);
    let kinds: Vec<u8> = named.map(|(kind, _)| kind).collect();
    let [kind] = kinds[..] else {
        let (name, count) = (excerpt(name), kinds.len());
        let fault = message!("fission-unknown-fate", name, count);
        return Err(SetupError::new(fault));
    };
    Ok(kind)
}
