//! Our own engine, at any level, as Hub and matches need it.

use damson_core::{GameState, Turn};
use damson_engine::{Control, Decision, Engine, Level, Limits, Opponent, Report};

/// Gives a move whenever there is one: unlike an [`Opponent`], it never claims a draw.
pub(super) struct LevelledEngine {
    engine: Engine,
    /// It plays in the engine's place below the highest level.
    weaker: Option<Opponent>,
}

impl LevelledEngine {
    pub(super) fn new(engine: Engine, level: Level) -> Self {
        let weaker = (level < Level::HIGHEST).then(|| Opponent::new(level, None));
        Self { engine, weaker }
    }

    /// Forgets all earlier games. With a `seed`, a lower level's play is repeatable.
    pub(super) fn new_game(&mut self, seed: Option<u64>) {
        self.engine.clear();
        if let Some(weaker) = &mut self.weaker {
            *weaker = Opponent::new(weaker.level(), seed);
        }
    }

    /// Its move and the play that it expects, or nothing if there is no move. The lower levels keep
    /// their own limits.
    pub(super) fn think(
        &mut self,
        state: &GameState,
        (limits, control): (Limits, &Control),
        progress: &mut dyn FnMut(&Report),
    ) -> Vec<Turn> {
        let weaker = self.weaker.as_mut();
        if let Some(Decision::Play(turn)) = weaker.and_then(|it| it.decide(state, control)) {
            return vec![turn];
        }
        let report = self
            .engine
            .search_with_progress(state, limits, control, progress);
        let best = report
            .inspect(progress)
            .and_then(|report| report.lines.into_iter().next());
        best.map(|line| line.turns).unwrap_or_default()
    }
}
