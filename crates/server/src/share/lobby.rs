//! All the games of a shared server.

use super::call::{Asked, Call, Message, Query};
use super::game::{ServerContext, SharedGame};
use super::plan::Plan;
use super::reach::Reach;
use super::reviewer::Reviewer;
use super::table::{Handle, Table};
use crate::credentials::Credentials;
use crate::gate::Gate;
use damson_api::{Answer, ApiError, Response};

use damson_api::sharing::SharedGames;
use std::collections::BTreeMap;

use std::sync::mpsc::TrySendError;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::oneshot;

pub(super) struct Lobby {
    pub(super) gate: Arc<Gate>,
    pub(super) reach: Reach,
    server: Arc<ServerContext>,
    reviewer: Reviewer,
    /// Never held while anything is written.
    tables: Mutex<BTreeMap<u32, Handle>>,
    /// The highest number that has been used. Whoever opens games holds it.
    last_number: Mutex<u32>,
}

impl Lobby {
    const MOST_GAMES: usize = 500;

    /// Goes on with the games that `server` has kept.
    pub(super) fn open(
        server: ServerContext,
        gate: Arc<Gate>,
        reach: Reach,
    ) -> std::io::Result<Self> {
        let numbers = server.key_store.numbers();
        let lobby = Self {
            gate,
            reach,
            server: Arc::new(server),
            reviewer: Reviewer::spawn()?,
            tables: Mutex::default(),
            last_number: Mutex::new(numbers.iter().copied().max().unwrap_or_default()),
        };
        numbers.into_iter().try_for_each(|it| lobby.recall(it))?;
        Ok(lobby)
    }

    fn recall(&self, number: u32) -> std::io::Result<()> {
        let game = SharedGame::recall(number, Arc::clone(&self.server)).unwrap_or_else(|cause| {
            let path = self.server.key_store.path(&number.to_string());
            let news = format!(
                "{} cannot be used, and is left alone: {cause}.",
                path.display()
            );
            self.server.factory.context.notice(news);
            None
        });
        game.map_or(Ok(()), |game| self.seat(game))
    }

    fn seat(&self, game: SharedGame) -> std::io::Result<()> {
        let (number, handle) = (game.number, Table::spawn(game, &self.reviewer)?);
        locked(&self.tables).insert(number, handle);
        Ok(())
    }

    /// Opens the games of `plan`, and returns their numbers once they are on disk.
    pub(super) fn start(&self, plan: &Plan) -> Answer<Vec<u32>> {
        let (mut last, most) = (locked(&self.last_number), Self::MOST_GAMES);
        if plan.count() > most.saturating_sub(self.count()) {
            return Err(format!("a server holds at most {most} games: close some first").into());
        }
        let controller = plan.controller(&self.server.factory)?;
        let open = |_| {
            *last = last.checked_add(1).ok_or("there are no numbers left")?;
            let server = Arc::clone(&self.server);
            let mut game = SharedGame::new(*last, controller.clone(), plan.own()?, server)?;
            game.keep();
            Ok(self.seat(game).map(|()| *last)?)
        };
        (0..plan.count()).map(open).collect()
    }

    fn count(&self) -> usize {
        locked(&self.tables).len()
    }

    pub(super) fn list(&self) -> SharedGames {
        let outside = self.reach.outside().into_iter().next();
        let address = outside.clone().unwrap_or_else(|| self.reach.own());
        let summary = |handle: &Handle| handle.summary.borrow().clone();
        let summaries: Vec<_> = locked(&self.tables).values().map(summary).collect();
        let games = summaries.into_iter().map(|it| it.with_links(&address));
        SharedGames {
            games: games.collect(),
            reachable: outside.is_some(),
        }
    }

    /// Has the game of this `number` answer. One that is not there looks like a wrong key.
    pub(super) async fn ask(
        &self,
        number: u32,
        (credentials, query): (Credentials, Query),
        asked: Asked,
    ) -> Answer<Response> {
        let handle = locked(&self.tables).get(&number).cloned();
        let (reply, answer) = oneshot::channel();
        let call = Call {
            credentials,
            query,
            reply,
        };
        let message = Message::Call(Box::new(call), asked);
        match handle.ok_or(ApiError::WrongKey)?.messages.try_send(message) {
            Ok(()) => answer.await.unwrap_or(Err(ApiError::Busy)),
            Err(TrySendError::Full(_)) => Err(ApiError::Busy),
            Err(TrySendError::Disconnected(_)) => Err(ApiError::WrongKey),
        }
    }

    /// Forgets a game that has closed.
    pub(super) fn forget(&self, number: u32) {
        locked(&self.tables).remove(&number);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
