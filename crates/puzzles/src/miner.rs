//! Finds puzzles in self-play.
//!
//! 1. The [`SelfPlay`] plays a shallow game, and notes the moves that seem to lose. At Fission the
//!    [`RandomPlayout`] plays a careless one, and notes where a lead can be forced.
//! 2. An [`Examiner`] takes a quick look at each, and most turn out to have no single solution.
//! 3. The dull ones go, with repeats and those of a kind that there are enough of.
//! 4. A deep examination gives the solution, and the [`Rater`] the rating.

use crate::examiner::{Examiner, Standard};
use crate::random_playout::RandomPlayout;
use crate::rater::Rater;
use crate::self_play::SelfPlay;
use crate::{Criteria, Puzzle, Theme};
use damson_core::{Capture, GameState, Path, Profile, Size, Square, Turn};
use damson_engine::Control;
use std::collections::{BTreeMap, HashSet};

/// A source of puzzles for one rule set and board. The same seed gives the same ones on any machine.
pub struct Miner {
    source: Source,
    sieve: Sieve,
}

enum Source {
    Checkers(Box<SelfPlay>),
    Fission(RandomPlayout),
}

struct Sieve {
    quick: Examiner,
    deep: Examiner,
    control: Control,
    criteria: Criteria,
    /// The most puzzles of one theme and length.
    quota: usize,
    kinds: BTreeMap<(Theme, usize), usize>,
    /// The solver's moves in each puzzle so far.
    ideas: HashSet<Vec<Path>>,
    /// The first moves of those from the present game, in which a chance can last for many moves.
    keys: HashSet<Path>,
}

impl Miner {
    /// The games to try for one puzzle of Checkers, times the squares of the board.
    const WORK: usize = 30_000;
    /// The same at Fission, whose games are quick: for a combination, and on a vast board.
    const STONE_WORK: [usize; 2] = [1_500_000, 200_000];
    /// The rounds that those games make.
    const ROUNDS: usize = 400;
    /// The rounds in a row with no find after which a search by [`Criteria`] is given up. Each can
    /// cost whole examinations of puzzles whose rating then turns out to be wrong.
    pub(crate) const PATIENCE: usize = 100;

    /// The games under `profile` that take a moment.
    pub(crate) fn games_in_round(profile: &Profile) -> usize {
        (Self::most_games(profile) / Self::ROUNDS).max(1)
    }

    /// The games after which there is little hope of a puzzle under `profile`.
    pub(crate) fn most_games(profile: &Profile) -> usize {
        let work = match profile.capture {
            Capture::Blasts => Self::STONE_WORK[usize::from(RandomPlayout::is_vast(profile))],
            _ => Self::WORK,
        };
        work / (profile.size.width * profile.size.height)
    }

    /// A miner whose games start where `rules` did. It gives at most `quota` puzzles of each theme and
    /// length, and nothing more once `control` is stopped.
    pub fn new(rules: &GameState, seed: u64, quota: usize, control: &Control) -> Self {
        let sieve = Sieve {
            quick: Examiner::new(Standard::QUICK, control),
            deep: Examiner::new(Standard::MINING, control),
            control: control.clone(),
            criteria: Criteria::default(),
            quota,
            kinds: BTreeMap::new(),
            ideas: HashSet::new(),
            keys: HashSet::new(),
        };
        let self_play = || Source::Checkers(SelfPlay::new(rules, seed, control).into());
        let source =
            RandomPlayout::new(rules, seed, control).map_or_else(self_play, Source::Fission);
        Self { source, sieve }
    }

    /// The same, but it gives only puzzles that meet the `criteria`.
    #[must_use]
    pub(crate) fn seeking(mut self, criteria: Criteria) -> Self {
        self.sieve.criteria = criteria;
        self
    }

    /// The puzzles of one more game, which may be none.
    pub fn next_game(&mut self) -> Vec<Puzzle> {
        let mut found = Vec::new();
        self.sieve.keys.clear();
        let examine = &mut |starts: Vec<GameState>| {
            found.extend(starts.into_iter().find_map(|it| self.sieve.sift(it)));
        };
        match &mut self.source {
            Source::Checkers(self_play) => self_play.play(examine),
            Source::Fission(playout) => playout.play(examine),
        };
        let Sieve {
            control, criteria, ..
        } = &self.sieve;
        found.retain(|it: &Puzzle| !control.is_stopped() && criteria.admits_rating(it.rating));
        found
    }
}

impl Sieve {
    /// A solution has at least two of the solver's moves.
    const SHORTEST: usize = 3;

    fn sift(&mut self, start: GameState) -> Option<Puzzle> {
        let guess = self.quick.solve(&start)?;
        self.wanted(&start, &guess)?;
        self.keys.insert(guess[0].path.clone());
        let solution = self.deep.solve(&start).filter(|it| it[0] == guess[0])?;
        self.keys.remove(&guess[0].path);
        let theme = self.wanted(&start, &solution)?;
        *self.kinds.entry((theme, solution.len())).or_default() += 1;
        self.keys.insert(solution[0].path.clone());
        self.ideas.extend(images(idea(&solution), start.profile()));
        Some(Puzzle {
            rating: Rater::rate(&start, &solution, &self.control),
            start,
            solution,
            theme,
        })
    }

    fn wanted(&self, start: &GameState, solution: &[Turn]) -> Option<Theme> {
        let is_new =
            !self.keys.contains(&solution[0].path) && !self.ideas.contains(&idea(solution));
        let is_long = solution.len() >= Self::SHORTEST || RandomPlayout::is_vast(start.profile());
        if !is_new || !is_long {
            return None;
        }
        let count = |theme: &Theme| self.kinds.get(&(*theme, solution.len())).copied();
        let theme = Theme::of(start, solution).filter(|it| self.criteria.admits_theme(*it));
        theme.filter(|theme| count(theme).unwrap_or(0) < self.quota)
    }
}

fn idea(solution: &[Turn]) -> Vec<Path> {
    let own_turns = solution.iter().step_by(2);
    own_turns.map(|turn| turn.path.clone()).collect()
}

/// `idea`, and at Fission, whose moves are alike in all directions, each mirror image of it.
fn images(idea: Vec<Path>, profile: &Profile) -> Vec<Vec<Path>> {
    if profile.capture != Capture::Blasts {
        return vec![idea];
    }
    let (Size { width, height }, mut images) = (profile.size, vec![idea]);
    let mirrors: [&dyn Fn(Square) -> Square; 3] = [
        &|it| Square::new(height - 1 - it.row, it.column),
        &|it| Square::new(it.row, width - 1 - it.column),
        &|it| Square::new(it.column, it.row),
    ];
    // Only a square board has the last.
    for mirror in &mirrors[..if width == height { 3 } else { 2 }] {
        let reflect = |path: &Path| Path::between(mirror(path.start()), mirror(path.end()));
        for index in 0..images.len() {
            images.push(images[index].iter().map(reflect).collect());
        }
    }
    images
}
