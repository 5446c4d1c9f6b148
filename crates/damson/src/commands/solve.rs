//! The `solve` command.

mod report;

use super::problem;
use super::threads::Threads;
use clap::value_parser;
use damson_core::GameState;
use damson_games::Typed;
use damson_native::{Context, Progress, seconds};
use damson_session::GameArgs;
use damson_store::{Done, Failure};
use damson_tables::{ProofError, Solution, Solver};
use damson_text::{Message, message};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    time: Duration,

    /// The most memory to use, in MiB
    #[arg(long, value_name = "MIB", default_value = "3072", value_parser = value_parser!(u32).range(16..))]
    memory: u32,

    /// Work out every position with these pieces or fewer, and count the results
    #[arg(long)]
    complete: bool,

    /// Fission: keep the proof of a draw in this file, and go on from what it holds
    #[arg(long, value_name = "FILE", conflicts_with = "complete")]
    proof: Option<PathBuf>,

    #[command(flatten)]
    pub(super) threads: Threads,
}

impl Args {
    const MEBIBYTE: u64 = 1 << 20;
    /// How often the bar moves.
    const TICK: Duration = Duration::from_millis(100);

    pub(super) fn run(&self, context: &Context) -> Done {
        let state = self.open(context)?;
        let mut solver = Solver::new(u64::from(self.memory) * Self::MEBIBYTE);
        solver.complete = self.complete;
        solver.folder = damson_tables::user_folder();
        let stopper = solver.clone();
        let _diversion = context.interrupt.divert(move || stopper.stop());
        let solution = self.in_time(&solver, &state, context)?;
        context.print(report::lines(&state, &solution, self.complete))
    }

    fn open(&self, context: &Context) -> Done<GameState> {
        let state = problem::open(&self.game, context)?;
        let game = Message::name(&state.profile().game);
        match Typed::of(&state) {
            Typed::Other => Err(Failure::usage(message!("solve-no-solver", game))),
            _ => Ok(state),
        }
    }

    /// Solves while another thread watches the clock.
    fn in_time(&self, solver: &Solver, state: &GameState, context: &Context) -> Done<Solution> {
        let bar = Progress::new(message!("solve-solving"), &context.language);
        let (working, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || self.watch(solver, &finished, &bar));
            let _working = working;
            self.solve(solver, state)
        })
    }

    fn solve(&self, solver: &Solver, state: &GameState) -> Done<Solution> {
        let Some(path) = &self.proof else {
            let too_large = message!("solve-too-large", memory = self.memory);
            return solver.solve(state).ok_or(Failure::Failed(too_large));
        };
        solver.prove(state, path).map_err(|error| match error {
            ProofError::OtherGame => Failure::usage(error),
            ProofError::Unusable { .. } => Failure::failed(error),
        })
    }

    /// Stops `solver` when the time is up, unless it has `finished` by then.
    fn watch(&self, solver: &Solver, finished: &Receiver<()>, bar: &Progress) {
        let started = Instant::now();
        while let Some(left) = self.time.checked_sub(started.elapsed()) {
            if finished.recv_timeout(left.min(Self::TICK)) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            let [spent, all] = [started.elapsed(), self.time].map(|it| it.as_millis() as u64);
            bar.set(spent, all);
        }
        solver.stop();
    }
}
