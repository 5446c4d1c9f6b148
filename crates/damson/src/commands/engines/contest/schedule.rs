//! The games to play, and their openings.

use damson_core::{GameState, Side, Turn};
use damson_engine::{Control, Engine, Limits, Score};
use std::collections::HashSet;

/// Some moves from the start, and the game after them.
#[derive(Clone)]
pub(super) struct Play {
    pub(super) state: GameState,
    pub(super) turns: Vec<Turn>,
}

impl Play {
    pub(super) fn play(&mut self, turn: &Turn) -> Result<(), String> {
        let played = self.state.play(&turn.path);
        self.turns
            .push(played.map_err(|refusal| refusal.to_string())?);
        Ok(())
    }
}

/// One game to play.
pub(super) struct Fixture {
    /// From 1.
    pub(super) round: u32,
    /// At first, the opening.
    pub(super) game: Play,
    pub(super) seed: u64,
}

impl Fixture {
    /// The index of the player who has `side`.
    pub(super) fn player(&self, side: Side) -> usize {
        side.index() ^ usize::from(self.round.is_multiple_of(2))
    }
}

/// Gives each opening twice. An opening is random moves that a short search finds level, and that
/// lead where no earlier one did; failing that, the nearest of some tries.
pub(super) struct Schedule {
    start: Play,
    rounds: std::ops::RangeInclusive<u32>,
    plies: u8,
    random: fastrand::Rng,
    judge: Engine,
    seen: HashSet<u64>,
    again: Option<Play>,
}

impl Schedule {
    /// The greatest lead, in points, that counts as level.
    const LEVEL: u32 = Score::PIECE as u32 * 3 / 10;
    const TRIES: usize = 40;
    /// The nodes of the search, times the squares of the board.
    const WORK: usize = 2_000_000;

    pub(super) fn new(state: GameState, games: u32, plies: u8, seed: u64) -> Self {
        let turns = Vec::new();
        Self {
            start: Play { state, turns },
            rounds: 1..=games,
            plies,
            random: fastrand::Rng::with_seed(seed),
            judge: Engine::new(1, 1),
            seen: HashSet::new(),
            again: None,
        }
    }

    fn balanced(&mut self) -> Play {
        let mut best = ((true, true, u32::MAX), self.start.clone());
        for _ in 0..Self::TRIES * usize::from(self.plies > 0) {
            let opening = self.wander();
            let (lead, is_seen) = (
                self.lead(&opening.state),
                self.seen.contains(&opening.state.key()),
            );
            let flaws = (lead > Self::LEVEL, is_seen, lead);
            if flaws < best.0 && lead < u32::MAX {
                best = (flaws, opening);
            }
            if matches!(best.0, (false, false, _)) {
                break;
            }
        }
        self.seen.insert(best.1.state.key());
        best.1
    }

    fn wander(&mut self) -> Play {
        let mut opening = self.start.clone();
        for _ in 0..self.plies {
            let turn = self.random.choice(opening.state.legal_turns());
            turn.map(|turn| opening.play(&turn));
        }
        opening
    }

    /// The points that either side is ahead by, or the most there are if the game is decided.
    fn lead(&mut self, state: &GameState) -> u32 {
        let size = state.profile().size;
        let nodes = Self::WORK / (size.width * size.height);
        let limits = Limits::default().nodes(nodes as u64).analysis();
        let report = self.judge.search(state, limits, &Control::default());
        match report.map(|report| report.score()) {
            Some(Score::Points(points)) if state.outcome().is_none() => points.unsigned_abs(),
            Some(Score::Points(_) | Score::WinsIn(_) | Score::LosesIn(_)) | None => u32::MAX,
        }
    }
}

impl Iterator for Schedule {
    type Item = Fixture;

    fn next(&mut self) -> Option<Fixture> {
        let round = self.rounds.next()?;
        let opening = self.again.take().unwrap_or_else(|| {
            let opening = self.balanced();
            self.again.insert(opening).clone()
        });
        let seed = self.random.u64(..);
        Some(Fixture {
            round,
            game: opening,
            seed,
        })
    }
}
