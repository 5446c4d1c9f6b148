//! Does the engine's work.

use crate::analysis::{AnalysisSettings, Analyst};
use crate::task::{EngineGoal, EngineTask, Reply};
use damson_core::GameState;
use damson_engine::{Control, Engine, Level, Limits, Opponent, Remark, Report};
use damson_puzzles::Coach;
use std::time::Duration;

/// The engine and the computer player of one game. Each is made when it is first needed.
#[derive(Default)]
pub struct Worker {
    seed: Option<u64>,
    engine: Option<Engine>,
    opponent: Option<Opponent>,
    coach: Coach,
    analyst: Analyst,
}

impl Worker {
    /// A long clock makes the highest level no slower than it is with none.
    const LONGEST_THOUGHT: Duration = Duration::from_secs(2);

    /// A worker whose moves are repeatable if it has a `seed`.
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// Forgets all that could change how it plays a new game. The trainer's tables stay.
    pub fn forget(&mut self) {
        (self.engine, self.opponent) = (None, None);
        self.analyst.forget();
    }

    /// Sets how it looks for the best lines from now on.
    pub fn analyse_with(&mut self, settings: AnalysisSettings) {
        self.analyst.follow(settings);
    }

    /// Does `task` and returns the last reply, after giving `progress` any earlier ones. If
    /// `control` has been stopped, the replies are to be dropped.
    pub fn run(&mut self, task: &EngineTask, control: &Control, progress: &dyn Fn(Reply)) -> Reply {
        let game = &task.game;
        match task.goal {
            EngineGoal::Answer(_, side) => {
                Reply::Answer(Opponent::new(Level::LOWEST, None).accepts_draw(game, side, control))
            }
            EngineGoal::Move(_, level) => self.decide(task, level, control),
            EngineGoal::Hint(_) => Reply::Hint(self.fresh_engine().hint(game, control)),
            EngineGoal::Review(_, effort) => {
                let mut show = |ply, remark: &Remark| progress(Reply::Remark(ply, remark.clone()));
                Reply::Review(self.engine().review(game, effort, control, &mut show))
            }
            EngineGoal::Analyse(_) => self.analyse(game, control, progress),
            EngineGoal::Train(_, query) => Reply::Finding(self.coach.answer(query, game, control)),
            EngineGoal::Evaluate(_) => self.evaluate(game, control),
        }
    }

    fn decide(&mut self, task: &EngineTask, level: Level, control: &Control) -> Reply {
        if let Some(budget) = task.budget {
            let limits = Limits::default().time(Self::LONGEST_THOUGHT);
            control.start_clock(limits.clock(budget.spare, budget.increment, budget.moves));
        }
        Reply::Decision(self.opponent(level).decide(&task.game, control))
    }

    fn evaluate(&mut self, game: &GameState, control: &Control) -> Reply {
        let limits = Limits::default()
            .time(EngineTask::EVALUATION_TIME)
            .analysis();
        Reply::Analysis(self.engine().search(game, limits, control))
    }

    fn analyse(&mut self, game: &GameState, control: &Control, progress: &dyn Fn(Reply)) -> Reply {
        let limits = self.analyst.limits();
        let mut show = |report: &Report| progress(Reply::Progress(report.clone()));
        let engine = self.analyst.engine(&mut self.engine);
        Reply::Analysis(engine.search_with_progress(game, limits, control, &mut show))
    }

    fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_default()
    }

    /// An engine whose answer does not depend on what was looked at before.
    fn fresh_engine(&mut self) -> &mut Engine {
        let engine = self.engine();
        engine.clear();
        engine
    }

    fn opponent(&mut self, level: Level) -> &mut Opponent {
        self.opponent.take_if(|it| it.level() != level);
        self.opponent
            .get_or_insert_with(|| Opponent::new(level, self.seed))
    }
}
