//! Works out the tables of some forces, with either side to move.

use super::field::Field;
use super::force::Forces;
use super::index::Index;
use super::placing::Placing;
use super::{StoneOracle, Table};
use crate::retrograde::{Node, Retrograde};
use crate::value::Value;
use rayon::prelude::*;

/// The placings of some forces, then those of their turned twin if that differs.
pub(super) struct Pair<'a> {
    smaller: &'a StoneOracle,
    field: &'a Field,
    indices: Vec<Index>,
    /// The placings of each index.
    length: usize,
}

impl<'a> Pair<'a> {
    /// `smaller` must have a table for all that a collision can leave of `forces`.
    pub(super) fn new(smaller: &'a StoneOracle, field: &'a Field, forces: Forces) -> Self {
        let index = |turn| Index::new(turn, field.squares());
        Self {
            smaller,
            field,
            indices: forces.turns().into_iter().map(index).collect(),
            length: forces.placings(field.squares()),
        }
    }

    /// A table for each of [`Forces::turns`]. They are worthless if the work was stopped.
    pub(super) fn solve(self) -> Vec<Table> {
        let mut analysis = Retrograde::default();
        for index in &self.indices {
            let ranks = (0..self.length as u32).into_par_iter();
            analysis
                .nodes
                .par_extend(ranks.map(|rank| self.node(index, rank)));
        }
        analysis.run(|node, sources| self.sources(node, sources));
        let table = |(index, nodes): (Index, &[Node])| Table {
            index,
            values: nodes.iter().map(|node| node.value()).collect(),
        };
        let halves = analysis.nodes.chunks(self.length);
        self.indices.into_iter().zip(halves).map(table).collect()
    }

    #[inline]
    fn node(&self, index: &Index, rank: u32) -> Node {
        if self.smaller.stop.is_requested() {
            return Node::closed(Value::DRAW);
        }
        let (mut node, placing) = (Node::UNMOVED, index.placing(rank));
        self.field.slides(&placing, |slide| match slide.collides {
            true => node.best = node.best.max(self.collision(&placing, slide.squares)),
            false => node.open += 1,
        });
        if node.open == 0 && node.best == Value::LOST {
            node.best = self.field.blocked;
        }
        node
    }

    /// What it is worth to the side to move to clear `squares`.
    #[inline]
    fn collision(&self, placing: &Placing, squares: u64) -> Value {
        let value = self.smaller.value(&placing.without(squares).turned());
        value.expect("smaller tables come first").before()
    }

    #[inline]
    fn sources(&self, node: usize, sources: &mut Vec<u32>) {
        if self.smaller.stop.is_requested() {
            return;
        }
        let half = usize::from(node >= self.length);
        let other = self.indices.len() - 1 - half;
        let placing = self.indices[half].placing((node - half * self.length) as u32);
        self.field.sources(&placing, |source| {
            sources.push((other * self.length + self.indices[other].rank(&source)) as u32);
        });
    }
}
