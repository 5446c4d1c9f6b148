//! The host's own room, as a server has it.

use crate::http::{Call, aside};
use crate::live::{Hosted, Live, Next};
use damson_api::{Answer, Response, Room, Route, SharedState};
use damson_native::{Context, equip};
use damson_session::GameFactory;
use damson_store::Done;
use std::sync::Arc;
use std::time::Duration;

/// A handle on the room. Requests that may take long reach it from other threads than its own.
pub(crate) struct LiveRoom {
    shared: Arc<SharedState>,
    live: Live<Arc<SharedState>>,
}

impl LiveRoom {
    /// Restores the room of this `slot`, and hosts it for as long as the process lasts.
    pub(crate) fn open(factory: GameFactory, context: &Context, slot: u32) -> Done<Self> {
        let (live, inbox) = Live::<Arc<SharedState>>::new();
        let deliver = live.deliver(|shared, reply| shared.receive(reply));
        let services = equip(&factory.options, context, Some(deliver))?;
        let room = Room::restore(factory, services, slot)?;
        let herald = live.clone();
        let shared = Arc::new(SharedState::new(room, move |_| herald.tell(|_| ())));
        inbox.spawn("room".to_owned(), Arc::clone(&shared))?;
        Ok(Self { shared, live })
    }

    /// For the state, it follows any other program, and then waits for one that the page lacks.
    pub(crate) async fn answer(&self, route: Route, call: Call) -> Answer<Response> {
        if route.path != Route::STATE {
            let shared = Arc::clone(&self.shared);
            return aside(move || route.answer(&shared, call.asked, &call.body)).await;
        }
        let serve = |shared: &mut Arc<SharedState>, _: &Call| {
            shared.catch_up();
            Ok(Next::Change)
        };
        self.live.ask(call, serve).await
    }
}

impl Hosted for Arc<SharedState> {
    const LONGEST_WAIT: Duration = Duration::from_secs(25);

    fn timeout(&self) -> Option<Duration> {
        SharedState::timeout(self)
    }

    fn wake(&mut self) {
        SharedState::wake(self);
    }

    fn news_for(&mut self, call: &Call, is_due: bool) -> Answer<Option<Response>> {
        let is_wanted = is_due || call.asked.after != Some(self.revision());
        Ok(is_wanted.then(|| self.state(&call.asked)))
    }
}
