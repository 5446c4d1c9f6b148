//! A shared game with its keys, and the games that came before it.

mod files;

use super::guest_list::GuestList;
use super::round::Round;
use super::stored::Sitting;
use crate::key::Key;
use crate::key_store::KeyStore;
use damson_api::{Answer, ApiError};
use damson_core::{Side, printable};
use damson_play::{Controller, Rematch, Seat, Series};
use damson_session::GameFactory;
use damson_store::Owner;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What all the games of a server have in common.
pub(super) struct ServerContext {
    pub(super) factory: GameFactory,
    pub(super) key_store: KeyStore,
    /// When the server started, in milliseconds.
    pub(super) run: u64,
}

/// The games between two seats: the first, and then each rematch.
pub(super) struct SharedGame {
    pub(super) number: u32,
    pub(super) present: Round,
    /// By their numbers, from 0.
    pub(super) earlier: BTreeMap<u32, Round>,
    pub(super) server: Arc<ServerContext>,
    sitting: Sitting,
    /// Whether the last save failed.
    pub(super) is_behind: bool,
    owner: Owner,
}

impl SharedGame {
    const MOST_REMATCHES: u32 = 200;
    const LONGEST_NAME: usize = 60;

    /// The game of `controller`, with new keys. The host plays the `own` side, if any.
    pub(super) fn new(
        number: u32,
        controller: Controller,
        own: Option<Side>,
        server: Arc<ServerContext>,
    ) -> std::io::Result<Self> {
        let sitting = Sitting {
            game: controller.view().profile().game.clone(),
            guests: GuestList::new(own)?,
            newcomers: Default::default(),
            round: 0,
            series: [0; 3],
        };
        Ok(Self::of(number, Round::new(controller), sitting, server))
    }

    fn of(number: u32, present: Round, sitting: Sitting, server: Arc<ServerContext>) -> Self {
        let mut game = Self {
            number,
            present,
            earlier: BTreeMap::new(),
            server,
            sitting,
            is_behind: false,
            owner: Owner::default(),
        };
        game.mark_open_seats();
        game
    }

    /// That of the present round.
    pub(super) fn controller(&self) -> &Controller {
        &self.present.controller
    }

    pub(super) fn guests(&self) -> &GuestList {
        &self.sitting.guests
    }

    /// The number of the present round.
    pub(super) fn round(&self) -> u32 {
        self.sitting.round
    }

    /// The earlier round of this `number`, or else the present one.
    pub(super) fn round_mut(&mut self, number: Option<u32>) -> &mut Round {
        let earlier = number.and_then(|number| self.earlier.get_mut(&number));
        earlier.unwrap_or(&mut self.present)
    }

    /// Every round with its number, the present one first.
    pub(super) fn rounds(&self) -> impl Iterator<Item = (u32, &Round)> {
        let earlier = self.earlier.iter().map(|(number, round)| (*number, round));
        std::iter::once((self.round(), &self.present)).chain(earlier)
    }

    /// Tells that round from any other that a page may have been shown here, in this run or another.
    pub(super) fn serial(&self, number: Option<u32>) -> u64 {
        self.server.run + u64::from(number.unwrap_or(self.round()))
    }

    /// Gives the open seat of `side` to the person called `name`, in `browser`.
    pub(super) fn admit(&mut self, side: Side, name: &str, browser: Key) -> Answer {
        if name.trim().chars().count() > Self::LONGEST_NAME {
            let most = Self::LONGEST_NAME;
            return Err(ApiError::refused(format!(
                "a name has at most {most} characters"
            )));
        }
        let given = Some(name.trim()).filter(|name| !name.is_empty());
        let known = self.controller().view().header.player(side);
        let name = given.map(printable).or(known.map(str::to_owned));
        let name = name.unwrap_or("Guest".to_owned());
        self.present.controller.sit(side, &name);
        let is_over = self.controller().view().outcome.is_some();
        self.sitting.newcomers[side.index()] = is_over.then_some(name);
        self.sitting.guests.admit(side, browser);
        self.present.saved = None;
        Ok(())
    }

    /// See [`GuestList::withdraw`].
    pub(super) fn withdraw(&mut self, seat: Seat) -> Answer {
        self.sitting.guests.withdraw(seat)?;
        self.mark_open_seats();
        self.present.saved = None;
        Ok(())
    }

    pub(super) fn offer_rematch(&mut self, seat: Seat, how: Rematch) -> Answer {
        if self.round() >= Self::MOST_REMATCHES {
            return Err(ApiError::refused(
                "that is enough rematches: ask the host for a new game",
            ));
        }
        Ok(self.present.controller.offer_rematch(seat, how)?)
    }

    /// Starts the rematch that has been agreed, once the last game is safe in the library.
    pub(super) fn go_on(&mut self) -> Option<Rematch> {
        let (Some(how), false) = (self.controller().agreed_rematch(), self.is_behind) else {
            return None;
        };
        let next = self.controller().rematch(how).ok()?;
        let Series { wins, draws } = next.series;
        let next = Round::new(self.server.factory.start(next).controller);
        let mut last = std::mem::replace(&mut self.present, next);
        last.saved = None;
        self.earlier.insert(self.round(), last);
        (self.sitting.series, self.sitting.round) = ([wins[0], wins[1], draws], self.round() + 1);
        self.reseat(how);
        Some(how)
    }

    /// Puts the keys and the newcomers where the rematch has them.
    fn reseat(&mut self, how: Rematch) {
        let mut newcomers = std::mem::take(&mut self.sitting.newcomers);
        if how == Rematch::Swap {
            self.sitting.guests.swap();
            newcomers.reverse();
        }
        for (side, name) in Side::BOTH.into_iter().zip(newcomers) {
            name.inspect(|name| self.present.controller.sit(side, name));
        }
        self.mark_open_seats();
    }

    fn mark_open_seats(&mut self) {
        let is_open = |side: &Side| !self.sitting.guests.is_taken(*side);
        for side in Side::BOTH.into_iter().filter(is_open) {
            self.present.controller.vacate(side);
        }
    }
}
