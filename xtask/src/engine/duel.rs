//! A match between two variations of the engine.

use super::arena::Arena;
use damson_core::GameState;
use damson_engine::Limits;
use damson_engine::lab::{Evaluation, Recipe, Shape};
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
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Duel {
    pub(super) fn run(self) -> crate::Done {
        let start = super::start_of(&self.game)?;
        let limits = match self.millis {
            Some(millis) => Limits::default().time(Duration::from_millis(millis)),
            None => Limits::default().nodes(self.nodes),
        };
        let arena = Arena::new(&start, self.games, self.seed);
        let holder = recipe(&self.against, &start)?;
        for words in &self.challengers {
            let challenger = recipe(words, &start)?;
            let ours = |_| Arena::searcher(&challenger, limits);
            let standing = arena.hold(&ours, &|_| Arena::searcher(&holder, limits));
            println!(
                "{}: {words} against {}: {standing}",
                self.game, self.against
            );
        }
        Ok(())
    }
}

fn recipe(words: &str, game: &GameState) -> crate::Done<Recipe> {
    let mut recipe = Recipe::default();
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
    Ok(recipe)
}

/// The evaluation that `word` names: `shipped`, `hand` or a file.
pub(super) fn evaluation(word: &str, game: &GameState) -> crate::Done<Evaluation> {
    let file = match word {
        "shipped" => return Ok(Evaluation::Shipped),
        "hand" => return Ok(Evaluation::Handwritten),
        path => std::fs::read(path).map_err(|error| format!("cannot read {path}: {error}"))?,
    };
    if !Shape::of(game).is_some_and(|shape| shape.fits(&file)) {
        return Err(format!("{word} holds no weights for this game and board").into());
    }
    Ok(Evaluation::File(file.into()))
}
