//! One game in progress.

use damson_core::{Board, GameState, Notation, Outcome, Path, Profile, Refusal, Side, Tally, Turn};

/// Why a move was not played.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Rejection {
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

/// What came of asking for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawStep {
    /// The game is over: the draw was claimed by right, or accepted.
    Ended,
    /// The other player must answer.
    Offered,
}

/// Owns a game's history, undo, draw offers and totals. It does no I/O.
#[derive(Clone, Debug)]
pub(crate) struct Referee {
    state: GameState,
    /// What every display reads.
    board: Board,
    turns: Vec<Turn>,
    /// Turns taken back, the latest last.
    undone: Vec<Turn>,
    outcome: Option<Outcome>,
    /// Whether the players ended the game, and not a move.
    declared: bool,
    /// The player whose offer of a draw awaits an answer.
    offer: Option<Side>,
}

impl Referee {
    /// A game from the start position of `state`. Any moves in it are dropped.
    pub(crate) fn new(mut state: GameState) -> Self {
        state.rewind(0);
        Self {
            board: state.board(),
            outcome: state.outcome(),
            state,
            turns: Vec::new(),
            undone: Vec::new(),
            declared: false,
            offer: None,
        }
    }

    /// The game after `paths`. As in a record, they may go on past an automatic draw.
    pub(crate) fn replaying<'a>(
        start: GameState,
        paths: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Refusal> {
        let mut referee = Self::new(start);
        for path in paths {
            let turn = referee.state.play(path)?;
            referee.turns.push(turn);
        }
        referee.refresh();
        Ok(referee)
    }

    pub(crate) fn state(&self) -> &GameState {
        &self.state
    }

    /// The game as it was before the first move.
    pub(crate) fn start(&self) -> GameState {
        let mut start = self.state.clone();
        start.rewind(0);
        start
    }

    pub(crate) fn profile(&self) -> &Profile {
        self.state.profile()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn side_to_move(&self) -> Side {
        self.state.side_to_move()
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub(crate) fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether the players ended the game, and not a move.
    pub(crate) fn is_declared(&self) -> bool {
        self.declared
    }

    /// The player whose offer of a draw awaits an answer.
    pub(crate) fn offer(&self) -> Option<Side> {
        self.offer
    }

    /// Plays the move that `path` means. A rejection, written in `notation`, changes nothing.
    pub(crate) fn play(&mut self, path: &Path, notation: Notation) -> Result<Turn, Rejection> {
        if self.outcome.is_some() {
            return Err(Rejection::GameOver);
        }
        let turn = self.state.resolve(path, notation)?;
        if self.undone.pop().as_ref() != Some(&turn) {
            self.undone.clear();
        }
        Ok(self.advance(&turn.path)?)
    }

    /// The legal moves that go on from where the move that `path` means would stop.
    pub(crate) fn continuations(&self, path: &Path, notation: Notation) -> Vec<Turn> {
        let (true, Ok(short)) = (self.profile().jumps, self.state.resolve(path, notation)) else {
            return Vec::new();
        };
        let mut longer = self.state.legal_paths();
        longer.retain(|turn| *turn != short && turn.hops.starts_with(&short.hops));
        longer
    }

    /// Takes back a resignation or an agreed draw, or else the last turn. Says whether there was
    /// anything to take back.
    pub(crate) fn undo(&mut self) -> bool {
        if !self.declared {
            let Some(turn) = self.turns.pop() else {
                return false;
            };
            self.undone.push(turn);
            self.state.rewind(self.turns.len());
        }
        self.refresh();
        true
    }

    /// Plays again the turn that was last taken back, if nothing else has been played since.
    pub(crate) fn redo(&mut self) -> Option<Turn> {
        let turn = self.undone.pop_if(|_| !self.declared)?;
        self.advance(&turn.path).ok()
    }

    /// `side` asks for a draw: a claim if the rules give one, else an offer, or the acceptance of
    /// the other player's.
    pub(crate) fn draw(&mut self, side: Side) -> DrawStep {
        let accepted = self.offer == Some(side.opponent());
        let agreed = || accepted.then(|| Outcome::new(None, "The players agree to a draw"));
        match self.state.claim().or_else(agreed) {
            Some(outcome) => self.declare(outcome),
            None if self.outcome.is_none() => self.offer = Some(side),
            None => {}
        }
        self.offer.map_or(DrawStep::Ended, |_| DrawStep::Offered)
    }

    pub(crate) fn decline_draw(&mut self) {
        self.offer = None;
    }

    pub(crate) fn resign(&mut self, side: Side) {
        let reason = format!("{} resigns", self.profile().name(side));
        self.declare(Outcome::new(Some(side.opponent()), reason));
    }

    /// Ends the game with `outcome`, unless it has ended already.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        self.declared |= self.outcome.is_none();
        self.outcome.get_or_insert(outcome);
        self.offer = None;
    }

    /// What the totals are of, and each side's, by [`Side::index`].
    pub(crate) fn totals(&self) -> (&'static str, [usize; 2]) {
        let taken_by = |side| {
            let turns = self.turns.iter().filter(|turn| turn.side == side);
            turns.flat_map(Turn::removed).count()
        };
        let left_to = |side| self.board.pieces().filter(|(_, p)| p.side == side).count();
        match self.profile().tally {
            Tally::Captured => ("Captured", Side::BOTH.map(taken_by)),
            _ => ("Stones", Side::BOTH.map(left_to)),
        }
    }

    /// The totals as one line: `Captured: Red 2, White 1`.
    pub(crate) fn totals_line(&self) -> String {
        let (label, totals) = self.totals();
        let total = |side: Side| format!("{} {}", self.profile().name(side), totals[side.index()]);
        format!("{label}: {}", Side::BOTH.map(total).join(", "))
    }

    fn advance(&mut self, path: &Path) -> Result<Turn, Refusal> {
        let turn = self.state.play(path)?;
        self.turns.push(turn.clone());
        self.refresh();
        Ok(turn)
    }

    fn refresh(&mut self) {
        self.board = self.state.board();
        self.outcome = self.state.outcome();
        self.declared = false;
        self.offer = None;
    }
}
