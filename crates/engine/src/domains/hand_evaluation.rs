//! The hand-written evaluation of draughts, for any rules and size.

use crate::Score;
use damson_core::{Game, Goal, Side, Square};
use damson_draughts::{Bits, Draughts, Layout, Position, Rules};

/// Points from 0 to 15 for each square, as one set of squares for each binary digit.
struct Terrain<B>([B; 4]);

impl<B: Bits> Terrain<B> {
    fn new(squares: &[(u32, Square)], points: impl Fn(Square) -> usize) -> Self {
        let mut planes = [B::NONE; 4];
        for (index, square) in squares {
            let points = points(*square);
            for (digit, plane) in planes.iter_mut().enumerate() {
                *plane = *plane | B::narrow((points >> digit & 1) as u128) << *index;
            }
        }
        Self(planes)
    }

    #[inline(always)]
    fn total(&self, pieces: B) -> i32 {
        let digit = |digit: usize| (pieces & self.0[digit]).count() << digit;
        (digit(0) + digit(1) + digit(2) + digit(3)) as i32
    }
}

/// What the rules make of kings and of material.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Temper {
    /// Kings step, so a lead is won by hunting the last pieces down.
    Short,
    /// Kings fly along the diagonals, where it takes several to catch one.
    Elusive,
    /// Kings fly, and capture along rows and columns, where two can often catch one.
    Catchable,
    /// The aim is to lose every piece. Yet it is the side with more pieces, and more moves in
    /// reserve, that can choose when to give them away.
    Contrary,
}

impl Temper {
    fn of(rules: &Rules) -> Self {
        match rules.goal() {
            Goal::GiveAway => Self::Contrary,
            _ if rules.captures_straight() => Self::Catchable,
            _ if rules.has_flying_kings() => Self::Elusive,
            _ => Self::Short,
        }
    }
}

/// Material, the squares that pieces stand on, and how to finish a won ending.
pub(super) struct HandEvaluation<L: Layout> {
    /// For the men of each side.
    men: [Terrain<L::Bits>; 2],
    kings: Terrain<L::Bits>,
    left_half: L::Bits,
    temper: Temper,
    /// The points of a king.
    king: i32,
    /// The row and column of each bit.
    places: [(u8, u8); u128::BITS as usize],
}

impl<L: Layout> HandEvaluation<L> {
    const SHORT_KING: i32 = 130;
    const FLYING_KING: i32 = 280;
    /// For any piece, where the aim is to lose them.
    const SPARE_PIECE: i32 = 20;
    /// By the rows that a man has advanced, where it is a race to the far row.
    const RACE: [usize; 12] = [4, 1, 1, 2, 3, 5, 8, 11, 11, 11, 11, 11];
    /// For a man that guards its own back row.
    const GUARD: usize = 7;
    const MOST_CENTRAL: usize = 2;
    /// Against each man by which one wing outnumbers the other.
    const LOPSIDED: i32 = 2;
    /// A lead grows by this many times its share of all material, so the leader trades down.
    const TRADING: i32 = 200;
    /// Against each step between a king of the leader and its prey.
    const CHASE: i32 = 4;
    /// The most pieces that the other side has when the chase begins.
    const MOST_CHASED: u32 = 4;
    /// For a king and another piece against a last one. That is nearly always won, and must outweigh
    /// what a network makes of the endings before it, or the leader would never trade down to it.
    const LAST_PIECE: i32 = 400;
    /// The most pieces that cannot usually catch a flying king.
    const TOO_FEW: u32 = 3;
    /// What a lead of too few pieces is divided by.
    const DRAWISH: i32 = 8;

    pub(super) fn new(game: &Draughts<L>) -> Self {
        let size = game.profile().size;
        let indexed = |square| Some((game.index(square)?, square));
        let squares: Vec<_> = size.squares().filter_map(indexed).collect();
        let (temper, man) = (Temper::of(game.rules()), Self::men_of(game.rules()));
        Self {
            men: [
                Terrain::new(&squares, man),
                Terrain::new(&squares, |at| man(size.turned(at))),
            ],
            kings: Terrain::new(&squares, Self::king_on),
            left_half: Terrain::new(&squares, |square| (square.column < L::SIDE / 2).into()).0[0],
            temper,
            king: [Self::FLYING_KING, Self::SHORT_KING][usize::from(temper == Temper::Short)],
            places: Self::places(&squares),
        }
    }

    fn places(squares: &[(u32, Square)]) -> [(u8, u8); u128::BITS as usize] {
        let mut places = [(0, 0); u128::BITS as usize];
        for (index, square) in squares {
            places[*index as usize] = (square.row as u8, square.column as u8);
        }
        places
    }

    /// The points of a man of the first mover, under `rules`.
    fn men_of(rules: &Rules) -> fn(Square) -> usize {
        match rules.goal() {
            Goal::GiveAway => |square| square.row,
            Goal::Crown => |at| Self::RACE[L::SIDE - 1 - at.row] + 2 * Self::centrality(at.column),
            _ if rules.is_orthogonal() => |square| Self::RACE[L::SIDE - square.row],
            _ => Self::man_on,
        }
    }

    fn centrality(line: usize) -> usize {
        line.min(L::SIDE - 1 - line).min(Self::MOST_CENTRAL)
    }

    fn man_on(square: Square) -> usize {
        let centre = 2 * Self::centrality(square.column);
        match L::SIDE - 1 - square.row {
            0 => Self::GUARD + centre,
            advance => advance + centre,
        }
    }

    fn king_on(square: Square) -> usize {
        3 * (Self::centrality(square.row) + Self::centrality(square.column))
    }

    /// Whether an ending with kings is one that these rules of thumb play better than a network can:
    /// the hunt of a last piece, or too few pieces to catch a flying king.
    #[inline(always)]
    pub(super) fn is_textbook(&self, first: L::Bits, second: L::Bits, kings: L::Bits) -> bool {
        let (ours, theirs) = (first.count(), second.count());
        match self.temper {
            Temper::Short => ours.min(theirs) == 1,
            Temper::Elusive => {
                ours.max(theirs) <= Self::TOO_FEW && (first & kings).any() && (second & kings).any()
            }
            Temper::Catchable | Temper::Contrary => false,
        }
    }

    /// The points by which the first mover leads.
    #[inline(always)]
    pub(super) fn lead(&self, position: &Position<L::Bits>) -> i32 {
        let (first, second) = (position.pieces(Side::First), position.pieces(Side::Second));
        let kings = position.kings();
        let material = self.material_lead(first, second, kings);
        let men = self.formation(Side::First, first & !kings)
            - self.formation(Side::Second, second & !kings);
        match (kings.any(), material + men) {
            (false, lead) => lead,
            (true, lead) if material >= 0 => self.with_kings(lead, first, second, kings),
            (true, lead) => -self.with_kings(-lead, second, first, kings),
        }
    }

    #[inline(always)]
    fn material_lead(&self, first: L::Bits, second: L::Bits, kings: L::Bits) -> i32 {
        if self.temper == Temper::Contrary {
            return Self::SPARE_PIECE * (first.count() as i32 - second.count() as i32);
        }
        let (ours, theirs) = (self.material(first, kings), self.material(second, kings));
        ours - theirs + Self::TRADING * (ours - theirs) / (ours + theirs)
    }

    #[inline(always)]
    fn material(&self, pieces: L::Bits, kings: L::Bits) -> i32 {
        let kings = (pieces & kings).count() as i32;
        pieces.count() as i32 * Score::PIECE + kings * (self.king - Score::PIECE)
    }

    #[inline(always)]
    fn formation(&self, side: Side, men: L::Bits) -> i32 {
        let imbalance = 2 * (men & self.left_half).count() as i32 - men.count() as i32;
        self.men[side.index()].total(men) - Self::LOPSIDED * imbalance.abs()
    }

    /// Corrects the `lead` of the `strong` side, which has no less material than the `weak` one.
    #[inline(always)]
    fn with_kings(&self, lead: i32, strong: L::Bits, weak: L::Bits, kings: L::Bits) -> i32 {
        match self.temper {
            Temper::Short => self.with_short_kings(lead, strong, weak, kings),
            Temper::Elusive if (weak & kings).any() && strong.count() <= Self::TOO_FEW => {
                lead / Self::DRAWISH
            }
            Temper::Elusive | Temper::Catchable | Temper::Contrary => lead,
        }
    }

    #[inline(always)]
    fn with_short_kings(&self, lead: i32, strong: L::Bits, weak: L::Bits, kings: L::Bits) -> i32 {
        let lead = lead + self.kings.total(strong & kings) - self.kings.total(weak & kings);
        if strong.count() <= weak.count() || weak.count() > Self::MOST_CHASED {
            return lead;
        }
        let is_won = weak.count() == 1 && (strong & kings).any();
        let bonus = if is_won { Self::LAST_PIECE } else { 0 };
        lead + self.chase(strong & kings, weak) + bonus
    }

    /// The points of `hunters` for being near their `prey`. A new king must not lose by being far
    /// away, so a gap counts from half the board.
    fn chase(&self, hunters: L::Bits, prey: L::Bits) -> i32 {
        let gap = |king| prey.indices().map(|piece| self.steps(king, piece)).min();
        let gaps = hunters.indices().filter_map(gap);
        gaps.map(|gap| Self::CHASE * (L::SIDE as i32 / 2 - gap))
            .sum()
    }

    fn steps(&self, from: u32, to: u32) -> i32 {
        let (from, to) = (self.places[from as usize], self.places[to as usize]);
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).into()
    }
}
