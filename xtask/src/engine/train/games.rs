//! Self-play, and the file that keeps it.

use damson_core::{GameState, Path, Turn};
use damson_engine::lab::Recipe;
use damson_engine::{Control, Engine, Limits, Score};
use rayon::prelude::*;

/// One move of self-play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ply {
    /// Its place among the legal moves, sorted by start, end and path.
    pub(super) index: u16,
    /// The mover's points by the search, or `None` for a random move.
    pub(super) points: Option<i16>,
}

/// Games from the usual start. The last ply of each has the points that the game ended with.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Games(pub(super) Vec<Vec<Ply>>);

impl Games {
    const HEADER: &[u8] = b"DAMSONG1";
    const RANDOM: i16 = i16::MIN;
    const END: [u8; 4] = [u8::MAX; 4];

    pub(super) fn play(
        start: &GameState,
        recipe: &Recipe,
        limits: Limits,
        count: u64,
        seed: u64,
    ) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let seeds: Vec<u64> = (0..count).map(|_| random.u64(..)).collect();
        let play = |seed| SelfPlay::new(start, recipe.engine(1), limits, seed).finish();
        Self(seeds.into_par_iter().map(play).collect())
    }

    /// The header, then two little-endian words for each ply, and [`Games::END`] after each game.
    pub(super) fn encode(&self) -> Vec<u8> {
        let mut bytes = Self::HEADER.to_vec();
        for game in &self.0 {
            for ply in game {
                bytes.extend(ply.index.to_le_bytes());
                bytes.extend(ply.points.unwrap_or(Self::RANDOM).to_le_bytes());
            }
            bytes.extend(Self::END);
        }
        bytes
    }

    pub(super) fn decode(bytes: &[u8]) -> Option<Self> {
        let body = bytes.strip_prefix(Self::HEADER)?.strip_suffix(&Self::END)?;
        let ply = |&[a, b, c, d]: &[u8; 4]| Ply {
            index: u16::from_le_bytes([a, b]),
            points: Some(i16::from_le_bytes([c, d])).filter(|points| *points != Self::RANDOM),
        };
        let games = body.as_chunks().0.split(|word| *word == Self::END);
        Some(Self(
            games.map(|game| game.iter().map(ply).collect()).collect(),
        ))
    }
}

/// One game in progress.
struct SelfPlay {
    game: GameState,
    engine: Engine,
    limits: Limits,
    random: fastrand::Rng,
    /// The plies that are random at the start.
    opening: usize,
    plies: Vec<Ply>,
    /// Plies since a piece was last removed.
    lull: usize,
}

impl SelfPlay {
    const OPENING_PLIES: std::ops::RangeInclusive<usize> = 4..=12;
    /// A game is won at so many points.
    const DECIDED: i16 = 450;
    /// A game is broken off after this many plies without a capture, as it teaches little more.
    const LONGEST_LULL: usize = 40;
    /// A random move is taken back if it costs more, except one time in [`SelfPlay::RECKLESS`].
    const CARELESS: i16 = 60;
    const RECKLESS: u8 = 12;
    const GLANCE: u64 = 100;

    fn new(start: &GameState, engine: Engine, limits: Limits, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        Self {
            game: start.clone(),
            engine,
            limits,
            opening: random.usize(Self::OPENING_PLIES),
            random,
            plies: Vec::new(),
            lull: 0,
        }
    }

    fn finish(mut self) -> Vec<Ply> {
        while self.game.plies() < self.opening && self.game.outcome().is_none() {
            self.wander();
        }
        while self.lull < Self::LONGEST_LULL && self.game.claim().or(self.game.outcome()).is_none()
        {
            let Some((path, points)) = self.think(&self.game.clone(), self.limits) else {
                break;
            };
            self.play(&path, Some(points));
            if points.abs() >= Self::DECIDED {
                break;
            }
        }
        self.plies
    }

    /// Plays a random move, unless that throws a piece away.
    fn wander(&mut self) {
        let Some(turn) = self.random.choice(self.game.legal_turns()) else {
            return;
        };
        let mut after = self.game.clone();
        after.play(&turn.path).expect("a legal move");
        let reply = self.think(&after, Limits::default().nodes(Self::GLANCE));
        let is_sound = reply.is_some_and(|(_, points)| points <= Self::CARELESS);
        if is_sound || self.random.u8(..Self::RECKLESS) == 0 {
            self.play(&turn.path, None);
        }
    }

    fn think(&mut self, game: &GameState, limits: Limits) -> Option<(Path, i16)> {
        let report = self.engine.search(game, limits, &Control::default())?;
        let points = match report.score() {
            Score::Points(points) => {
                points.clamp((-Self::DECIDED).into(), Self::DECIDED.into()) as i16
            }
            Score::WinsIn(_) => Self::DECIDED,
            Score::LosesIn(_) => -Self::DECIDED,
        };
        Some((report.best().path.clone(), points))
    }

    fn play(&mut self, path: &Path, points: Option<i16>) {
        let order = |path: &Path| (path.start(), path.end(), path.clone());
        let earlier = |other: &&Turn| order(&other.path) < order(path);
        let index = self.game.legal_turns().iter().filter(earlier).count() as u16;
        let turn = self.game.play(path).expect("a legal move");
        self.lull = if turn.removed().next().is_some() {
            0
        } else {
            self.lull + 1
        };
        self.plies.push(Ply { index, points });
    }
}

#[test]
fn a_file_of_version_one_reads_back_and_a_cut_one_is_refused() {
    let file = b"DAMSONG1\x02\0\0\x80\x01\0\xfe\xff\xff\xff\xff\xff";
    let plies = [(2, None), (1, Some(-2))].map(|(index, points)| Ply { index, points });
    let games = Games(vec![plies.to_vec()]);
    assert_eq!(games.encode(), file);
    assert_eq!(Games::decode(file), Some(games));
    assert_eq!(Games::decode(&file[..file.len() - 4]), None);
}
