//! How many stones of each kind there are.

use super::placing::Placing;
use crate::subsets::choose;
use crate::value::Value;

/// The size of each set of a [`Placing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Forces(pub(super) [usize; Placing::SETS]);

impl Forces {
    /// More stones of one kind and colour than any table that fits in memory needs.
    const RADIX: usize = 16;
    /// More than any [`Forces::code`].
    pub(super) const CODES: usize = Self::RADIX.pow(Placing::SETS as u32);

    #[inline]
    pub(super) fn of(placing: &Placing) -> Self {
        Self(placing.0.map(|set| set.count_ones() as usize))
    }

    #[inline]
    pub(super) fn has_code(self) -> bool {
        self.0.iter().all(|count| *count < Self::RADIX)
    }

    /// A number that no other forces have.
    #[inline]
    pub(super) fn code(self) -> usize {
        self.0
            .iter()
            .fold(0, |code, count| code * Self::RADIX + count)
    }

    fn from_code(code: usize) -> Self {
        let digit = |set| code / Self::RADIX.pow((Placing::SETS - 1 - set) as u32) % Self::RADIX;
        Self(std::array::from_fn(digit))
    }

    pub(super) fn stones(self) -> u32 {
        self.0.iter().sum::<usize>() as u32
    }

    /// The value for the side to move, if so few stones end the game.
    #[inline]
    pub(super) fn result(self) -> Option<Value> {
        let (own, enemy) = self.0.split_at(Placing::KINDS);
        Self::result_of([own, enemy].map(|counts| counts.iter().sum()))
    }

    /// The value for the side with the first of these numbers of `stones`, if they end the game.
    #[inline]
    pub(super) fn result_of(stones: [usize; 2]) -> Option<Value> {
        match stones {
            [0, 0] | [1, 1] => Some(Value::DRAW),
            [0, _] => Some(Value::LOST),
            [_, 0] => Some(Value::win(0)),
            [(1..), (1..)] => None,
        }
    }

    fn turned(mut self) -> Self {
        self.0.rotate_left(Placing::KINDS);
        self
    }

    /// These forces and, unless they are the same, those with the other side to move.
    pub(super) fn turns(self) -> Vec<Self> {
        let mut turns = vec![self, self.turned()];
        turns.dedup();
        turns
    }

    /// All that can be left of them while the game goes on, the most stones first, and of two
    /// turned twins only one.
    pub(super) fn remnants(self) -> Vec<Self> {
        let within = |part: Self| part.0.iter().zip(self.0).all(|(some, all)| *some <= all);
        let is_left = |part: &Self| within(*part) || within(part.turned());
        let all = (0..Self::CODES).map(Self::from_code).filter(is_left);
        let undecided = all.filter(|part| part.result().is_none() && *part >= part.turned());
        let mut remnants: Vec<Self> = undecided.collect();
        remnants.sort_by_key(|part| std::cmp::Reverse(part.stones()));
        remnants
    }

    /// The ways to place each set on a board of `squares`, once the earlier sets are there.
    pub(super) fn ways(self, mut squares: usize) -> [usize; Placing::SETS] {
        self.0.map(|count| {
            squares -= count;
            choose(squares + count, count)
        })
    }

    /// The ways to place them all. It saturates.
    pub(super) fn placings(self, squares: usize) -> usize {
        self.ways(squares)
            .into_iter()
            .fold(1, usize::saturating_mul)
    }
}
