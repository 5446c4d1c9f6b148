//! A game's line in the host's list.

use super::game::SharedGame;
use super::guest_list::GuestList;
use damson_api::{Series, sharing};
use damson_core::Side;
use damson_play::Seat;

/// Made by the game's own thread, so that listing the games waits for none of them.
#[derive(Clone)]
pub(super) struct Summary {
    line: sharing::SharedGame,
    guests: GuestList,
}

impl Summary {
    pub(super) fn of(game: &SharedGame, attendance: sharing::Attendance) -> Self {
        let (view, guests) = (game.controller().view(), game.guests().clone());
        let profile = view.profile();
        let line = sharing::SharedGame {
            number: game.number,
            title: view.title(),
            clock: view.clock.map(|clock| clock.control().to_string()),
            moves: view.game.turns().len(),
            verdict: view.outcome.as_ref().map(|it| profile.verdict(it)),
            round: game.round(),
            series: Series::of(game.controller()),
            colours: Side::BOTH.map(|side| profile.name(side).to_owned()),
            names: Side::BOTH.map(|side| view.header.player(side).map(str::to_owned)),
            attendance,
            links: Default::default(),
        };
        Self { line, guests }
    }

    /// The line with links to the page at `address`. A key is in the fragment, which a browser
    /// sends to no server, proxy or other site.
    pub(super) fn with_links(self, address: &str) -> sharing::SharedGame {
        let link = |seat| {
            let key = self.guests.key(seat)?.reveal();
            Some(format!("{address}#share={}.{key}", self.line.number))
        };
        let [first, second] = Side::BOTH.map(Seat::Player);
        let links = [first, second, Seat::Watcher].map(link);
        sharing::SharedGame { links, ..self.line }
    }
}
