//! The transposition table.
//!
//! Memory is slow to get from the system and slower to reach the more of it there is. So the table
//! is cut into slabs, and a search takes one more into use whenever it has filled about that much.
//! This is linear hashing: each new slab takes over half the keys of one old slab.

use super::pages::Pages;
use super::value::{Value, Window};
use damson_core::processor::high_product;
use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use zerocopy::FromBytes;

/// What is known of one position. It is a single word, so threads share it without a lock.
///
/// From the low end: the key's check, the value, the best move, the depth, the bounds and the age.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

/// A run of bits in an [`Entry`].
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    width: u32,
}

impl Field {
    const CHECK: Self = Self {
        shift: 0,
        width: 26,
    };
    const VALUE: Self = Self::CHECK.next(16);
    /// One more than the move's index, or 0 for none.
    const MOVE: Self = Self::VALUE.next(9);
    const DEPTH: Self = Self::MOVE.next(7);
    const AT_LEAST: Self = Self::DEPTH.next(1);
    const AT_MOST: Self = Self::AT_LEAST.next(1);
    const AGE: Self = Self::AT_MOST.next(4);

    const fn next(self, width: u32) -> Self {
        let shift = self.shift + self.width;
        Self { shift, width }
    }

    #[inline(always)]
    const fn most(self) -> u64 {
        (1 << self.width) - 1
    }

    #[inline(always)]
    fn of(self, entry: Entry) -> u64 {
        entry.0 >> self.shift & self.most()
    }

    #[inline(always)]
    fn holding(self, bits: u64) -> u64 {
        (bits & self.most()) << self.shift
    }
}

impl Entry {
    /// The result of a search to `depth` within `window`, at `ply`. `depth` must be from 1 to 127.
    #[inline(always)]
    pub(super) fn new(value: Value, window: Window, depth: i32, ply: usize) -> Self {
        Self(
            Field::VALUE.holding(value.pack(ply) as u64)
                | Field::DEPTH.holding(depth as u64)
                | Field::AT_LEAST.holding((value > window.alpha).into())
                | Field::AT_MOST.holding((value < window.beta).into()),
        )
    }

    /// The same with the index of its best move, if that is small enough to keep.
    #[inline(always)]
    pub(super) fn with_move(self, index: Option<usize>) -> Self {
        let number = index.map(|index| index as u64 + 1);
        let number = number.filter(|number| *number <= Field::MOVE.most());
        Self(self.0 | Field::MOVE.holding(number.unwrap_or(0)))
    }

    /// The index of the best move. It may be out of range, as two positions can share a check.
    #[inline(always)]
    pub(super) fn best(self) -> Option<usize> {
        (Field::MOVE.of(self) as usize).checked_sub(1)
    }

    /// The value, if it makes a search to `depth` within `window` needless.
    #[inline(always)]
    pub(super) fn settles(self, depth: i32, window: Window, ply: usize) -> Option<Value> {
        let value = Value::unpack(Field::VALUE.of(self) as i16, ply);
        let is_high = Field::AT_LEAST.of(self) == 1 && value >= window.beta;
        let is_low = Field::AT_MOST.of(self) == 1 && value <= window.alpha;
        (Field::DEPTH.of(self) as i32 >= depth && (is_high || is_low)).then_some(value)
    }

    #[inline(always)]
    fn is_for(self, key: u64) -> bool {
        Field::CHECK.of(self) == key & Field::CHECK.most()
    }

    /// Whether it should stay, as a much deeper result for the position of `other` in the same search.
    /// One from an earlier search may rest on a repetition that no longer threatens.
    #[inline(always)]
    fn outranks(self, other: Self) -> bool {
        let shares = |field: Field| field.of(self) == field.of(other);
        let is_deeper = Field::DEPTH.of(self) > Field::DEPTH.of(other) + 1;
        shares(Field::CHECK) && shares(Field::AGE) && is_deeper
    }

    fn aged(self, age: u64) -> Self {
        Self(self.0 & !Field::AGE.holding(u64::MAX) | Field::AGE.holding(age))
    }
}

/// The entries that one key may use. They share a cache line.
type Bucket = [AtomicU64; Table::WAYS];

/// A fixed number of entries. Those of earlier searches are replaced first, then the shallowest.
pub(crate) struct Table {
    /// The buckets, and the few bytes that it may take to align them.
    pages: Pages,
    slabs: usize,
    /// The buckets in each.
    slab: usize,
    /// The slabs that are in use.
    used: AtomicUsize,
    age: u64,
}

impl Table {
    const MIB: usize = 1 << 20;
    const WAYS: usize = 4;
    /// About a huge page. One is in use from the start.
    const SLAB_MIB: usize = 2;
    /// Most nodes store nothing, so a slab lasts for twice as many as it has entries.
    const NODES_PER_SLAB: u64 = 2 * (Self::SLAB_MIB * Self::MIB / size_of::<Entry>()) as u64;
    /// What a search must be allowed, to get huge pages. Its first few thousand nodes then make the
    /// system clear all that is in use, which a virtual machine is slow to do.
    const HUGE_PAGE_TIME: Duration = Duration::from_millis(32);
    const HUGE_PAGE_NODES: u64 = 32_000;

    /// A table of `mib` MiB, halved until the system grants it.
    pub(crate) fn new(mib: usize) -> Self {
        let halves = std::iter::successors(Some(mib), |mib| Some(mib / 2));
        let mut granted = halves.filter_map(Self::granted);
        granted.next().expect("the halves never end")
    }

    fn granted(mib: usize) -> Option<Self> {
        let slabs = (mib / Self::SLAB_MIB).max(1);
        let slab = (mib.checked_mul(Self::MIB)? / size_of::<Bucket>() / slabs).max(1);
        Some(Self {
            pages: Pages::new((slabs * slab + 1).checked_mul(size_of::<Bucket>())?)?,
            slabs,
            slab,
            used: AtomicUsize::new(1),
            age: 0,
        })
    }

    /// The later slabs need no wiping, as each is written over when it comes into use.
    pub(crate) fn clear(&mut self) {
        self.pages.bytes()[..(self.slab + 1) * size_of::<Bucket>()].fill(0);
        (self.used, self.age) = (AtomicUsize::new(1), 0);
    }

    /// Gets ready for a search of at most so many `nodes`, and so much `time`.
    pub(crate) fn expect(&self, nodes: u64, time: Option<Duration>) {
        if nodes >= Self::HUGE_PAGE_NODES && time.is_none_or(|it| it >= Self::HUGE_PAGE_TIME) {
            self.pages.enlarge();
        }
    }

    /// Lends it to one more search. What is there then belongs to earlier ones.
    pub(crate) fn lend(&mut self) -> SharedTable<'_> {
        self.age = (self.age + 1) & Field::AGE.most();
        let (bytes, count) = (self.pages.bytes(), self.slabs * self.slab);
        let first = bytes.as_ptr().addr().wrapping_neg() % size_of::<Bucket>();
        let buckets = <[Bucket]>::mut_from_prefix_with_elems(&mut bytes[first..], count);
        SharedTable {
            buckets: buckets.expect("there is room for aligned buckets").0,
            slab: self.slab,
            used: &self.used,
            age: self.age,
        }
    }
}

/// A [`Table`] as the threads of one search have it.
#[derive(Clone, Copy)]
pub(crate) struct SharedTable<'a> {
    buckets: &'a [Bucket],
    slab: usize,
    used: &'a AtomicUsize,
    age: u64,
}

impl SharedTable<'_> {
    /// Takes one more slab into use, if the search needs it now that its count of nodes has gone from
    /// `before` to `after`. Only one thread can see the count pass a mark.
    pub(super) fn grow(&self, before: u64, after: u64) {
        let [passed, marks] = [before, after].map(|it| (it / Table::NODES_PER_SLAB) as usize);
        let used = self.used.load(Relaxed);
        let has_room = used * self.slab < self.buckets.len();
        if marks > passed && used <= marks && has_room {
            self.split(used - (used + 1).next_power_of_two() / 2, used);
            self.used.fetch_max(used + 1, Relaxed);
        }
    }

    /// An entry does not say which of the two slabs its key now belongs to. So both get it, as one of
    /// an earlier search, and the copy that is never found again is soon replaced.
    fn split(&self, old: usize, new: usize) {
        let slots = |slab: usize| self.buckets[slab * self.slab..][..self.slab].as_flattened();
        for (kept, copy) in slots(old).iter().zip(slots(new)) {
            let Entry(word) = Entry(kept.load(Relaxed)).aged(self.age.wrapping_sub(1));
            kept.store(word, Relaxed);
            copy.store(word, Relaxed);
        }
    }

    /// The key's lowest bits are its check, the next choose the slab, and the highest the bucket.
    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        let used = self.used.load(Relaxed);
        let mask = used.next_power_of_two() - 1;
        let wanted = (key >> Field::CHECK.width) as usize & mask;
        let slab = select_unpredictable(wanted < used, wanted, wanted & mask >> 1);
        slab * self.slab + high_product(key, self.slab as u64) as usize
    }

    #[inline(always)]
    fn slots(&self, key: u64) -> &Bucket {
        &self.buckets[self.index(key)]
    }

    /// Starts to bring the entries for `key` from memory, to be there when they are probed.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.buckets, self.index(key));
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        let mut entries = self.slots(key).iter().map(|slot| Entry(slot.load(Relaxed)));
        entries.find(|entry| entry.is_for(key))
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| {
            let old = Entry(slot.load(Relaxed));
            let is_fresh = u64::from(Field::AGE.of(old) == self.age);
            let worth = 1 + (is_fresh << Field::DEPTH.width | Field::DEPTH.of(old));
            if old.is_for(key) { 0 } else { worth }
        };
        let entry = Entry(entry.0 | Field::CHECK.holding(key)).aged(self.age);
        if let Some(slot) = self.slots(key).iter().min_by_key(worth)
            && !Entry(slot.load(Relaxed)).outranks(entry)
        {
            slot.store(entry.0, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn it_has_its_stated_size_in_aligned_buckets() {
        let mut table = Table::new(3);
        let table = table.lend();
        let [first, last] = [0, u64::MAX].map(|key| table.slots(key).as_ptr().addr());
        assert_eq!(last + size_of::<Bucket>() - first, 3 << 20);
        assert_eq!(first % size_of::<Bucket>(), 0);
    }

    /// Lends `table` to a search that stores `keys`, and then visits `marks` slabs' worth of nodes.
    fn grown<'a>(table: &'a mut Table, keys: &[u64], marks: u64) -> SharedTable<'a> {
        let (table, step) = (table.lend(), Table::NODES_PER_SLAB);
        let entry = Entry::new(Value::DRAW, Window::FULL, 5, 0);
        keys.iter().for_each(|key| table.store(*key, entry));
        (0..marks).for_each(|mark| table.grow(mark * step, (mark + 1) * step));
        table
    }

    fn keys() -> Vec<u64> {
        let mut random = fastrand::Rng::with_seed(1);
        Vec::from_iter((0..5_000).map(|_| random.u64(..)))
    }

    #[test]
    fn it_grows_to_its_stated_size_and_loses_nothing_on_the_way() {
        for (marks, slabs) in [(0, 1), (1, 2), (9, 10), (50, 19)] {
            let (mut table, keys) = (Table::new(38), keys());
            let table = grown(&mut table, &keys, marks);
            assert!(keys.iter().all(|key| table.probe(*key).is_some()));
            let reached = BTreeSet::from_iter(keys.iter().map(|it| table.index(*it) / table.slab));
            assert_eq!(reached, BTreeSet::from_iter(0..slabs));
        }
    }

    #[test]
    fn a_table_of_any_size_is_empty_once_cleared_and_stays_so_as_it_grows() {
        for mib in [1, 24] {
            let (mut table, keys) = (Table::new(mib), keys());
            grown(&mut table, &keys, 4);
            table.clear();
            let table = grown(&mut table, &[], 4);
            assert!(keys.iter().all(|key| table.probe(*key).is_none()));
        }
    }

    #[test]
    fn a_much_shallower_result_replaces_a_deep_one_only_in_a_later_search() {
        let mut table = Table::new(1);
        let kept = [[9, 7, 8], [2, 5, 1]].map(|depths| {
            let table = table.lend();
            depths.map(|depth| {
                table.store(77, Entry::new(Value::DRAW, Window::FULL, depth, 0));
                Field::DEPTH.of(table.probe(77).unwrap())
            })
        });
        assert_eq!(kept, [[9, 9, 8], [2, 5, 5]]);
    }

    #[test]
    fn a_loss_keeps_its_distance_from_its_own_position() {
        let mut table = Table::new(1);
        let (table, window) = (table.lend(), Window::above(Value::DRAW));
        let entry = Entry::new(-Value::win(9), window, 5, 4);
        table.store(77, entry.with_move(Some(3)));
        let found = table.probe(77).unwrap();
        assert_eq!(found.settles(5, window, 2), Some(-Value::win(7)));
        assert_eq!(found.settles(6, window, 2), None);
        assert_eq!(found.best(), Some(3));
        assert_eq!(entry.with_move(Some(70_000)).best(), None);
        assert!(table.probe(78).is_none());
    }
}
