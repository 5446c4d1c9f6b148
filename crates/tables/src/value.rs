//! A result and its distance, in one number.

use damson_core::Side;

/// A win or a loss in so many plies, or a draw. The side to move prefers the greater value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(i16);

impl Value {
    pub(crate) const DRAW: Self = Self(0);
    /// The game is over and lost, which is also the best of no moves.
    pub(crate) const LOST: Self = Self::loss(0);

    pub(crate) const fn win(plies: u16) -> Self {
        Self(i16::MAX - plies as i16)
    }

    pub(crate) const fn loss(plies: u16) -> Self {
        Self(-Self::win(plies).0)
    }

    pub(crate) fn is_win(self) -> bool {
        self > Self::DRAW
    }

    pub(crate) fn is_loss(self) -> bool {
        self < Self::DRAW
    }

    /// The distance of a win or a loss.
    pub(crate) fn plies(self) -> u16 {
        (i16::MAX - self.0.abs()) as u16
    }

    /// What a move is worth to its maker if it leads to this value for the opponent.
    pub(crate) fn before(self) -> Self {
        Self(self.0.signum() - self.0)
    }

    /// The value of a finished game that `winner` has won, for `mover`.
    pub(crate) fn of_end(winner: Option<Side>, mover: Side) -> Self {
        match winner {
            None => Self::DRAW,
            Some(side) if side == mover => Self::win(0),
            Some(_) => Self::LOST,
        }
    }

    /// Who wins, if `mover` is to move.
    pub(crate) fn winner(self, mover: Side) -> Option<Side> {
        let sides = [(self.is_win(), mover), (self.is_loss(), mover.opponent())];
        sides
            .into_iter()
            .find_map(|(wins, side)| wins.then_some(side))
    }

    /// The same result, with no distance left.
    pub(crate) fn at_once(self) -> Self {
        Self(self.0.signum() * i16::MAX)
    }
}
