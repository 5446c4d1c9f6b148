//! The search domain of draughts.

use super::hand_evaluation::HandEvaluation;
use super::planes::Planes;
use super::{Kit, Learner};
use crate::Score;
use crate::network::{Accumulator, Network, Sight};
use crate::search::{Frame, Known, SearchDomain, Tension, Threats, Tuning};
use damson_core::processor::Instructions;
use damson_core::{Game, Side};
use damson_draughts::{Bits, Clock, Draughts, Layout, Move, Position};
use damson_tables::{Endgames, Permit, Verdict, Wdl};
use std::hint::select_unpredictable;

pub(super) struct CheckersDomain<'a, L: Layout> {
    endgames: Option<Endgames<L>>,
    network: Option<&'a Network<i16>>,
    game: Draughts<L>,
    hand: HandEvaluation<L>,
    planes: Planes,
    /// The tension of a position with a capture.
    with_capture: Tension,
    instructions: Instructions,
}

impl<'a, L: Layout> CheckersDomain<'a, L> {
    /// The points of a win that a move count may forestall, less one for each few plies it takes.
    const SLOW_WIN: i32 = Score::PIECE / 2;
    const PLIES_PER_POINT: u16 = 4;
    /// The plies of a win whose length was not read, which put it below those whose length was.
    const UNREAD_LENGTH: usize = 500;
    /// A capture of this many pieces can have thousands of paths, which are all walked.
    const TANGLE: u32 = 8;
    /// Spreads the labels of moves from different squares apart.
    const LABELS_PER_SQUARE: u32 = 64;

    pub(super) fn new(game: &Draughts<L>, kit: Kit<'a>) -> Self {
        let planes = Planes::of(game);
        let compulsory = game.rules().is_capture_compulsory();
        Self {
            endgames: kit.tables.map(|tables| tables.of(game)),
            network: (kit.network).filter(|network| network.last_square == planes.last_square),
            game: game.clone(),
            hand: HandEvaluation::new(game),
            planes,
            with_capture: if compulsory {
                Tension::Forced
            } else {
                Tension::Optional
            },
            instructions: Instructions::detect(),
        }
    }

    /// The tables, if `position` has few enough pieces. Most have not, and are spared the call.
    #[inline(always)]
    fn tables_for(&self, position: &Position<L::Bits>) -> Option<&Endgames<L>> {
        let is_ending = self.pieces(position) as usize <= Endgames::<L>::MOST_PIECES + 1;
        if is_ending {
            self.endgames.as_ref()
        } else {
            None
        }
    }

    /// What `verdict` means to the search, given whether a length `is_sure`.
    #[inline(always)]
    fn known(verdict: Verdict, is_sure: impl Fn(u16) -> bool) -> Known {
        let slow = |sign: i32, plies: u16| Known::Slow {
            points: sign * (Self::SLOW_WIN - i32::from(plies / Self::PLIES_PER_POINT)).max(1),
            plies: plies.into(),
        };
        match verdict {
            Verdict::Win(plies) if is_sure(plies) => Known::Win(plies.into()),
            Verdict::Win(plies) => Known::LongWin(plies.into()),
            Verdict::SlowWin(plies) => slow(1, plies),
            Verdict::Draw => Known::Draw,
            Verdict::SlowLoss(plies) => slow(-1, plies),
            Verdict::Loss(plies) if is_sure(plies) => Known::Loss(plies.into()),
            Verdict::Loss(plies) => Known::LongLoss(plies.into()),
        }
    }

    /// What the network adds to the hand-written evaluation.
    #[inline(always)]
    fn learned(&self, position: &Position<L::Bits>, sums: &mut Accumulator) -> Option<i32> {
        Some(sums.points(self.network?, &self.sight(position)?))
    }
}

impl<L: Layout> SearchDomain for CheckersDomain<'_, L> {
    type Game = Draughts<L>;
    type Memory = Accumulator;

    const TUNING: Tuning = Tuning::CHECKERS;

    #[inline(always)]
    fn game(&self) -> &Draughts<L> {
        &self.game
    }

    #[inline(always)]
    fn is_decided(&self, position: &Position<L::Bits>) -> bool {
        let pieces = position.pieces(self.game.side_to_move(position));
        !pieces.any() || self.game.is_won_by_crowning(position)
    }

    #[inline(always)]
    fn probe_endgames(&self, at: &Frame<Self::Game>, needs_length: bool) -> Option<Known> {
        let endgames = self.tables_for(&at.position)?;
        let verdict = match needs_length {
            true => endgames.probe(&at.position, at.clock, at.quiet)?,
            false => match endgames.probe_wdl(&at.position, at.clock, at.quiet)? {
                Wdl::Win => return Some(Known::LongWin(Self::UNREAD_LENGTH)),
                Wdl::Loss => return Some(Known::LongLoss(Self::UNREAD_LENGTH)),
                Wdl::Full(verdict) => verdict,
            },
        };
        let is_sure = |plies| endgames.is_length_sure(plies, at.clock, at.quiet);
        Some(Self::known(verdict, is_sure))
    }

    fn real_line(&self, at: &Frame<Self::Game>, may_go_on: Permit) -> Option<Vec<Move<L::Bits>>> {
        let endgames = self.endgames.as_ref()?;
        let distance = endgames.distance(&at.position, at.clock, at.quiet, may_go_on)?;
        distance.line()
    }

    fn table_line(&self, at: &Frame<Self::Game>, may_go_on: Permit) -> Option<Vec<Move<L::Bits>>> {
        let endgames = self.endgames.as_ref()?;
        let distance = endgames.distance(&at.position, at.clock, at.quiet, may_go_on)?;
        Some(distance.plain_line())
    }

    fn plies_left(&self, clock: Clock) -> Option<usize> {
        self.game.plies_left(clock).map(usize::from)
    }

    #[inline(always)]
    fn were_laborious(&self, moves: &[Move<L::Bits>]) -> bool {
        let mut captures = moves.iter().take_while(|chosen| chosen.taken().any());
        captures.any(|chosen| chosen.taken().count() >= Self::TANGLE)
    }

    #[inline(always)]
    fn pieces(&self, position: &Position<L::Bits>) -> u32 {
        (position.pieces(Side::First) | position.pieces(Side::Second)).count()
    }

    #[inline]
    fn evaluate(&self, position: &Position<L::Bits>, sums: &mut Accumulator) -> i32 {
        self.instructions.run(
            #[inline(always)]
            || self.judge(position) + self.learned(position, sums).unwrap_or(0),
        )
    }

    #[inline(never)]
    fn threats(&self, position: &Position<L::Bits>) -> Threats {
        let (can, mover) = (
            self.game.who_can_capture(position),
            self.game.side_to_move(position),
        );
        let tension = select_unpredictable(can[mover.index()], self.with_capture, Tension::Calm);
        Threats {
            tension,
            is_threatened: (tension != Tension::Forced) & can[mover.opponent().index()],
        }
    }

    #[inline(always)]
    fn captures(&self, position: &Position<L::Bits>, moves: &mut Vec<Move<L::Bits>>) {
        self.game.captures(position, moves);
    }

    #[inline(always)]
    fn gain(&self, _position: &Position<L::Bits>, chosen: Move<L::Bits>) -> i32 {
        chosen.taken().count() as i32 * Score::PIECE
    }

    #[inline(always)]
    fn label(&self, chosen: Move<L::Bits>) -> usize {
        (chosen.from() * Self::LABELS_PER_SQUARE + chosen.to()) as usize
    }
}

impl<L: Layout> Learner for CheckersDomain<'_, L> {
    fn last_square(&self) -> Option<u8> {
        Some(self.planes.last_square)
    }

    #[inline(always)]
    fn judge(&self, position: &Position<L::Bits>) -> i32 {
        let lead = self.hand.lead(position);
        match self.game.side_to_move(position) {
            Side::First => lead,
            Side::Second => -lead,
        }
    }

    #[inline(always)]
    fn sight(&self, position: &Position<L::Bits>) -> Option<Sight> {
        let [first, second] = Side::BOTH.map(|side| position.pieces(side));
        let kings = position.kings();
        if kings.any() && self.hand.is_textbook(first, second, kings) {
            return None;
        }
        let mover = self.game.side_to_move(position);
        Some(self.planes.sight(position, mover))
    }
}
