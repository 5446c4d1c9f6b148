//! Keeps the engine at whatever a controller wants, in every front end.

use crate::engine_request::{EngineReply, EngineRequest};
use damson_play::{AnalysisSettings, Clock, Controller, EngineGoal, EngineName, Evaluation, View};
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

/// A goal, and the other engine whose work it is.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Assignment {
    goal: EngineGoal,
    engine: Option<EngineName>,
}

/// Gives a [`Runner`] its requests, and knows which replies are still wanted.
pub struct Scheduler {
    pub(crate) runner: Box<dyn Runner>,
    running: Option<Assignment>,
    /// Counts the requests, so that a late reply to an earlier one is known.
    ticket: u64,
    is_new_game: bool,
    /// What the engine finds out when it has nothing else to do.
    pub evaluation: Evaluation,
    pub(crate) analysis: AnalysisSettings,
    /// How long the computer's move waits, so that the last one can be followed.
    pub pause: fn(&View) -> Duration,
}

impl Scheduler {
    /// A scheduler that has `runner` do the work, and any other `engine` analyse.
    pub(crate) fn new(runner: Box<dyn Runner>, engine: Option<EngineName>) -> Self {
        let usual = AnalysisSettings::default();
        Self {
            runner,
            running: None,
            ticket: 0,
            is_new_game: true,
            evaluation: Evaluation::Off,
            analysis: AnalysisSettings { engine, ..usual },
            pause: |_| Duration::ZERO,
        }
    }

    /// Calls off work that `controller` no longer wants.
    pub(crate) fn follow(&mut self, controller: &Controller) {
        if self.wanted(controller) != self.running {
            self.call_off();
        }
    }

    /// Starts the work that `controller` wants, unless some is going on.
    pub(crate) fn start(&mut self, controller: &Controller) {
        if self.running.is_none() {
            let wanted = self.wanted(controller);
            self.running = wanted.inspect(|work| self.request(*work, controller));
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

    /// Whether it is looking for the best lines, which may never end.
    pub fn is_analysing(&self) -> bool {
        (self.running).is_some_and(|work| matches!(work.goal, EngineGoal::Analyse(_)))
    }

    /// Whether a reply is yet to come of any other work.
    pub fn is_awaited(&self) -> bool {
        self.is_busy() && !self.is_analysing()
    }

    /// How it looks for the best lines.
    pub fn analysis(&self) -> AnalysisSettings {
        self.analysis
    }

    /// Changes that, and calls off any analysis under the old settings.
    pub(crate) fn set_analysis(&mut self, settings: AnalysisSettings) {
        self.analysis = settings;
        if self.running.is_some_and(|work| work.goal.is_analysis()) {
            self.call_off();
        }
    }

    /// A reply that has arrived, if there is one.
    pub fn poll(&self) -> Option<EngineReply> {
        self.runner.next(Duration::ZERO)
    }

    /// Hands `delivery` to `controller` unless its work has been called off, and says whether it did.
    pub(crate) fn deliver(&mut self, delivery: EngineReply, controller: &mut Controller) -> bool {
        let (Some(work), true) = (self.running, delivery.ticket == self.ticket) else {
            return false;
        };
        if delivery.is_last {
            self.running = None;
        }
        match delivery.reply {
            Ok(reply) => controller.receive(reply),
            Err(fault) => controller.break_down(work.goal, fault),
        }
        true
    }

    fn wanted(&self, controller: &Controller) -> Option<Assignment> {
        let goal = controller.engine_goal(self.evaluation)?;
        let engine = goal.delegate(controller.view().seating, self.analysis);
        Some(Assignment { goal, engine })
    }

    fn call_off(&mut self) {
        self.ticket += 1;
        if self.running.take().is_some() {
            self.runner.stop();
        }
    }

    fn request(&mut self, Assignment { goal, engine }: Assignment, controller: &Controller) {
        let view = controller.view();
        let affordable = view.clock.map_or(Duration::MAX, Clock::longest_delay);
        let pause = match goal {
            EngineGoal::Move(..) | EngineGoal::Train(..) => (self.pause)(&view).min(affordable),
            _ => Duration::ZERO,
        };

        self.runner.start(EngineRequest {
            ticket: self.ticket,
            task: controller.task(goal),
            engine,
            analysis: self.analysis,
            pause,
            is_new_game: std::mem::take(&mut self.is_new_game),
        });
    }
}
