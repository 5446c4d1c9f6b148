//! Draughts as a [`Game`].

mod board;
mod paths;

use crate::generator::{Generator, Movement, generate};
use crate::layout::Geometry;
use crate::objection::Objection;
use crate::{Bits, Clock, Layout, Move, Position, Rules, fen};
use damson_core::{Board, Game, Hop, Notation, Outcome, Path, Profile, SetupError, Side, Square};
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
    profile: Arc<Profile>,
    /// The reason to give for each of the rule set's draws.
    draw_reasons: Arc<[String]>,
    layout: PhantomData<L>,
}

impl<L: Layout> Draughts<L> {
    /// The game under `rules`, which need not be on their own board.
    pub fn new(rules: Rules) -> Self {
        let reasons = rules.draws.iter().map(|rule| rule.describe());
        let reasons = reasons.map(|rule| format!("The rules draw the game after {rule}"));
        Self {
            rules,
            movement: Movement::new(&rules),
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
    #[inline]
    pub fn can_capture(&self, position: &Position<L::Bits>) -> bool {
        generate!(L, &self.movement, position, can_capture())
    }

    /// Replaces the contents of `moves` with the legal moves that capture.
    #[inline]
    pub fn captures(&self, position: &Position<L::Bits>, moves: &mut Vec<Move<L::Bits>>) {
        generate!(L, &self.movement, position, captures(false, moves));
    }

    /// The plies after which the first of the counts that are running draws the game, if any is.
    #[inline]
    pub fn plies_left(&self, clock: Clock) -> Option<u8> {
        clock.plies_left(self.rules.draws)
    }

    /// The plies within which a win at `clock` comes before any draw by count, whichever counts
    /// start on the way. It is `None` if the rules count nothing.
    #[inline]
    pub fn safe_plies(&self, clock: Clock) -> Option<u8> {
        // A count that starts with the next ply runs out no sooner than this.
        let shortest = self
            .rules
            .draws
            .iter()
            .map(|rule| 2 * rule.moves + 1)
            .min()?;
        Some(
            self.plies_left(clock)
                .map_or(shortest, |left| left.min(shortest)),
        )
    }

    /// The square of the bit `index`, which must be one of the board's. Another gives a square
    /// that is off the board or wrong.
    ///
    /// # Panics
    /// In a debug build it may, if `index` is not one of the board's.
    pub fn square(&self, index: u32) -> Square {
        L::square(index, self.rules.mirrored)
    }

    /// The bit of `square`, unless it is light or off the board.
    pub fn index(&self, square: Square) -> Option<u32> {
        let playable = self.profile.size.contains(square) && self.profile.is_dark(square);
        playable.then(|| L::index(square, self.rules.mirrored))
    }
}

impl<L: Layout> Game for Draughts<L> {
    type Position = Position<L::Bits>;
    type Move = Move<L::Bits>;
    type Clock = Clock;

    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn start(&self) -> Self::Position {
        Position::new(L::HOMES.map(Bits::narrow), Bits::NONE, Side::First)
    }

    #[inline(always)]
    fn side_to_move(&self, position: &Self::Position) -> Side {
        position.side
    }

    #[inline]
    fn moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>) {
        generate!(L, &self.movement, position, list(false, moves));
    }

    fn moves_by_path(&self, position: &Self::Position, moves: &mut Vec<Self::Move>) {
        generate!(L, &self.movement, position, list(true, moves));
    }

    #[inline]
    fn count_moves(&self, position: &Self::Position, scratch: &mut Vec<Self::Move>) -> u64 {
        generate!(L, &self.movement, position, count(scratch))
    }

    fn count_replies(
        &self,
        position: &Self::Position,
        scratch: &mut [Vec<Self::Move>; 2],
        _child: &mut Self::Position,
    ) -> u64 {
        let movement = &self.movement;
        match position.side {
            Side::First => {
                Generator::<L, true>::new(movement, position).count_replies::<false>(scratch)
            }
            Side::Second => {
                Generator::<L, false>::new(movement, position).count_replies::<true>(scratch)
            }
        }
    }

    #[inline(always)]
    fn play(&self, position: &mut Self::Position, chosen: Self::Move) {
        *position = position.after(chosen);
    }

    #[inline(always)]
    fn key(&self, position: &Self::Position) -> u64 {
        position.key()
    }

    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        let (loser, lacks) = match (position.own.any(), position.enemy.any()) {
            (false, _) => (position.side, "pieces left"),
            (true, false) => (position.side.opponent(), "pieces left"),
            (true, true) if self.count_moves(position, &mut Vec::new()) > 0 => return None,
            (true, true) => (position.side, "legal move"),
        };
        let reason = format!("{} has no {lacks}", self.profile.name(loser));
        Some(Outcome::new(Some(loser.opponent()), reason))
    }

    #[inline(always)]
    fn winner(&self, position: &Self::Position) -> Option<Side> {
        let alone = position.own.any() && !position.enemy.any();
        Some(if alone {
            position.side
        } else {
            position.side.opponent()
        })
    }

    #[inline(always)]
    fn is_progress(&self, _position: &Self::Position, chosen: Self::Move) -> bool {
        chosen.is_progress()
    }

    fn start_clock(&self, position: &Self::Position) -> Clock {
        Clock::start::<L>(self.rules.draws, position)
    }

    #[inline(always)]
    fn tick(&self, clock: Clock, chosen: Self::Move, after: &Self::Position) -> Clock {
        clock.tick::<L>(self.rules.draws, chosen, after)
    }

    #[inline(always)]
    fn drawn_by(&self, clock: Clock) -> Option<&str> {
        Some(&self.draw_reasons[clock.expired(self.rules.draws)?])
    }

    fn ends(&self, chosen: Self::Move) -> (Square, Square) {
        (self.square(chosen.from()), self.square(chosen.to()))
    }

    fn paths(&self, position: &Self::Position, chosen: Self::Move) -> Vec<Path> {
        self.paths_of(position, &[chosen], Wanted::All)
            .swap_remove(0)
    }

    fn paths_of_each(&self, position: &Self::Position, moves: &[Self::Move]) -> Vec<Vec<Path>> {
        self.paths_of(position, moves, Wanted::All)
    }

    fn first_paths(&self, position: &Self::Position, moves: &[Self::Move]) -> Vec<Path> {
        let paths = self.paths_of(position, moves, Wanted::First);
        paths.into_iter().flatten().collect()
    }

    fn hops(&self, position: &Self::Position, chosen: Self::Move, path: &Path) -> Vec<Hop> {
        self.hops_along(position, chosen, path)
    }

    fn objection(&self, position: &Self::Position, path: &Path, notation: Notation) -> String {
        Objection::new(self, position, notation).to(path)
    }

    fn duty(&self, position: &Self::Position) -> Option<&str> {
        (self.rules.compulsory && self.can_capture(position)).then_some("must capture")
    }

    fn unpack(&self, position: &Self::Position) -> Board {
        let piece = |square| position.piece(self.index(square)?);
        Board::from_fn(self.profile.size, piece)
    }

    fn pack(&self, board: &Board, side: Side) -> Result<Self::Position, SetupError> {
        self.position_of(board, side)
    }

    fn read_position(&self, text: &str) -> Result<Self::Position, SetupError> {
        let (board, side) = fen::read(text, &self.profile, self.rules.white())?;
        self.position_of(&board, side)
    }

    fn write_position(&self, position: &Self::Position) -> String {
        fen::write(
            &self.unpack(position),
            position.side,
            &self.profile,
            self.rules.white(),
        )
    }
}
