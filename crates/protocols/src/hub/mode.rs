//! The kinds of search.

use crate::hub_line::HubLine;

/// The flag of a `go`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Think,
    Ponder,
    Analyze,
}

impl Mode {
    pub(super) fn of(go: &HubLine) -> Result<Self, String> {
        match ["ponder", "analyze", "think"].map(|flag| go.get(flag).is_some()) {
            [true, _, _] => Ok(Self::Ponder),
            [_, true, _] => Ok(Self::Analyze),
            [_, _, true] => Ok(Self::Think),
            _ => Err("go needs one of think, ponder and analyze".to_owned()),
        }
    }
}
