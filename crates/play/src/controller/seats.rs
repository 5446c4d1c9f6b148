//! A game whose players are apart: who sits where, and what each seat may do.

use super::Controller;
use crate::action::{Action, Ask, Browse, Play};
use crate::proposal::Consent;
use crate::refusal::Refusal;

use crate::viewer::{Seat, Viewer};
use damson_core::Side;
use std::mem::swap;

/// Who is there, and what they have offered each other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seats {
    vacant: [bool; 2],
    /// The seat of the viewer who is being served. With none, everyone shares one screen.
    visitor: Option<Seat>,
    /// The side that offers a draw.
    pub(super) offer: Option<Side>,
    pub(super) consent: Option<Consent>,
}

impl Controller {
    /// Has nobody play `side`. The game does not begin until both seats are taken.
    pub fn vacate(&mut self, side: Side) {
        self.seats.vacant[side.index()] = true;
        if self.is_waiting() {
            self.header.set_player(side, damson_record::Tags::UNKNOWN);
        }
    }

    /// Gives `side` to the person called `name`. A finished game keeps the names that it has.
    pub fn sit(&mut self, side: Side, name: &str) {
        self.seats.vacant[side.index()] = false;
        if self.outcome().is_none() {
            self.header.set_player(side, name);
        }
    }

    /// Whether the game cannot begin for want of a player.
    pub fn is_waiting(&self) -> bool {
        self.seats.vacant.contains(&true) && self.is_blank() && self.outcome().is_none()
    }

    /// Calls `look` with the game as `viewer` has it: on their board, and locked unless they may move.
    pub fn seen_by<T>(&mut self, viewer: &mut Viewer, look: impl FnOnce(&Self) -> T) -> T {
        self.visit(viewer, |controller| look(controller))
    }

    /// Does what `viewer` asks. Browsing moves their board alone. A draw or an undo becomes a
    /// [`Controller::proposal`], and nothing is analysed until the game is over.
    ///
    /// # Errors
    ///
    /// If their seat may not do that, or it cannot be done now. Nothing has changed then.
    pub fn apply_as(&mut self, viewer: &mut Viewer, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Play(play) => self.play_as(viewer, play),
            Action::Browse(Browse::Analyse(true)) | Action::Ask(_) if self.outcome().is_none() => {
                Err(Refusal::NoAnalysisYet)
            }
            Action::Browse(browse) => self.visit(viewer, |it| it.apply(browse)),
            Action::Ask(ask) => self.ask_as(viewer, ask),
            Action::Edit(_) => Err(Refusal::NotWhenShared),
        }
    }

    /// Why the viewer who is being served cannot move, on a board that would take a move.
    pub(super) fn seat_lock(&self) -> Option<Refusal> {
        let is_in_play = !self.viewpoint.is_analysing;
        match self.player_in(self.seats.visitor?) {
            Ok(side) if is_in_play && side != self.game.side_to_move() => {
                Some(Refusal::OpponentsMove)
            }
            player => player.err(),
        }
    }

    /// The side that `seat` acts for, once the game can begin.
    pub(super) fn player_in(&self, seat: Seat) -> Result<Side, Refusal> {
        let side = seat.side().ok_or(Refusal::NotYourSeat)?;
        (!self.is_waiting())
            .then_some(side)
            .ok_or(Refusal::EmptySeat)
    }

    fn play_as(&mut self, viewer: &mut Viewer, play: Play) -> Result<(), Refusal> {
        let side = self.player_in(viewer.seat)?;
        match play {
            Play::Move(..) => self.visit(viewer, |it| it.apply(play)),
            Play::Draw(Some(named)) | Play::Resign(Some(named)) if named != side => {
                Err(Refusal::NotYourSeat)
            }
            Play::Resign(_) => self.apply(Play::Resign(Some(side))),
            Play::Draw(_) => self.offer_draw(side),
            Play::Undo => self.ask_take_back(side),
            Play::Accept => self.accept(side),
            Play::Decline => self.decline(side),
            Play::Redo | Play::Level(_) | Play::Pause(_) => Err(Refusal::NotWhenShared),
        }
    }

    /// One review serves everyone, and it is all that the engine does for them.
    fn ask_as(&mut self, viewer: &mut Viewer, ask: Ask) -> Result<(), Refusal> {
        let is_reviewed = self.tree[self.game.node()].notes.verdict().is_some();
        if !is_reviewed && self.reviewing.is_none() {
            self.player_in(viewer.seat)?;
        }
        self.visit(viewer, |it| match ask {
            Ask::Hint => Err(Refusal::NotWhenShared),
            Ask::Review if is_reviewed => it.apply(Browse::Analyse(true)),
            Ask::Review | Ask::NextMistake => it.apply(ask),
        })
    }

    fn visit<T>(&mut self, viewer: &mut Viewer, work: impl FnOnce(&mut Self) -> T) -> T {
        self.exchange_boards(viewer);
        self.seats.visitor = Some(viewer.seat);
        self.catch_up();
        let answer = work(self);
        self.seats.visitor = None;
        self.exchange_boards(viewer);
        answer
    }

    fn exchange_boards(&mut self, viewer: &mut Viewer) {
        swap(&mut self.browsing, &mut viewer.browsing);
        swap(&mut self.viewpoint, &mut viewer.viewpoint);
        swap(&mut self.coaching, &mut viewer.coaching);
    }

    /// Since the last visit, the move on the board may have been taken back, or a review finished.
    fn catch_up(&mut self) {
        self.show_what_is_left();

        if self.reviewing.is_none() && std::mem::take(&mut self.coaching.wants_mistake) {
            let _ = self.apply(Ask::NextMistake);
        }
    }
}
