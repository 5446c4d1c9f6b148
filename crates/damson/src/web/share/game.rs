//! A shared game with its keys and its files.

use super::denial::Denial;
use super::guest_list::GuestList;
use super::key::Key;
use super::stored::Stored;
use super::vault::Vault;
use damson_core::{Side, printable};
use damson_host::game_id::GameId;
use damson_host::library::Library;
use damson_host::open_game::read_back;
use damson_host::origin::Origin;
use damson_play::{Action, Controller, Play, Rematch, Revision, Seat, Series, Viewer};
use damson_record::SaveFile;
use std::error::Error;
use std::sync::Arc;

/// What all the games of a server have in common.
pub(super) struct Venue {
    pub(super) origin: Origin,
    pub(super) vault: Vault,
    /// When the server started, in milliseconds.
    pub(super) run: u64,
}

/// The games between two seats: the first, and then each rematch.
pub(super) struct SharedGame {
    pub(super) number: u32,
    pub(super) controller: Controller,
    pub(super) venue: Arc<Venue>,
    stored: Stored,
    /// The game as its files have it, unless something else has changed since.
    saved: Option<Revision>,
    /// Whether the last save failed.
    pub(super) is_behind: bool,
    /// Those that were taken back or only tried count too.
    moves: usize,
}

impl SharedGame {
    const MOST_MOVES: usize = 4000;
    const MOST_REMATCHES: u32 = 200;
    const LONGEST_NAME: usize = 60;

    /// The game of `controller`, with new keys. The host plays the `own` side, if any.
    pub(super) fn new(
        number: u32,
        controller: Controller,
        own: Option<Side>,
        venue: Arc<Venue>,
    ) -> std::io::Result<Self> {
        let stored = Stored {
            game: controller.view().profile().game.clone(),
            record: String::new(),
            guests: GuestList::new(own)?,
            newcomers: Default::default(),
            round: 0,
            series: [0; 3],
            filed: None,
        };
        Ok(Self::of(number, controller, stored, venue))
    }

    /// The game in the file of this `number`, or why that cannot be used.
    pub(super) fn recall(number: u32, venue: Arc<Venue>) -> Result<Option<Self>, Box<dyn Error>> {
        let Some(stored) = venue.vault.read::<Stored>(&number.to_string())? else {
            return Ok(None);
        };
        let family = venue.origin.context.family_named(&stored.game)?;
        let ([first, second, draws], record) = (stored.series, &stored.record);
        let wins = [first, second];
        let controller = Controller::new(read_back(record, family.as_ref())?);
        let controller = controller.in_series(Series { wins, draws });
        let mut game = Self::of(number, controller, stored, venue);
        game.saved = (!game.is_due_in_library()).then(|| game.controller.revision());
        Ok(Some(game))
    }

    fn of(number: u32, controller: Controller, stored: Stored, venue: Arc<Venue>) -> Self {
        let mut game = Self {
            number,
            moves: controller.view().tree.ids().count() - 1,
            controller,
            venue,
            stored,
            saved: None,
            is_behind: false,
        };
        game.mark_open_seats();
        game
    }

    pub(super) fn guests(&self) -> &GuestList {
        &self.stored.guests
    }

    /// Tells this game from any other that a page may have been shown here, in this run or another.
    pub(super) fn serial(&self) -> u64 {
        self.venue.run + u64::from(self.stored.round)
    }

    /// Gives the open seat of `side` to the person called `name`, in `browser`.
    pub(super) fn admit(&mut self, side: Side, name: &str, browser: Key) -> Result<(), Denial> {
        if name.trim().chars().count() > Self::LONGEST_NAME {
            let most = Self::LONGEST_NAME;
            return Err(Denial::refused(format!(
                "a name has at most {most} characters"
            )));
        }
        let given = Some(name.trim()).filter(|name| !name.is_empty());
        let known = self.controller.view().header.player(side);
        let name = given.map(printable).or(known.map(str::to_owned));
        let name = name.unwrap_or("Guest".to_owned());
        self.controller.sit(side, &name);
        let is_over = self.controller.view().outcome.is_some();
        self.stored.newcomers[side.index()] = is_over.then_some(name);
        self.stored.guests.admit(side, browser);
        self.saved = None;
        Ok(())
    }

    /// See [`GuestList::withdraw`].
    pub(super) fn withdraw(&mut self, seat: Seat) -> Result<(), Denial> {
        self.stored.guests.withdraw(seat)?;
        self.mark_open_seats();
        self.saved = None;
        Ok(())
    }

    pub(super) fn apply(&mut self, viewer: &mut Viewer, action: Action) -> Result<(), Denial> {
        let (is_move, most) = (
            matches!(action, Action::Play(Play::Move(..))),
            Self::MOST_MOVES,
        );
        if is_move && self.moves >= most {
            return Err(Denial::refused(format!(
                "a shared game has at most {most} moves"
            )));
        }
        self.controller.apply_as(viewer, action)?;
        self.moves += usize::from(is_move);
        Ok(())
    }

    pub(super) fn offer_rematch(&mut self, seat: Seat, how: Rematch) -> Result<(), Denial> {
        if self.stored.round >= Self::MOST_REMATCHES {
            return Err(Denial::refused(
                "that is enough rematches: ask the host for a new game",
            ));
        }
        Ok(self.controller.offer_rematch(seat, how)?)
    }

    /// Starts the rematch that has been agreed, once the last game is safe in the library.
    pub(super) fn go_on(&mut self) -> Option<Rematch> {
        let how = self
            .controller
            .agreed_rematch()
            .filter(|_| !self.is_behind)?;
        let next = self.controller.rematch(how).ok()?;
        let (Series { wins, draws }, stored) = (next.series, &mut self.stored);
        (stored.series, stored.filed) = ([wins[0], wins[1], draws], None);
        (stored.round, self.saved, self.moves) = (stored.round + 1, None, 0);
        self.controller = self.venue.origin.start(next).controller;
        self.reseat(how);
        Some(how)
    }

    /// Puts the keys and the newcomers where the rematch has them.
    fn reseat(&mut self, how: Rematch) {
        let mut newcomers = std::mem::take(&mut self.stored.newcomers);
        if how == Rematch::Swap {
            self.stored.guests.swap();
            newcomers.reverse();
        }
        for (side, name) in Side::BOTH.into_iter().zip(newcomers) {
            name.inspect(|name| self.controller.sit(side, name));
        }
        self.mark_open_seats();
    }

    /// Brings the files up to date. The host hears once of a failure, and each call tries again.
    pub(super) fn keep(&mut self) {
        let revision = Some(self.controller.revision());
        if self.saved == revision {
            return;
        }
        let saved = self.save();
        if let (Err(cause), false) = (&saved, self.is_behind) {
            let news = format!("Shared game {} is not saved: {cause}", self.number);
            self.venue.origin.context.notice(news);
        }
        (self.saved, self.is_behind) = (revision.filter(|_| saved.is_ok()), saved.is_err());
    }

    /// Puts whatever has been played in the library, and deletes the keys.
    pub(super) fn close(&mut self) -> Result<(), Box<dyn Error>> {
        if self.stored.filed.is_none() && !self.controller.is_blank() {
            self.stored.record = self.controller.record().to_string();
            self.join_library()?;
        }
        Ok(self.venue.vault.remove(&self.number.to_string())?)
    }

    /// The game's own file comes first, so that the library never has a result that a kill undoes.
    fn save(&mut self) -> Result<(), Box<dyn Error>> {
        let record = self.controller.record().to_string();
        let before = std::mem::replace(&mut self.stored.record, record);
        self.update_library(before);
        let name = self.number.to_string();
        self.venue.vault.write(&name, &self.stored)?;
        if self.is_due_in_library() {
            self.join_library()?;
            self.venue.vault.write(&name, &self.stored)?;
        }
        Ok(())
    }

    fn is_due_in_library(&self) -> bool {
        let is_played = self.controller.view().outcome.is_some() && !self.controller.is_blank();
        is_played && self.stored.filed.is_none()
    }

    fn join_library(&mut self) -> Result<(), Box<dyn Error>> {
        let (data, profile) = (
            &self.venue.origin.context.data,
            self.controller.view().profile(),
        );
        let path = Library::of(data, &profile.game).add(profile, self.stored.record.as_bytes())?;
        self.stored.filed = Some(GameId::of(&profile.game, &path));
        Ok(())
    }

    /// The library's copy gets the review and the variations, until the host changes or deletes it.
    fn update_library(&self, before: String) {
        let data = &self.venue.origin.context.data;
        if let Some(Ok(path)) = self.stored.filed.as_ref().map(|id| id.path(data)) {
            let mut file = SaveFile::holding(&path, before.into_bytes());
            let _ = data.save(&mut file, self.stored.record.as_bytes());
        }
    }

    fn mark_open_seats(&mut self) {
        let is_open = |side: &Side| !self.stored.guests.is_taken(*side);
        for side in Side::BOTH.into_iter().filter(is_open) {
            self.controller.vacate(side);
        }
    }
}
