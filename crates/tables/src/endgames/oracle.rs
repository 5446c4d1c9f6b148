//! The tables as the solver uses them.

use super::Endgames;
use super::cache::TableCache;
use super::material::{Army, Material};
use crate::oracle::{Cost, Known, Oracle};
use crate::stop::Stop;
use crate::value::Value;
use crate::{Census, Verdict};
use damson_core::{Draws, Game, History, Side};
use damson_draughts::{Bits, Clock, Draughts, Layout, Move, Position};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;

/// The tables that play can lead to from one position. It saves none but to mend a file.
pub(crate) struct EndgameOracle<L: Layout> {
    cache: TableCache<L>,
    materials: Vec<Material>,
    /// How many of `materials` are here.
    ready: usize,
    reaches_root: bool,
}

impl<L: Layout> EndgameOracle<L> {
    /// How many times faster it is to read a table than to make it.
    const READING_SPEED: u64 = 100;
    /// An entry, with its share of those that no position uses.
    const BYTES_EACH: u64 = 3;

    pub(crate) fn new(root: &History<Draughts<L>>, folder: Option<PathBuf>, stop: Stop) -> Self {
        let armies = Side::BOTH.map(|side| Army::of(root.position(), side));
        let most = Endgames::<L>::MOST_PIECES;
        let mut materials = Material::up_to(most);
        materials.retain(|material| material.follows(armies));
        Self {
            cache: TableCache::new(root.game().clone(), folder, stop),
            materials,
            ready: 0,
            reaches_root: armies[0].pieces + armies[1].pieces <= most,
        }
    }
}

impl<L: Layout> Oracle<Draughts<L>> for EndgameOracle<L> {
    fn know(&self, position: &Position<L::Bits>, clock: Clock) -> Known {
        let material = Material::of(position, Endgames::<L>::MOST_PIECES);
        let verdict = material.and_then(|it| self.cache.verdict(it, position, clock, 0));
        let game = self.cache.game();
        let (mover, counts) = (game.side_to_move(position), game.profile().draws);
        match (verdict, counts == Draws::Automatic) {
            (None, _) => Known::Nothing,
            (Some(Verdict::Draw), _) => Known::Exactly(Value::DRAW),
            (Some(Verdict::SlowWin(_)), true) => Known::NoWinFor(mover.opponent()),
            (Some(Verdict::SlowLoss(_)), true) => Known::NoWinFor(mover),
            (Some(Verdict::Win(n) | Verdict::SlowWin(n)), _) => Known::Exactly(Value::win(n)),
            (Some(Verdict::Loss(n) | Verdict::SlowLoss(n)), _) => Known::Exactly(Value::loss(n)),
        }
    }

    fn key(&self, position: &Position<L::Bits>, clock: Clock) -> u64 {
        self.cache.game().key(position) ^ BuildHasherDefault::<DefaultHasher>::new().hash_one(clock)
    }

    fn gain(&self, position: &Position<L::Bits>, chosen: Move<L::Bits>) -> Option<i32> {
        let (pieces, kings) = (chosen.taken(), chosen.taken() & position.kings());
        pieces
            .any()
            .then(|| (pieces.count() + kings.count()) as i32)
    }

    fn costs(&self) -> Vec<Cost> {
        let cost = |material: &Material| {
            let (positions, is_saved) =
                (material.positions(L::SIDE), self.cache.has_file(*material));
            Cost {
                work: positions / if is_saved { Self::READING_SPEED } else { 1 },
                bytes: positions * Self::BYTES_EACH,
            }
        };
        self.materials[self.ready..].iter().map(cost).collect()
    }

    fn reaches_root(&self) -> bool {
        self.reaches_root
    }

    fn grow(&mut self) {
        self.cache.fetch(self.materials[self.ready], usize::MAX);
        self.ready += usize::from(!self.cache.is_abandoned());
    }

    fn census(&self) -> Census {
        let ready = self.materials[..self.ready].iter();
        let each = ready.map(|material| self.cache.census(*material));
        each.fold(Census::default(), Census::and)
    }
}
