//! All the games of a shared server.

use super::plan::Plan;
use super::reach::Reach;
use super::sitting::Sitting;
use super::table::Table;
use crate::http::Call;
use crate::key_store::KeyStore;
use crate::live::Live;
use damson_api::sharing::{SharedGame, SharedGames};
use damson_api::{Answer, Response, locked, read_json, require};
use damson_native::EngineThread;
use damson_session::{GameFactory, PrivateRecord};
use damson_store::Done;
use damson_text::{Message, message};
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// A game's line in the host's list, whose links lack the page's address.
pub(super) type Summary = SharedGame<Message>;

pub(crate) struct Lobby {
    pub(super) factory: GameFactory,
    pub(super) key_store: Arc<KeyStore>,
    /// When the server started, in milliseconds.
    pub(super) run: u64,
    /// The one thread that reviews, so that no number of guests can take more than a core.
    pub(super) engine: Arc<EngineThread>,
    reach: Reach,
    /// Each has its line as its own thread last made it, so that a list waits for none of them. This
    /// is never held while anything is written.
    tables: Mutex<BTreeMap<u32, (Live<Table>, Summary)>>,
    /// The highest number that has been used. Whoever opens games holds it.
    last_number: Mutex<u32>,
}

impl Lobby {
    const MOST_GAMES: usize = 500;

    /// Goes on with the games that are kept with their `keys`.
    pub(crate) fn open(factory: GameFactory, keys: Arc<KeyStore>, reach: Reach) -> Done<Arc<Self>> {
        let last_number = keys.numbers().into_iter().max().unwrap_or_default();
        let lobby = Arc::new(Self {
            factory,
            key_store: keys,
            run: damson_store::since_epoch().as_millis() as u64,
            engine: EngineThread::spawn(None)?,
            reach,
            tables: Mutex::default(),
            last_number: Mutex::new(last_number),
        });
        lobby.recall_all();
        Ok(lobby)
    }

    fn recall_all(self: &Arc<Self>) {
        let context = &self.factory.context;
        let numbers = self.key_store.numbers();
        if numbers.is_empty() {
            // The host may have started the server on the wrong port.
            for port in self.key_store.other_ports() {
                context.notice(message!("server-other-port", port));
            }
        }
        for number in numbers {
            if let Err(cause) = Table::recall(number, self) {
                let path = self.key_store.path(&number.to_string());
                context.notice(message!("server-game-unusable", path, cause));
            }
        }
    }

    /// Opens the games of the plan in `call`, and gives their numbers once they are on disk.
    pub(crate) fn start(self: &Arc<Self>, call: &Call) -> Answer<Response> {
        let plan: Plan = read_json(&call.body)?;
        let (mut last, most) = (locked(&self.last_number), Self::MOST_GAMES);
        let room = most.saturating_sub(locked(&self.tables).len());
        let fits = plan.count() <= room;
        require(fits, message!("shared-too-many-games", most))?;
        let controller = plan.controller(&self.factory)?;
        let open = |_| {
            *last = last.checked_add(1).ok_or(message!("shared-no-numbers"))?;
            let sitting = Sitting::new(*last, &controller.view().profile().game, plan.own()?)?;
            Table::open(sitting, controller.clone(), PrivateRecord::default(), self)?;
            Ok(*last)
        };
        let numbers: Vec<u32> = (0..plan.count()).map(open).collect::<Answer<_>>()?;
        Ok(Response::json(&json!({ "numbers": numbers })))
    }

    pub(crate) fn list(self: &Arc<Self>, call: &Call) -> Answer<Response> {
        let outside = self.reach.outside().into_iter().next();
        let address = outside.clone().unwrap_or_else(|| self.reach.own());
        let lines = Vec::from_iter(locked(&self.tables).values().map(|it| it.1.clone()));
        let said = |line: Summary| line.said(&call.asked.language, &address);
        let games = lines.into_iter().map(said).collect();
        let reachable = outside.is_some();
        Ok(Response::json(&SharedGames { games, reachable }))
    }

    /// The way to the game of this `number`.
    pub(crate) fn table(&self, number: u32) -> Option<Live<Table>> {
        Some(locked(&self.tables).get(&number)?.0.clone())
    }

    /// Lists a game that has opened.
    pub(super) fn add(&self, number: u32, table: Live<Table>, summary: Summary) {
        locked(&self.tables).insert(number, (table, summary));
    }

    pub(super) fn update(&self, number: u32, summary: Summary) {
        if let Some((_, listed)) = locked(&self.tables).get_mut(&number) {
            *listed = summary;
        }
    }

    /// Forgets a game that has closed.
    pub(super) fn forget(&self, number: u32) {
        locked(&self.tables).remove(&number);
    }
}
