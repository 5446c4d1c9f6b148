//! Tables for Fission: every way to place some of a position's stones.

mod bitboards;
mod field;
mod force;
mod index;
mod mirrors;
mod pair;
mod placing;

use crate::Census;
use crate::oracle::{Cost, Known, Oracle};
use crate::stop::Stop;
use crate::value::Value;
use bitboards::Bitboards;
use damson_core::{Game, History, Side};
use damson_fission::{Effect, Fission, Move, Position};
use field::Field;
use force::Forces;
use index::Index;
use pair::Pair;
use placing::Placing;

/// The value of each placing of some forces.
struct Table {
    index: Index,
    values: Vec<Value>,
}

/// The tables that play can lead to from one position. A board of more than 64 squares has none,
/// and nor has a game with unusual kinds of stone: the solver then searches and enumerates.
pub(crate) struct StoneOracle {
    game: Fission,
    field: Option<Field>,
    /// By [`Forces::code`].
    tables: Vec<Option<Box<Table>>>,
    /// The forces to come, the next one last. Each stands for its turned twin too.
    pending: Vec<Forces>,
    /// No table holds more stones.
    most_stones: u32,
    reaches_root: bool,
    stop: Stop,
}

impl StoneOracle {
    /// A value, and while its table is made a node and a share of the queue.
    const BYTES_EACH: u64 = 10;

    pub(crate) fn new(root: &History<Fission>, stop: Stop) -> Self {
        let field = Field::new(root.game());
        let placing = |field: &Field| field.placing(root.game(), root.position());
        let forces = field.as_ref().map(|field| Forces::of(&placing(field)));
        Self {
            game: root.game().clone(),
            field,
            tables: (0..Forces::CODES).map(|_| None).collect(),
            pending: forces.map(Forces::remnants).unwrap_or_default(),
            most_stones: 0,
            reaches_root: forces.is_some_and(Forces::has_code),
            stop,
        }
    }

    /// The game in bitboards, if it fits them. Only then can it have tables and a file of its proof.
    pub(crate) fn bitboards(&self) -> Option<Bitboards<'_>> {
        let (oracle, field) = (self, self.field.as_ref()?);
        Some(Bitboards { oracle, field })
    }

    /// The value of `placing`, if its stones end the game or have a table.
    #[inline]
    fn value(&self, placing: &Placing) -> Option<Value> {
        let forces = Forces::of(placing);
        forces.result().or_else(|| {
            let table = self.tables[forces.has_code().then(|| forces.code())?].as_ref()?;
            Some(table.values[table.index.rank(placing)])
        })
    }
}

impl Oracle<Fission> for StoneOracle {
    #[inline]
    fn know(&self, position: &Position, (): ()) -> Known {
        let stones = position.stones(Side::First) + position.stones(Side::Second);
        let value = match &self.field {
            Some(field) if stones <= self.most_stones => {
                self.value(&field.placing(&self.game, position))
            }
            _ => None,
        };
        value.map_or(Known::Nothing, Known::Exactly)
    }

    fn key(&self, position: &Position, (): ()) -> u64 {
        self.game.key(position)
    }

    #[inline]
    fn gain(&self, position: &Position, chosen: Move) -> Option<i32> {
        if chosen.is_quiet() {
            return None;
        }
        let mover = self.game.side_to_move(position);
        let gain = |effect: Effect| if effect.before.side == mover { -1 } else { 1 };
        let effects = self.game.effects(position, chosen);
        let removals = effects.filter(|effect| effect.after.is_none());
        removals.map(gain).reduce(|sum, gain| sum + gain)
    }

    fn pieces(&self, position: &Position, side: Side) -> u32 {
        position.stones(side)
    }

    fn costs(&self) -> Vec<Cost> {
        let squares = self.field.as_ref().map_or(0, Field::squares);
        let cost = |forces: &Forces| {
            let work = forces
                .placings(squares)
                .saturating_mul(forces.turns().len()) as u64;
            let bytes = work.saturating_mul(Self::BYTES_EACH);
            Cost { work, bytes }
        };
        self.pending.iter().rev().map(cost).collect()
    }

    fn reaches_root(&self) -> bool {
        self.reaches_root
    }

    fn grow(&mut self) {
        let (Some(field), Some(forces)) = (&self.field, self.pending.last().copied()) else {
            return;
        };
        let tables = Pair::new(self, field, forces).solve();
        if self.stop.is_requested() {
            return;
        }
        for (turn, table) in forces.turns().into_iter().zip(tables) {
            self.tables[turn.code()] = Some(Box::new(table));
        }
        self.most_stones = forces.stones();
        self.pending.pop();
    }

    fn census(&self) -> Census {
        let tables = self.tables.iter().flatten();
        Census::of(tables.flat_map(|table| &table.values).copied())
    }
}
