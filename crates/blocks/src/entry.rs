//! Where a block is.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub(crate) number: u64,
    pub(crate) start: u64,
    /// With the checksum.
    pub(crate) length: u64,
}

impl Entry {
    pub(crate) const WORD: u64 = size_of::<u64>() as u64;
    pub(crate) const BYTES: u64 = 3 * Self::WORD;

    /// The one in `bytes`, which must be enough.
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let [number, start, length] =
            [0, 1, 2].map(|it| u64::from_le_bytes(bytes.as_chunks().0[it]));
        Self {
            number,
            start,
            length,
        }
    }

    pub(crate) fn words(self) -> [u64; 3] {
        [self.number, self.start, self.length]
    }
}

pub(crate) fn checksum(heading: &str, number: u64, bytes: &[u8]) -> [u8; size_of::<u32>()] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(heading.as_bytes());
    hasher.update(&number.to_le_bytes());
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}
