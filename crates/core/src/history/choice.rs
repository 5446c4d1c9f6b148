//! Finds the move that a player's path means.

use crate::{Game, History, Notation, Path, Refusal, Turn};
use damson_text::{Message, message};

impl<G: Game> History<G> {
    /// The most moves that one refusal offers.
    const MOST_OFFERED: usize = 8;

    /// The legal move `chosen` as players see it, along the path that records use.
    ///
    /// # Panics
    /// It may, for a move that is not legal.
    pub fn turn(&self, chosen: G::Move) -> Turn {
        self.turn_of_each(&[chosen]).swap_remove(0)
    }

    /// The [`History::turn`] of each of `moves`, which must be legal. It is faster than one by one.
    ///
    /// # Panics
    /// It may, for a move that is not legal.
    pub fn turn_of_each(&self, moves: &[G::Move]) -> Vec<Turn> {
        let paths = self.game.first_paths(&self.position, moves);
        let turn = |(chosen, path): (&G::Move, Path)| self.turn_along(*chosen, path);
        moves.iter().zip(paths).map(turn).collect()
    }

    /// The one move that `path` means, or the reason that there is none, written in `notation`.
    ///
    /// Squares on the way may be left out, but an exact path wins over such a short form.
    ///
    /// # Errors
    /// If `path` leaves the board, or fits no legal move or several.
    pub fn resolve(&self, path: &Path, notation: Notation) -> Result<(G::Move, Turn), Refusal> {
        let size = self.game.profile().size;
        if !path.squares().iter().all(|square| size.contains(*square)) {
            return Err(Refusal(message!("path-off-board", size)));
        }
        let mut fits = self.fits(path);
        if let Some(exact) = fits.iter().position(|(_, turn)| turn.path == *path) {
            return Ok(fits.swap_remove(exact));
        }
        match fits.len() {
            0 => Err(Refusal(self.game.objection(&self.position, path, notation))),
            1 => Ok(fits.swap_remove(0)),
            _ => Err(self.ambiguity(&fits, notation)),
        }
    }

    /// Every legal move that `path` spells out or abbreviates, each along its closest path.
    pub(crate) fn fits(&self, path: &Path) -> Vec<(G::Move, Turn)> {
        let mut moves = self.legal_moves();
        moves.retain(|chosen| self.game.ends(*chosen) == (path.start(), path.end()));
        let paths = self.game.paths_of_each(&self.position, &moves);
        let fit = |(chosen, paths): (G::Move, Vec<Path>)| {
            let full = paths.into_iter().find(|full| path.abbreviates(full))?;
            Some((chosen, self.turn_along(chosen, full)))
        };
        moves.into_iter().zip(paths).filter_map(fit).collect()
    }

    /// Each of `moves`, which must be legal, along at most `paths_each` of its paths.
    pub(crate) fn turns(&self, moves: &[G::Move], paths_each: usize) -> Vec<Turn> {
        if paths_each == 1 {
            return self.turn_of_each(moves);
        }
        let paths = self.game.paths_of_each(&self.position, moves);
        let turns = |(chosen, paths): (&G::Move, Vec<Path>)| {
            let (chosen, paths) = (*chosen, paths.into_iter().take(paths_each));
            paths.map(move |path| self.turn_along(chosen, path))
        };
        moves.iter().zip(paths).flat_map(turns).collect()
    }

    fn turn_along(&self, chosen: G::Move, path: Path) -> Turn {
        Turn {
            side: self.game.side_to_move(&self.position),
            hops: self.game.hops(&self.position, chosen, &path),
            path,
        }
    }

    fn ambiguity(&self, fits: &[(G::Move, Turn)], notation: Notation) -> Refusal {
        let write = |(_, turn): &(G::Move, Turn)| self.game.profile().write_turn(turn, notation);
        let offered = Message::choice_of(fits.iter().take(Self::MOST_OFFERED).map(write));
        Refusal(message!("path-ambiguous", count = fits.len(), offered))
    }
}
