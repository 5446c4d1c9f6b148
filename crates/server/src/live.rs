//! The thread that hosts a session, private or shared. Since each has its own, none waits for
//! another's disk. Each turn of its loop:
//!
//! 1. takes a request or a reply of the engine's, or else wakes the session when that is due;
//! 2. lets what is hosted settle, which has saved any change by then;
//! 3. answers the pages that wait for a change.

use crate::http::Call;
use damson_api::{Answer, ApiError, Response};
use damson_native::Deliver;
use damson_session::EngineReply;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;
use tokio::sync::{Semaphore, oneshot};

/// A session with all that its pages see around it.
pub(crate) trait Hosted: Send + 'static {
    /// The longest wait for a change, after which a page asks again.
    const LONGEST_WAIT: Duration;

    /// How long the thread may wait before it calls [`Hosted::wake`], if anything is due at all.
    fn timeout(&self) -> Option<Duration>;

    /// Does whatever is due. It may be called at any time.
    fn wake(&mut self);

    /// The state for `call`, unless its page has that already and `is_due` is false.
    fn news_for(&mut self, call: &Call, is_due: bool) -> Answer<Option<Response>>;

    /// Follows up the last request, reply or wake.
    fn settle(&mut self) {}

    /// Of the pages that wait, those of a lower rank hear first.
    fn rank(&self, _call: &Call) -> u8 {
        0
    }

    /// Whether the thread is to end.
    fn is_closed(&self) -> bool {
        false
    }
}

/// What a request is answered with.
pub(crate) enum Next {
    Send(Response),
    /// The state, once all has settled.
    State,
    /// The state, once it is not the one that the page has.
    Change,
}

/// The way to such a thread.
pub(crate) struct Live<H> {
    jobs: Sender<Job<H>>,
    /// One for each request that may be queued.
    places: Arc<Semaphore>,
}

/// The thread's own end, until it is started.
pub(crate) struct Inbox<H>(Receiver<Job<H>>);

type Job<H> = Box<dyn FnOnce(&mut H) -> Option<Waiter> + Send>;

/// A request that is to be answered with the state.
struct Waiter {
    call: Call,
    next: Next,
    reply: oneshot::Sender<Answer<Response>>,
}

impl<H> Clone for Live<H> {
    fn clone(&self) -> Self {
        let (jobs, places) = (self.jobs.clone(), Arc::clone(&self.places));
        Self { jobs, places }
    }
}

impl<H: Hosted> Live<H> {
    const MOST_QUEUED: usize = 256;

    pub(crate) fn new() -> (Self, Inbox<H>) {
        let (jobs, queue) = channel();
        let places = Arc::new(Semaphore::new(Self::MOST_QUEUED));
        (Self { jobs, places }, Inbox(queue))
    }

    /// Has the thread do `work`, without waiting for it.
    pub(crate) fn tell(&self, work: impl FnOnce(&mut H) + Send + 'static) {
        let _ = self.jobs.send(Box::new(|hosted| {
            work(hosted);
            None
        }));
    }

    /// What has the thread `receive` each reply of the engine's.
    pub(crate) fn deliver(
        &self,
        receive: impl Fn(&mut H, EngineReply) + Copy + Send + Sync + 'static,
    ) -> Deliver {
        let live = self.clone();
        Arc::new(move |reply| live.tell(move |hosted| receive(hosted, reply)))
    }

    /// Has the thread `serve` this `call`, and waits for the answer.
    pub(crate) async fn ask(
        &self,
        call: Call,
        serve: impl FnOnce(&mut H, &Call) -> Answer<Next> + Send + 'static,
    ) -> Answer<Response> {
        let place = Arc::clone(&self.places).try_acquire_owned();
        let place = place.or(Err(ApiError::Busy))?;
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(Box::new(move |hosted| {
            drop(place);
            match serve(hosted, &call) {
                Ok(Next::Send(response)) => _ = reply.send(Ok(response)),
                Ok(next) => return Some(Waiter { call, next, reply }),
                Err(error) => _ = reply.send(Err(error)),
            }
            None
        }));
        answer.await.unwrap_or(Err(ApiError::Busy))
    }
}

impl Waiter {
    /// Sends the state, or else goes on waiting.
    fn answer<H: Hosted>(self, hosted: &mut H) -> Option<Self> {
        let is_due = matches!(self.next, Next::State) || self.time_left::<H>().is_zero();
        let Some(news) = hosted.news_for(&self.call, is_due).transpose() else {
            return Some(self);
        };
        let _ = self.reply.send(news);
        None
    }

    fn time_left<H: Hosted>(&self) -> Duration {
        H::LONGEST_WAIT.saturating_sub(self.call.arrived.elapsed())
    }
}

impl<H: Hosted> Inbox<H> {
    /// Starts the thread of `hosted`.
    pub(crate) fn spawn(self, name: String, hosted: H) -> std::io::Result<()> {
        let thread = std::thread::Builder::new().name(name);
        thread.spawn(move || self.run(hosted)).map(drop)
    }

    fn run(self, mut hosted: H) {
        let mut waiting: Vec<Waiter> = Vec::new();
        while !hosted.is_closed() {
            hosted.settle();
            waiting.retain(|waiter| !waiter.reply.is_closed());
            waiting.sort_by_cached_key(|waiter| hosted.rank(&waiter.call));
            waiting = Vec::from_iter(waiting.into_iter().filter_map(|it| it.answer(&mut hosted)));
            let waits = waiting.iter().map(Waiter::time_left::<H>);
            let timeout = waits.chain(hosted.timeout()).min();
            match self.0.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
                Ok(job) => waiting.extend(job(&mut hosted)),
                Err(_) => hosted.wake(),
            }
        }
        for waiter in waiting {
            let _ = waiter.reply.send(Err(ApiError::WrongKey));
        }
    }
}
