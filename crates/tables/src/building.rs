//! Builds tables for a game whose type is hidden.

use crate::{Endgames, Progress, TableError};
use damson_core::GameState;
use damson_draughts::{Board8, Board10, Board12, Layout};
use std::path::Path;

/// Sees that `folder` holds sound tables of up to `pieces` pieces, or the most there can be, for
/// the rules and board of `state`. See [`Endgames::make`]. `None` means that it is not Checkers.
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
    let tables = Endgames::<L>::new(state.history()?.game(), Some(folder.to_owned()));
    Some(tables.make(pieces.unwrap_or(tables.most_pieces()), report))
}
