//! Shares the one `Room` between the requests and the engine's replies.

use crate::asked::Asked;
use crate::catalog::Catalog;
use crate::indexing::Indexing;
use crate::response::Response;
use crate::room::Room;
use crate::state::{State, Version};
use damson_core::locked;
use damson_session::{EngineReply, Session};
use damson_store::Listing;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The room. Every change goes through this, so that all who wait hear of it.
pub struct SharedState {
    pub(crate) catalog: Catalog,
    room: Mutex<Room>,
    pub(crate) indexing: Indexing,
    /// The games of the library, and those that were deleted.
    pub(crate) listings: [Mutex<Listing>; 2],
    /// When the host started, in milliseconds. Revisions count on from it.
    run: u64,
    /// Changes only while the room is locked.
    revision: AtomicU64,
    announce: Box<dyn Fn(u64) + Send + Sync>,
}

impl SharedState {
    /// Shares `room`, and gives `announce` its revision now and after each change. That must not
    /// use the room.
    pub fn new(room: Room, announce: impl Fn(u64) + Send + Sync + 'static) -> Self {
        let run = damson_store::since_epoch().as_millis() as u64;
        announce(run);
        Self {
            catalog: room.catalog.clone(),
            room: Mutex::new(room),
            indexing: Indexing::default(),
            listings: Default::default(),
            run,
            revision: run.into(),
            announce: Box::new(announce),
        }
    }

    /// Takes in what the engine has sent.
    pub fn receive(&self, delivery: EngineReply) {
        self.change(|room| room.session.receive(delivery));
    }

    /// Follows another program that has gone on with the game.
    pub fn catch_up(&self) {
        self.keep_time(&mut locked(&self.room), |session| _ = session.catch_up());
    }

    /// How long the host may wait before it calls [`SharedState::wake`], if anything is due at all.
    /// Any new revision may change this.
    pub fn timeout(&self) -> Option<Duration> {
        self.read(Room::timeout)
    }

    /// See [`Session::wake`].
    pub fn wake(&self) {
        self.keep_time(&mut locked(&self.room), Session::wake);
    }

    /// A page counts the time by itself, so it hears only of what else comes of `step`.
    fn keep_time(&self, room: &mut Room, step: fn(&mut Session)) {
        let news = |room: &Room| (room.session.news(), room.problem());
        let before = news(room);
        step(&mut room.session);
        room.keep();
        if news(room) != before {
            self.publish(room);
        }
    }

    pub(crate) fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> T {
        look(&locked(&self.room))
    }

    /// The last that was announced.
    pub fn revision(&self) -> u64 {
        self.revision.load(Relaxed)
    }

    /// The state that a page draws.
    pub fn state(&self, asked: &Asked) -> Response {
        let mut room = locked(&self.room);
        if room.session.is_clock_running() {
            self.keep_time(&mut room, Session::tick);
        }
        let version = Version {
            run: self.run,
            revision: self.revision(),
            serial: room.session.serial(),
        };
        Response::json(&State::of_room(&room, version, asked))
    }

    /// Changes the room, and has it stored before anyone sees it.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        let mut room = locked(&self.room);
        let answer = change(&mut room);
        self.publish(&mut room);
        answer
    }

    fn publish(&self, room: &mut Room) {
        room.keep();
        (self.announce)(self.revision.fetch_add(1, Relaxed) + 1);
    }
}
