//! Each level against the one below it, or against models of people.

use super::arena::{Arena, Mover};
use damson_engine::lab::Novice;
use damson_engine::{Control, Decision, Level, Limits, Opponent};

#[derive(clap::Args)]
pub(crate) struct Ladder {
    /// Rule sets of Checkers, or `fission`
    #[arg(default_values = ["casual", "international", "fission"])]
    rules: Vec<String>,
    /// The levels that play the one below. Level 1 plays random moves
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8,9,10")]
    levels: Vec<Level>,
    /// Play models of people against each level instead. They take the longest capture; a child
    /// otherwise moves at random, a learner avoids hanging a piece 4 times in 5, and a wary one always
    #[arg(long)]
    novices: bool,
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
    const NOVICES: [(&str, u8); 3] = [
        ("child", Novice::CHILD),
        ("learner", Novice::LEARNER),
        ("wary", Novice::WARY),
    ];

    pub(super) fn run(self) -> crate::Done {
        for rules in &self.rules {
            let arena = Arena::new(&super::start_of(rules)?, self.games, self.seed);
            for level in self.levels.iter().map(|level| level.number()) {
                match self.novices {
                    true => self.meet_novices(&arena, rules, level),
                    false => self.meet_level_below(&arena, rules, level),
                }
            }
        }
        Ok(())
    }

    fn meet_level_below(&self, arena: &Arena, rules: &str, level: u8) {
        let upper = |seed| self.player(level, seed);
        let standing = arena.hold(&upper, &|seed| self.player(level - 1, seed));
        println!("{rules}: level {level}: {}", Arena::result(&standing));
    }

    fn meet_novices(&self, arena: &Arena, rules: &str, level: u8) {
        for (name, care) in Self::NOVICES {
            let novice = |seed| -> Mover {
                let mut novice = Novice::new(care, seed);
                Box::new(move |game| novice.choose(game))
            };
            let standing = arena.hold(&novice, &|seed| self.player(level, seed));
            println!(
                "{rules}: {name} against level {level}: {}",
                Arena::result(&standing)
            );
        }
    }

    fn player(&self, number: u8, seed: u64) -> Mover {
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
