//! What changes the game itself.

use super::Game;
use crate::referee::Referee;
use crate::web::Answer;
use damson_core::{Notation, Path, Side, Turn};
use damson_engine::Decision;

impl Game {
    /// Why a person cannot move on the board, which shows the game of `shown`.
    pub(in crate::web) fn lock(&self, shown: &Referee) -> Option<&'static str> {
        let over = "the game is over";
        if self.analysing {
            shown.outcome().map(|_| over)
        } else if self.cursor != self.live {
            Some("this is an earlier position: go back to the game, or try moves in Analysis")
        } else if self.is_computers_turn() {
            Some("it is the computer's move")
        } else {
            self.referee.outcome().map(|_| over)
        }
    }

    pub(in crate::web) fn is_computers_turn(&self) -> bool {
        let in_play = !self.analysing && self.referee.outcome().is_none();
        in_play && self.computer.plays(self.referee.side_to_move())
    }

    /// Plays a person's move on the board: in the game, or in a variation.
    pub(in crate::web) fn play(&mut self, path: &Path, notation: Notation) -> Answer {
        let mut shown = self.shown();
        self.lock(&shown).map_or(Ok(()), Err)?;
        let is_open_end = self.cursor == self.live && self.referee.outcome().is_none();
        if !self.analysing || self.is_study && is_open_end {
            return self.advance(path, notation);
        }
        let turn = shown.play(path, notation).map_err(|why| why.to_string())?;
        self.cursor = self.tree.add(self.cursor, &turn);
        Ok(())
    }

    /// Does what the computer has decided.
    pub(in crate::web) fn carry_out(&mut self, decision: Option<Decision>) -> Answer {
        match decision.ok_or("the computer does not know this game")? {
            Decision::Play(turn) => self.advance(&turn.path, Notation::Coordinates)?,
            Decision::Claim(draw) => self.referee.declare(draw),
        }
        Ok(())
    }

    pub(in crate::web) fn may_undo(&self) -> bool {
        let by_person = |turn: &Turn| !self.computer.plays(turn.side);
        let has_moved = self.referee.turns().iter().any(by_person);
        !self.analysing && (has_moved || self.referee.is_declared())
    }

    /// Takes back a person's last move with the computer's reply, or else how the game was ended.
    pub(in crate::web) fn undo(&mut self) -> Answer {
        if !self.may_undo() {
            return Err("there is nothing to take back".to_owned());
        }
        let was_declared = self.referee.is_declared();
        while self.referee.undo() && !was_declared && self.is_computers_turn() {}
        let route = self.tree.route(self.live);
        for id in route[self.referee.turns().len()..].iter().rev() {
            self.live = self.tree[*id].parent.unwrap_or(*id);
            if !self.tree.is_annotated(*id) {
                self.tree.remove(*id);
            }
        }
        self.cursor = self.live;
        Ok(())
    }

    /// Claims a draw for the person at the board, or else offers one.
    pub(in crate::web) fn ask_draw(&mut self) -> Answer {
        self.referee.draw(self.person()?);
        Ok(())
    }

    /// The side that must answer an offer of a draw.
    pub(in crate::web) fn answerer(&self) -> Option<Side> {
        self.referee.offer().map(Side::opponent)
    }

    /// Answers the offer of a draw, and returns what to say if the game goes on.
    pub(in crate::web) fn answer_draw(&mut self, accepts: bool) -> Option<String> {
        let side = self.answerer()?;
        if accepts {
            self.referee.draw(side);
            return None;
        }
        self.referee.decline_draw();
        let name = self.referee.profile().name(side);
        Some(format!("{name} declines the draw"))
    }

    pub(in crate::web) fn resign(&mut self) -> Answer {
        self.referee.resign(self.person()?);
        Ok(())
    }

    /// The side of the person at the board, in a game that goes on.
    fn person(&self) -> Answer<Side> {
        let side = self.computer.challenger();
        let side = side.unwrap_or(self.referee.side_to_move());
        match self.referee.outcome() {
            Some(_) => Err("the game is over".to_owned()),
            None if self.computer.plays(side) => Err("the computer plays both sides".to_owned()),
            None => Ok(side),
        }
    }

    fn advance(&mut self, path: &Path, notation: Notation) -> Answer {
        let turn = self.referee.play(path, notation);
        let next = self
            .tree
            .add(self.live, &turn.map_err(|why| why.to_string())?);
        self.tree.promote(next);
        if self.cursor == self.live {
            self.cursor = next;
        }
        self.live = next;
        if !self.analysing {
            self.is_study = false;
            self.files.archive(self.referee.profile());
        }
        Ok(())
    }
}
