//! Works out one table.

use super::cache::TableCache;
use super::entry::Entry;
use super::group::Group;
use super::material::Material;
use super::table::Table;
use crate::retrograde::{Node, Retrograde};
use crate::value::Value;
use damson_core::{Game, Side};
use damson_draughts::{Bits, Clock, Draughts, Layout, Move, Position};
use rayon::prelude::*;
use std::sync::Arc;

/// What one thread reuses from group to group.
struct Scratch<B> {
    lengths: Retrograde,
    stretches: Retrograde,
    moves: Vec<Move<B>>,
}

impl<B> Scratch<B> {
    fn new() -> Self {
        Self {
            lengths: Retrograde::default(),
            stretches: Retrograde::default(),
            moves: Vec::new(),
        }
    }
}

/// Fills in a table from those that its captures and crownings lead to.
pub(super) struct Builder<'a, L: Layout> {
    game: &'a Draughts<L>,
    cache: &'a TableCache<L>,
    /// By their materials' codes.
    successors: Vec<Option<Arc<Table<L>>>>,
    table: Table<L>,
    board: L::Bits,
}

impl<'a, L: Layout> Builder<'a, L> {
    /// `None` unless every table that a move leads to from `material` can be had.
    pub(super) fn new(cache: &'a TableCache<L>, material: Material) -> Option<Self> {
        let (game, mut successors) = (&cache.game, vec![None; Material::CODES]);
        for next in cache.scope.successors(material) {
            successors[next.code()] = Some(cache.whole(next)?);
        }
        let squares = game.profile().size.squares();
        let bits = squares.filter_map(|square| game.index(square));
        Some(Self {
            game,
            cache,
            successors,
            table: Table::new(game, material),
            board: bits.fold(L::Bits::NONE, |set, bit| set | L::Bits::only(bit)),
        })
    }

    /// The table, unless the cache was abandoned meanwhile.
    ///
    /// Men never step back, so groups are solved from the most advanced men to the least, and those
    /// that are level with each other side by side.
    pub(super) fn build(self) -> Option<Table<L>> {
        let mut waves = vec![Vec::new(); L::SIDE * self.cache.scope.most];
        for men in Group::all_men(&self.table).filter(|men| !(men[0] & men[1]).any()) {
            waves[self.steps_to_crown(men)].push(men);
        }
        let solve = |scratch: &mut Scratch<L::Bits>, men| {
            let group = Group::new(self.game, &self.table, men, self.board);
            (!self.cache.is_abandoned()).then(|| self.solve(&group, scratch))
        };
        for wave in waves {
            wave.into_par_iter()
                .try_for_each_init(Scratch::new, solve)?;
        }
        (!self.cache.is_abandoned()).then_some(self.table)
    }

    fn steps_to_crown(&self, [first, second]: [L::Bits; 2]) -> usize {
        let row = |bit| self.game.square(bit).row;
        let upward: usize = first.indices().map(row).sum();
        let downward: usize = second.indices().map(|bit| L::SIDE - 1 - row(bit)).sum();
        upward + downward
    }

    fn solve(&self, group: &Group<L>, scratch: &mut Scratch<L::Bits>) {
        let (lengths, stretches) = (&mut scratch.lengths, &mut scratch.stretches);
        lengths.nodes.clear();
        stretches.nodes.clear();
        group.each(|position| {
            let [length, stretch] = match position {
                Some(at) if !self.cache.is_abandoned() => self.nodes(&at, &mut scratch.moves),
                _ => [Node::closed(Value::DRAW); 2],
            };
            lengths.nodes.push(length);
            stretches.nodes.push(stretch);
        });
        lengths.run(|index, sources| self.sources(group, index, sources));
        stretches.run(|index, sources| self.sources(group, index, sources));
        self.store(group, &lengths.nodes, &stretches.nodes);
    }

    /// With like armies, the second mover's half falls outside the table: it is another group's first.
    fn store(&self, group: &Group<L>, lengths: &[Node], stretches: &[Node]) {
        let entry = |(length, stretch): (&Node, &Node)| Entry::new(length.value(), stretch.value());
        let half = lengths.len() / Side::BOTH.len();
        for turn in Side::BOTH.map(Side::index) {
            let pairs = lengths.iter().zip(stretches).skip(turn * half).take(half);
            let start = turn * self.table.index.placings() + group.start();
            self.table.fill(start, pairs.map(entry));
        }
    }

    /// One group of kings can take seconds, so even it is given up once the cache is abandoned.
    #[inline]
    fn sources(&self, group: &Group<L>, index: usize, sources: &mut Vec<u32>) {
        if !self.cache.is_abandoned() {
            group.sources(index, sources);
        }
    }

    /// The nodes of `position` for its length and its stretch.
    fn nodes(&self, position: &Position<L::Bits>, moves: &mut Vec<Move<L::Bits>>) -> [Node; 2] {
        let clock = self.game.start_clock(position);
        self.game.moves(position, moves);
        let end = self.cache.end();
        match (moves.is_empty(), self.game.drawn_by(clock)) {
            (true, _) => [end, end.at_once()].map(Node::closed),
            (false, Some(_)) => [Node::closed(Value::DRAW); 2],
            (false, None) => self.open_nodes(position, clock, moves),
        }
    }

    #[inline]
    fn open_nodes(
        &self,
        position: &Position<L::Bits>,
        clock: Clock,
        moves: &[Move<L::Bits>],
    ) -> [Node; 2] {
        let [mut length, mut stretch] = [Node::UNMOVED; 2];
        for chosen in moves.iter().copied() {
            if self.game.is_progress(position, chosen) {
                let values = self.exit(*position, clock, chosen);
                length.best = length.best.max(values[0]);
                stretch.best = stretch.best.max(values[1]);
            } else {
                length.open += 1;
            }
        }
        stretch.open = length.open;
        stretch.ply_limit = self.cache.room(clock, 0);
        [length, stretch]
    }

    /// The length and the stretch that follow from `chosen`, a move that leaves its group.
    #[inline]
    fn exit(
        &self,
        mut position: Position<L::Bits>,
        clock: Clock,
        chosen: Move<L::Bits>,
    ) -> [Value; 2] {
        self.game.play(&mut position, chosen);
        let entry = if chosen.crowns() || chosen.taken().any() {
            self.successor(&position)
        } else {
            self.table.entry(self.game, &position)
        };
        let mut stretch = entry.stretch();
        if stretch != Value::DRAW && self.starts_afresh(clock, chosen, &position) {
            stretch = stretch.at_once();
        }
        [entry.length().before(), stretch.before()]
    }

    /// The entry of `position`, which a capture or a crowning has led to.
    #[inline]
    fn successor(&self, position: &Position<L::Bits>) -> Entry {
        let Some(material) = self.cache.scope.material(position) else {
            return Entry::over(self.cache.end());
        };
        let table = self.successors[material.code()].as_ref();
        table
            .expect("one move leads to it")
            .entry(self.game, position)
    }

    /// Whether no count goes on through `chosen`, a capture or a man's move that leads to `after`.
    #[inline]
    fn starts_afresh(
        &self,
        clock: Clock,
        chosen: Move<L::Bits>,
        after: &Position<L::Bits>,
    ) -> bool {
        !after.kings().any() || self.game.tick(clock, chosen, after) == self.game.start_clock(after)
    }
}
