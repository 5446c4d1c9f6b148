//! A search that runs beside the conversation.

use super::budget::Budget;
use super::mode::Mode;
use crate::codec::Codec;
use crate::hub_line::HubLine;
use crate::levelled_engine::LevelledEngine;
use damson_core::{GameState, Turn};
use damson_engine::{Control, Report};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

/// What one `go` asks for.
pub(super) struct Task {
    pub(super) game: GameState,
    pub(super) codec: Codec,
    pub(super) budget: Budget,
    pub(super) mode: Mode,
}

impl Task {
    /// The move and the play that is expected. Analysis wants a score, so it has no use for the book.
    fn line(&self, engine: &mut LevelledEngine, control: &Control) -> Vec<Turn> {
        if self.mode != Mode::Analyze
            && let Some(turn) = engine.book_move(&self.game)
        {
            return vec![turn];
        }
        let terms = (self.budget.limits_for(self.mode), control);
        let line = engine.think(&self.game, terms, &mut |report| self.info(report));
        line.map(|line| line.turns).unwrap_or_default()
    }

    /// If nobody reads it, the end of the input will stop the search.
    fn info(&self, report: &Report) {
        let info = HubLine::new("info")
            .with("depth", report.depth)
            .with("score", format!("{:.2}", self.codec.men(report.score())))
            .with("nodes", report.nodes)
            .with("time", format!("{:.3}", report.elapsed.as_secs_f64()))
            .with("nps", format!("{:.1}", report.speed() / 1e6))
            .with("pv", self.codec.write_moves(&report.lines[0].turns));
        info.say().ok();
    }

    /// A client waits for `done` even if there is no move.
    fn done(&self, line: &[Turn]) {
        if line.is_empty() {
            let error = HubLine::error("the game is over: there is no legal move");
            error.say().ok();
        }
        let add = |done: HubLine, (name, turn)| done.with(name, self.codec.write_move(turn));
        let moves = ["move", "ponder"].into_iter().zip(line);
        moves.fold(HubLine::new("done"), add).say().ok();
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
    pub(super) fn start(mut engine: LevelledEngine, task: Task) -> Self {
        let (control, (hold, release)) = (Control::default(), mpsc::channel());
        let (orders, budget, ponders) = (control.clone(), task.budget, task.mode == Mode::Ponder);
        let thread = thread::spawn(move || {
            let line = task.line(&mut engine, &orders);
            release.recv().ok();
            task.done(&line);
            engine
        });
        Self {
            thread,
            control,
            budget,
            hold: ponders.then_some(hold),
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
