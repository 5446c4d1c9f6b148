//! Draughts as a [`Game`].

mod board;
mod ending;
mod paths;
mod streaks;

use crate::generator::{Movement, generate};
use crate::objection::Objection;
use crate::rules::Lines;
use crate::streak::Streak;
use crate::{Bits, Board10, Clock, Layout, Move, Position, Rules, fen};
use damson_core::{
    Board, Game, Goal, Hop, Notation, Outcome, Path, Profile, SetupError, Side, Square,
};
use damson_text::{Message, message};
use paths::Wanted;
use std::marker::PhantomData;
use std::sync::Arc;

/// Draughts under one rule set, on the board `L`.
///
/// Every position, move and clock that a method is given must be of this rule set and board.
#[derive(Clone, Debug)]
pub struct Draughts<L> {
    rules: Rules,
    movement: Movement,
    /// The squares on which a king ends the game: all of them, or none.
    decisive: u128,
    profile: Arc<Profile>,
    /// The reason to give for each of the rule set's draws.
    draw_reasons: Arc<[Message]>,
    layout: PhantomData<L>,
}

impl<L: Layout> Draughts<L> {
    /// Room for the moves of most positions, so that their list is allocated once.
    const USUAL_MOVES: usize = 24;

    /// The game under `rules`, which need not be on their own board.
    ///
    /// # Panics
    /// If the rules do not [fit](Rules::fits) the board.
    pub fn new(rules: Rules) -> Self {
        assert!(rules.fits(L::SIDE), "{rules} is not played on this board");
        let reasons = rules.draws.iter().map(|rule| rule.describe());
        let reasons = reasons.map(|rule| message!("checkers-drawn", rule));
        let crown_wins = rules.goal == Goal::Crown;
        Self {
            rules,
            movement: Movement::new(&rules),
            decisive: if crown_wins { u128::MAX } else { 0 },
            profile: Arc::new(rules.profile(L::SIDE)),
            draw_reasons: reasons.collect(),
            layout: PhantomData,
        }
    }

    /// Its rule set.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the side to move has a capture.
    #[inline(always)]
    pub fn can_capture(&self, position: &Position<L::Bits>) -> bool {
        generate!(L, &self.movement, position, can_capture()) && !self.is_won_by_crowning(position)
    }

    /// Whether each side would have a capture if it were to move. Asking of both at once spares a
    /// search the branch on whose turn it is.
    #[inline(always)]
    pub fn who_can_capture(&self, position: &Position<L::Bits>) -> [bool; 2] {
        let (pieces, kings) = (Side::BOTH.map(|side| position.pieces(side)), position.kings);
        let first = Position::new(pieces, kings, Side::First);
        let second = Position::new(pieces, kings, Side::Second);
        [self.can_capture(&first), self.can_capture(&second)]
    }

    /// Replaces the contents of `moves` with the legal moves that capture.
    #[inline]
    pub fn captures(&self, position: &Position<L::Bits>, moves: &mut Vec<Move<L::Bits>>) {
        if self.is_won_by_crowning(position) {
            return moves.clear();
        }
        generate!(L, &self.movement, position, captures(false, moves));
    }

    /// Whether a king has ended the game, under rules that the first to crown a man wins.
    #[inline(always)]
    pub fn is_won_by_crowning(&self, position: &Position<L::Bits>) -> bool {
        (position.kings & L::Bits::narrow(self.decisive)).any()
    }

    /// Counts move by move, as a crowning leaves no reply.
    #[inline(never)]
    fn count_replies_in_turn(
        &self,
        position: &Position<L::Bits>,
        [moves, replies]: &mut [Vec<Move<L::Bits>>; 2],
    ) -> u64 {
        self.moves(position, moves);
        let count = |chosen: &Move<L::Bits>| self.count_moves(&position.after(*chosen), replies);
        moves.iter().map(count).sum()
    }
}

// What is `#[inline(never)]` is compiled here alone, and not again in each crate that calls it.
impl<L: Layout> Game for Draughts<L> {
    type Position = Position<L::Bits>;
    type Move = Move<L::Bits>;
    type Clock = Clock;

    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn start(&self) -> Self::Position {
        Position::new(self.homes().map(Bits::narrow), Bits::NONE, Side::First)
    }

    #[inline(always)]
    fn side_to_move(&self, position: &Self::Position) -> Side {
        position.side
    }

    #[inline]
    fn moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>) {
        if self.is_won_by_crowning(position) {
            return moves.clear();
        }
        generate!(L, &self.movement, position, list(false, moves));
    }

    fn moves_by_path(&self, position: &Self::Position, moves: &mut Vec<Self::Move>) {
        if self.is_won_by_crowning(position) {
            return moves.clear();
        }
        generate!(L, &self.movement, position, list(true, moves));
    }

    #[inline]
    fn count_moves(&self, position: &Self::Position, scratch: &mut Vec<Self::Move>) -> u64 {
        if self.is_won_by_crowning(position) {
            return 0;
        }
        generate!(L, &self.movement, position, count(scratch))
    }

    fn count_paths(&self, position: &Self::Position, scratch: &mut Vec<Self::Move>) -> u64 {
        if !self.can_capture(position) {
            return self.count_moves(position, scratch);
        }
        self.moves_by_path(position, scratch);
        scratch.len() as u64
    }

    fn count_replies(
        &self,
        position: &Self::Position,
        scratch: &mut [Vec<Self::Move>; 2],
        _child: &mut Self::Position,
    ) -> u64 {
        if self.rules.goal == Goal::Crown {
            return self.count_replies_in_turn(position, scratch);
        }
        generate!(L, &self.movement, position, count_replies(scratch))
    }

    #[inline(always)]
    fn play(&self, position: &mut Self::Position, chosen: Self::Move) {
        *position = match self.movement.lines {
            Lines::Frisian if L::SIDE == Board10::SIDE => position.after_counting(chosen),
            Lines::Frisian | Lines::Diagonal | Lines::Turkish => position.after(chosen),
        };
    }

    #[inline(always)]
    fn key(&self, position: &Self::Position) -> u64 {
        position.key()
    }

    fn diagram_key(&self, position: &Self::Position) -> u64 {
        position.with_streaks([Streak::NONE; 2]).key()
    }

    #[inline(never)]
    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        let reason = self.why_over(position)?;
        Some(Outcome::new(self.winner(position), reason))
    }

    #[inline(always)]
    fn winner(&self, position: &Self::Position) -> Option<Side> {
        match self.has_mover_won(position) {
            true => Some(position.side),
            false => Some(position.side.opponent()),
        }
    }

    #[inline(always)]
    fn is_progress(&self, _position: &Self::Position, chosen: Self::Move) -> bool {
        chosen.is_progress()
    }

    fn start_quiet(&self, position: &Self::Position) -> usize {
        position.counted.into()
    }

    fn start_clock(&self, position: &Self::Position) -> Clock {
        Clock::start::<L>(self.draws_in(position), position)
    }

    #[inline(always)]
    fn tick(&self, clock: Clock, chosen: Self::Move, after: &Self::Position) -> Clock {
        // Without kings no ending goes on, unless men can step to and fro.
        if !after.kings.any() && !self.is_orthogonal() {
            return Clock::STOPPED;
        }
        clock.tick::<L>(self.draws_in(after), chosen, after)
    }

    #[inline(always)]
    fn drawn_by(&self, clock: Clock) -> Option<&Message> {
        Some(&self.draw_reasons[clock.expired(self.rules.draws)?])
    }

    fn ends(&self, chosen: Self::Move) -> (Square, Square) {
        (self.square(chosen.from()), self.square(chosen.to()))
    }

    #[inline(never)]
    fn single_hop(
        &self,
        position: &Self::Position,
        start: Square,
        end: Square,
    ) -> Option<(Self::Move, bool)> {
        let ends = (self.index(start)?, self.index(end)?);
        let mut moves = Vec::with_capacity(Self::USUAL_MOVES);
        self.moves(position, &mut moves);
        let mut fitting = moves.iter().filter(|it| (it.from(), it.to()) == ends);
        let only = *fitting.next().filter(|it| it.taken.count() <= 1)?;
        fitting.next().is_none().then_some((only, only.taken.any()))
    }

    #[inline(never)]
    fn paths(&self, position: &Self::Position, chosen: Self::Move) -> Vec<Path> {
        self.paths_of_each(position, &[chosen]).swap_remove(0)
    }

    #[inline(never)]
    fn paths_of_each(&self, position: &Self::Position, moves: &[Self::Move]) -> Vec<Vec<Path>> {
        self.paths_of(position, moves, Wanted::All)
    }

    #[inline(never)]
    fn first_paths(&self, position: &Self::Position, moves: &[Self::Move]) -> Vec<Path> {
        let paths = self.paths_of(position, moves, Wanted::First);
        paths.into_iter().flatten().collect()
    }

    #[inline(never)]
    fn hops(&self, position: &Self::Position, chosen: Self::Move, path: &Path) -> Vec<Hop> {
        self.hops_along(position, chosen, path)
    }

    fn objection(&self, position: &Self::Position, path: &Path, notation: Notation) -> Message {
        Objection::new(self, position, notation).to(path)
    }

    fn must_capture(&self, position: &Self::Position) -> bool {
        self.rules.compulsory && self.can_capture(position)
    }

    fn held_still(&self, position: &Self::Position, notation: Notation) -> Vec<(Square, Message)> {
        Vec::from_iter(Objection::new(self, position, notation).tired_king())
    }

    #[inline(never)]
    fn unpack(&self, position: &Self::Position) -> Board {
        let piece = |square| position.piece(self.index(square)?);
        Board::from_fn(self.profile.size, piece)
    }

    #[inline(never)]
    fn pack(&self, board: &Board, side: Side) -> Result<Self::Position, SetupError> {
        self.position_of(board, side).map_err(SetupError::new)
    }

    fn read_position(&self, text: &str) -> Result<Self::Position, SetupError> {
        let (board, side) = fen::read(text, &self.profile, self.rules.white())?;
        let mut position = self.pack(&board, side)?;
        // Without kings every move is progress, unless men can step to and fro.
        if position.kings.any() || self.is_orthogonal() {
            position.counted = fen::counted(text);
        }
        self.with_streaks_of(text, position)
    }

    fn write_position(&self, position: &Self::Position) -> String {
        let (board, white) = (self.unpack(position), self.rules.white());
        let pieces = fen::write(&board, position.side, &self.profile, white);
        match (position.counted, self.streaks_field(position)) {
            (0, streaks) => pieces + &streaks,
            (plies, streaks) => format!("{pieces}:H{plies}{streaks}"),
        }
    }
}
