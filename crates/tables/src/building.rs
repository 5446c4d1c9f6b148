//! Builds tables for a game whose type is hidden.

use crate::{Endgames, Progress, TableError};
use damson_core::GameState;
use damson_draughts::{Draughts, Layout};
use damson_games::Typed;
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
    Some(match Typed::of(state) {
        Typed::Draughts8(it) => build(it.game(), pieces, folder, report),
        Typed::Draughts10(it) => build(it.game(), pieces, folder, report),
        Typed::Draughts12(it) => build(it.game(), pieces, folder, report),
        Typed::Fission(_) | Typed::Other => return None,
    })
}

fn build<L: Layout>(
    game: &Draughts<L>,
    pieces: Option<usize>,
    folder: &Path,
    report: &(dyn Fn(&Progress) + Sync),
) -> Result<(), TableError> {
    let pieces = pieces.unwrap_or_else(|| Endgames::new(game, None).most_pieces());
    Endgames::new(game, Some(folder.to_owned())).make(pieces, report)
}
