//! Checks what a caller passes, so that an error names the argument.

use damson_core::{Family, Profile, Side, Size, excerpt};
use damson_games::Registry;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

/// The `value` of the argument `name`, which must be in `range`.
pub(crate) fn within(name: &str, value: i64, range: RangeInclusive<usize>) -> PyResult<usize> {
    let fitting = usize::try_from(value).ok().filter(|it| range.contains(it));
    fitting.ok_or_else(|| {
        PyValueError::new_err(match range.into_inner() {
            (least, usize::MAX) => format!("{name} must be at least {least}, not {value}"),
            (least, most) => format!("{name} must be from {least} to {most}, not {value}"),
        })
    })
}

/// The time of the argument `seconds`. One that is too long to count is the longest there is.
pub(crate) fn duration(seconds: f64) -> PyResult<Duration> {
    if seconds.is_nan() || seconds < 0.0 {
        let complaint = format!("seconds must be at least 0, not {seconds}");
        return Err(PyValueError::new_err(complaint));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// The game that is called `name`.
pub(crate) fn family(name: &str) -> PyResult<Arc<dyn Family>> {
    let games = Registry::default();
    let names = games.all().iter().map(|it| it.about().name.to_lowercase());
    games
        .named(name)
        .ok_or_else(|| none_of("game", name, names))
}

/// The side whose colour is called `name`.
pub(crate) fn side(profile: &Profile, name: &str) -> PyResult<Side> {
    let names = Side::BOTH.iter().map(|it| profile.name(*it).to_lowercase());
    let side = profile.side_named(name);
    side.ok_or_else(|| none_of("colour", name, names))
}

/// The error for an `argument` whose `value` is not among its `choices`.
pub(crate) fn none_of(argument: &str, value: &str, choices: impl Iterator<Item = String>) -> PyErr {
    let choices = Vec::from_iter(choices.map(|it| format!("'{it}'"))).join(" or ");
    let value = excerpt(value);
    PyValueError::new_err(format!("{argument} must be {choices}, not '{value}'"))
}

/// What its class takes to make the game of `profile` at `fen`.
pub(crate) fn for_class<'py>(
    py: Python<'py>,
    profile: &Profile,
    fen: Option<String>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (Size { width, height }, rules) = (profile.size, &profile.rules);
    match is_fission(profile) {
        true => (width, height, rules, fen).into_pyobject(py),
        false => (rules, width, fen).into_pyobject(py),
    }
}

pub(crate) fn is_fission(profile: &Profile) -> bool {
    profile.game == "Fission"
}
