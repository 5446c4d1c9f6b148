//! The record of one game.

use crate::board::Board;
use crate::live::Live;
use crate::moves::Move;
use crate::values::{self, Value};
use damson_record::{Record, Tags};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};
use pyo3::{PyTraverseError, PyVisit};
use std::collections::HashSet;

/// The record of a game, from `read_pdn`, or of the moves that were played on `board`.
///
/// `str(game)` is its PDN, with any comments and variations that it was read with.
#[pyclass(module = "damson", frozen)]
pub(crate) struct Game {
    /// Its tags are as they were read.
    record: Record,
    start: Box<dyn Live>,
    /// Its tags, such as "Event" and "White", in a dict that may be changed.
    #[pyo3(get)]
    tags: Py<PyDict>,
}

impl Game {
    pub(crate) fn of(py: Python<'_>, record: Record) -> PyResult<Self> {
        let tags = PyDict::new(py);
        for (name, _) in record.tags.iter() {
            tags.set_item(name, record.tags.get(name))?;
        }
        Ok(Self {
            start: Board::of(record.start())?.live,
            record,
            tags: tags.unbind(),
        })
    }

    /// The record of `given`, which is a `Game` or a `Board`.
    pub(crate) fn record_of(given: &Value<'_>) -> PyResult<Record> {
        if let Ok(game) = given.cast::<Self>() {
            return game.get().record(given.py());
        }
        let Ok(board) = given.cast::<Board>() else {
            let complaint = format!(
                "a game is a Game or a Board, not {}",
                given.get_type().name()?
            );
            return Err(PyTypeError::new_err(complaint));
        };
        let board = board.try_borrow()?;
        let turns = Vec::from_iter(board.move_stack().iter().map(Move::turn));
        Ok(Record::new(board.state()).with_play(&turns, board.history().outcome().as_ref()))
    }

    /// Its record, with the tags as they are now.
    fn record(&self, py: Python<'_>) -> PyResult<Record> {
        let mut record = self.record.clone();
        self.retag(py, &mut record.tags)?;
        Ok(record)
    }

    /// A tag that is unchanged is left alone, since a file may have it several times.
    fn retag(&self, py: Python<'_>, tags: &mut Tags) -> PyResult<()> {
        let mut now = Vec::new();
        for (name, value) in self.tags.bind(py).copy()? {
            now.push((name.str()?.to_string(), value.str()?.to_string()));
        }
        let kept = HashSet::<&str>::from_iter(now.iter().map(|(name, _)| &**name));
        let gone = self.record.tags.iter().filter(|it| !kept.contains(it.0));
        gone.for_each(|(name, _)| tags.remove(name));
        let is_changed = |it: &&(String, String)| self.record.tags.get(&it.0) != Some(&it.1);
        let changed = now.iter().filter(is_changed);
        changed.for_each(|(name, value)| tags.set(name, value));
        let is_kept = |name| tags.get(name) == self.record.tags.get(name);
        if is_kept(Tags::TERMINATION) && !is_kept(Tags::RESULT) {
            // It is the reason for another result.
            tags.remove(Tags::TERMINATION);
        }
        Ok(())
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (board, tags = None))]
    fn new(board: &Value<'_>, tags: Option<&Bound<'_, PyMapping>>) -> PyResult<Self> {
        let game = Self::of(board.py(), Self::record_of(board)?)?;
        if let Some(tags) = tags {
            game.tags.bind(board.py()).update(tags)?;
        }
        Ok(game)
    }

    /// A new list of the moves of its main line.
    #[getter]
    fn moves(&self) -> Vec<Move> {
        let plies = self.record.line.plies.iter();
        self.start.line(plies.map(|ply| &ply.path))
    }

    /// What is said after each of `moves`, which is "" for most.
    #[getter]
    fn comments(&self) -> Vec<String> {
        let plies = self.record.line.plies.iter();
        plies.map(|ply| ply.comments.join(" ")).collect()
    }

    /// The result that its tags give, or `None` if it is unfinished.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Value<'py>>> {
        let outcome = self.record(py)?.outcome();
        values::result(py, self.record.start().profile(), outcome)
    }

    /// A new board from before its first move.
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Board>> {
        let live = self.start.duplicate();
        Board { live }.instance(py)
    }

    /// A new board on which all its moves have been played.
    fn end<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Board>> {
        let mut live = self.start.duplicate();
        live.replay(&self.record.line.plies);
        Board { live }.instance(py)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.record(py)?.to_string())
    }

    fn __repr__(&self) -> String {
        let (profile, plies) = (self.record.start().profile(), self.record.line.plies.len());
        format!(
            "<Game of {}, {}, {plies} plies>",
            profile.game, profile.rules
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Value<'py>, (String,))> {
        let parse = py.import("damson.pdn")?.getattr("parse_game")?;
        Ok((parse, (self.__str__(py)?,)))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.tags)
    }
}
