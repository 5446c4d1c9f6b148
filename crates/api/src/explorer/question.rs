//! What the page asks the explorer.

use super::opened;
use crate::catalog::side_at;
use crate::collection::Collection;
use crate::error::{Answer, require};
use crate::handlers::Call;
use damson_core::GameState;
use damson_explorer::{Index, PlayerFilter, Scope};
use damson_play::NodeId;
use damson_session::Games;
use damson_text::message;
use serde::Deserialize;

/// Every part may be left out.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Question {
    /// `own`, `opened`, or `added:` and a name.
    #[serde(default = "Question::own")]
    pub(super) source: String,
    pub(super) player: String,
    side: Option<usize>,
    variations: bool,
    /// How many games to list.
    count: Option<usize>,
    /// The position that the page shows.
    serial: Option<u64>,
    node: Option<usize>,
}

impl Question {
    const OWN: &'static str = "own";
    const OPENED: &'static str = "opened";
    const ADDED: &'static str = "added:";
    const USUAL_COUNT: usize = 10;
    const MOST_COUNT: usize = 1000;

    fn own() -> String {
        Self::OWN.to_owned()
    }

    /// The position on the board, and the file that is open.
    pub(super) fn board(&self, call: &Call) -> Answer<(GameState, Collection)> {
        call.shared.read(|room| {
            let (serial, view) = (room.session.serial(), room.session.view());
            let is_there = |(seen, node)| (seen, NodeId(node)) == (serial, view.shown.node());
            let is_current = self.serial.zip(self.node).is_none_or(is_there);
            require(is_current, message!("explorer-late"))?;
            Ok((view.shown.state().clone(), room.collection.clone()))
        })
    }

    /// What `find` makes of the board, the source and its index, or else how far the indexing has come.
    pub(super) fn put<T>(
        &self,
        call: &Call,
        find: impl FnOnce(&GameState, &Games, &mut Index) -> Answer<T>,
    ) -> Answer<(Option<T>, Option<f64>)> {
        let (game, collection) = self.board(call)?;
        let games = self.games(call, &game, &collection)?;
        let (indexing, source) = (&call.shared.indexing, &self.source);
        let progress = |done, total| indexing.note(source, done, total);
        let mut index = games.index(&progress);
        let share = indexing.advance(source, &mut index)?;
        let found = share.is_none().then(|| find(&game, &games, &mut index));
        Ok((found.transpose()?, share))
    }

    pub(super) fn games<'a>(
        &self,
        call: &Call,
        game: &GameState,
        opened: &'a Collection,
    ) -> Answer<Games<'a>> {
        let context = call.context();
        let family = context.family_of(game.profile());
        let mut games = match (&*self.source, self.source.strip_prefix(Self::ADDED)) {
            (Self::OWN, _) => Games::own(context, family),
            (Self::OPENED, _) => Games::of(context, opened::corpus(opened)?),
            (_, Some(added)) => Games::named(context, family, added)?,
            (_, None) => return Err(message!("explorer-bad-source").into()),
        };
        if self.source == Self::OPENED || context.platform.index_cache().is_none() {
            games.cache = call.shared.indexing.memory.clone();
        }
        Ok(games)
    }

    pub(super) fn scope(&self) -> Answer<Scope> {
        let side = self.side.map(side_at).transpose()?;
        let names = Vec::from_iter(Some(self.player.trim().to_owned()).filter(|it| !it.is_empty()));
        Ok(Scope {
            players: PlayerFilter::new(&names, side),
            has_variations: self.variations,
        })
    }

    pub(super) fn count(&self) -> usize {
        let count = self.count.unwrap_or(Self::USUAL_COUNT);
        count.min(Self::MOST_COUNT)
    }
}
