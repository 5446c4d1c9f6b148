//! What the project's own training and tuning need. It is no part of the crate's API, and may
//! change in any release.

use crate::Tables;
use crate::guides::{Job, Kit, Learner, Weights, dispatch};
use crate::search::{Tension, Tuning};
use damson_core::{Game, GameState, History};
use damson_draughts::{Board8, Board10, Board12, Draughts, Layout};
use std::sync::Arc;

/// The weights that correct the hand-written evaluation.
#[derive(Clone, Debug, Default)]
pub enum Evaluation {
    /// Those built in for the game, if any.
    #[default]
    Shipped,
    /// None.
    Handwritten,
    /// Those of a file, which count for nothing unless [`Shape::fits`] it.
    File(Arc<[u8]>),
}

/// A variation on the engine.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// Its evaluation.
    pub evaluation: Evaluation,
    settings: Vec<(String, i32)>,
    /// Tables that are complete, so that any search may consult them.
    pub(crate) tables: Option<Tables>,
}

impl From<Evaluation> for Recipe {
    fn from(evaluation: Evaluation) -> Self {
        Self {
            evaluation,
            ..Self::default()
        }
    }
}

impl Recipe {
    /// Changes the search's number called `name`, and returns whether there is one.
    pub fn set(&mut self, name: &str, value: u8) -> bool {
        self.settings.push((name.to_owned(), value.into()));
        { Tuning::CHECKERS }.named(name).is_some()
    }

    /// Makes the tables of `game` for up to `pieces` pieces, and returns whether there are such.
    pub fn make_tables(&mut self, game: &GameState, pieces: u8) -> bool {
        fn make<L: Layout>(tables: &Tables, game: &GameState, pieces: u8) -> bool {
            let history = game.history::<Draughts<L>>();
            history.is_some_and(|it| tables.of(it.game()).make(pieces.into(), &|_| {}).is_ok())
        }
        let tables = self.tables.insert(Tables::default());
        let boards = [make::<Board8>, make::<Board10>, make::<Board12>];
        boards.iter().any(|make| make(tables, game, pieces))
    }

    pub(crate) fn tuning(&self, mut usual: Tuning) -> Tuning {
        for (name, value) in &self.settings {
            usual
                .named(name)
                .into_iter()
                .for_each(|number| *number = *value);
        }
        usual
    }

    /// The weights file for `game`.
    pub(crate) fn file(&self, game: &GameState) -> Option<&[u8]> {
        match &self.evaluation {
            Evaluation::Shipped => Weights::shipped(game.profile()),
            Evaluation::Handwritten => None,
            Evaluation::File(file) => Some(file),
        }
    }

    /// An engine on one thread, with a table of `table_mib` MiB.
    pub fn engine(&self, table_mib: usize) -> crate::Engine {
        let mut engine = crate::Engine::new(table_mib, 1).with_tables(None);
        engine.recipe = self.clone();
        engine
    }
}

/// How many weights a game has.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// All of them.
    pub weights: usize,
    /// The patterns, whose weights come first: one for each number of eight digits in base 3.
    pub patterns: usize,
}

impl Shape {
    /// The shape for `game`, which must be Checkers or Fission.
    pub fn of(game: &GameState) -> Option<Self> {
        dispatch(game, Kit::default(), Measure)
    }

    /// Whether `file` holds weights of this shape.
    pub fn fits(self, file: &[u8]) -> bool {
        Weights::read(file, self.weights).is_some()
    }

    /// The file of `weights`: for each feature, its points on a full board and on an empty one.
    pub fn file(weights: &[[f32; 2]]) -> Vec<u8> {
        let encode = |points: &f32| (points * Weights::PER_POINT as f32).round() as i16;
        let bytes = weights
            .iter()
            .flatten()
            .map(encode)
            .flat_map(i16::to_le_bytes);
        Weights::HEADER.iter().copied().chain(bytes).collect()
    }
}

struct Measure;

impl Job for Measure {
    type Output = Shape;

    fn run<U: Learner>(self, _guide: &U, _history: &History<U::Game>) -> Shape {
        Shape {
            weights: U::WEIGHTS,
            patterns: U::PATTERNS,
        }
    }
}

/// A position as the evaluation sees it, for the side to move.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// The moves that led to it.
    pub ply: usize,
    /// The hand-written evaluation.
    pub points: i32,
    /// How full the board is, from 0 to 1.
    pub fullness: f32,
    /// The index and the sign of each weight that counts.
    pub features: Vec<(u32, i8)>,
}

impl Sample {
    /// Replays `moves` from `game`, each an index into the legal moves sorted by start, end and
    /// path, and calls
    /// `visit` with each
    /// position that has features, no capture to make, and is left by a move that gains nothing.
    pub fn along(game: &GameState, moves: &[u16], visit: &mut dyn FnMut(&Self)) {
        dispatch(game, Kit::default(), Sampling { moves, visit });
    }
}

struct Sampling<'a> {
    moves: &'a [u16],
    visit: &'a mut dyn FnMut(&Sample),
}

impl Job for Sampling<'_> {
    type Output = Option<()>;

    fn run<U: Learner>(self, guide: &U, history: &History<U::Game>) -> Option<()> {
        let (mut history, mut sample) = (history.clone(), Sample::default());
        for (ply, index) in self.moves.iter().enumerate() {
            let chosen = nth_by_path(&history, (*index).into())?;
            let position = history.position();
            sample.features.clear();
            guide.features(position, &mut sample.features);
            let is_calm = guide.tension(position) != Tension::Forced;
            if is_calm && guide.gain(position, chosen) <= 0 && !sample.features.is_empty() {
                (sample.ply, sample.points) = (ply, guide.evaluate(position));
                sample.fullness = guide.fullness(position) as f32 / Weights::FULL as f32;
                (self.visit)(&sample);
            }
            history.play(chosen);
        }
        Some(())
    }
}

/// Sorting keeps saved games readable when the generator's order changes.
fn nth_by_path<G: Game>(history: &History<G>, index: usize) -> Option<G::Move> {
    let (game, mut moves) = (history.game(), history.legal_moves());
    let path = |chosen: &G::Move| game.paths(history.position(), *chosen).swap_remove(0);
    let ends = |chosen: &G::Move| game.ends(*chosen);
    moves.sort_unstable_by(|a, b| ends(a).cmp(&ends(b)).then_with(|| path(a).cmp(&path(b))));
    moves.get(index).copied()
}
