//! How each game's class sets up a board.

use crate::arguments::{family, within};
use crate::board::{Board, Checkers, Fission};
use crate::errors::SetupError;
use crate::values::{Value, make};
use damson_core::{Request, RuleSet, Size};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

impl Checkers {
    const GAME: &str = "Checkers";
    /// A name can be spelled in endless ways.
    const MOST_STARTS: usize = 64;

    fn start(py: Python<'_>, request: &Request) -> PyResult<Board> {
        let starts = py.get_type::<Self>().getattr(intern!(py, "_starts"))?;
        let starts = starts.cast::<PyDict>()?;
        let key = (&request.rules, request.size.map(|size| size.width));
        if let Some(start) = starts.get_item(key)? {
            return Ok(start.cast::<Board>()?.try_borrow()?.clone());
        }
        if starts.len() >= Self::MOST_STARTS {
            starts.clear();
        }
        let start = open(Self::GAME, request)?;
        starts.set_item(key, start.clone())?;
        Ok(start)
    }
}

#[pymethods]
impl Checkers {
    #[new]
    #[pyo3(signature = (rules = None, size = None, fen = None))]
    fn new(
        py: Python<'_>,
        rules: Option<&str>,
        size: Option<i64>,
        fen: Option<&str>,
    ) -> PyResult<New<Self>> {
        let side = length("size", size)?;
        let request = Request::new(rules, side.map(|side| Size::new(side, side)), fen);
        let board = match fen {
            Some(_) => open(Self::GAME, &request)?,
            None => Self::start(py, &request)?,
        };
        Ok(New::from(board).add_subclass(Self))
    }

    /// The start of each rule set that has been asked for. Its copies share their steps.
    #[classattr]
    fn _starts(py: Python<'_>) -> Bound<'_, PyDict> {
        PyDict::new(py)
    }
}

impl Fission {
    const GAME: &str = "Fission";
}

#[pymethods]
impl Fission {
    #[new]
    #[pyo3(signature = (width = None, height = None, rules = None, fen = None))]
    fn new(
        width: Option<i64>,
        height: Option<i64>,
        rules: Option<&str>,
        fen: Option<&str>,
    ) -> PyResult<New<Self>> {
        let (width, height) = (length("width", width)?, length("height", height)?);
        let sides = width.or(height).zip(height.or(width));
        let request = Request::new(rules, sides.map(|it| Size::new(it.0, it.1)), fen);
        Ok(New::from(open(Self::GAME, &request)?).add_subclass(Self))
    }
}

type New<T> = PyClassInitializer<T>;

fn length(name: &str, given: Option<i64>) -> PyResult<Option<usize>> {
    let length = given.map(|it| within(name, it, 1..=usize::MAX));
    length.transpose()
}

fn open(game: &str, request: &Request) -> PyResult<Board> {
    let opened = family(game)?.open(request);
    let state = opened.map_err(|cause| SetupError::new_err(cause.to_string()))?;
    Board::of(&state)
}

/// The rule sets of "checkers" or "fission", the default first.
#[pyfunction]
#[pyo3(signature = (game = "checkers"))]
pub(crate) fn rule_sets<'py>(py: Python<'py>, game: &str) -> PyResult<Vec<Value<'py>>> {
    let describe = |set: &RuleSet| {
        let switches = PyTuple::new(py, set.switches.iter().map(|it| it.name))?;
        let (summary, size) = (set.summary.to_string(), (set.size.width, set.size.height));
        make(py, "RuleSet", (&set.name, summary, size, switches))
    };
    family(game)?
        .about()
        .rule_sets
        .iter()
        .map(describe)
        .collect()
}
