//! Moves made with the cursor and the mouse.

use super::App;
use crate::command::Command;
use crate::interpreter::Reply;
use damson_core::Square;
use damson_play::{Browse, Play};
use damson_text::message;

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
        let view = self.session.view();
        // The board shows the move that the coach holds, so the square may not be what it seems.
        if view.doubt().is_some() {
            return self.act(Browse::Reconsider);
        }
        let is_own =
            view.shown.board()[square].is_some_and(|it| it.side == view.shown.side_to_move());
        if view.lock.is_some() || self.selection.held().is_none() && !is_own {
            return;
        }
        self.animation = None;
        self.pick_to_move(square);
    }

    fn pick_to_move(&mut self, square: Square) {
        let held_still = (self.session.view().shown.state()).held_still(self.naming.notation());
        if let Some((_, rule)) = held_still.iter().find(|(piece, _)| *piece == square) {
            self.selection.clear();
            self.refuse(rule);
        } else if let Some(path) = self.selection.pick(square) {
            self.make_move(Play::Move(path, self.naming.notation()));
        }
    }

    pub(crate) fn put_back(&mut self) {
        self.selection.clear();
        self.message = None;
        if self.session.view().doubt().is_some() {
            self.act(Browse::Reconsider);
        } else if self.session.view().offer.is_some() {
            self.act(Play::Decline);
        }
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

    pub(super) fn make_move(&mut self, play: Play) {
        let before = self.session.view().shown.board().clone();
        let hops_shown = self.selection.hops().len().max(1);
        self.selection.clear();
        let acted = match self.interpreter().obey(Command::play(play)) {
            Reply::Acted(acted) => acted,
            other => return self.show(other),
        };
        self.refresh();
        if self.session.view().doubt().is_some() {
            self.animation = None;
            return;
        }
        let landing = self.all_last_hops().last().map(|hop| hop.to);
        self.put_cursor(landing.unwrap_or(self.cursor));
        self.start_animation(before, hops_shown);
        let remark = (acted.longer).map(|jump| message!("screen-stopped-short", jump));
        self.message = self.message.take().or(remark);
    }
}
