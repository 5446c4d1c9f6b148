//! Our own engine, at any level, as Hub and matches need it.

use damson_core::{GameState, Turn};
use damson_engine::lab::Book;
use damson_engine::{Control, Decision, Engine, Level, Limits, Opponent, Report, Score};

/// Gives a move whenever there is one: unlike an [`Opponent`], it never claims a draw.
pub(crate) struct LevelledEngine {
    engine: Engine,
    /// It plays in the engine's place below the highest level.
    weaker: Option<Opponent>,
    book: Option<Book>,
    last_score: Option<Score>,
}

impl LevelledEngine {
    pub(crate) fn new(engine: Engine, level: Level) -> Self {
        let weaker = (level < Level::HIGHEST).then(|| Opponent::new(level, None).without_book());
        Self {
            engine,
            weaker,
            book: None,
            last_score: None,
        }
    }

    pub(crate) fn with_book(self, is_wanted: bool) -> Self {
        let book = is_wanted.then(Book::default);
        Self { book, ..self }
    }

    /// A move that needs no search, if it has a book and that has the position.
    pub(crate) fn book_move(&mut self, state: &GameState) -> Option<Turn> {
        self.book.as_mut()?.choose(state, fastrand::u64(..))
    }

    pub(crate) fn is_full_strength(&self) -> bool {
        self.weaker.is_none()
    }

    /// The score of its last move. A lower level's includes its whim.
    pub(crate) fn last_score(&self) -> Option<Score> {
        self.last_score
    }

    /// Forgets all earlier games. With a `seed`, a lower level's play is repeatable.
    pub(crate) fn new_game(&mut self, seed: Option<u64>) {
        self.engine.clear();
        if let Some(weaker) = &mut self.weaker {
            *weaker = Opponent::new(weaker.level(), seed).without_book();
        }
    }

    /// Its move and the play that it expects, or nothing if there is no move. The lower levels keep
    /// their own limits.
    pub(crate) fn think(
        &mut self,
        state: &GameState,
        (limits, control): (Limits, &Control),
        progress: &mut dyn FnMut(&Report),
    ) -> Vec<Turn> {
        if let Some(weaker) = &mut self.weaker
            && let Some(Decision::Play(turn)) = weaker.decide(state, control)
        {
            self.last_score = weaker.last_score();
            return vec![turn];
        }
        let engine = &mut self.engine;
        let report = engine.search_with_progress(state, limits.pressing(), control, progress);
        self.last_score = report.as_ref().map(Report::score);
        let lines = report.inspect(progress).into_iter().flat_map(|it| it.lines);
        lines.take(1).flat_map(|line| line.turns).collect()
    }
}
