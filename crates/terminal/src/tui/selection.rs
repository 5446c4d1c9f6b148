//! A move that is being pointed out, square by square.

use damson_core::{Hop, Path, Square, Turn};

/// The legal paths of a position, and the squares picked so far. It knows no rule.
#[derive(Default)]
pub(super) struct Selection {
    legal: Vec<Turn>,
    picked: Vec<Square>,
}

impl Selection {
    pub(super) fn among(legal: Vec<Turn>) -> Self {
        let picked = Vec::new();
        Self { legal, picked }
    }

    pub(super) fn clear(&mut self) {
        self.picked.clear();
    }

    /// The square of the piece in hand.
    pub(super) fn held(&self) -> Option<Square> {
        self.picked.last().copied()
    }

    /// The squares of the pieces that can move.
    pub(super) fn movers(&self) -> impl Iterator<Item = Square> {
        self.legal.iter().map(|turn| turn.path.start())
    }

    /// The hops that the piece in hand has made.
    pub(super) fn hops(&self) -> &[Hop] {
        let first = self.candidates().next();
        first.map_or(&[], |turn| &turn.hops[..self.picked.len() - 1])
    }

    /// The hops that it can make next.
    pub(super) fn next_hops(&self) -> impl Iterator<Item = &Hop> {
        self.candidates()
            .filter_map(|turn| turn.hops.get(self.picked.len() - 1))
    }

    /// Whether the move may end where it is.
    pub(super) fn may_stop(&self) -> bool {
        self.candidates()
            .any(|turn| turn.path.squares() == self.picked)
    }

    /// Picks `square`. Returns a path for the referee once there is one to play or to refuse.
    pub(super) fn pick(&mut self, square: Square) -> Option<Path> {
        if self.next_hops().any(|hop| hop.to == square) {
            self.picked.push(square);
            let is_complete = self.next_hops().next().is_none();
            return is_complete.then(|| Path::new(self.picked.clone()))?;
        }
        if self.held() == Some(square) {
            return Path::new(std::mem::take(&mut self.picked));
        }
        if self.picked.len() <= 1 && self.movers().any(|mover| mover == square) {
            self.picked = vec![square];
            return None;
        }
        self.picked.push(square);
        Path::new(self.picked.clone())
    }

    fn candidates(&self) -> impl Iterator<Item = &Turn> {
        let fits =
            |turn: &&Turn| self.held().is_some() && turn.path.squares().starts_with(&self.picked);
        self.legal.iter().filter(fits)
    }
}
