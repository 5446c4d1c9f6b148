//! The clocks.

use damson_core::Side;
use damson_play::{Clock, View};
use serde::Serialize;

/// The times to show, in milliseconds, as the state was made.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClockState {
    left: [Option<u128>; 2],
    /// The side whose time is running.
    pub(super) running: Option<usize>,
    paused: bool,
    /// Whether it is a game in play, rather than a record's times.
    live: bool,
    /// The time under which a player is warned.
    low: u128,
    control: Option<ClockControl>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ClockControl {
    text: String,
    base: u128,
    increment: u128,
    /// Whether `base` is the time for each move.
    per_move: bool,
}

impl ClockState {
    /// There is none if no time is known.
    pub(super) fn of(view: &View) -> Option<Self> {
        let (times, clock) = (view.times(), view.clock);
        (times != [None; 2]).then(|| Self {
            left: times.map(|time| time.map(|it| it.as_millis())),
            running: clock.and_then(Clock::running).map(Side::index),
            paused: clock.is_some_and(Clock::is_paused),
            live: clock.is_some_and(Clock::is_live),
            low: clock.map_or(0, |clock| clock.low_time().as_millis()),
            control: clock.map(Clock::control).map(|control| ClockControl {
                text: control.to_string(),
                base: control.base().as_millis(),
                increment: control.increment().as_millis(),
                per_move: control.is_per_move(),
            }),
        })
    }
}
