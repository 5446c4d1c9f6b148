//! A game's line in the host's list.

use super::guest_list::GuestList;
use super::sitting::Sitting;
use damson_api::Series;
use damson_api::sharing::{Attendance, SharedGame};
use damson_core::Side;
use damson_play::Controller;

/// Made by the game's own thread, so that listing the games waits for none of them.
#[derive(Clone)]
pub(super) struct Summary {
    line: SharedGame,
    guests: GuestList,
}

impl Summary {
    pub(super) fn of(sitting: &Sitting, controller: &Controller, attendance: Attendance) -> Self {
        let (view, guests) = (controller.view(), sitting.guests.clone());
        let profile = view.profile();
        let line = SharedGame {
            number: sitting.number,
            title: view.title(),
            clock: view.clock.map(|clock| clock.control().to_string()),
            moves: view.game.turns().len(),
            verdict: view.outcome.as_ref().map(|it| profile.verdict(it)),
            round: sitting.round,
            series: Series::of(controller),
            colours: Side::BOTH.map(|side| profile.name(side).to_owned()),
            names: Side::BOTH.map(|side| view.header.player(side).map(str::to_owned)),
            attendance,
            links: Default::default(),
        };
        Self { line, guests }
    }

    /// The line with links to the page at `address`. A key is in the fragment, which a browser
    /// sends to no server, proxy or other site.
    pub(super) fn with_links(self, address: &str) -> SharedGame {
        let link = |side| {
            let key = self.guests.key(side)?.reveal();
            Some(format!("{address}#share={}.{key}", self.line.number))
        };
        let links = GuestList::LINKS.map(link);
        SharedGame { links, ..self.line }
    }
}
