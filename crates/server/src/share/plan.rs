//! What the host asks for on the new-game screen.

use damson_api::{Answer, Catalog, Setup, side_at};
use damson_core::{Side, printable};
use damson_play::{Controller, NewGame, Seating};
use damson_session::GameFactory;
use serde::Deserialize;
use std::num::NonZeroUsize;

/// The body of `POST /api/shared`.
#[derive(Deserialize)]
pub(super) struct Plan {
    setup: Setup,
    /// As for `--clock`.
    clock: Option<String>,
    /// The host's side. With none, both seats are open.
    side: Option<usize>,
    /// The host's name.
    name: Option<String>,
    /// How many such games.
    count: Option<NonZeroUsize>,
}

impl Plan {
    pub(super) fn count(&self) -> usize {
        self.count.map_or(1, NonZeroUsize::get)
    }

    pub(super) fn own(&self) -> Answer<Option<Side>> {
        self.side.map(side_at).transpose()
    }

    pub(super) fn controller(&self, factory: &GameFactory) -> Answer<Controller> {
        let start = Catalog::new(&factory.context).open(&self.setup)?;
        let name = printable(self.name.as_deref().unwrap_or_default().trim());
        let name = if name.is_empty() { "Host" } else { &name };
        let own = self.own()?;
        let names = Side::BOTH.map(|side| if own == Some(side) { name } else { "" });
        let clock = self.clock.as_deref().map(str::parse).transpose()?;
        let mut new = NewGame::new(start, Seating::default()).timed(clock);
        new.names = names.map(str::to_owned).into();
        Ok(factory.start(new).controller)
    }
}
