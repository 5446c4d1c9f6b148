//! The rules, at one place in a game's tree.

use crate::tree::{GameTree, NodeId};
use damson_core::{Board, GameState, Notation, Outcome, Path, Profile, Side, Tally, Turn};
use damson_text::Message;

/// One position of a game with the moves that led to it, as the rules see them.
#[derive(Clone, Debug)]
pub struct Referee {
    node: NodeId,
    state: GameState,
    board: Board,
    turns: Vec<Turn>,
    /// The pieces that each side's moves have removed.
    taken: [usize; 2],
    outcome: Option<Outcome>,
}

impl Referee {
    /// The referee of `start`, which must have no moves.
    pub(crate) fn new(start: GameState) -> Self {
        Self {
            node: GameTree::ROOT,
            board: start.board(),
            outcome: start.outcome(),
            state: start,
            turns: Vec::new(),
            taken: [0; 2],
        }
    }

    /// Its place in the tree.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The game so far.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The game as it was after its first `plies`.
    pub(crate) fn state_after(&self, plies: usize) -> GameState {
        let mut state = self.state.clone();
        state.rewind(plies);
        state
    }

    /// The game's names, colours and notation.
    pub fn profile(&self) -> &Profile {
        self.state.profile()
    }

    /// The pieces, which every display reads.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player whose turn it is.
    pub fn side_to_move(&self) -> Side {
        self.state.side_to_move()
    }

    /// The moves from the start.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The result, if the rules end the game here.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The legal moves that go on from where the move that `path` means would stop.
    pub fn continuations(&self, path: &Path) -> Vec<Turn> {
        let short = self.state.resolve(path, Notation::Coordinates).ok();
        let captures = |turn: &Turn| self.profile().has_jumps() && turn.captures();
        let Some(short) = short.filter(captures) else {
            return Vec::new();
        };
        let mut longer = self.state.legal_paths();
        longer.retain(|turn| *turn != short && turn.hops.starts_with(&short.hops));
        longer
    }

    /// What the totals are of, and each side's, by [`Side::index`].
    pub fn totals(&self) -> (&Message, [usize; 2]) {
        let left_to = |side| self.board.pieces().filter(|(_, p)| p.side == side).count();
        let counts = match self.profile().tally {
            Tally::Captured => self.taken,
            Tally::Left => Side::BOTH.map(left_to),
        };
        (&self.profile().words.totals, counts)
    }

    /// Goes to `target` by way of the last position that its line shares with this one.
    pub(crate) fn go(&mut self, tree: &GameTree, target: NodeId) {
        let (mut here, mut there, mut ahead) = (self.node, target, Vec::new());
        while here != there {
            if tree[there].depth > tree[here].depth {
                ahead.extend(&tree[there].ply);
                there = tree.parent(there);
            } else {
                here = tree.parent(here);
            }
        }
        self.rewind(tree[here].depth);
        ahead.iter().rev().for_each(|ply| self.advance(&ply.path));
        (self.node, self.board, self.outcome) = (target, self.state.board(), self.state.outcome());
    }

    fn rewind(&mut self, plies: usize) {
        if plies < self.turns.len() {
            for turn in self.turns.drain(plies..) {
                self.taken[turn.side.index()] -= turn.removed().count();
            }
            self.state.rewind(plies);
        }
    }

    /// A tree holds only legal moves.
    fn advance(&mut self, path: &Path) {
        if let Ok(turn) = self.state.play(path) {
            self.taken[turn.side.index()] += turn.removed().count();
            self.turns.push(turn);
        }
    }
}
