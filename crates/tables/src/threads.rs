//! How many threads make tables.

use std::io;

/// Does `work`, and has the tables that it asks for made on `threads` threads: one for each core
/// if that is 0.
///
/// # Errors
/// If the system refuses the threads.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> io::Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    Ok(pool.map_err(io::Error::other)?.install(work))
}
