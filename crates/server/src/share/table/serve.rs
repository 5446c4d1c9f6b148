//! What each route of a game does.

use super::Table;
use crate::share::call::{Asked, Call};
use crate::share::guest_list::Role;
use damson_api::{Answer, ApiError, Response, RulePicture, SeatedRequest};

use damson_play::{Controller, Refusal, Seat};
use serde_json::json;
use std::time::Instant;

impl Table {
    /// Answers `call`, or has it wait for the state.
    pub(super) fn serve(&mut self, call: Box<Call>, asked: Asked) {
        let is_unpolled = !matches!(asked, Asked::State);
        match self.carry_out(&call, asked).transpose() {
            Some(answer) => call.answer(answer),
            None => self.park(call, is_unpolled),
        }
    }

    /// A tab has one wait at a time: a new one ends the last.
    fn park(&mut self, mut call: Box<Call>, is_due: bool) {
        if is_due {
            call.query.after = None;
        }
        let role = |call: &Call| self.game.guests().role(&call.credentials).ok();
        let tab = (role(&call), call.query.tab);
        for (other, _) in &mut self.waiting {
            if call.query.after.is_some() && (role(other), other.query.tab) == tab {
                other.query.after = None;
            }
        }

        self.waiting.push((call, Instant::now()));
        // Its player may be the one for whom the clock is held.
        self.tick();
    }

    /// There is no answer yet where it is the state.
    fn carry_out(&mut self, call: &Call, asked: Asked) -> Answer<Option<Response>> {
        let role = self.game.guests().role(&call.credentials)?;
        if !call.credentials.is_host() {
            self.audience.charge(role)?;
        }
        match asked {
            Asked::State => self.audience.tab(role, call.query.tab).map(|_| None),
            Asked::Join(joining) => self.join(call, role, &joining.name).map(|()| None),
            Asked::Act(request) => self.act(call, role, *request).map(|()| None),
            Asked::Turn(turning) => self.turn(call, role, turning.round).map(|()| None),
            Asked::Record => self.record(call, role).map(Some),
            Asked::Position(picture) => self.position(&picture).map(Some),
            Asked::Withdraw(seat) => self.withdraw(seat).map(Some),
            Asked::Close => self.close().map(Some),
        }
    }

    fn join(&mut self, call: &Call, role: Role, name: &str) -> Answer {
        let side = match role {
            Role::Invited(side) => side,
            Role::Player(_) => return Ok(()),
            Role::Watcher => return Err(Refusal::NotYourSeat.into()),
        };
        let cause = "a seat goes to a browser, which must give its own key";
        let browser = call.credentials.browser().ok_or(ApiError::refused(cause))?;
        self.game.admit(side, name, browser.clone())?;
        self.audience.dismiss(Seat::Player(side));
        self.audience.tab(Role::Player(side), call.query.tab)?;
        Ok(())
    }

    fn act(&mut self, call: &Call, role: Role, request: SeatedRequest) -> Answer {
        let offered = self.scene.proposal.map(|offer| offer.wish);
        if request.wish.is_some() && request.wish != offered {
            return Err(ApiError::refused("that offer no longer stands"));
        }
        if let Some(how) = request.rematch() {
            return self.game.offer_rematch(role.seat(), how);
        }
        let tab = self.audience.tab(role, call.query.tab)?;
        let (serial, round) = (self.game.serial(tab.round), self.game.round_mut(tab.round));
        let read = |controller: &Controller| request.action(serial, controller.view());
        let action = round.controller.seen_by(&mut tab.viewer, read);
        let action = action?;
        round.apply(&mut tab.viewer, action.ok_or(Refusal::NotWhenShared)?)?;
        self.changes += 1;
        tab.revision = self.changes;
        Ok(())
    }

    /// Puts an earlier `round` on the board of the caller's page, or else the present one.
    fn turn(&mut self, call: &Call, role: Role, round: Option<u32>) -> Answer {
        self.check_round(role, round)?;
        let tab = self.audience.tab(role, call.query.tab)?;
        tab.turn_to(round);
        self.changes += 1;
        tab.revision = self.changes;
        Ok(())
    }

    fn check_round(&self, role: Role, round: Option<u32>) -> Answer {
        match round {
            Some(_) if matches!(role, Role::Invited(_)) => Err(Refusal::NotYourSeat.into()),
            Some(round) if !self.game.earlier.contains_key(&round) => {
                Err(ApiError::refused("there is no such earlier game"))
            }
            Some(_) | None => Ok(()),
        }
    }

    /// That of the round which the query names, or else of the one on the page's board.
    fn record(&mut self, call: &Call, role: Role) -> Answer<Response> {
        self.check_round(role, call.query.round)?;
        let round = call
            .query
            .round
            .or(self.audience.round_of(role, call.query.tab));
        let controller = &self.game.round_mut(round).controller;
        if controller.view().outcome.is_none() || matches!(role, Role::Invited(_)) {
            let cause = "the record is for the players and watchers, once the game is over";
            return Err(ApiError::Forbidden(cause.to_owned()));
        }
        Ok(Response::record(controller.record(), call.query.plain))
    }

    fn position(&self, picture: &RulePicture) -> Answer<Response> {
        let profile = self.game.controller().view().profile();
        let position = picture.ruled(&self.game.server.factory.context, profile);
        Ok(Response::json(&position?))
    }

    fn withdraw(&mut self, seat: Seat) -> Answer<Response> {
        self.game.withdraw(seat)?;
        self.audience.dismiss(seat);
        self.tick();
        self.game.keep();
        self.publish();
        Ok(Response::json(&json!({})))
    }

    fn close(&mut self) -> Answer<Response> {
        self.game.close().map_err(ApiError::refused)?;
        self.is_closed = true;
        Ok(Response::json(&json!({})))
    }
}
