//! One game's moves as the long search sees them. It searches only what an answer needs.

use super::judge::{Judge, squares_of};
use damson_core::{GameState, Side, Turn};
use damson_engine::Score;
use damson_record::Record;
use std::io;

pub(super) struct Trial<'a> {
    judge: &'a Judge,
    /// The game before each move, and at its end.
    positions: Vec<GameState>,
    turns: Vec<Turn>,
    winner: Option<Side>,
}

/// The mover's points with the best move, and with the one that was played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fall {
    pub(super) best: i32,
    pub(super) played: i32,
}

impl Fall {
    pub(super) fn chances(self) -> f64 {
        chances(self.best) - chances(self.played)
    }
}

impl<'a> Trial<'a> {
    pub(super) fn new(judge: &'a Judge, record: &Record) -> Self {
        let positions = Vec::from_iter((0..=record.line.plies.len()).map(|ply| record.after(ply)));
        let played = positions.iter().zip(&record.line.plies);
        let turns = played.map_while(|(game, ply)| game.clone().play(&ply.path).ok());
        Self {
            judge,
            turns: turns.collect(),
            positions,
            winner: record.outcome().and_then(|it| it.winner),
        }
    }

    /// What the move at `ply` cost. The long search's own choice costs nothing.
    pub(super) fn fall(&self, ply: usize) -> io::Result<Fall> {
        let (game, best) = (&self.positions[ply], self.points(ply)?);
        let is_best = self.is_forced(ply)
            || self.judge.opinion(game)?.best == squares_of(&self.turns[ply], game.profile());
        let played = match is_best {
            true => best,
            false => -self.points(ply + 1)?,
        };
        Ok(Fall { best, played })
    }

    /// Whether the move at `ply` lost `least` chances or more.
    pub(super) fn loses(&self, ply: usize, least: f64) -> io::Result<bool> {
        // It cannot have, if the game's loser has less than that on one side of the move. That
        // spares the winner's positions once the game is decided.
        let losers_ply = ply + usize::from(Some(self.turns[ply].side) == self.winner);
        let is_open = !self.is_forced(ply) && chances(self.points(losers_ply)?) >= least;
        Ok(is_open && self.fall(ply)?.chances() >= least)
    }

    fn is_forced(&self, ply: usize) -> bool {
        self.positions[ply].legal_turns().len() == 1
    }

    /// The points of the side to move. A forced move has those of the position that it leads to.
    fn points(&self, ply: usize) -> io::Result<i32> {
        let game = &self.positions[ply];
        if ply < self.turns.len() && self.is_forced(ply) {
            return Ok(-self.points(ply + 1)?);
        }
        match game.outcome().filter(|it| it.winner.is_some()) {
            Some(end) => Ok(Judge::points(Score::of_end(&end, game.side_to_move()))),
            None => Ok(self.judge.opinion(game)?.points),
        }
    }
}

fn chances(points: i32) -> f64 {
    Score::Points(points).chances()
}
