//! A finished game of a match.

use super::schedule::{Fixture, Play};
use damson_core::{Outcome, Side};
use damson_record::Record;
use std::time::Duration;

/// A finished game.
pub(super) struct Played {
    /// With its game played on to the end.
    pub(super) fixture: Fixture,
    pub(super) outcome: Outcome,
    pub(super) is_forfeit: bool,
    /// By side.
    pub(super) names: [String; 2],
    /// The time of each move, by player.
    pub(super) times: [Vec<Duration>; 2],
}

impl Played {
    pub(super) fn headline(&self) -> String {
        let (profile, [first, second]) = (self.fixture.game.state.profile(), &self.names);
        let [one, other] = Side::BOTH.map(|side| profile.name(side));
        let (round, verdict) = (self.fixture.round, profile.verdict(&self.outcome));
        let pairing = format!("{first} ({one}) against {second} ({other})");
        format!(
            "Game {round}, {pairing}: {verdict}. {}",
            self.outcome.reason
        )
    }

    pub(super) fn record(&self) -> Record {
        let Play { state, turns } = &self.fixture.game;
        let mut record = Record::new(state.clone());
        record.tags.set("Event", "Engine match");
        record.tags.set("Round", &self.fixture.round.to_string());
        for side in Side::BOTH {
            record.set_player(side, &self.names[side.index()]);
        }
        record.complete_roster();
        record.with_play(turns, Some(&self.outcome))
    }
}
