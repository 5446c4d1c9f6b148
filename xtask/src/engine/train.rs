//! Rounds of self-play, fitting and testing.

mod adam;
mod fit;
mod lessons;
mod pass;
mod patterns;

use super::arena::Arena;
use damson_core::GameState;
use damson_engine::Limits;
use damson_engine::lab::{
    Evaluation, Lesson, Network, Pattern, Recipe, Windows, last_square, self_play,
};
use fit::Fit;
use lessons::Lessons;
use rayon::prelude::*;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A network while it learns.
type Weights = Network<f32>;

#[derive(clap::Args)]
pub(crate) struct Training {
    /// A rule set of Checkers, or `fission`
    game: String,
    /// Keeps each round's lessons and weights, and `best.weights`. A run goes on from what is there
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// The last round
    #[arg(long, default_value_t = 8)]
    rounds: u64,
    /// The games of self-play in each round
    #[arg(long, default_value_t = 30_000)]
    games: usize,
    /// The nodes for each move. A detour gets half as many
    #[arg(long, default_value_t = 250)]
    nodes: u64,
    /// The latest rounds, whose lessons each fit uses
    #[arg(long, default_value_t = 5)]
    window: u64,
    /// The games that each round's weights play against the best so far
    #[arg(long, default_value_t = 1_000)]
    test_games: usize,
    /// What to begin with, as for `duel`: `hand`, `shipped` or a file, and perhaps `,tables=PIECES`
    #[arg(long, default_value = "hand")]
    from: String,
    /// Chooses the openings, the first weights and the order of fitting
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Give the network patterns, if it has none yet. They need a diagonal board of 8x8 or 10x10
    #[arg(long)]
    patterns: bool,
    #[command(flatten)]
    fit: Fit,
}

impl Training {
    /// The games that a thread plays at a time.
    const SHIFT: usize = 100;
    const UNIT: f32 = Weights::UNIT as f32;

    pub(super) fn run(mut self) -> crate::Done {
        let start = super::start_of(&self.game)?;
        let board = last_square(&start).ok_or("no network can see this game's board")?;
        let mut best = super::duel::recipe(&self.from, &start)?;
        self.folder.push(&self.game);
        std::fs::create_dir_all(&self.folder)?;
        for round in 1..=self.rounds {
            if !self.path(round, "weights").exists() {
                if let Some(network) = self.read(&self.path("best", "weights"), Network::read)? {
                    best.evaluation = Evaluation::Given(network.into());
                }
                self.round(round, &start, board, &best)?;
            }
        }
        Ok(())
    }

    fn path(&self, name: impl std::fmt::Display, kind: &str) -> PathBuf {
        self.folder.join(format!("{name}.{kind}"))
    }

    /// What the file at `path` holds, if there is one.
    fn read<T>(&self, path: &Path, decode: fn(&[u8]) -> Option<T>) -> crate::Done<Option<T>> {
        if !path.exists() {
            return Ok(None);
        }
        let damaged = || format!("{} is damaged or of another version", path.display());
        Ok(Some(decode(&std::fs::read(path)?).ok_or_else(damaged)?))
    }

    fn round(&self, round: u64, start: &GameState, board: u8, best: &Recipe) -> crate::Done {
        let mut random = fastrand::Rng::with_seed(self.seed << u32::BITS | round);
        let (play_seed, test_seed) = (random.u64(..), random.u64(..));
        if !self.path(round, "lessons").exists() {
            let lessons = self.play(start, best, play_seed);
            save(&self.path(round, "lessons"), &Lessons::encode(&lessons))?;
        }
        let network = self.pupil(best.network(start).as_deref(), board, &mut random)?;
        let lessons = &mut self.lessons(round)?;
        let network = self.fit.improve(network, (lessons, start), &mut random);
        let network = network.converted(|weight| (weight * Self::UNIT).round() as i16);
        let arena = Arena::new(start, self.test_games, test_seed);
        if self.wins(round, &arena, &network, best) {
            save(&self.path("best", "weights"), &network.file())?;
        }
        save(&self.path(round, "weights"), &network.file())
    }

    /// The weights that a round starts from.
    fn pupil(
        &self,
        best: Option<&Network<i16>>,
        board: u8,
        random: &mut fastrand::Rng,
    ) -> crate::Done<Weights> {
        let mut network = match best {
            Some(network) => network.converted(|weight| f32::from(weight) / Self::UNIT),
            None => fit::newborn(board, random),
        };
        if self.patterns && network.patterns.is_empty() {
            let windows = Windows::of(board).ok_or("this game's board has no patterns")?;
            network.patterns = vec![Pattern::default(); windows.patterns()].into();
        }
        Ok(network)
    }

    fn play(&self, start: &GameState, recipe: &Recipe, seed: u64) -> Vec<Lesson> {
        let mut random = fastrand::Rng::with_seed(seed);
        let shift = |first: usize| ((self.games - first).min(Self::SHIFT), random.u64(..));
        let shifts: Vec<_> = (0..self.games).step_by(Self::SHIFT).map(shift).collect();
        let play = |(games, seed)| self_play(recipe, start, self.nodes, games, seed);
        shifts.into_par_iter().flat_map_iter(play).collect()
    }

    /// The lessons of the rounds that are fitted to, leaving out any whose file was removed.
    fn lessons(&self, last: u64) -> crate::Done<Vec<Lesson>> {
        let mut lessons = Vec::new();
        for round in last.saturating_sub(self.window) + 1..=last {
            let read = self.read(&self.path(round, "lessons"), Lessons::decode)?;
            lessons.extend(read.unwrap_or_default());
        }
        Ok(lessons)
    }

    fn wins(&self, round: u64, arena: &Arena, network: &Network<i16>, best: &Recipe) -> bool {
        let (limits, mut challenger) = (Limits::default().nodes(self.nodes), best.clone());
        challenger.evaluation = Evaluation::Given(network.clone().into());
        let ours = |_| Arena::searcher(&challenger, limits);
        let standing = arena.hold(&ours, &|_| Arena::searcher(best, limits));
        let (game, result) = (&self.game, Arena::result(&standing));
        println!("{game}: round {round} against the best so far: {result}");
        standing.pairs().score() > 0.5
    }
}

/// Writes all of `bytes` or nothing, so that a run that is interrupted can go on.
fn save(path: &Path, bytes: &[u8]) -> crate::Done {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Training;
    use clap::{Args, FromArgMatches};
    use std::path::Path;

    /// The weights of the last of `rounds`.
    fn train(folder: &Path, rounds: u8, seed: u8) -> Vec<u8> {
        let words = format!("x russian --games 3 --test-games 2 --rounds {rounds} --seed {seed}");
        let words = words
            .split(' ')
            .chain(["--folder", folder.to_str().unwrap()]);
        let matches = Training::augment_args(clap::Command::new("x")).get_matches_from(words);
        Training::from_arg_matches(&matches).unwrap().run().unwrap();
        std::fs::read(folder.join(format!("russian/{rounds}.weights"))).unwrap()
    }

    #[test]
    fn a_run_that_is_resumed_ends_as_an_unbroken_one_with_its_seed() {
        let [broken, whole, other] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let first = train(broken.path(), 1, 1);
        let second = train(broken.path(), 2, 1);
        assert!(second == train(whole.path(), 2, 1));
        assert!(first != second && first != train(other.path(), 1, 2));
    }
}
