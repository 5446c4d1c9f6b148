//! A match between two variations of the engine.

use super::arena::Arena;
use super::standing::Standing;
use damson_core::GameState;
use damson_engine::Limits;
use damson_engine::lab::{Evaluation, Network, Recipe, last_square};
use std::time::Duration;

#[derive(clap::Args)]
pub(crate) struct Duel {
    /// A rule set of Checkers, or `fission`
    game: String,
    /// The challengers, each a list like `hand,late=2`, of: `shipped`, `hand`, a weights file,
    /// `tables=PIECES`, or one of the search's numbers and its value
    #[arg(required = true)]
    challengers: Vec<String>,
    /// The variation that each of them plays
    #[arg(long, default_value = "shipped")]
    against: String,
    /// The games of each match
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// The nodes for each move
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// The milliseconds for each move, in place of --nodes
    #[arg(long, conflicts_with = "nodes")]
    millis: Option<u64>,
    /// Take the challengers as changes to --against, and try all of them in one match: each pair of
    /// games gives every change to one player or the other at random
    #[arg(long)]
    together: bool,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Duel {
    pub(super) fn run(self) -> crate::Done {
        let start = super::start_of(&self.game)?;
        let (arena, limits) = (Arena::new(&start, self.games, self.seed), self.limits());
        let holder = recipe(&self.against, &start)?;
        if self.together {
            return self.all_at_once(&arena, &holder, &start);
        }
        for words in &self.challengers {
            let challenger = recipe(words, &start)?;
            let ours = |_| Arena::searcher(&challenger, limits);
            self.print(
                words,
                &arena.hold(&ours, &|_| Arena::searcher(&holder, limits)),
            );
        }
        Ok(())
    }

    fn limits(&self) -> Limits {
        match self.millis {
            Some(millis) => Limits::default().time(Duration::from_millis(millis)),
            None => Limits::default().nodes(self.nodes),
        }
    }

    /// A player has a change if that bit of its seed is set, and its opponent's bits are inverted.
    fn all_at_once(&self, arena: &Arena, holder: &Recipe, start: &GameState) -> crate::Done {
        let changes = || (0..u64::BITS).zip(&self.challengers);
        changes().try_for_each(|(_, words)| recipe(words, start).map(drop))?;
        let player = |seed: u64| {
            let mut recipe = holder.clone();
            for (_, words) in changes().filter(|(bit, _)| seed >> bit & 1 == 1) {
                change(&mut recipe, words, start).expect("a change that was checked");
            }
            Arena::searcher(&recipe, self.limits())
        };
        let standing = arena.hold(&player, &player);
        for (bit, words) in changes() {
            let lacked = arena.seeds().map(|seed| seed >> bit & 1 == 0);
            self.print(words, &standing.exchanged(lacked));
        }
        Ok(())
    }

    fn print(&self, words: &str, standing: &Standing) {
        let Self { game, against, .. } = self;
        println!("{game}: {words} against {against}: {standing}");
    }
}

/// The variation that `words` describe.
pub(super) fn recipe(words: &str, game: &GameState) -> crate::Done<Recipe> {
    let mut recipe = Recipe::default();
    change(&mut recipe, words, game).map(|()| recipe)
}

fn change(recipe: &mut Recipe, words: &str, game: &GameState) -> crate::Done {
    for word in words.split(',') {
        let Some((name, value)) = word.split_once('=') else {
            recipe.evaluation = evaluation(word, game)?;
            continue;
        };
        let value = value
            .parse()
            .map_err(|_| format!("{word}: give a number up to 255"))?;
        let is_known = match name {
            "tables" => recipe.make_tables(game, value),
            _ => recipe.set(name, value),
        };
        is_known
            .then_some(())
            .ok_or(format!("there is no such setting as {word}"))?;
    }
    Ok(())
}

/// The evaluation that `word` names: `shipped`, `hand` or a file.
fn evaluation(word: &str, game: &GameState) -> crate::Done<Evaluation> {
    let file = match word {
        "shipped" => return Ok(Evaluation::Shipped),
        "hand" => return Ok(Evaluation::Handwritten),
        path => std::fs::read(path).map_err(|error| format!("cannot read {path}: {error}"))?,
    };
    let network = Network::read(&file).filter(|it| Some(it.last_square) == last_square(game));
    let network = network.ok_or(format!("{word} holds no weights for this game and board"))?;
    Ok(Evaluation::Given(network.into()))
}
