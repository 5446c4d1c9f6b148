//! How the solver's memory is divided.

use damson_core::Size;

/// The bytes that each use may take.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    pub(super) tables: u64,
    pub(super) memo: u64,
    /// For the positions on the searches' paths.
    pub(super) path: u64,
    /// For a list of all that can follow, and later for finding how long a win really is.
    pub(super) list: u64,
}

impl Shares {
    /// What the program itself takes, with the pages of its code, which are most in a debug build.
    const PROGRAM: u64 = 20 << 20;
    /// The bytes for each square that go on the rules, the root and the boards that are read.
    const GAME: u64 = 8;

    /// The shares of `memory` on a board of `size`. Tables that must be `complete` need no search.
    pub(super) fn new(memory: u64, size: Size, complete: bool) -> Self {
        let game = Self::GAME * (size.width * size.height) as u64;
        let free = memory.saturating_sub(Self::PROGRAM + game).max(memory / 8);
        Self {
            tables: if complete { free } else { free / 2 },
            memo: free / 4,
            path: free / 8,
            list: free / 8,
        }
    }

    /// The same memory with no tables and no list.
    pub(super) fn for_search(self) -> Self {
        Self {
            tables: 0,
            memo: 3 * self.memo + self.list,
            list: 0,
            ..self
        }
    }
}
