//! Where a game was won and lost.

mod remark;

pub use remark::{Fault, Remark};

use crate::hint::Explainer;
use crate::{Control, Engine, Limits, Line, Score};
use damson_core::{GameState, Path, Side};
use remark::Sequel;
use std::time::Duration;

/// The engine's opinion of each move of a game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// One for each ply, in order. If the review was stopped, the last plies have none.
    pub remarks: Vec<Remark>,
}

/// How one player played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The moves reviewed.
    pub moves: usize,
    /// Those that were the engine's own choice, or as good.
    pub best: usize,
    /// Those that were a [`Fault::Inaccuracy`].
    pub inaccuracies: usize,
    /// Those that were a [`Fault::Mistake`].
    pub mistakes: usize,
    /// Those that were a [`Fault::Blunder`].
    pub blunders: usize,
    /// The index in [`Review::remarks`] of the costliest fault, if there was any.
    pub worst: Option<usize>,
}

impl Review {
    const NODES: u64 = 400_000;
    const TIME: Duration = Duration::from_millis(500);

    /// Limits for each position with which an ordinary game takes some seconds.
    pub fn usual_limits() -> Limits {
        Limits::default().nodes(Self::NODES).time(Self::TIME)
    }

    /// How `side` played.
    pub fn summary(&self, side: Side) -> Summary {
        let is_own = |(_, remark): &(usize, &Remark)| remark.turn.side == side;
        let own = || self.remarks.iter().enumerate().filter(is_own);
        let count = |test: &dyn Fn(&Remark) -> bool| own().filter(|own| test(own.1)).count();
        let faults = own().filter(|(_, remark)| remark.fault.is_some());
        let worst = faults.max_by(|a, b| a.1.loss().total_cmp(&b.1.loss()));
        Summary {
            moves: own().count(),
            best: count(&Remark::is_as_good_as_best),
            inaccuracies: count(&|remark| remark.fault == Some(Fault::Inaccuracy)),
            mistakes: count(&|remark| remark.fault == Some(Fault::Mistake)),
            blunders: count(&|remark| remark.fault == Some(Fault::Blunder)),
            worst: worst.map(|(ply, _)| ply),
        }
    }
}

impl Engine {
    /// Reviews the moves of `game` in order, searching each position within `limits`, and calls
    /// `progress` with each remark as it is made. There will be one for each move,
    /// or none if it cannot search `game`. `limits` should have a limit, or each
    /// search goes on until `control` stops the review.
    pub fn review(
        &mut self,
        game: &GameState,
        limits: Limits,
        control: &Control,
        progress: &mut dyn FnMut(&Remark),
    ) -> Review {
        let paths = game.paths();
        let mut reviewer = Reviewer::new(self, game, limits, control);
        let remarks = paths.iter().map_while(|path| reviewer.remark(path));
        let remarks = remarks.inspect(|remark| progress(remark)).collect();
        Review { remarks }
    }
}

/// Steps through a game. Each position's search judges the move before it and the move after it.
struct Reviewer<'a> {
    engine: &'a mut Engine,
    game: GameState,
    /// A move behind `game` while that move is judged. A copy would cost more with every ply.
    before: GameState,
    /// The plies of the whole game.
    length: usize,
    limits: Limits,
    control: &'a Control,
    /// The best line of the present position, once it has been searched.
    best: Option<Line>,
}

impl<'a> Reviewer<'a> {
    fn new(engine: &'a mut Engine, game: &GameState, limits: Limits, control: &'a Control) -> Self {
        let mut start = game.clone();
        start.rewind(0);
        Self {
            engine,
            before: start.clone(),
            game: start,
            length: game.plies(),
            limits: limits.lines(1).analysis(),
            control,
            best: None,
        }
    }

    fn search(&mut self) -> Option<Line> {
        let report = self.engine.search(&self.game, self.limits, self.control)?;
        report.lines.into_iter().next()
    }

    /// Plays `path` and judges it, unless the review is stopped.
    fn remark(&mut self, path: &Path) -> Option<Remark> {
        let best = self.best.take().or_else(|| self.search())?;
        let turn = self.game.play(path).ok()?;
        let sequel = self.sequel(turn.side)?;
        let remark = Remark::new(&self.before, turn, best, sequel);
        self.before.play(&remark.turn.path).ok()?;
        (!self.control.is_stopped()).then_some(remark)
    }

    /// What follows the move that `side` has just made.
    fn sequel(&mut self, side: Side) -> Option<Sequel> {
        // A record may play on past a draw, so only its last position can have ended the game.
        if self.game.plies() == self.length
            && let Some(outcome) = self.game.outcome()
        {
            let (score, punishment) = (Score::of_end(&outcome, side), None);
            return Some(Sequel { score, punishment });
        }
        self.best = self.search();
        let reply = self.best.as_ref()?;
        Some(Sequel {
            score: -reply.score,
            punishment: Explainer::new(&self.game, reply).punishment(),
        })
    }
}
