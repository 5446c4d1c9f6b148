//! The times as data, in milliseconds.

use damson_play::{Clock, TimeControl, View};
use serde_json::{Value, json};
use std::time::Duration;

/// What the clocks beside the players show, or null if no time is known.
pub(super) fn clock(view: &View) -> Value {
    let (times, clock) = (view.times(), view.clock);
    if times == [None; 2] {
        return Value::Null;
    }
    json!({
        "left": times.map(|time| time.map(milliseconds)),
        "running": clock.and_then(Clock::running).map(|side| side.index()),
        "paused": clock.is_some_and(Clock::is_paused),
        "live": clock.is_some_and(Clock::is_live),
        "low": clock.map_or(0, |clock| milliseconds(clock.low_time())),
        "control": clock.map(|clock| control(clock.control())),
    })
}

fn control(control: TimeControl) -> Value {
    let [base, increment] = [control.base(), control.increment()].map(milliseconds);
    json!({ "text": control.to_string(), "base": base, "increment": increment })
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
