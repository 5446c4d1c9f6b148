//! Whether one game goes on from another.

use crate::codec::start_of;
use damson_core::{GameState, Turn};

/// Whether `new` is `old`, or goes on from it. If not, what a search found to be drawn by repetition
/// or by a count may be drawn no longer.
///
/// Many clients give the position after the last move that cannot be taken back, and only the moves
/// since. So `new` may also start after such a move, if that is one of the next two in `old`.
pub(super) fn follows(new: &GameState, old: &GameState) -> bool {
    let [new_start, old_start] = [new, old].map(start_of);
    if new_start.key() == old_start.key() {
        return new.paths().starts_with(&old.paths());
    }
    let restarts = |game: &GameState| restarts_at(game, &new_start);
    old.profile().has_jumps() && (restarts(old) || successors(old).any(|(_, next)| restarts(&next)))
}

/// Whether a capture or a man's advance leads from `game` to the position of `start`.
fn restarts_at(game: &GameState, start: &GameState) -> bool {
    let (board, wanted) = (game.board(), (start.board(), start.side_to_move()));
    successors(game).any(|(turn, next)| {
        let (from, to) = (turn.path.start(), turn.path.end());
        let advances = board[from].is_some_and(|piece| piece.kind == 0) && from.row != to.row;
        let is_progress = advances || turn.captures();
        is_progress && (next.board(), next.side_to_move()) == wanted
    })
}

fn successors(game: &GameState) -> impl Iterator<Item = (Turn, GameState)> {
    game.legal_turns().into_iter().filter_map(|turn| {
        let mut next = game.clone();
        Some((next.play(&turn.path).ok()?, next))
    })
}
