//! A game as the search for a defence sees it.

use crate::oracle::{Known, Oracle};
use crate::state::State;
use damson_core::{Game, Side};

/// The part that the side to move has in a defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It tries to win.
    Attacker,
    /// It is content with a draw.
    Defender,
}

/// The rules in whatever form is fastest, with the tables that there are so far.
pub(crate) trait Model<G: Game> {
    type Node: Clone;
    type Move: Copy;

    fn node(&self, state: &State<G>, role: Role) -> Self::Node;

    /// A position with the same value as `node`, in the game's own words.
    fn write(&self, node: &Self::Node) -> String;

    /// A hash that only nodes of the same value share. The attacker must be to move.
    fn key(&self, node: &Self::Node) -> u64;

    /// The attacker's pieces and the defender's.
    fn pieces(&self, node: &Self::Node) -> [u32; 2];

    /// Whether the attacker can force a win, if that is known without listing the moves.
    fn known(&self, node: &Self::Node) -> Option<bool>;

    /// Lists the moves, or else says why there are none to search.
    fn expand(&self, node: &Self::Node, moves: &mut Vec<Self::Move>) -> Option<Leaf>;

    fn is_capture(&self, node: &Self::Node, chosen: Self::Move) -> bool;

    fn after(&self, node: &Self::Node, chosen: Self::Move) -> Self::Node;
}

/// A position whose moves are not searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaf {
    /// The game is over, and the attacker has won or has not.
    Over(bool),
    /// It has more than [`Leaf::MOST_MOVES`].
    TooWide,
}

impl Leaf {
    /// No proof could be finished with more, and on a large board they would take megabytes.
    pub(crate) const MOST_MOVES: u64 = 256;
}

/// Any game, through its own rules.
pub(crate) struct Plain<'a, G, O> {
    pub(crate) game: &'a G,
    pub(crate) oracle: &'a O,
}

pub(crate) struct PlainNode<G: Game> {
    state: State<G>,
    attacker: Side,
}

impl<G: Game> Clone for PlainNode<G> {
    fn clone(&self) -> Self {
        let state = State::new(&self.state.position, self.state.clock);
        Self { state, ..*self }
    }
}

impl<G: Game, O: Oracle<G>> Model<G> for Plain<'_, G, O> {
    type Node = PlainNode<G>;
    type Move = G::Move;

    fn node(&self, state: &State<G>, role: Role) -> Self::Node {
        let mover = self.game.side_to_move(&state.position);
        let attacker = match role {
            Role::Attacker => mover,
            Role::Defender => mover.opponent(),
        };
        let state = State::new(&state.position, state.clock);
        PlainNode { state, attacker }
    }

    fn write(&self, node: &Self::Node) -> String {
        self.game.write_position(&node.state.position)
    }

    fn key(&self, node: &Self::Node) -> u64 {
        self.oracle.key(&node.state.position, node.state.clock)
    }

    fn pieces(&self, node: &Self::Node) -> [u32; 2] {
        let sides = [node.attacker, node.attacker.opponent()];
        sides.map(|side| self.oracle.pieces(&node.state.position, side))
    }

    fn known(&self, PlainNode { state, attacker }: &Self::Node) -> Option<bool> {
        let mover = self.game.side_to_move(&state.position);
        match self.oracle.know(&state.position, state.clock) {
            Known::Exactly(value) => Some(value.winner(mover) == Some(*attacker)),
            Known::NoWinFor(side) => (side == *attacker).then_some(false),
            Known::Nothing => None,
        }
    }

    fn expand(&self, node: &Self::Node, moves: &mut Vec<G::Move>) -> Option<Leaf> {
        if self.game.count_moves(&node.state.position, moves) > Leaf::MOST_MOVES {
            return Some(Leaf::TooWide);
        }
        let value = node.state.expand(self.game, moves)?;
        let winner = value.winner(self.game.side_to_move(&node.state.position));
        Some(Leaf::Over(winner == Some(node.attacker)))
    }

    fn is_capture(&self, node: &Self::Node, chosen: G::Move) -> bool {
        self.oracle.gain(&node.state.position, chosen).is_some()
    }

    fn after(&self, node: &Self::Node, chosen: G::Move) -> Self::Node {
        let state = node.state.after(self.game, chosen);
        PlainNode { state, ..*node }
    }
}
