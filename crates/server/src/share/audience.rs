//! The pages that are open on one game.

use super::guest_list::Role;
use super::quota;
use damson_api::sharing::Attendance;
use damson_api::{Answer, ApiError};
use damson_core::Side;
use damson_play::Viewer;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use std::time::{Duration, Instant};

/// One open page.
pub(super) struct Tab {
    /// What it calls itself.
    name: u32,
    role: Role,
    /// The earlier round that it looks at, if any. Its viewer belongs to that.
    pub(super) round: Option<u32>,
    pub(super) viewer: Viewer,
    /// The revision at which its own board last changed.
    pub(super) revision: u64,
    /// When its latest wait for a change began, which has ended any earlier one.
    pub(super) waits_since: Option<Instant>,
    seen: Instant,
}

/// Each page's own board, and how much each link may ask.
pub(super) struct Audience {
    tabs: Vec<Tab>,
    seats: [DefaultDirectRateLimiter; 2],
    watchers: DefaultDirectRateLimiter,
}

impl Tab {
    /// Long enough for a reload, and for a hidden tab's pause between two questions.
    const GRACE: Duration = Duration::from_secs(4);

    /// Gives it a board for an earlier `round`, or else for the present one.
    pub(super) fn turn_to(&mut self, round: Option<u32>) {
        (self.round, self.viewer) = (round, Self::viewer(self.role));
    }

    fn viewer(role: Role) -> Viewer {
        Viewer::new(role.seat()).facing(role.side().unwrap_or(Side::First))
    }

    fn is_connected(&self) -> bool {
        self.seen.elapsed() < Self::GRACE
    }
}

impl Audience {
    const MOST_TABS_A_SEAT: usize = 8;
    const MOST_WATCHERS: usize = 100;
    const SEAT_RATE: u32 = 50;
    const WATCHERS_RATE: u32 = 250;

    pub(super) fn new() -> Self {
        let limiter = |rate| RateLimiter::direct(quota::per_second(rate));
        Self {
            tabs: Vec::new(),
            seats: [Self::SEAT_RATE; 2].map(limiter),
            watchers: limiter(Self::WATCHERS_RATE),
        }
    }

    /// Counts a request against the link that it came by.
    pub(super) fn charge(&self, role: Role) -> Answer {
        let limiter = match role.side() {
            Some(side) => &self.seats[side.index()],
            None => &self.watchers,
        };
        limiter.check().map_err(|_| ApiError::TooFast)
    }

    /// The tab called `name`, which has just been heard from.
    pub(super) fn tab(&mut self, role: Role, name: u32) -> Answer<&mut Tab> {
        let found = self.find(role, name);
        let index = found.map_or_else(|| self.open(role, name), Ok)?;
        self.tabs[index].seen = Instant::now();
        Ok(&mut self.tabs[index])
    }

    /// The earlier round that the tab called `name` looks at, if any.
    pub(super) fn round_of(&self, role: Role, name: u32) -> Option<u32> {
        self.tabs[self.find(role, name)?].round
    }

    fn find(&self, role: Role, name: u32) -> Option<usize> {
        let is_it = |tab: &Tab| tab.role == role && tab.name == name;
        self.tabs.iter().position(is_it)
    }

    fn open(&mut self, role: Role, name: u32) -> Answer<usize> {
        self.make_room(role)?;
        self.tabs.push(Tab {
            name,
            role,
            round: None,
            viewer: Tab::viewer(role),
            revision: 0,
            waits_since: None,
            seen: Instant::now(),
        });
        Ok(self.tabs.len() - 1)
    }

    /// Forgets the tab that has been silent longest, if need be. A player is never kept out.
    fn make_room(&mut self, role: Role) -> Answer {
        let most = role
            .side()
            .map_or(Self::MOST_WATCHERS, |_| Self::MOST_TABS_A_SEAT);
        let alike = || (0..self.tabs.len()).filter(|at| self.tabs[*at].role == role);
        let oldest = alike().min_by_key(|at| self.tabs[*at].seen);
        match oldest {
            Some(_) if alike().count() < most => {}
            Some(at) if role == Role::Watcher && self.tabs[at].is_connected() => {
                return Err(ApiError::Crowded);
            }
            Some(at) => _ = self.tabs.swap_remove(at),
            None => {}
        }
        Ok(())
    }

    /// Forgets those who came by the link for `side`, or else by the watchers'.
    pub(super) fn dismiss(&mut self, side: Option<Side>) {
        self.tabs.retain(|tab| tab.role.side() != side);
    }

    /// Gives everyone a board for a new game, in which the players may have changed colours. A
    /// watcher who has gone back to an earlier one stays there.
    pub(super) fn start_again(&mut self, is_swapped: bool) {
        for tab in &mut self.tabs {
            if let (Role::Player(side) | Role::Invited(side), true) = (&mut tab.role, is_swapped) {
                *side = side.opponent();
            }
            if tab.round.is_none() || tab.role != Role::Watcher {
                tab.turn_to(None);
            }
        }
    }

    /// Who is there, at a game whose seats are `taken` or not.
    pub(super) fn attendance(&self, taken: [bool; 2]) -> Attendance {
        let count = |role| {
            let alike = self.tabs.iter().filter(|tab| tab.role == role);
            alike.filter(|tab| tab.is_connected()).count()
        };
        Attendance {
            taken,
            present: Side::BOTH.map(|side| count(Role::Player(side)) > 0),
            watchers: count(Role::Watcher),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_gallery_keeps_out_no_player_and_no_successor_to_one_who_has_gone() {
        let mut audience = Audience::new();
        let mut enter = |role| {
            (0..200)
                .filter(|tab| audience.tab(role, *tab).is_ok())
                .count()
        };
        assert_eq!(enter(Role::Watcher), 100);
        assert_eq!(enter(Role::Player(Side::First)), 200);
        assert_eq!(audience.tabs.len(), 108);
        audience.tabs[0].seen -= Tab::GRACE;
        assert_eq!(audience.attendance([true; 2]).watchers, 99);
        assert!(audience.tab(Role::Watcher, 200).is_ok());
    }
}
