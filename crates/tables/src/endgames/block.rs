//! The unit in which tables are compressed and cached.

use super::entry::Entry;
use super::grade::Grade;
use crate::Census;
use zlib_rs::{DeflateConfig, InflateConfig, ReturnCode};

/// Some grades, some entries or a census.
pub(super) struct Block(Box<[u8; Block::BYTES]>);

impl Block {
    /// Larger blocks compress little better, and a search waits longer for each.
    pub(super) const BYTES: usize = 8 << 10;
    pub(super) const GRADES: usize = Self::BYTES * Self::GRADES_PER_BYTE;
    pub(super) const ENTRIES: usize = Self::BYTES / size_of::<Entry>();
    const GRADES_PER_BYTE: usize = u8::BITS as usize / Grade::BITS;
    /// Higher levels of DEFLATE take twice as long, to save a few bytes in a hundred.
    const LEVEL: i32 = 3;
    /// The largest window. The sign asks for bare DEFLATE, as a file has checksums of its own.
    const WINDOW_BITS: i32 = -15;

    fn blank() -> Self {
        Self(Box::new([0; Self::BYTES]))
    }

    pub(super) fn of_grades(grades: &[Grade]) -> Self {
        let mut block = Self::blank();
        for (byte, few) in block.0.iter_mut().zip(grades.chunks(Self::GRADES_PER_BYTE)) {
            let push = |byte: u8, grade: &Grade| byte << Grade::BITS | *grade as u8;
            *byte = few.iter().rev().fold(0, push);
        }
        block
    }

    /// The grade of the position that has `number` in its table.
    #[inline]
    pub(super) fn grade(&self, number: usize) -> Grade {
        let byte = self.0[number % Self::GRADES / Self::GRADES_PER_BYTE];
        let shift = number % Self::GRADES_PER_BYTE * Grade::BITS;
        Grade::ALL[usize::from(byte >> shift) % Grade::ALL.len()]
    }

    /// The lengths come first and then the stretches, since like compresses best beside like.
    pub(super) fn of_entries(entries: &[Entry]) -> Self {
        let mut block = Self::blank();
        for (place, entry) in entries.iter().enumerate() {
            [block.0[place], block.0[Self::ENTRIES + place]] = entry.to_bytes();
        }
        block
    }

    /// The entry of the position that has `number` in its table.
    #[inline]
    pub(super) fn entry(&self, number: usize) -> Entry {
        let place = number % Self::ENTRIES;
        Entry::from_bytes([self.0[place], self.0[Self::ENTRIES + place]])
    }

    pub(super) fn of_census(census: Census) -> Self {
        let (mut block, longest) = (Self::blank(), census.longest.into());
        let words = [census.wins, census.draws, census.losses, longest].map(u64::to_le_bytes);
        block.0[..size_of_val(&words)].copy_from_slice(words.as_flattened());
        block
    }

    pub(super) fn census(&self) -> Census {
        let word = |place: usize| u64::from_le_bytes(self.0.as_chunks().0[place]);
        let [wins, draws, losses, longest] = std::array::from_fn(word);
        Census {
            wins,
            draws,
            losses,
            longest: longest as u16,
        }
    }

    pub(super) fn compress(&self) -> Box<[u8]> {
        let config = DeflateConfig {
            level: Self::LEVEL,
            window_bits: Self::WINDOW_BITS,
            ..DeflateConfig::default()
        };
        let mut room = [0; zlib_rs::compress_bound(Self::BYTES)];
        let (bytes, status) = zlib_rs::compress_slice(&mut room, &*self.0, config);
        assert_eq!(status, ReturnCode::Ok, "there is room for any block");
        Box::from(&*bytes)
    }

    /// The block that [`Block::compress`] made `bytes` of.
    pub(super) fn expand(bytes: &[u8]) -> Option<Self> {
        let (mut block, window_bits) = (Self::blank(), Self::WINDOW_BITS);
        let config = InflateConfig { window_bits };
        let (filled, status) = zlib_rs::decompress_slice(&mut *block.0, bytes, config);
        (status == ReturnCode::Ok && filled.len() == Self::BYTES).then_some(block)
    }
}
