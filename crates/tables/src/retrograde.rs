//! Retrograde analysis of positions that can follow each other in circles.

use crate::value::Value;

/// One position of the set. A move is *inner* if it stays in the set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The best of the moves whose value is known.
    pub(crate) best: Value,
    /// The inner moves whose value is not.
    pub(crate) open: u8,
    /// A win or a loss that takes more plies than this counts as a draw.
    pub(crate) ply_limit: u8,
}

impl Node {
    /// The limit that never runs out.
    pub(crate) const ENDLESS: u8 = u8::MAX;
    /// A position before any of its moves is counted.
    pub(crate) const UNMOVED: Self = Self::closed(Value::LOST);

    /// A position that is worth `best` whatever the others are.
    pub(crate) const fn closed(best: Value) -> Self {
        Self {
            best,
            open: 0,
            ply_limit: Self::ENDLESS,
        }
    }

    fn is_decisive(self) -> bool {
        self.best.is_win() || self.best.is_loss() && self.open == 0
    }

    /// Its value once the analysis has run. Endless play is a draw.
    pub(crate) fn value(self) -> Value {
        if self.open == 0 {
            self.best
        } else {
            Value::DRAW
        }
    }

    /// Takes in the value of one inner move, and says whether that gave it a new distance.
    #[inline]
    fn learn(&mut self, offer: Value) -> bool {
        if self.open == 0 {
            return false;
        }
        let is_quicker_win = offer.is_win() && offer > self.best;
        self.best = self.best.max(offer);
        self.open -= 1;
        is_quicker_win || self.open == 0 && self.best.is_loss()
    }
}

/// A set of positions, whose values spread backward from the nearest results to the farthest.
#[derive(Default)]
pub(crate) struct Retrograde {
    pub(crate) nodes: Vec<Node>,
    /// The nodes that seem to be decided at each distance.
    due: Vec<Vec<u32>>,
}

impl Retrograde {
    /// Gives every node its value. `sources` adds to a list each node that has an inner move to a
    /// given one. It may also add nodes that have no inner move at all.
    pub(crate) fn run(&mut self, sources: impl Fn(usize, &mut Vec<u32>)) {
        for index in 0..self.nodes.len() {
            if self.nodes[index].is_decisive() {
                self.schedule(index as u32);
            }
        }
        let (mut plies, mut earlier) = (0, Vec::new());
        while plies < self.due.len() {
            while let Some(index) = self.due[plies].pop() {
                if let Some(value) = self.settle(index as usize, plies) {
                    sources(index as usize, &mut earlier);
                    self.spread(value.before(), &mut earlier);
                }
            }
            plies += 1;
        }
    }

    fn schedule(&mut self, index: u32) {
        let plies = usize::from(self.nodes[index as usize].best.plies());
        if plies >= self.due.len() {
            self.due.resize_with(plies + 1, Vec::new);
        }
        self.due[plies].push(index);
    }

    /// Closes a node, and returns its value if that is a win or a loss in `plies`.
    #[inline]
    fn settle(&mut self, index: usize, plies: usize) -> Option<Value> {
        let node = &mut self.nodes[index];
        node.open = 0;
        if usize::from(node.best.plies()) != plies {
            return None;
        }
        if node.ply_limit != Node::ENDLESS && plies > usize::from(node.ply_limit) {
            node.best = Value::DRAW;
            return None;
        }
        Some(node.best)
    }

    #[inline]
    fn spread(&mut self, offer: Value, earlier: &mut Vec<u32>) {
        for index in earlier.drain(..) {
            if self.nodes[index as usize].learn(offer) {
                self.schedule(index);
            }
        }
    }
}
