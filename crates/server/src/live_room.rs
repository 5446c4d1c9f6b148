//! The room as a server has it: fed by the engine's thread, woken by its clock, and waited on by pages.

use damson_api::{Room, SharedState};
use damson_native::Inbox;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;
use tokio::sync::watch;

/// A handle on the room.
#[derive(Clone)]
pub(crate) struct LiveRoom {
    pub(crate) shared: Arc<SharedState>,
    revision: watch::Receiver<u64>,
}

impl LiveRoom {
    /// The longest wait for a change, after which a page asks again.
    const TIMEOUT: Duration = Duration::from_secs(25);

    /// Shares `room`, and hands it the replies of `inbox` for as long as the process lasts.
    pub(crate) fn new(room: Room, inbox: Inbox) -> Self {
        let (sender, revision) = watch::channel(0);
        let (nudge, changes) = sync_channel(1);
        let announce = move |now| _ = (sender.send(now), nudge.try_send(()));
        let shared = Arc::new(SharedState::new(room, announce));
        let (receiver, timed) = (Arc::clone(&shared), Arc::clone(&shared));
        std::thread::spawn(move || Self::keep_time(&timed, &changes));
        std::thread::spawn(move || {
            while let Some(delivery) = inbox.next(Duration::MAX) {
                receiver.receive(delivery);
            }
        });
        Self { shared, revision }
    }

    /// Wakes `shared` whenever it wants, which each of `changes` may make sooner.
    fn keep_time(shared: &SharedState, changes: &Receiver<()>) {
        loop {
            match changes.recv_timeout(shared.timeout().unwrap_or(Duration::MAX)) {
                Ok(()) => {}
                Err(RecvTimeoutError::Timeout) => shared.wake(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Follows any other program, and then waits for a while until the revision is not one `seen`.
    pub(crate) async fn wait_for_change(&self, seen: Option<u64>) {
        let (shared, mut revisions) = (Arc::clone(&self.shared), self.revision.clone());
        let _ = tokio::task::spawn_blocking(move || shared.catch_up()).await;
        let changed = revisions.wait_for(|revision| Some(*revision) != seen);
        let _ = tokio::time::timeout(Self::TIMEOUT, changed).await;
    }
}
