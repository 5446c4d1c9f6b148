//! Builds tables for a game whose type is hidden.

use crate::{Endgames, Progress, TableError};
use damson_core::GameState;
use damson_draughts::{Board8, Board10, Board12, Draughts, Layout};
use std::path::Path;

/// Sees that `folder` holds sound tables of up to `pieces` pieces for the rules and board of `state`.
/// The default is the most that there can be with no folder, as one more takes many times as long.
/// See [`Endgames::make`]. `None` means that it is not Checkers.
///
/// # Errors
/// As [`Endgames::make`].
pub fn build_tables(
    state: &GameState,
    pieces: Option<usize>,
    folder: &Path,
    report: &(dyn Fn(&Progress) + Sync),
) -> Option<Result<(), TableError>> {
    let on_boards = [build::<Board8>, build::<Board10>, build::<Board12>];
    on_boards
        .iter()
        .find_map(|build| build(state, pieces, folder, report))
}

fn build<L: Layout>(
    state: &GameState,
    pieces: Option<usize>,
    folder: &Path,
    report: &(dyn Fn(&Progress) + Sync),
) -> Option<Result<(), TableError>> {
    let game = state.history::<Draughts<L>>()?.game();
    let pieces = pieces.unwrap_or_else(|| Endgames::new(game, None).most_pieces());
    Some(Endgames::new(game, Some(folder.to_owned())).make(pieces, report))
}
