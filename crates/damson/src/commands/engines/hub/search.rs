//! A search that runs beside the conversation.

use super::{Budget, Codec, LevelledEngine, Message, say};
use damson_core::{GameState, Turn};
use damson_engine::{Control, Limits, Report};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

/// What `go` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Think,
    Ponder,
    Analyze,
}

impl Mode {
    pub(super) fn of(go: &Message) -> Result<Self, String> {
        let modes = [
            ("ponder", Self::Ponder),
            ("analyze", Self::Analyze),
            ("think", Self::Think),
        ];
        let named = modes.into_iter().find(|(name, _)| go.get(name).is_some());
        let wanted = || "go needs one of think, ponder and analyze".to_owned();
        named.map(|(_, mode)| mode).ok_or_else(wanted)
    }

    fn limits(self, budget: Budget) -> Limits {
        match self {
            Self::Think => budget.limits(),
            Self::Ponder => budget.untimed(),
            Self::Analyze => budget.limits().analysis(),
        }
    }
}

/// A thread that writes `info` lines and then one `done`.
pub(super) struct Search {
    thread: JoinHandle<LevelledEngine>,
    control: Control,
    budget: Budget,
    /// While it ponders, `done` waits for this to be used or dropped.
    hold: Option<Sender<()>>,
}

impl Search {
    pub(super) fn start(
        mut engine: LevelledEngine,
        (game, codec): (GameState, Codec),
        budget: Budget,
        mode: Mode,
    ) -> Self {
        let (control, (hold, release)) = (Control::default(), mpsc::channel());
        let (orders, reporter) = (control.clone(), Reporter(codec));
        let thread = thread::spawn(move || {
            let terms = (mode.limits(budget), &orders);
            let line = engine.think(&game, terms, &mut |report| reporter.info(report));
            release.recv().ok();
            reporter.done(&line);
            engine
        });
        let hold = (mode == Mode::Ponder).then_some(hold);
        Self {
            thread,
            control,
            budget,
            hold,
        }
    }

    pub(super) fn stop(&self) {
        self.control.stop();
        self.hold.as_ref().map(|hold| hold.send(()));
    }

    pub(super) fn ponder_hit(&mut self) {
        if self.hold.take().is_some() {
            self.control.start_clock(self.budget.limits());
        }
    }

    /// Waits for its `done`. One that would never end by itself is stopped.
    pub(super) fn finish(self) -> Option<LevelledEngine> {
        if self.hold.is_some() || self.budget.is_endless() {
            self.stop();
        }
        self.thread.join().ok()
    }
}

/// Writes what a search finds. If nobody reads it, the end of the input will stop the search.
struct Reporter(Codec);

impl Reporter {
    fn info(&self, report: &Report) {
        let info = Message::new("info")
            .with("depth", report.depth)
            .with("score", format!("{:.2}", Codec::men(report.score())))
            .with("nodes", report.nodes)
            .with("time", format!("{:.3}", report.elapsed.as_secs_f64()))
            .with("nps", format!("{:.1}", report.speed() / 1e6))
            .with("pv", self.0.write_moves(&report.lines[0].turns));
        say(&info).ok();
    }

    fn done(&self, line: &[Turn]) {
        let add = |done: Message, (name, turn)| done.with(name, self.0.write_move(turn));
        let moves = ["move", "ponder"].into_iter().zip(line);
        say(&moves.fold(Message::new("done"), add)).ok();
    }
}
