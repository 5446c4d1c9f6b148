//! Matches from balanced openings, each played from both sides.

use super::standing::Standing;
use damson_core::{GameState, Side, Turn};
use damson_engine::lab::{Evaluation, Recipe};
use damson_engine::{Control, Limits, Score};
use rayon::prelude::*;

/// Chooses a move, or `None` to claim a draw.
pub(super) type Player = Box<dyn FnMut(&GameState) -> Option<Turn>>;
/// Makes a player for one game, from a seed.
pub(super) type Entrant<'a> = &'a (dyn Fn(u64) -> Player + Sync);

pub(super) struct Arena {
    /// Each with a seed for its players.
    openings: Vec<(GameState, u64)>,
}

impl Arena {
    const OPENING_PLIES: usize = 6;
    const OPENING_NODES: u64 = 3_000;
    /// The most points by which either side leads after an opening.
    const BALANCE: i32 = 40;

    /// An arena for `games` games from `start`. Its openings are random moves that leave the
    /// hand-written evaluation about level, so they do not change with the weights.
    pub(super) fn new(start: &GameState, games: usize, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut judge = Recipe::from(Evaluation::Handwritten).engine(1);
        let limits = Limits::default().nodes(Self::OPENING_NODES);
        let is_level = |(game, _): &(GameState, u64)| {
            let report = judge.search(game, limits, &Control::default());
            let score = report.map(|report| report.score());
            matches!(score, Some(Score::Points(points)) if points.abs() <= Self::BALANCE)
        };
        let opening = || (Self::wander(start, &mut random), random.u64(..));
        let openings = std::iter::repeat_with(opening).filter(is_level);
        let openings = openings.take(games.div_ceil(2).max(1)).collect();
        Self { openings }
    }

    /// `start` after an opening's random moves, or fewer if the game ends.
    fn wander(start: &GameState, random: &mut fastrand::Rng) -> GameState {
        let mut game = start.clone();
        for _ in 0..Self::OPENING_PLIES {
            if let Some(turn) = random.choice(game.legal_turns()) {
                game.play(&turn.path).expect("a legal move");
            }
        }
        game
    }

    /// Its openings.
    pub(super) fn positions(&self) -> impl Iterator<Item = &GameState> {
        self.openings.iter().map(|(game, _)| game)
    }

    /// The seed that the first entrant gets for each opening. The other gets its inverse.
    pub(super) fn seeds(&self) -> impl Iterator<Item = u64> {
        self.openings.iter().map(|(_, seed)| *seed)
    }

    /// How `ours` does against `theirs`.
    pub(super) fn hold(&self, ours: Entrant, theirs: Entrant) -> Standing {
        let pair = |(opening, seed): &(GameState, u64)| {
            Side::BOTH.map(|side| {
                let mut players = [ours(*seed), theirs(!*seed)];
                players.rotate_left(side.index());
                match Self::winner(opening.clone(), players) {
                    None => Standing::DRAW,
                    Some(winner) if winner == side => Standing::WIN,
                    Some(_) => Standing::LOSS,
                }
            })
        };
        Standing(self.openings.par_iter().map(pair).collect())
    }

    fn winner(mut game: GameState, mut players: [Player; 2]) -> Option<Side> {
        while game.outcome().is_none() {
            let turn = players[game.side_to_move().index()](&game)?;
            game.play(&turn.path).expect("a legal move");
        }
        game.outcome()?.winner
    }

    /// A player that searches within `limits`, and claims every draw that it can.
    pub(super) fn searcher(recipe: &Recipe, limits: Limits) -> Player {
        let mut engine = recipe.engine(1);
        Box::new(move |game| {
            let search = || engine.search(game, limits, &Control::default());
            Some(game.claim().is_none().then(search)??.best().clone())
        })
    }
}
