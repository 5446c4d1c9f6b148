//! The tables as the solver uses them.

use super::block_cache::BlockCache;
use super::cache::TableCache;
use super::distance::{Distance, Stage};
use super::entry::Entry;
use super::material::{Army, Material};
use super::supply::Check;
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
    root: Option<Material>,
    /// The shortest length given so far that a move count may have made too short.
    least_doubted: Cell<usize>,
    /// It is taken as each table comes, so that stopping takes no time.
    census: Census,
}

impl<L: Layout> EndgameOracle<L> {
    /// How many times faster it is to read a table than to make it.
    const READING_SPEED: u64 = 250;
    /// The two nodes of a position that is being worked out, and its share of the queues.
    const SCRATCH_BYTES: u64 = 20;
    /// A position that the search for a real length keeps, with its share of a growing map.
    const STAGE_BYTES: u64 = 3 * size_of::<Stage<L::Bits>>() as u64;

    pub(crate) fn new(root: &History<Draughts<L>>, folder: Option<PathBuf>, stop: Stop) -> Self {
        let armies = Side::BOTH.map(|side| Army::of(root.position(), side));
        let cache = TableCache::new(root.game().clone(), folder, stop);
        let is_in_reach = |it: &Material| !cache.scope.is_huge(*it) || cache.has_file(*it);
        let sequels = cache.scope.sequels(armies).into_iter();
        let materials = sequels.take_while(is_in_reach).collect();
        Self {
            root: cache.scope.material(root.position()),
            cache,
            materials,
            ready: 0,
            least_doubted: Cell::new(usize::MAX),
            census: Census::default(),
        }
    }

    /// Notes that a length of `plies` has been given out at `clock`.
    fn vouch(&self, plies: u16, clock: Clock) -> u16 {
        let safe = self.cache.game.safe_plies(clock);
        if safe.is_some_and(|safe| plies > safe.into()) {
            self.least_doubted.update(|least| least.min(plies.into()));
        }
        plies
    }

    fn bytes(&self, material: Material) -> u64 {
        material.entries(self.cache.scope.area)[0] * size_of::<Entry>() as u64
    }

    /// Whether its table is read a block at a time.
    fn is_packed(&self, material: Material) -> bool {
        !self.cache.scope.is_small(material) && self.cache.has_file(material)
    }

    /// A packed table is charged for what it can take of the `room` that is left for blocks.
    fn cost(&self, material: Material, room: &mut u64) -> Cost {
        let positions = material.positions(self.cache.scope.area);
        let mut bytes = self.bytes(material);
        if self.is_packed(material) {
            bytes = bytes.min(*room);
            *room -= bytes;
        }
        let (work, scratch) = match self.cache.has_file(material) {
            true => (positions / Self::READING_SPEED, 0),
            false => (positions, self.scratch(material)),
        };
        let bytes = bytes + scratch;
        Cost { work, bytes }
    }

    /// The bytes that it takes to make a table, beside its own. The allocator may keep them.
    fn scratch(&self, material: Material) -> u64 {
        let [entries, group] = material.entries(self.cache.scope.area);
        let at_once = entries.clamp(group, group * rayon::current_num_threads() as u64);
        let successors = self.cache.scope.successors(material);
        let unpacked = successors.filter(|next| self.is_packed(*next));
        at_once * Self::SCRATCH_BYTES + unpacked.map(|next| self.bytes(next)).sum::<u64>()
    }
}

impl<L: Layout> Oracle<Draughts<L>> for EndgameOracle<L> {
    fn know(&self, position: &Position<L::Bits>, clock: Clock) -> Known {
        let material = self.cache.scope.material(position);
        let verdict = material.and_then(|it| self.cache.verdict(it, position, clock, 0));
        let game = &self.cache.game;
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
        self.cache.game.key(position) ^ BuildHasherDefault::<DefaultHasher>::new().hash_one(clock)
    }

    fn gain(&self, position: &Position<L::Bits>, chosen: Move<L::Bits>) -> Option<i32> {
        let (pieces, kings) = (chosen.taken(), chosen.taken() & position.kings());
        pieces
            .any()
            .then(|| (pieces.count() + kings.count()) as i32)
    }

    fn pieces(&self, position: &Position<L::Bits>, side: Side) -> u32 {
        position.pieces(side).count()
    }

    fn costs(&self) -> Vec<Cost> {
        let mut room = BlockCache::BYTES as u64;
        let cost = |material: &Material| self.cost(*material, &mut room);
        let mut costs: Vec<Cost> = self.materials.iter().map(cost).collect();
        costs.split_off(self.ready)
    }

    fn reaches_root(&self) -> bool {
        self.root.is_some_and(|root| self.materials.contains(&root))
    }

    fn grow(&mut self) {
        let Some(material) = self.materials.get(self.ready).copied() else {
            return;
        };
        self.cache.bring(material, Check::Whole);
        if self.cache.slot(material).is_here() {
            self.census = self.census.and(self.cache.census(material));
            self.ready += 1;
        } else {
            // A huge file is damaged, and a line of play through it could not be followed.
            self.materials.truncate(self.ready);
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
        let root = Stage::new(*position, clock, 0);
        let mut stages = 0..bytes / Self::STAGE_BYTES;
        let may_go_on = &mut || stages.next().is_some() && !self.cache.is_abandoned();
        Distance::new(&self.cache, root, may_go_on)?.line()
    }

    fn census(&self) -> Census {
        self.census
    }
}
