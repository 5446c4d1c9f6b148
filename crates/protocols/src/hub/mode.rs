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
        let modes = [
            ("ponder", Self::Ponder),
            ("analyze", Self::Analyze),
            ("think", Self::Think),
        ];
        let named = modes.into_iter().find(|(name, _)| go.get(name).is_some());
        let wanted = || "go needs one of think, ponder and analyze".to_owned();
        named.map(|(_, mode)| mode).ok_or_else(wanted)
    }
}
