//! Starting a game, and the games that can follow this one. None of them changes it.

use super::{Controller, LiveGame};
use crate::ballot::Ballot;
use crate::clock::Clock;
use crate::new_game::NewGame;
use crate::refusal::Refusal;
use crate::seating::Seating;
use crate::series::{Rematch, Series};
use crate::studied::Studied;
use damson_engine::Level;

impl Controller {
    /// The game of `new`, with its players in its tags.
    pub fn start(new: NewGame) -> Self {
        let mut record = new.record;
        for (side, name) in new.seating.people().zip(&new.names) {
            if !name.trim().is_empty() {
                record.set_player(side, name);
            }
        }
        new.seating.sign(&mut record);
        Self::new(record).in_series(new.series)
    }

    /// The same game, after earlier ones that made this score.
    #[must_use]
    pub fn in_series(mut self, series: Series) -> Self {
        self.series = series;
        self
    }

    /// A game that goes on from the position on the board, with its moves and none of its notes.
    pub fn fork(&self, seating: Seating) -> NewGame {
        let mut new = NewGame::new(self.header.start().clone(), seating);
        let shown = self.shown(&self.viewer);
        new.record = new.record.with_play(shown.turns(), shown.outcome());
        Studied(shown.turns().len()).write(&mut new.record);
        new
    }
}

impl LiveGame {
    /// The score of the games before this one.
    pub fn earlier_score(&self) -> Series {
        self.series
    }

    /// The running score with this game's result, once any game has one.
    pub fn score(&self) -> Option<Series> {
        Some(self.series.after(self.outcome().as_ref())).filter(|it| *it != Series::default())
    }

    /// Another game from the same start between the same players, with the same time control. It
    /// carries the score on. A game from the ballot is followed by another opening of it.
    pub fn again(&self) -> NewGame {
        self.again_from(Ballot::of(&self.header.tags).map(Ballot::next))
    }

    fn again_from(&self, ballot: Option<Ballot>) -> NewGame {
        let name = |side| self.header.player(side).unwrap_or_default().to_owned();
        let plain = NewGame::new(self.header.start().clone(), self.seating);
        let balloted = ballot.and_then(|ballot| plain.clone().balloted(ballot).ok());
        let mut new = balloted.unwrap_or(plain);
        new.names = self.seating.people().map(name).collect();
        new.series = self.score().unwrap_or_default();
        new.timed(self.clock.map(Clock::control))
    }

    /// As [`LiveGame::again`], but changed as `how` says. When the players exchange colours, each
    /// opening of the ballot serves two games.
    ///
    /// # Errors
    ///
    /// If this game is not over, or there is no such level.
    pub fn rematch(&self, how: Rematch) -> Result<NewGame, Refusal> {
        self.outcome().ok_or(Refusal::GameNotOver)?;
        let mut next = match how == Rematch::Swap && self.series.games().is_multiple_of(2) {
            true => self.again_from(Ballot::of(&self.header.tags)),
            false => self.again(),
        };
        match how {
            Rematch::Same => {}
            Rematch::Swap => {
                next.seating.computer.reverse();
                next.names.reverse();
                next.series.wins.reverse();
            }
            Rematch::Harder => next.seating.level = self.level_beside(1)?,
            Rematch::Easier => next.seating.level = self.level_beside(-1)?,
        }
        Ok(next)
    }

    fn level_beside(&self, step: i8) -> Result<Level, Refusal> {
        let level = self.seating.level;
        if self.seating.computer == [false; 2] {
            return Err(Refusal::NoComputer);
        }
        if self.seating.engine.is_some() {
            return Err(Refusal::NoLevels);
        }
        Level::new(level.number().saturating_add_signed(step)).ok_or(Refusal::LastLevel(level))
    }
}
