//! News of a build.

/// Where a table came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Its file was sound.
    Read,
    /// It had no file.
    Made,
    /// Its file was damaged or outdated, so it was made again.
    Remade,
}

/// A table that is finished. Positions count once for each side to move, and only once with the
/// colours exchanged.
#[derive(Clone, Debug)]
pub struct Progress {
    /// Its men and kings, as in `KKM-KM`.
    pub name: String,
    /// The pieces of the larger side and of the smaller.
    pub pieces: [usize; 2],
    /// Where it came from.
    pub source: Source,
    /// The positions in it.
    pub positions: u64,
    /// The plies of its longest win, move counts aside.
    pub longest: u16,
    /// The positions in all the tables that are finished.
    pub done: u64,
    /// The positions in all the tables that were asked for.
    pub total: u64,
}
