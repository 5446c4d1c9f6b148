//! A match between two variations of the engine.

use super::arena::Arena;
use damson_arena::{Sprt, Standing};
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
    /// The games of each match: 400, or with --sprt at most 100,000
    #[arg(long)]
    games: Option<usize>,
    /// End each match once a test finds which of two leads in Elo the challenger has
    #[arg(
        long,
        value_name = "ELO0,ELO1",
        allow_hyphen_values = true,
        conflicts_with = "together"
    )]
    sprt: Option<Sprt>,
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
    const USUAL_GAMES: usize = 400;

    pub(super) fn run(self) -> crate::Done {
        let start = super::start_of(&self.game)?;
        let (arena, limits) = (Arena::new(&start, self.games(), self.seed), self.limits());
        let holder = recipe(&self.against, &start)?;
        if self.together {
            return self.all_at_once(&arena, &holder, &start);
        }
        for words in &self.challengers {
            let challenger = recipe(words, &start)?;
            let ours = |_| Arena::searcher(&challenger, limits);
            let theirs = |_| Arena::searcher(&holder, limits);
            self.print(words, &arena.test(&ours, &theirs, self.sprt));
        }
        Ok(())
    }

    fn games(&self) -> usize {
        let tested = self.sprt.map(|_| Sprt::USUAL_MOST_GAMES as usize);
        self.games.or(tested).unwrap_or(Self::USUAL_GAMES)
    }

    fn limits(&self) -> Limits {
        match self.millis {
            Some(millis) => Limits::default().time(Duration::from_millis(millis)),
            None => Limits::default().nodes(self.nodes),
        }
    }

    fn all_at_once(&self, arena: &Arena, holder: &Recipe, start: &GameState) -> crate::Done {
        if self.challengers.len() > u64::BITS as usize {
            return Err(format!("--together takes at most {} changes", u64::BITS).into());
        }
        let changes = self.challengers.iter().map(|it| Change::read(it, start));
        let changes = changes.collect::<crate::Done<Vec<_>>>()?;
        let standings = self.standings(arena, holder, &changes);
        for (words, standing) in self.challengers.iter().zip(standings) {
            self.print(words, &standing);
        }
        Ok(())
    }

    /// How each change does. A player has it if that bit of its seed is set, and its opponent's bits
    /// are inverted.
    fn standings(&self, arena: &Arena, holder: &Recipe, changes: &[Change]) -> Vec<Standing> {
        let has = |seed: u64, bit: usize| seed >> bit & 1 == 1;
        let player = |seed| {
            let own = changes
                .iter()
                .enumerate()
                .filter(|(bit, _)| has(seed, *bit));
            let recipe = own.fold(holder.clone(), |recipe, (_, change)| change.apply(recipe));
            Arena::searcher(&recipe, self.limits())
        };
        let mut standings = Vec::from_iter(changes.iter().map(|_| Standing::default()));
        arena.play([&player, &player], |played| {
            let (result, seed) = (played.result(), played.fixture.seed);
            for (bit, standing) in standings.iter_mut().enumerate() {
                standing.add([result.exchanged(), result][usize::from(has(seed, bit))]);
            }
            true
        });
        standings
    }

    fn print(&self, words: &str, standing: &Standing) {
        let Self { game, against, .. } = self;
        let result = Arena::result(standing);
        println!("{game}: {words} against {against}: {result}");
    }
}

/// The variation that `words` describe.
pub(super) fn recipe(words: &str, game: &GameState) -> crate::Done<Recipe> {
    Ok(Change::read(words, game)?.apply(Recipe::default()))
}

/// What some words do to a variation, with its weights read and its tables made.
#[derive(Default)]
struct Change {
    evaluation: Option<Evaluation>,
    /// Its numbers and tables.
    rest: Recipe,
}

impl Change {
    fn read(words: &str, game: &GameState) -> crate::Done<Self> {
        let mut change = Self::default();
        for word in words.split(',') {
            match word.split_once('=') {
                Some((name, value)) => change.set(name, value, game)?,
                None => change.evaluation = Some(evaluation(word, game)?),
            }
        }
        Ok(change)
    }

    fn set(&mut self, name: &str, value: &str, game: &GameState) -> Result<(), String> {
        let wrong = |_| format!("{name}={value}: give a number up to 255");
        let number = value.parse().map_err(wrong)?;
        let is_known = match name {
            "tables" => self.rest.make_tables(game, number),
            _ => self.rest.set(name, number),
        };
        let unknown = || format!("there is no such setting as {name}={value}");
        if is_known { Ok(()) } else { Err(unknown()) }
    }

    fn apply(&self, mut recipe: Recipe) -> Recipe {
        recipe.adopt(&self.rest);
        recipe.evaluation = self.evaluation.clone().unwrap_or(recipe.evaluation);
        recipe
    }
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
