//! The search for a defence on a [`Field`], where mirror images and both colours share a key.

use super::StoneOracle;
use super::field::{Field, Slide};
use super::force::Forces;
use super::mirrors::Keys;
use super::placing::Placing;
use crate::model::{Leaf, Model, Role};
use crate::state::State;
use crate::value::Value;
use damson_core::Game;
use damson_draughts::Bits;
use damson_fission::Fission;

pub(crate) struct Bitboards<'a> {
    pub(super) oracle: &'a StoneOracle,
    pub(super) field: &'a Field,
}

#[derive(Clone, Copy)]
pub(crate) struct Node {
    placing: Placing,
    /// They take the attacker's sets first, whoever moves.
    keys: Keys,
    /// The attacker's and the defender's.
    stones: [u32; 2],
    role: Role,
}

impl Node {
    /// The place of one of the placing's sets if the attacker's come first.
    #[inline]
    fn by_role(&self, set: usize) -> usize {
        match self.role {
            Role::Attacker => set,
            Role::Defender => (set + Placing::KINDS) % Placing::SETS,
        }
    }

    /// Whether the attacker wins if the side to move has `value`.
    #[inline]
    fn attacker_wins(&self, value: Value) -> bool {
        match self.role {
            Role::Attacker => value.is_win(),
            Role::Defender => value.is_loss(),
        }
    }

    #[inline]
    fn remove(&mut self, field: &Field, squares: u64) {
        for bit in (squares & self.placing.occupied()).indices() {
            let set = self.by_role(self.placing.set_at(bit));
            self.keys.toggle(field.keys(bit, set));
            self.stones[set / Placing::KINDS] -= 1;
        }
        self.placing = self.placing.without(squares);
    }

    /// Moves the stone that is on one of two `squares` to the other.
    #[inline]
    fn shift(&mut self, field: &Field, squares: u64) {
        let set = self
            .placing
            .set_at((squares & self.placing.occupied()).first());
        for bit in [squares.first(), squares.ilog2()] {
            self.keys.toggle(field.keys(bit, self.by_role(set)));
        }
        let moved = |stones: u64| if stones & squares == 0 { 0 } else { squares };
        self.placing.0 = self.placing.0.map(|stones| stones ^ moved(stones));
    }
}

impl Model<Fission> for Bitboards<'_> {
    type Node = Node;
    type Move = Slide;

    fn node(&self, state: &State<Fission>, role: Role) -> Node {
        let mut node = Node {
            placing: self.field.placing(&self.oracle.game, &state.position),
            keys: Keys::default(),
            stones: [0; 2],
            role,
        };
        for bit in node.placing.occupied().indices() {
            let set = node.by_role(node.placing.set_at(bit));
            node.keys.toggle(self.field.keys(bit, set));
            node.stones[set / Placing::KINDS] += 1;
        }
        node
    }

    fn write(&self, node: &Node) -> String {
        let game = &self.oracle.game;
        game.write_position(&self.field.position(game, &node.placing))
    }

    #[inline]
    fn key(&self, node: &Node) -> u64 {
        node.keys.least()
    }

    #[inline]
    fn pieces(&self, node: &Node) -> [u32; 2] {
        node.stones
    }

    #[inline]
    fn known(&self, node: &Node) -> Option<bool> {
        let [attacker, defender] = node.stones;
        if let Some(value) = Forces::result_of([attacker as usize, defender as usize]) {
            return Some(value.is_win());
        }
        let has_table = attacker + defender <= self.oracle.most_stones;
        let value = has_table.then(|| self.oracle.value(&node.placing))??;
        Some(node.attacker_wins(value))
    }

    #[inline]
    fn expand(&self, node: &Node, moves: &mut Vec<Slide>) -> Option<Leaf> {
        moves.clear();
        self.field.slides(&node.placing, |slide| moves.push(slide));
        (moves.is_empty()).then(|| Leaf::Over(node.attacker_wins(self.field.blocked)))
    }

    #[inline]
    fn is_capture(&self, _node: &Node, chosen: Slide) -> bool {
        chosen.collides
    }

    #[inline(always)]
    fn after(&self, node: &Node, chosen: Slide) -> Node {
        let mut child = *node;
        match chosen.collides {
            true => child.remove(self.field, chosen.squares),
            false => child.shift(self.field, chosen.squares),
        }
        child.placing = child.placing.turned();
        child.role = match node.role {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        };
        child
    }
}
