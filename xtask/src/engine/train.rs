//! Rounds of self-play, fitting and testing.

mod fit;
mod games;

use super::arena::Arena;
use damson_core::GameState;
use damson_engine::Limits;
use damson_engine::lab::{Evaluation, Recipe};
use fit::Fit;
use games::Games;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Training {
    /// A rule set of Checkers, or `fission`
    game: String,
    /// Keeps each round's games and weights, and `best.weights`. A run goes on from what is there
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// The last round
    #[arg(long, default_value_t = 8)]
    rounds: u64,
    /// The games of self-play in each round
    #[arg(long, default_value_t = 4_000)]
    games: u64,
    /// The nodes for each move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    /// The games that each round's weights play against the best so far
    #[arg(long, default_value_t = 400)]
    test_games: usize,
    /// The evaluation to begin with: `hand`, `shipped` or a weights file
    #[arg(long, default_value = "hand")]
    from: String,
    /// Chooses the openings and the order of fitting
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    fit: Fit,
}

impl Training {
    pub(super) fn run(mut self) -> crate::Done {
        let start = super::start_of(&self.game)?;
        self.folder.push(&self.game);
        std::fs::create_dir_all(&self.folder)?;
        for round in 1..=self.rounds {
            if !self.path(round, "weights").exists() {
                self.round(round, &start)?;
            }
        }
        Ok(())
    }

    fn path(&self, round: u64, kind: &str) -> PathBuf {
        self.folder.join(format!("{round}.{kind}"))
    }

    fn best_path(&self) -> PathBuf {
        self.folder.join("best.weights")
    }

    fn best(&self, start: &GameState) -> crate::Done<Recipe> {
        let path = Some(self.best_path()).filter(|path| path.exists());
        let word = path.map_or(self.from.clone(), |path| path.display().to_string());
        Ok(super::duel::evaluation(&word, start)?.into())
    }

    fn round(&self, round: u64, start: &GameState) -> crate::Done {
        let (best, seed) = (self.best(start)?, self.seed << u32::BITS | round);
        let limits = Limits::default().nodes(self.nodes);
        if !self.path(round, "games").exists() {
            let games = Games::play(start, &best, limits, self.games, seed);
            save(&self.path(round, "games"), &games.encode())?;
        }
        let weights = self.fit.weights(start, &self.games_up_to(round)?, seed)?;
        let challenger = Recipe::from(Evaluation::File(weights.as_slice().into()));
        let ours = |_| Arena::searcher(&challenger, limits);
        let arena = Arena::new(start, self.test_games, seed);
        let standing = arena.hold(&ours, &|_| Arena::searcher(&best, limits));
        println!(
            "{}: round {round} against the best so far: {standing}",
            self.game
        );
        if standing.score() > 0.5 {
            save(&self.best_path(), &weights)?;
        }
        save(&self.path(round, "weights"), &weights)
    }

    /// The games of the rounds that are fitted to, leaving out any whose file was removed.
    fn games_up_to(&self, last: u64) -> crate::Done<Vec<Games>> {
        let paths = (1..=last).map(|round| self.path(round, "games"));
        let read = |path: PathBuf| {
            let games = Games::decode(&std::fs::read(&path)?);
            Ok(games.ok_or(format!(
                "{} is damaged or of another version",
                path.display()
            ))?)
        };
        paths.filter(|path| path.exists()).map(read).collect()
    }
}

/// Writes all of `bytes` or nothing, so that a run that is interrupted can go on.
fn save(path: &Path, bytes: &[u8]) -> crate::Done {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
