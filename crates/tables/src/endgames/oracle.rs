//! The tables as the solver uses them.

use super::cache::TableCache;
use super::distance::{Distance, Stage};
use super::entry::Entry;
use super::material::{Army, Material};
use crate::oracle::{Cost, Known, Oracle};
use crate::stop::Stop;
use crate::value::Value;
use crate::{Census, Verdict};
use damson_core::{Draws, Game, History, Side};
use damson_draughts::{Bits, Clock, Draughts, Layout, Move, Position};
use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;

/// The tables that play can lead to from one position. It saves none but to mend a file.
pub(crate) struct EndgameOracle<L: Layout> {
    cache: TableCache<L>,
    materials: Vec<Material>,
    /// How many of `materials` are here.
    ready: usize,
    reaches_root: bool,
    /// The shortest length given so far that a move count may have made too short.
    least_doubted: Cell<usize>,
    /// It is taken as each table comes, so that stopping takes no time.
    census: Census,
}

impl<L: Layout> EndgameOracle<L> {
    /// How many times faster it is to read a table than to make it.
    const READING_SPEED: u64 = 100;
    /// The two nodes of a position that is being worked out, and its share of the queues.
    const SCRATCH_BYTES: u64 = 20;
    /// A position that the search for a real length keeps, with its share of a growing map.
    const STAGE_BYTES: u64 = 3 * size_of::<Stage<L::Bits>>() as u64;

    pub(crate) fn new(root: &History<Draughts<L>>, folder: Option<PathBuf>, stop: Stop) -> Self {
        let armies = Side::BOTH.map(|side| Army::of(root.position(), side));
        let cache = TableCache::new(root.game().clone(), folder, stop);
        let mut materials = cache.scope.up_to(cache.scope.most);
        materials.retain(|material| material.follows(armies));
        Self {
            reaches_root: cache.scope.material(root.position()).is_some(),
            cache,
            materials,
            ready: 0,
            least_doubted: Cell::new(usize::MAX),
            census: Census::default(),
        }
    }

    /// Notes that a length of `plies` has been given out at `clock`.
    fn vouch(&self, plies: u16, clock: Clock) -> u16 {
        let safe = self.cache.game().safe_plies(clock);
        if safe.is_some_and(|safe| plies > safe.into()) {
            self.least_doubted.update(|least| least.min(plies.into()));
        }
        plies
    }

    /// A table that must be made is charged for its scratch too, which the allocator may keep.
    fn cost(&self, material: Material) -> Cost {
        let area = self.cache.scope.area;
        let (positions, [entries, group]) = (material.positions(area), material.entries(area));
        let at_once = entries.min(group * rayon::current_num_threads() as u64);
        let (work, scratch) = match self.cache.has_file(material) {
            true => (positions / Self::READING_SPEED, 0),
            false => (positions, at_once * Self::SCRATCH_BYTES),
        };
        let bytes = entries * size_of::<Entry>() as u64 + scratch;
        Cost { work, bytes }
    }
}

impl<L: Layout> Oracle<Draughts<L>> for EndgameOracle<L> {
    fn know(&self, position: &Position<L::Bits>, clock: Clock) -> Known {
        let material = self.cache.scope.material(position);
        let verdict = material.and_then(|it| self.cache.verdict(it, position, clock, 0));
        let game = self.cache.game();
        let (mover, counts) = (game.side_to_move(position), game.profile().draws);
        match (verdict, counts == Draws::Automatic) {
            (None, _) => Known::Nothing,
            (Some(Verdict::Draw), _) => Known::Exactly(Value::DRAW),
            (Some(Verdict::SlowWin(_)), true) => Known::NoWinFor(mover.opponent()),
            (Some(Verdict::SlowLoss(_)), true) => Known::NoWinFor(mover),
            (Some(Verdict::Win(n) | Verdict::SlowWin(n)), _) => {
                Known::Exactly(Value::win(self.vouch(n, clock)))
            }
            (Some(Verdict::Loss(n) | Verdict::SlowLoss(n)), _) => {
                Known::Exactly(Value::loss(self.vouch(n, clock)))
            }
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
        let to_come = self.materials[self.ready..].iter();
        to_come.map(|material| self.cost(*material)).collect()
    }

    fn reaches_root(&self) -> bool {
        self.reaches_root
    }

    fn grow(&mut self) {
        let material = self.materials[self.ready];
        self.cache.fetch(material, usize::MAX);
        if !self.cache.is_abandoned() {
            self.census = self.census.and(self.cache.census(material));
            self.ready += 1;
        }
    }

    fn trusted_plies(&self) -> usize {
        self.least_doubted.get()
    }

    fn real_line(
        &self,
        position: &Position<L::Bits>,
        clock: Clock,
        bytes: u64,
    ) -> Option<Vec<Move<L::Bits>>> {
        let root = Stage {
            position: *position,
            clock,
            quiet: 0,
        };
        let mut stages = 0..bytes / Self::STAGE_BYTES;
        let may_go_on = &mut || stages.next().is_some() && !self.cache.is_abandoned();
        Distance::new(&self.cache, root, may_go_on)?.line(root)
    }

    fn census(&self) -> Census {
        self.census
    }
}
