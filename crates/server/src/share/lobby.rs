//! All the games of a shared server.

use super::context::{ServerContext, Summary};
use super::plan::Plan;
use super::reach::Reach;
use super::sitting::Sitting;
use super::table::Table;
use crate::http::Call;
use crate::key_store::KeyStore;
use crate::live::Live;
use damson_api::sharing::SharedGames;
use damson_api::{Answer, Response, read_json, require};
use damson_core::locked;
use damson_native::EngineThread;
use damson_session::{GameFactory, PrivateRecord};
use damson_store::Done;
use damson_text::message;
use serde_json::json;
use std::sync::{Arc, Mutex};

pub(crate) struct Lobby {
    server: Arc<ServerContext<Table>>,
    reach: Reach,
    /// The highest number that has been used. Whoever opens games holds it.
    last_number: Mutex<u32>,
}

impl Lobby {
    const MOST_GAMES: usize = 500;

    /// Goes on with the games that are kept with their `keys`.
    pub(crate) fn open(factory: GameFactory, keys: Arc<KeyStore>, reach: Reach) -> Done<Arc<Self>> {
        let last_number = keys.numbers().into_iter().max().unwrap_or_default();
        let server = Arc::new(ServerContext {
            factory,
            key_store: keys,
            run: damson_store::since_epoch().as_millis() as u64,
            engine: EngineThread::spawn(None, Arc::default())?,
            tables: Mutex::default(),
        });
        Self::recall_all(&server);
        let last_number = Mutex::new(last_number);
        Ok(Arc::new(Self {
            server,
            reach,
            last_number,
        }))
    }

    fn recall_all(server: &Arc<ServerContext<Table>>) {
        let context = &server.factory.context;
        let numbers = server.key_store.numbers();
        if numbers.is_empty() {
            // The host may have started the server on the wrong port.
            for port in server.key_store.other_ports() {
                context.notice(message!("server-other-port", port));
            }
        }
        for number in numbers {
            if let Err(cause) = Table::recall(number, server) {
                let path = server.key_store.path(&number.to_string());
                context.notice(message!("server-game-unusable", path, cause));
            }
        }
    }

    /// Opens the games of the plan in `call`, and gives their numbers once they are on disk.
    pub(crate) fn start(&self, call: &Call) -> Answer<Response> {
        let plan: Plan = read_json(&call.body)?;
        let (mut last, most) = (locked(&self.last_number), Self::MOST_GAMES);
        let room = most.saturating_sub(locked(&self.server.tables).len());
        let fits = plan.count() <= room;
        require(fits, message!("shared-too-many-games", most))?;
        let controller = plan.controller(&self.server.factory)?;
        let open = |_| {
            *last = last.checked_add(1).ok_or(message!("shared-no-numbers"))?;
            let sitting = Sitting::new(*last, &controller.view().profile().game, plan.own()?)?;
            let unsaved = PrivateRecord::default();
            Table::open(sitting, controller.clone(), unsaved, &self.server)?;
            Ok(*last)
        };
        let numbers: Vec<u32> = (0..plan.count()).map(open).collect::<Answer<_>>()?;
        Ok(Response::json(&json!({ "numbers": numbers })))
    }

    pub(crate) fn list(&self, call: &Call) -> Answer<Response> {
        let outside = self.reach.outside().into_iter().next();
        let address = outside.clone().unwrap_or_else(|| self.reach.own());
        let lines = Vec::from_iter(locked(&self.server.tables).values().map(|it| it.1.clone()));
        let said = |line: Summary| line.said(&call.asked.language, &address);
        let games = lines.into_iter().map(said).collect();
        let reachable = outside.is_some();
        Ok(Response::json(&SharedGames { games, reachable }))
    }

    /// The way to the game of this `number`.
    pub(crate) fn table(&self, number: u32) -> Option<Live<Table>> {
        Some(locked(&self.server.tables).get(&number)?.0.clone())
    }
}
