//! The routes that list games: those of the library, and those of the file that is open.

use crate::collection::Entry;
use crate::error::Answer;
use crate::handlers::Call;
use crate::response::Response;
use damson_store::Listed;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LibraryPage {
    total: usize,
    matching: usize,
    games: Vec<KeptGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct KeptGame {
    id: String,
    game: String,
    rules: String,
    size: String,
    date: String,
    players: [String; 2],
    result: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CollectionPage<'a> {
    total: usize,
    matching: usize,
    entries: Vec<&'a Entry>,
}

impl KeptGame {
    fn of(game: Listed) -> Self {
        Self {
            size: game.board(),
            id: game.id.into(),
            game: game.game,
            rules: game.rules,
            date: game.date,
            players: game.players.map(|it| it.to_string()),
            result: game.result.to_string(),
        }
    }
}

pub(crate) fn library(call: &Call) -> Answer<Response> {
    let (catalog, asked) = (call.catalog(), &call.asked);
    let (mut listing, filter) = (call.shared.listing(asked.deleted), asked.filter());
    let all = listing.refresh(&catalog.context.data, catalog.families(), asked.deleted);
    let matching: Vec<_> = all.iter().filter(|game| game.matches(&filter)).collect();
    let games = asked.page(&matching).iter().copied().cloned();
    Ok(Response::json(&LibraryPage {
        total: all.len(),
        matching: matching.len(),
        games: games.map(KeptGame::of).collect(),
    }))
}

/// With no query, the answer is a bare list of every game.
pub(crate) fn collection(Call { shared, asked, .. }: &Call) -> Answer<Response> {
    let (collection, filter) = (shared.read(|room| room.collection.clone()), asked.filter());
    let all = collection.list()?;
    if asked.is_bare() {
        return Ok(Response::json(&all));
    }
    let matching: Vec<_> = all.iter().filter(|game| game.matches(&filter)).collect();
    Ok(Response::json(&CollectionPage {
        total: all.len(),
        matching: matching.len(),
        entries: asked.page(&matching).to_vec(),
    }))
}
