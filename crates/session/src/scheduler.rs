//! Keeps the engine at whatever a controller wants, in every front end.

use crate::engine_request::{EngineReply, EngineRequest};
use damson_play::{Clock, Controller, EngineGoal, Evaluation, Reply, View};
use std::time::Duration;

/// Where the engine works: a thread, or a browser's worker.
pub trait Runner: Send {
    /// Has `request` carried out, without waiting for it.
    fn start(&mut self, request: EngineRequest);

    /// Ends the work on the last request, if that is still going on.
    fn stop(&mut self);

    /// The next reply, if it comes within `timeout`. [`Duration::MAX`] waits for as long as the
    /// engine lives. A runner whose replies go to the session by another way has none.
    fn next(&self, timeout: Duration) -> Option<EngineReply>;
}

/// Gives a [`Runner`] its requests, and knows which replies are still wanted.
pub struct Scheduler {
    pub(crate) runner: Box<dyn Runner>,
    running: Option<EngineGoal>,
    /// Counts the requests, so that a late reply to an earlier one is known.
    ticket: u64,
    is_new_game: bool,
    /// What the engine finds out when it has nothing else to do.
    pub evaluation: Evaluation,
    /// How long the computer's move waits, so that the last one can be followed.
    pub pause: fn(&View) -> Duration,
}

impl Scheduler {
    /// A scheduler that has `runner` do the work.
    pub(crate) fn new(runner: Box<dyn Runner>) -> Self {
        Self {
            runner,
            running: None,
            ticket: 0,
            is_new_game: true,
            evaluation: Evaluation::Off,
            pause: |_| Duration::ZERO,
        }
    }

    /// Calls off work that `controller` no longer wants.
    pub(crate) fn follow(&mut self, controller: &Controller) {
        if controller.engine_goal(self.evaluation) != self.running {
            self.call_off();
        }
    }

    /// Starts the work that `controller` wants, unless some is going on.
    pub(crate) fn start(&mut self, controller: &Controller) {
        if self.running.is_none() {
            let wanted = controller.engine_goal(self.evaluation);
            self.running = wanted.inspect(|goal| self.request(*goal, controller));
        }
    }

    /// Drops all that the engine is doing and remembers, since the game has been replaced.
    pub(crate) fn reset(&mut self) {
        self.call_off();
        self.is_new_game = true;
    }

    /// Whether a reply is yet to come.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// A reply that has arrived, if there is one.
    pub fn poll(&self) -> Option<EngineReply> {
        self.runner.next(Duration::ZERO)
    }

    /// The reply of `reply`, unless its work has been called off.
    pub(crate) fn accept(&mut self, reply: EngineReply) -> Option<Reply> {
        let is_wanted = reply.ticket == self.ticket;
        if is_wanted && reply.is_last {
            self.running = None;
        }
        is_wanted.then_some(reply.reply)
    }

    fn call_off(&mut self) {
        self.ticket += 1;
        if self.running.take().is_some() {
            self.runner.stop();
        }
    }

    fn request(&mut self, goal: EngineGoal, controller: &Controller) {
        let view = controller.view();
        let affordable = view.clock.map_or(Duration::MAX, Clock::longest_delay);
        let pause = match goal {
            EngineGoal::Move(..) | EngineGoal::Train(..) => (self.pause)(&view).min(affordable),
            _ => Duration::ZERO,
        };

        self.runner.start(EngineRequest {
            ticket: self.ticket,
            task: controller.task(goal),
            pause,
            is_new_game: std::mem::take(&mut self.is_new_game),
        });
    }
}
