//! The entries of one material, compressed in a file.
//!
//! The first block is the census. Then come the grades, which are all that most of a search needs,
//! and then the entries, which take many times the room. What is never asked for is stored as a copy
//! of its neighbour: both where two pieces share a square, and the grade where a capture is due.

use super::TableError;
use super::block::Block;
use super::block_cache::BlockCache;
use super::entry::Entry;
use super::file::TableFile;
use super::grade::Grade;
use super::index::Index;
use super::material::Material;
use super::table::Table;
use crate::Census;
use damson_draughts::{Draughts, Layout, Position};
use rayon::prelude::*;

/// Work on the entries from some number on. Its type is hidden, so the threads' code is compiled
/// once for all boards.
type Task<'a, T> = &'a (dyn Fn(usize) -> T + Sync);

/// A table's file, which need not exist or be sound. Each answer is `None` if its block is not.
pub(super) struct Packed<L: Layout> {
    game: Draughts<L>,
    material: Material,
    index: Index<L>,
    file: TableFile,
}

impl<L: Layout> Packed<L> {
    const CENSUS_BLOCK: usize = 0;

    pub(super) fn new(game: &Draughts<L>, material: Material, file: TableFile) -> Self {
        Self {
            game: game.clone(),
            material,
            index: Index::new(game, material),
            file,
        }
    }

    fn grade_block(number: usize) -> usize {
        Self::CENSUS_BLOCK + 1 + number / Block::GRADES
    }

    fn entry_block(&self, number: usize) -> usize {
        Self::grade_block(self.index.len() - 1) + 1 + number / Block::ENTRIES
    }

    /// Reads the whole file.
    pub(super) fn is_sound(&self) -> bool {
        let blocks = self.entry_block(self.index.len() - 1) + 1;
        self.file.is_sound(blocks)
    }

    pub(super) fn census(&self) -> Option<Census> {
        Some(self.file.open()?.block(Self::CENSUS_BLOCK)?.census())
    }

    /// Whether `position` has a grade. A search does as well by making a capture that is due.
    #[inline]
    pub(super) fn grades(&self, position: &Position<L::Bits>) -> bool {
        !(self.game.rules().is_capture_compulsory() && self.game.can_capture(position))
    }

    /// The grade of `position`, which must have one.
    pub(super) fn grade(&self, cache: &BlockCache, position: &Position<L::Bits>) -> Option<Grade> {
        let number = self.index.number(&self.game, position);
        self.look(cache, Self::grade_block(number), |it| it.grade(number))
    }

    pub(super) fn entry(&self, cache: &BlockCache, position: &Position<L::Bits>) -> Option<Entry> {
        let number = self.index.number(&self.game, position);
        self.look(cache, self.entry_block(number), |it| it.entry(number))
    }

    fn look<T>(&self, cache: &BlockCache, block: usize, look: impl Fn(&Block) -> T) -> Option<T> {
        let place = (self.material, block);
        cache.look(place, || cache.read(&self.file, place), look)
    }

    /// Reads every entry into memory.
    pub(super) fn unpack(&self) -> Option<Table<L>> {
        let (file, table) = (self.file.open()?, Table::new(&self.game, self.material));
        let fill: Task<Option<()>> = &|start| {
            let block = file.block(self.entry_block(start))?;
            table.fill(start, (0..Block::ENTRIES).map(|place| block.entry(place)));
            Some(())
        };
        let starts = (0..self.index.len()).into_par_iter();
        starts.step_by(Block::ENTRIES).try_for_each(fill)?;
        Some(table)
    }

    /// Replaces the file with `table`, which has `census`.
    pub(super) fn write(&self, table: &Table<L>, census: Census) -> Result<(), TableError> {
        let compress: Task<_> = &|start| {
            let (grades, entries) = self.smoothed(table, start);
            let of_entries = |entries| Block::of_entries(entries).compress();
            let entries: Vec<_> = entries.chunks(Block::ENTRIES).map(of_entries).collect();
            (Block::of_grades(&grades).compress(), entries)
        };
        let starts = (0..self.index.len()).into_par_iter().step_by(Block::GRADES);
        let (grades, entries): (Vec<_>, Vec<_>) = starts.map(compress).unzip();
        let mut blocks = vec![Block::of_census(census).compress()];
        blocks.extend(grades.into_iter().chain(entries.into_iter().flatten()));
        self.file.write(&blocks)
    }

    /// A block's worth of grades from the number `start` on, and as many entries.
    fn smoothed(&self, table: &Table<L>, start: usize) -> (Vec<Grade>, Vec<Entry>) {
        let (mut grade, mut entry) = (Grade::Draw, Entry::DRAW);
        let next = |number| {
            if let Some(position) = self.index.position(number) {
                entry = table.get(number);
                if entry.grade() != grade && self.grades(&position) {
                    grade = entry.grade();
                }
            }
            (grade, entry)
        };
        let numbers = (start..self.index.len()).take(Block::GRADES);
        numbers.map(next).unzip()
    }
}
