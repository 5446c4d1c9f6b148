//! All the searching that training needs.

use crate::tablebase::Tablebase;
use crate::{Appraisal, BasicEnding, Criteria, Miner, Placement};
use damson_core::GameState;
use damson_engine::{Control, Engine, Limits, Tables};
use std::time::Duration;

/// How hard a position is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rigour {
    /// By a search of a moment.
    Brief,
    /// By the tables if they hold it, and else by a longer search that consults them.
    Thorough,
    /// By the tables alone.
    Exact,
}

/// A question about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Query {
    /// What is its position worth?
    Appraise(Rigour),
    /// Is there such a puzzle under its rules, in games played with this seed?
    Mine(Criteria, u64),
    /// Is there a position for the [`BasicEnding`] at this index, or else for the next that has one?
    /// None is passed over for want of tables.
    Ending(usize, u64),
    /// None at all: the asker only wants the pause that comes before any move of the computer's.
    Pause,
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Finding {
    /// What the position is worth.
    Appraisal(Appraisal),
    /// A [`Puzzle`](crate::Puzzle), as it displays.
    Puzzle(String),
    /// The index of a [`BasicEnding`], and a [`Placement`] for it.
    Ending(usize, String),
    /// The [`BasicEnding`] at this index needs tables that the user has not made, and whether they can.
    NoTables(usize, bool),
    /// There is none of what was asked for, or the work was stopped.
    Nothing,
}

/// Answers queries. It keeps the tables that it has made, so one should serve a whole sitting.
#[derive(Default)]
pub struct Coach {
    engine: Option<Engine>,
    tables: Option<Tablebase>,
}

impl Coach {
    const BRIEF_NODES: u64 = 400_000;
    const BRIEF_TIME: Duration = Duration::from_millis(500);
    const THOROUGH_TIME: Duration = Duration::from_millis(1500);

    /// Answers `query` about `game`, on this thread.
    pub fn answer(&mut self, query: Query, game: &GameState, control: &Control) -> Finding {
        let found = match query {
            Query::Appraise(rigour) => self.appraise(game, rigour, control).map(Finding::Appraisal),
            Query::Mine(criteria, seed) => Self::mine(game, criteria, seed, control),
            Query::Ending(first, seed) => self.ending(game, first, seed, control),
            Query::Pause => None,
        };
        found.unwrap_or(Finding::Nothing)
    }

    fn appraise(
        &mut self,
        game: &GameState,
        rigour: Rigour,
        control: &Control,
    ) -> Option<Appraisal> {
        let mut look_up = || self.tables(game, control)?.appraise(game);
        let brief = Limits::default().nodes(Self::BRIEF_NODES);
        let thorough = Limits::default().time(Self::THOROUGH_TIME);
        match rigour {
            _ if game.outcome().is_some() => Appraisal::of_end(game),
            Rigour::Brief => self.search(game, brief.time(Self::BRIEF_TIME), control),
            Rigour::Thorough => look_up().or_else(|| self.search(game, thorough, control)),
            Rigour::Exact => look_up(),
        }
    }

    fn search(&mut self, game: &GameState, limits: Limits, control: &Control) -> Option<Appraisal> {
        let new = || Engine::default().with_tables(Some(Tables::of_user()));
        let engine = self.engine.get_or_insert_with(new);
        // An earlier try's repetitions would linger in the table.
        engine.clear();
        let report = engine.search(game, limits.analysis(), control)?;
        let best = report.lines.into_iter().next()?;
        Some(Appraisal {
            mover: game.side_to_move(),
            score: best.score,
            turns: best.turns,
            is_exact: false,
        })
    }

    fn mine(
        rules: &GameState,
        criteria: Criteria,
        seed: u64,
        control: &Control,
    ) -> Option<Finding> {
        let mut miner = Miner::new(rules, seed, usize::MAX, control).seeking(criteria);
        let most = match criteria == Criteria::default() {
            true => Miner::most_games(rules.profile()),
            false => Miner::PATIENCE * Miner::games_in_round(rules.profile()),
        };
        let mut games = (0..most).take_while(|_| !control.is_stopped());
        let puzzle =
            games.find_map(|_| miner.next_game().into_iter().max_by_key(|it| it.rating))?;
        Some(Finding::Puzzle(puzzle.to_string()))
    }

    fn ending(
        &mut self,
        rules: &GameState,
        first: usize,
        seed: u64,
        control: &Control,
    ) -> Option<Finding> {
        let tables = self.tables(rules, control)?;
        let endings = BasicEnding::ALL.iter().enumerate().cycle().skip(first);
        endings
            .take(BasicEnding::ALL.len())
            .find_map(|(index, ending)| {
                if ending.lacks_tables(rules, tables) {
                    let can_be_made = ending.pieces() <= tables.most_pieces();
                    return Some(Finding::NoTables(index, can_be_made));
                }
                let position = ending.position(rules, tables, seed)?;
                Some(Finding::Ending(index, Placement::write(&position)))
            })
    }

    fn tables(&mut self, game: &GameState, control: &Control) -> Option<&Tablebase> {
        self.tables = Tablebase::of(game, self.tables.take(), control);
        self.tables.as_ref()
    }
}
