//! Shares the one `Room` between the requests and the engine's replies.

use super::room::Room;
use super::view;
use serde_json::Value;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};
use tokio::sync::watch;

/// A handle on the room. Every change goes through it, so that all who wait hear of it.
#[derive(Clone)]
pub(super) struct SharedState {
    room: Arc<Mutex<Room>>,
    /// When the server started, in milliseconds. Revisions count on from it.
    run: u64,
    revision: watch::Sender<u64>,
}

impl SharedState {
    /// The longest wait for a change, after which a page asks again.
    const PATIENCE: Duration = Duration::from_secs(25);

    /// Shares `room`, and hands it the engine's replies for as long as the process lasts.
    pub(super) fn new(room: Room) -> Self {
        let run = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        let inbox = room.session.scheduler.inbox.clone();
        let (room, revision) = (Arc::new(Mutex::new(room)), watch::Sender::new(run));
        let shared = Self {
            room,
            run,
            revision,
        };
        let receiver = shared.clone();
        std::thread::spawn(move || {
            while let Some(delivery) = inbox.wait() {
                receiver.change(|room| room.session.receive(delivery));
            }
        });
        shared
    }

    pub(super) fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> T {
        look(&self.room())
    }

    /// The state that a page draws, if it has the tree that it calls `known`.
    pub(super) fn view(&self, known: Option<&str>) -> Value {
        self.read(|room| view::state(room, self.run, *self.revision.borrow(), known))
    }

    /// Changes the room, and has it on disk before anyone sees it.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        let mut room = self.room();
        let answer = change(&mut room);
        self.publish(&mut room);
        answer
    }

    /// Follows another program that has gone on with the game, and says whether one has.
    pub(super) fn catch_up(&self) -> bool {
        let mut room = self.room();
        room.catch_up().then(|| self.publish(&mut room)).is_some()
    }

    fn publish(&self, room: &mut Room) {
        room.keep();
        self.revision.send_modify(|revision| *revision += 1);
    }

    /// Waits, for a while, until the revision is no longer `seen`.
    pub(super) async fn outgrow(&self, seen: u64) {
        let mut revisions = self.revision.subscribe();
        let changed = revisions.wait_for(|revision| *revision != seen);
        let _ = tokio::time::timeout(Self::PATIENCE, changed).await;
    }

    fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
