//! What the page asks the explorer.

use super::opened;
use crate::collection::Collection;
use crate::error::Answer;
use crate::handlers::Call;
use damson_core::{GameState, Side};
use damson_explorer::PlayerFilter;
use damson_play::NodeId;
use damson_session::Games;
use serde::Deserialize;

/// Every part may be left out.
#[derive(Deserialize)]
#[serde(default)]
pub(super) struct Question {
    /// `own`, `opened`, or `added:` and a name.
    pub(super) source: String,
    player: String,
    side: Option<usize>,
    /// How many games to list.
    count: usize,
    /// The position that the page shows.
    serial: Option<u64>,
    node: Option<usize>,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            source: Self::OWN.to_owned(),
            player: String::new(),
            side: None,
            count: Self::USUAL_COUNT,
            serial: None,
            node: None,
        }
    }
}

impl Question {
    const OWN: &'static str = "own";
    const OPENED: &'static str = "opened";
    const ADDED: &'static str = "added:";
    const USUAL_COUNT: usize = 10;
    const MOST_COUNT: usize = 1000;

    /// The position on the board, and the file that is open.
    pub(super) fn board(&self, call: &Call) -> Answer<(GameState, Collection)> {
        call.shared.read(|room| {
            let (serial, view) = (room.session.serial(), room.session.view());
            let is_there = |(seen, node)| (seen, NodeId(node)) == (serial, view.shown.node());
            match self.serial.zip(self.node).is_none_or(is_there) {
                true => Ok((view.shown.state().clone(), room.collection.clone())),
                false => Err("the position changed before that arrived".into()),
            }
        })
    }

    pub(super) fn games<'a>(
        &self,
        call: &Call,
        game: &GameState,
        opened: &'a Collection,
    ) -> Answer<Games<'a>> {
        let (context, name) = (call.catalog().context, &game.profile().game);
        let family = context.family_named(name)?;
        let mut games = match (&*self.source, self.source.strip_prefix(Self::ADDED)) {
            (Self::OWN, _) => Games::own(&context, family),
            (Self::OPENED, _) => Games::of(&context, opened::corpus(opened)?),
            (_, Some(added)) => Games::named(&context, family, added)?,
            (_, None) => return Err("a source is own, opened or added:NAME".into()),
        };
        if self.source == Self::OPENED || context.platform.index_cache().is_none() {
            games.cache = call.shared.indexing.memory.clone();
        }
        Ok(games)
    }

    pub(super) fn filter(&self) -> Answer<PlayerFilter> {
        let side = |index| Side::BOTH.get(index).copied().ok_or("a side is 0 or 1");
        let names = Vec::from_iter(Some(self.player.trim().to_owned()).filter(|it| !it.is_empty()));
        Ok(PlayerFilter::new(&names, self.side.map(side).transpose()?))
    }

    pub(super) fn count(&self) -> usize {
        self.count.min(Self::MOST_COUNT)
    }
}
