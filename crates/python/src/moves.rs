//! One legal move.

use crate::arguments;
use crate::listing::Listing;
use crate::values::Value;
use damson_core::{Path, Square, Turn};
use pyo3::prelude::*;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A legal move, from `Board.legal_moves` or `Board.parse_move`.
///
/// `str(move)` is its whole path, which `Board.push` reads. Moves are equal if their paths are.
#[pyclass(module = "damson", frozen, eq, hash, str)]
#[derive(Clone)]
pub(crate) struct Move {
    pub(crate) listing: Arc<dyn Listing>,
    pub(crate) index: usize,
}

impl Move {
    pub(crate) fn new(listing: Arc<dyn Listing>, index: usize) -> Self {
        Self { listing, index }
    }

    pub(crate) fn turn(&self) -> Turn {
        self.listing.turn(self.index)
    }

    pub(crate) fn route(&self) -> Path {
        self.listing.path(self.index)
    }

    fn ends(&self) -> (Square, Square) {
        self.listing.ends(self.index)
    }

    fn name(&self, square: Square) -> String {
        let profile = self.listing.profile();
        profile.write_square(square, profile.notation)
    }
}

#[pymethods]
impl Move {
    /// The name of the square that it leaves, such as "32" or "c3".
    #[getter]
    fn start(&self) -> String {
        self.name(self.ends().0)
    }

    /// The name of the square that it ends on.
    #[getter]
    fn end(&self) -> String {
        self.name(self.ends().1)
    }

    /// Every square that the piece stands on, its own first.
    #[getter]
    fn path(&self) -> Vec<String> {
        Vec::from_iter(self.route().squares().iter().map(|it| self.name(*it)))
    }

    /// The squares whose pieces it removes, in order. A stone that explodes is among them.
    #[getter]
    fn captured(&self) -> Vec<String> {
        Vec::from_iter(self.turn().removed().map(|(square, _)| self.name(square)))
    }

    /// Whether it removes any piece.
    #[getter]
    fn is_capture(&self) -> bool {
        self.turn().captures()
    }

    /// Whether it makes a man a king.
    #[getter]
    fn crowns(&self) -> bool {
        self.turn().hops.iter().any(|hop| hop.crowns)
    }

    fn __repr__(&self) -> String {
        format!("<Move {self}>")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Value<'py>, (Value<'py>,))> {
        let caller = py.import("operator")?.getattr("methodcaller")?;
        let parse = caller.call1(("parse_move", self.to_string()))?;
        let state = self.listing.state();
        let class = py.import("damson")?.getattr(&state.profile().game)?;
        let call = arguments::for_class(py, state.profile(), state.custom_start())?;
        Ok((parse, (class.call1(call)?,)))
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.ends() == other.ends() && self.route() == other.route()
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.ends().hash(hasher);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let profile = self.listing.profile();
        formatter.write_str(&profile.write_turn(&self.turn(), profile.notation))
    }
}
