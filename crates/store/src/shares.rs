//! Looking at many files on all the cores.

use std::panic::resume_unwind;

/// What a reader makes of each of `files`, in their order. A long list is shared among the cores,
/// each with a `new_reader`.
pub fn in_shares<File: Sync, T: Send, Reader: FnMut(&File) -> T>(
    files: &[File],
    new_reader: impl Fn() -> Reader + Sync,
) -> Vec<T> {
    let fewest_worth_a_thread = 500;
    let cores = std::thread::available_parallelism();
    let share = files.len().div_ceil(cores.map_or(1, usize::from));
    let mut shares = files.chunks(share.max(fewest_worth_a_thread));
    let read = |share: &[File]| Vec::from_iter(share.iter().map(new_reader()));
    let first = shares.next().unwrap_or_default();
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(shares.map(|share| scope.spawn(|| read(share))));
        let joined = threads.into_iter().map(|thread| thread.join());
        let rest = joined.flat_map(|it| it.unwrap_or_else(|panic| resume_unwind(panic)));
        read(first).into_iter().chain(rest).collect()
    })
}
