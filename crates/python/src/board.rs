//! A game in progress, as Python sees it.

use crate::arguments;
use crate::errors::{InvalidMoveError, SetupError, illegal};
use crate::live::Live;
use crate::moves::Move;
use crate::values::{self, Value, colour};
use damson_core::{AnyHistory, GameState, Piece, Profile, Side};
use damson_diagram::Svg;
use damson_text::Language;
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

/// A position with the moves that led to it. Make one with `Checkers` or `Fission`.
///
/// Boards are equal, and hash alike, if they have the same rules, pieces and side to move.
#[pyclass(module = "damson", subclass, eq)]
pub(crate) struct Board {
    pub(crate) live: Box<dyn Live>,
}

/// A game of Checkers, under any of `rule_sets()`, with or without house rules.
///
/// `rules` is a name such as "international" or "english with flying-kings", and by default
/// "casual". `size` is 8, 10 or 12, and by default the rule set's own. `fen` is a position to
/// start from, such as "W:W28,K31:B19". Raises `SetupError` if there is no such game.
#[pyclass(module = "damson", extends = Board)]
pub(crate) struct Checkers;

/// A game of Fission, under the rules "standard" or "original".
///
/// The board is 8x8, or that of `fen`, and is square if only one side is given. `fen` is a
/// position to start from, as `Board.fen` gives it. Raises `SetupError` if there is no such game.
#[pyclass(module = "damson", extends = Board)]
pub(crate) struct Fission;

impl Board {
    pub(crate) fn of(state: &GameState) -> PyResult<Self> {
        let live = <dyn Live>::of(state);
        let live = live.ok_or_else(|| SetupError::new_err("Python does not know this game"))?;
        Ok(Self { live })
    }

    /// A copy of `state` as a `Checkers` or a `Fission`.
    pub(crate) fn wrap<'py>(py: Python<'py>, state: &GameState) -> PyResult<Bound<'py, Self>> {
        Self::of(state)?.instance(py)
    }

    /// It as an instance of its game's class.
    pub(crate) fn instance(self, py: Python<'_>) -> PyResult<Bound<'_, Self>> {
        let is_fission = arguments::is_fission(self.profile());
        let base = PyClassInitializer::from(self);
        Ok(match is_fission {
            true => Bound::new(py, base.add_subclass(Fission))?.into_super(),
            false => Bound::new(py, base.add_subclass(Checkers))?.into_super(),
        })
    }

    /// A copy of it, with its history.
    pub(crate) fn state(&self) -> GameState {
        self.history().duplicate()
    }

    pub(crate) fn history(&self) -> &dyn AnyHistory {
        self.live.history()
    }

    fn profile(&self) -> &Profile {
        self.history().profile()
    }

    /// The legal move that `given` means, which is a `Move` or text.
    pub(crate) fn resolve(&self, given: &Bound<'_, PyAny>) -> PyResult<Move> {
        if let Ok(text) = given.cast::<PyString>() {
            return self.parse_move(&text.to_string_lossy());
        }
        let Ok(chosen) = given.cast::<Move>().map(Bound::get) else {
            let complaint = format!(
                "a move is a Move or a str, not {}",
                given.get_type().name()?
            );
            return Err(PyTypeError::new_err(complaint));
        };
        if self.live.owns(chosen) {
            return Ok(chosen.clone());
        }
        let found = self.live.find(&chosen.route(), self.profile().notation);
        found.map_err(|refusal| illegal(&chosen.to_string(), &refusal))
    }

    /// The index of the kind of piece that is called `name`.
    fn kind_named(&self, name: &str) -> PyResult<usize> {
        let names = || self.profile().looks.iter().map(|it| it.name.to_string());
        let found = names().position(|it| it == name);
        found.ok_or_else(|| arguments::none_of("kind", name, names()))
    }
}

#[pymethods]
impl Board {
    /// A new list of the legal moves, in a fixed order. A draw does not empty it.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.live.legal(py)
    }

    /// Plays a `Move`, or text such as "32-28" or "c3 d4", and returns the `Move`.
    ///
    /// Raises `IllegalMoveError` with the rule that it breaks, or `InvalidMoveError` for text
    /// that is no move. The board is then as it was.
    #[pyo3(signature = (chosen, /))]
    fn push<'py>(&mut self, chosen: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Move>> {
        if let Ok(listed) = chosen.cast_exact::<Move>()
            && self.live.play(listed.get())
        {
            return Ok(listed.clone());
        }
        let found = self.resolve(chosen)?;
        self.live.play(&found);
        Bound::new(chosen.py(), found)
    }

    /// Takes back the last move and returns it. Raises `IndexError` if there is none.
    fn pop(&mut self) -> PyResult<Move> {
        let undone = self.live.undo();
        undone.ok_or_else(|| PyIndexError::new_err("there is no move to take back"))
    }

    /// The legal move that `text` means, without playing it. It raises as `push` does.
    fn parse_move(&self, text: &str) -> PyResult<Move> {
        let read = self.profile().read_move(text);
        let (written, notation) = read.map_err(|it| InvalidMoveError::new_err(it.to_string()))?;
        let path = self.history().complete(&written, notation);
        let found = path.and_then(|path| self.live.find(&path, notation));
        found.map_err(|refusal| illegal(text, &refusal))
    }

    /// Whether `push` would take this `Move` or text.
    #[pyo3(signature = (chosen, /))]
    fn is_legal(&self, chosen: &Bound<'_, PyAny>) -> PyResult<bool> {
        match self.resolve(chosen) {
            Err(error) if error.is_instance_of::<PyTypeError>(chosen.py()) => Err(error),
            found => Ok(found.is_ok()),
        }
    }

    /// A new list of the moves that have been played.
    #[getter]
    pub(crate) fn move_stack(&self) -> Vec<Move> {
        self.live.root().line(&self.history().paths())
    }

    /// The number of moves that have been played, counting both players'.
    #[getter]
    fn ply(&self) -> usize {
        self.history().plies()
    }

    /// The position as text, which `Checkers` and `Fission` take as `fen`.
    #[getter]
    fn fen(&self) -> String {
        self.history().position_text()
    }

    /// The colour to move: "red", "white", "black" or "blue".
    #[getter]
    fn turn(&self) -> String {
        colour(self.profile(), self.history().side_to_move())
    }

    /// The index of `turn` in `colours`: 0 for the first mover, and 1 for the other.
    #[getter]
    fn side(&self) -> usize {
        self.history().side_to_move().index()
    }

    /// The players' colours, the first mover's first.
    #[getter]
    fn colours(&self) -> (String, String) {
        Side::BOTH.map(|side| colour(self.profile(), side)).into()
    }

    /// "checkers" or "fission".
    #[getter]
    fn game(&self) -> String {
        self.profile().game.to_lowercase()
    }

    /// The name of the rule set, with any house rules.
    #[getter]
    fn rules(&self) -> &str {
        &self.profile().rules
    }

    /// The rules in force, a sentence or two to an entry.
    #[getter]
    fn articles(&self) -> Vec<String> {
        Vec::from_iter(self.profile().articles.iter().map(ToString::to_string))
    }

    /// The width and the height, in squares.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.profile().size.width, self.profile().size.height)
    }

    /// How the rules have ended the game, or `None` while it goes on.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Value<'py>>> {
        values::result(py, self.profile(), self.history().outcome())
    }

    /// The draw that may be claimed, in casual Checkers and in Fission, or else `None`.
    #[getter]
    fn claim<'py>(&self, py: Python<'py>) -> PyResult<Option<Value<'py>>> {
        values::result(py, self.profile(), self.history().claim())
    }

    /// Whether there is a `result`, or with `claim_draw` also a `claim`.
    #[pyo3(signature = (*, claim_draw = false))]
    fn is_game_over(&self, claim_draw: bool) -> bool {
        self.history().outcome().is_some() || claim_draw && self.history().claim().is_some()
    }

    /// Whether the side to move must capture.
    #[getter]
    fn must_capture(&self) -> bool {
        self.history().must_capture()
    }

    /// Every piece, row by row from the top left.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Vec<Value<'py>>> {
        values::pieces(py, self.profile(), self.history().board().pieces())
    }

    /// The piece on the square with this number or name, or `None` if it is empty.
    fn piece_at<'py>(&self, square: &Value<'py>) -> PyResult<Option<Value<'py>>> {
        let read = self.profile().read_square(&square.str()?.to_string_lossy());
        let place = read.map_err(|it| InvalidMoveError::new_err(it.to_string()))?;
        let piece = self.history().board()[place].map(|piece| (place, piece));
        Ok(values::pieces(square.py(), self.profile(), piece.into_iter())?.pop())
    }

    /// How many pieces `colour` has: all of them, or those of one `kind`, such as "king".
    #[pyo3(signature = (colour, kind = None))]
    fn count(&self, colour: &str, kind: Option<&str>) -> PyResult<usize> {
        let side = arguments::side(self.profile(), colour)?;
        let kind = kind.map(|name| self.kind_named(name)).transpose()?;
        let counts =
            |it: &Piece| it.side == side && kind.is_none_or(|kind| kind == usize::from(it.kind));
        let board = self.history().board();
        Ok(board.pieces().filter(|(_, piece)| counts(piece)).count())
    }

    /// An independent copy, with the moves that have been played.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        self.clone().instance(py)
    }

    /// A picture of the position, with the first mover at the bottom unless it is `flipped`.
    #[pyo3(signature = (*, flipped = false))]
    fn svg(&self, flipped: bool) -> String {
        Svg::of(&self.state(), flipped, &Language::english()).to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(false)
    }

    fn __copy__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        self.copy(py)
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__<'py>(&self, memo: &Value<'py>) -> PyResult<Bound<'py, Self>> {
        self.copy(memo.py())
    }

    fn __hash__(&self) -> u64 {
        self.history().key()
    }

    fn __str__(&self) -> String {
        let (profile, board) = (self.profile(), self.history().board());
        let sign = |cell: &Option<Piece>| cell.map_or('.', |it| profile.letter(it)).to_string();
        let rows = board.rows().map(|row| Vec::from_iter(row.iter().map(sign)));
        Vec::from_iter(rows.map(|signs| signs.join(" "))).join("\n")
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let call = arguments::for_class(py, self.profile(), Some(self.fen()))?;
        Ok(format!("{}{}", self.profile().game, call.repr()?))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let (py, board) = (this.py(), this.try_borrow()?);
        let call = arguments::for_class(py, board.profile(), board.history().custom_start())?;
        let moves = Vec::from_iter(board.move_stack().iter().map(Move::to_string));
        (this.get_type(), call, moves).into_pyobject(py)
    }

    fn __setstate__(&mut self, moves: Vec<Value<'_>>) -> PyResult<()> {
        moves.iter().try_for_each(|it| self.push(it).map(drop))
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        let live = self.live.duplicate();
        Self { live }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let (mine, theirs) = (self.history(), other.history());
        mine.key() == theirs.key()
            && mine.profile().rules == theirs.profile().rules
            && mine.board() == theirs.board()
    }
}
