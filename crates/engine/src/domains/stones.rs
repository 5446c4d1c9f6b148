//! The search domain of Fission. It knows a kind of stone only by its worth.

use super::Learner;
use crate::Score;
use crate::network::{Accumulator, Network, Sight};
use crate::search::{SearchDomain, Tension, Threats, Tuning};
use damson_core::processor::Instructions;
use damson_core::{Game, Piece, Side, Size, Square};
use damson_fission::{Fission, Move, Position};

pub(super) struct FissionDomain<'a> {
    network: Option<&'a Network<i16>>,
    game: Fission,
    /// Whether the board is 8x8, with no more kinds of stone than a [`Sight`] has room for.
    fits_planes: bool,
    instructions: Instructions,
}

impl<'a> FissionDomain<'a> {
    /// The board that fits in a word, and its stones at the start.
    const SMALL: Size = Size::new(8, 8);
    const STONES: usize = 24;
    const LAST_SQUARE: u8 = 63;
    /// The squares of that board that are not in its first column, and not in its last.
    const OFF_LEFT: u64 = 0xFEFE_FEFE_FEFE_FEFE;
    const OFF_RIGHT: u64 = Self::OFF_LEFT >> 1;
    /// Against two stones of a side that touch, since one blast can take both.
    const HUDDLE: i64 = 8;
    /// A lead grows by this many times its share of all stones, so the leader trades down.
    const TRADING: i64 = 200;
    /// The gain of a move that takes the last enemy stones, even at a loss.
    const WIPE_OUT: i32 = 10 * Score::PIECE;
    /// Keeps sums of any kind's worth in range.
    const MOST_WORTH: i32 = 100 * Score::PIECE;

    pub(super) fn new(game: &Fission, network: Option<&'a Network<i16>>) -> Self {
        let has_two_kinds = 2 * game.kinds().count() == Sight::PLANES;
        let fits_planes = game.profile().size == Self::SMALL && has_two_kinds;
        Self {
            network: network.filter(|it| fits_planes && it.last_square == Self::LAST_SQUARE),
            game: game.clone(),
            fits_planes,
            instructions: Instructions::detect(),
        }
    }

    /// The stone that the plane `number` of a [`Sight`] holds.
    #[inline(always)]
    fn stone_of(number: usize) -> Piece {
        let (side, kind) = (Side::BOTH[number % 2], (number / 2) as u8);
        Piece { side, kind }
    }

    /// The points by which the mover's stones outweigh the other side's.
    fn lead(&self, position: &Position) -> i64 {
        let (mover, mut lead) = (self.game.side_to_move(position), 0);
        self.game.profile().size.squares().for_each(|square| {
            if let Some(stone) = self.game.stone(position, square) {
                let points = self.points(position, square, stone);
                lead += if stone.side == mover { points } else { -points };
            }
        });
        lead
    }

    /// The same as [`FissionDomain::lead`], for all stones at once.
    #[inline(always)]
    fn lead_in(&self, sight: &Sight) -> i64 {
        let worth = |plane: usize| {
            i64::from(sight.planes[plane].count_ones())
                * i64::from(self.worth(Self::stone_of(plane)))
        };
        let points = |side: Side| {
            let own = sight.planes[side.index()] | sight.planes[side.index() + 2];
            let (left, right) = (own & Self::OFF_LEFT, own & Self::OFF_RIGHT);
            let pairs = [left >> 1, left >> 9, own >> 8, right >> 7];
            let pairs: u32 = pairs.iter().map(|near| (own & near).count_ones()).sum();
            worth(side.index()) + worth(side.index() + 2) - Self::HUDDLE * i64::from(pairs)
        };
        points(sight.mover) - points(sight.mover.opponent())
    }

    /// The hand-written evaluation of a position in which the mover has `lead`.
    #[inline(always)]
    fn with_trading(&self, position: &Position, lead: i64) -> i32 {
        let mover = self.game.side_to_move(position);
        let [ours, theirs] = [mover, mover.opponent()].map(|side| i64::from(position.stones(side)));
        let lead = lead + Self::TRADING * (ours - theirs) / (ours + theirs);
        Self::within_range(lead)
    }

    #[inline(always)]
    fn worth(&self, stone: Piece) -> i32 {
        self.game
            .worth(stone)
            .clamp(-Self::MOST_WORTH, Self::MOST_WORTH)
    }

    /// The worth that `chosen` takes from the other side, less what it costs the mover.
    fn gain_of_blast(&self, position: &Position, chosen: Move) -> i32 {
        let enemy = self.game.side_to_move(position).opponent();
        let (mut gain, mut taken) = (0_i64, 0_i64);
        let mut remove = |stone: Piece, count: i64| {
            let (is_enemy, worth) = (stone.side == enemy, i64::from(self.worth(stone)));
            gain += count * if is_enemy { worth } else { -worth };
            taken += if is_enemy { count } else { 0 };
        };
        self.game.effects(position, chosen).for_each(|effect| {
            remove(effect.before, 1);
            effect.after.into_iter().for_each(|stone| remove(stone, -1));
        });
        let wipes_out = taken == i64::from(position.stones(enemy));
        if wipes_out {
            Self::WIPE_OUT
        } else {
            Self::within_range(gain)
        }
    }

    /// A chain of blasts or a huge board can outgrow the search's numbers.
    #[inline(always)]
    fn within_range(points: i64) -> i32 {
        let most = i64::from(i32::MAX / 2);
        points.clamp(-most, most) as i32
    }

    /// The points of `stone`, which is on `square`. A pair is counted at its later stone.
    #[inline(always)]
    fn points(&self, position: &Position, square: Square, stone: Piece) -> i64 {
        let size = self.game.profile().size;
        let is_friend = |(up, across): &(usize, isize)| {
            let column = square.column.wrapping_add_signed(*across);
            let near = Square::new(square.row.wrapping_sub(*up), column);
            let is_ours = |other: Piece| other.side == stone.side;
            size.contains(near) && self.game.stone(position, near).is_some_and(is_ours)
        };
        let friends = [(0, -1), (1, -1), (1, 0), (1, 1)]
            .into_iter()
            .filter(is_friend);
        i64::from(self.worth(stone)) - Self::HUDDLE * friends.count() as i64
    }
}

impl SearchDomain for FissionDomain<'_> {
    type Game = Fission;
    type Memory = Accumulator;

    const TUNING: Tuning = Tuning::FISSION;
    const IS_DRAWISH: bool = true;

    #[inline(always)]
    fn game(&self) -> &Fission {
        &self.game
    }

    #[inline(always)]
    fn is_decided(&self, position: &Position) -> bool {
        let stones = Side::BOTH.map(|side| position.stones(side));
        matches!(stones, [0, _] | [_, 0] | [1, 1])
    }

    fn pieces(&self, position: &Position) -> u32 {
        position.stones(Side::First) + position.stones(Side::Second)
    }

    fn evaluate(&self, position: &Position, sums: &mut Accumulator) -> i32 {
        let Some(sight) = self.sight(position) else {
            return self.judge(position);
        };
        let learned = self.network.map_or(0, |it| sums.points(it, &sight));
        let lead = self.instructions.run(
            #[inline(always)]
            || self.lead_in(&sight),
        );
        self.with_trading(position, lead) + learned
    }

    /// Finding out would cost as much as searching.
    #[inline(always)]
    fn threats(&self, _position: &Position) -> Threats {
        Threats {
            tension: Tension::Optional,
            is_threatened: true,
        }
    }

    fn captures(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        let mover = self.game.side_to_move(position);
        let keep_blast = |slide: Move| moves.extend((!slide.is_quiet()).then_some(slide));
        self.game.each_slide(position, mover, keep_blast);
    }

    #[inline]
    fn gain(&self, position: &Position, chosen: Move) -> i32 {
        if chosen.is_quiet() {
            0
        } else {
            self.gain_of_blast(position, chosen)
        }
    }

    #[inline(always)]
    fn label(&self, chosen: Move) -> usize {
        chosen.id() as usize
    }
}

impl Learner for FissionDomain<'_> {
    fn last_square(&self) -> Option<u8> {
        self.fits_planes.then_some(Self::LAST_SQUARE)
    }

    fn judge(&self, position: &Position) -> i32 {
        self.with_trading(position, self.lead(position))
    }

    #[inline(always)]
    fn sight(&self, position: &Position) -> Option<Sight> {
        self.last_square()?;
        let planes = self
            .game
            .bitboards(position, [0, 1, 2, 3].map(Self::stone_of))?;
        let mover = self.game.side_to_move(position);
        Some(Sight::new(planes, mover, Self::STONES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use damson_fission::Setup;

    #[test]
    fn all_stones_at_once_are_judged_as_one_by_one() {
        let game = Fission::new(Setup::standard(), FissionDomain::SMALL).unwrap();
        let (domain, mut moves) = (FissionDomain::new(&game, None), Vec::new());
        let (mut random, mut position) = (fastrand::Rng::with_seed(1), game.start());
        for _ in 0..2_000 {
            let at_once = domain.lead_in(&domain.sight(&position).unwrap());
            assert_eq!(at_once, domain.lead(&position));
            game.moves(&position, &mut moves);
            match random.choice(&moves) {
                Some(chosen) => game.play(&mut position, *chosen),
                None => position = game.start(),
            }
        }
    }
}
