//! Shares the desk between the requests and the thinker.

use super::coaching::Task;
use super::desk::Desk;
use super::view;
use damson_engine::Control;
use serde_json::Value;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};
use tokio::sync::watch;

/// A handle on the one desk. Every change goes through it, so that all who wait hear of it.
#[derive(Clone)]
pub(super) struct Hub(Arc<Shared>);

struct Shared {
    room: Mutex<Room>,
    wakes_thinker: Condvar,
    /// When the server started, in milliseconds. Revisions count on from it.
    run: u64,
    revision: watch::Sender<u64>,
}

struct Room {
    desk: Desk,
    /// The errand that the thinker was last given, and the way to call it off.
    search: Option<((u64, Task), Control)>,
}

impl Hub {
    /// The longest wait for a change, after which a page asks again.
    const PATIENCE: Duration = Duration::from_secs(25);

    pub(super) fn new(desk: Desk) -> Self {
        let run = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        Self(Arc::new(Shared {
            room: Mutex::new(Room { desk, search: None }),
            wakes_thinker: Condvar::new(),
            run,
            revision: watch::Sender::new(run),
        }))
    }

    pub(super) fn read<T>(&self, look: impl FnOnce(&Desk) -> T) -> T {
        look(&self.room().desk)
    }

    /// The state that a page draws.
    pub(super) fn view(&self) -> Value {
        self.read(|desk| view::state(desk, self.0.run, *self.0.revision.borrow()))
    }

    /// Changes the desk, and has it on disk before anyone sees it.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Desk) -> T) -> T {
        let mut room = self.room();
        let answer = change(&mut room.desk);
        self.settle(&mut room);
        answer
    }

    /// Hands in what the search of `control` has found, unless that search was called off.
    pub(super) fn deliver(&self, control: &Control, change: impl FnOnce(&mut Desk)) {
        let mut room = self.room();
        if !control.is_stopped() {
            change(&mut room.desk);
            self.settle(&mut room);
        }
    }

    /// Waits until the engine has a task, and returns it with what `gather` takes from the desk.
    pub(super) fn next_task<T>(&self, gather: fn(&Desk, Task) -> T) -> (T, Control) {
        let mut room = self.room();
        loop {
            if let Some(errand) = room.desk.errand() {
                let control = Control::default();
                room.search = Some((errand, control.clone()));
                return (gather(&room.desk, errand.1), control);
            }
            let woken = self.0.wakes_thinker.wait(room);
            room = woken.unwrap_or_else(PoisonError::into_inner);
        }
    }

    /// Waits, for a while, until the revision is no longer `seen`.
    pub(super) async fn outgrow(&self, seen: u64) {
        let mut revisions = self.0.revision.subscribe();
        let changed = revisions.wait_for(|revision| *revision != seen);
        let _ = tokio::time::timeout(Self::PATIENCE, changed).await;
    }

    fn settle(&self, room: &mut Room) {
        let desk = &mut room.desk;
        desk.coaching.follow(&desk.game);
        let errand = desk.errand();
        if let Some((_, stale)) = room.search.take_if(|(given, _)| Some(*given) != errand) {
            stale.stop();
        }
        desk.keep();
        self.0.revision.send_modify(|revision| *revision += 1);
        self.0.wakes_thinker.notify_one();
    }

    fn room(&self) -> MutexGuard<'_, Room> {
        self.0.room.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
