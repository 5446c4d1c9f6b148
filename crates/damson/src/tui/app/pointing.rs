//! Moves made with the cursor and the mouse.

use super::App;
use crate::line::Phrases;
use damson_core::{Notation, Path, Square};

impl App {
    pub(crate) fn put_cursor(&mut self, square: Square) {
        self.cursor = square;
        self.viewport.reveal(square);
    }

    /// Moves the cursor to the next square that is worth picking.
    pub(crate) fn cycle_cursor(&mut self) {
        let mut choices: Vec<Square> = self.selection.next_hops().map(|hop| hop.to).collect();
        if choices.is_empty() {
            choices.extend(self.selection.movers());
        }
        let after_cursor = |square: &Square| (*square <= self.cursor, *square);
        let next = choices.into_iter().min_by_key(after_cursor);
        self.put_cursor(next.unwrap_or(self.cursor));
    }

    pub(crate) fn pick(&mut self, square: Square) {
        self.message = None;
        let referee = self.sitting.referee();
        let is_own =
            referee.board()[square].is_some_and(|piece| piece.side == referee.side_to_move());
        let has_hand_free = self.selection.held().is_none();
        if referee.outcome().is_some()
            || self.sitting.is_computers_turn()
            || has_hand_free && !is_own
        {
            return;
        }
        self.animation = None;
        let notation = if self.numbers {
            Notation::Numbers
        } else {
            Notation::Coordinates
        };
        if let Some(path) = self.selection.pick(square) {
            self.play(&path, notation);
        }
    }

    pub(crate) fn put_back(&mut self) {
        self.selection.clear();
        self.message = self.sitting.decline_draw();
    }

    /// The mouse button goes down. On the piece in hand that may start a drag, so it waits.
    pub(crate) fn grab(&mut self, square: Square) {
        let was_held = self.selection.held() == Some(square);
        self.grabbed = Some((square, was_held));
        if !was_held {
            self.pick(square);
        }
    }

    /// The mouse button comes up, on `square` or off the board.
    pub(crate) fn release(&mut self, square: Option<Square>) {
        let (Some((from, was_held)), Some(to)) = (self.grabbed.take(), square) else {
            return;
        };
        if self.selection.held() == Some(from) && (was_held || to != from) {
            self.pick(to);
        }
    }

    pub(super) fn play(&mut self, path: &Path, notation: Notation) {
        let before = self.sitting.referee().board().clone();
        let longer = self.sitting.referee().continuations(path, notation);
        let hops_shown = self.selection.hops().len().max(1);
        self.selection.clear();
        match self.sitting.play(path, notation) {
            Ok(turn) => {
                self.refresh();
                self.put_cursor(turn.path.end());
                self.start_animation(before, hops_shown);
                let remark = Phrases::of(self.sitting.referee()).could_go_on(&longer, "Press u");
                self.message = self.message.take().or(remark);
            }
            Err(rejection) => self.refuse(rejection),
        }
    }
}
