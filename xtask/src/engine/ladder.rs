//! Each level against the one below it.

use super::arena::{Arena, Player};
use damson_engine::{Control, Decision, Level, Limits, Opponent};

#[derive(clap::Args)]
pub(crate) struct Ladder {
    /// Rule sets of Checkers, or `fission`
    #[arg(default_values = ["casual", "international", "fission"])]
    rules: Vec<String>,
    /// The levels that play the one below. Level 1 plays random moves
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8,9,10")]
    levels: Vec<Level>,
    /// The games of each match
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// The nodes that level 10 has for each move, in place of its time
    #[arg(long, default_value_t = 60_000)]
    top_nodes: u64,
    /// Chooses the openings and the players' whims
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Ladder {
    pub(super) fn run(self) -> crate::Done {
        for rules in &self.rules {
            let arena = Arena::new(&super::start_of(rules)?, self.games, self.seed);
            for level in self.levels.iter().map(|level| level.number()) {
                let upper = |seed| self.player(level, seed);
                let standing = arena.hold(&upper, &|seed| self.player(level - 1, seed));
                println!("{rules}: level {level}: {standing}");
            }
        }
        Ok(())
    }

    fn player(&self, number: u8, seed: u64) -> Player {
        let Some(level) = Level::new(number) else {
            let mut random = fastrand::Rng::with_seed(seed);
            return Box::new(move |game| random.choice(game.legal_turns()));
        };
        let limits = Limits::default().nodes(self.top_nodes);
        let mut opponent = Opponent::new(level, Some(seed)).limited(limits);
        Box::new(
            move |game| match opponent.decide(game, &Control::default())? {
                Decision::Play(turn) => Some(turn),
                Decision::Claim(_) => None,
            },
        )
    }
}
