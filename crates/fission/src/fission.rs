//! Fission as a [`Game`].

mod objection;
mod text;

pub(crate) use text::measure;

use crate::behaviour::Behaviour;
use crate::cell::Cell;
use crate::field::Field;
use crate::lineage::Lineage;
use crate::{Effect, Move, Position, Setup, StoneKind};
use damson_core::processor::Instructions;
use damson_core::{
    Board, Game, Hop, Notation, Outcome, Path, Piece, Profile, SetupError, Side, Size, Square,
};
use damson_text::{Message, message};
use std::collections::HashSet;
use std::sync::Arc;

/// Fission under one [`Setup`], on a board of one size.
///
/// A position passed to a method must come from this same value, and a move from that position.
#[derive(Clone)]
pub struct Fission {
    setup: Setup,
    field: Arc<Field>,
    lineage: Arc<Lineage>,
    profile: Arc<Profile>,
    instructions: Instructions,
}

impl Fission {
    pub(crate) const SMALLEST: usize = 4;
    pub(crate) const MOST_SQUARES: usize = 1_000_000;

    /// The game of `setup` on a board of `size`.
    ///
    /// # Errors
    /// Unless the width and the height are even and at least 4, the width is at least the height,
    /// and there are at most a million squares. Also if `setup` has over 100 kinds, if two stones
    /// share a letter, or if a [`Fate::Becomes`](crate::Fate::Becomes) does not name one kind.
    pub fn new(setup: Setup, size: Size) -> Result<Self, SetupError> {
        check_size(size)?;
        let mut profile = setup.profile(size);
        check_letters(&profile)?;
        let behaviour = |kind| Behaviour::new(kind, &profile.looks);
        let kinds: Vec<_> = setup.kinds().map(behaviour).collect::<Result<_, _>>()?;
        let (lineage, field) = (Lineage::new(&kinds), Field::new(kinds, size));
        profile.articles = setup.articles(field.plain);
        Ok(Self {
            field: Arc::new(field),
            lineage: Arc::new(lineage),
            profile: Arc::new(profile),
            instructions: Instructions::detect(),
            setup,
        })
    }

    /// Whether every stone slides as far as there is room, sets off nothing by landing, and is
    /// removed by any blast. If so, [`StoneKind::slides`] and [`StoneKind::cleared_when_hit`]
    /// describe every move.
    pub fn is_plain(&self) -> bool {
        self.field.plain
    }

    /// Its kinds of stone, by [`Piece::kind`].
    pub fn kinds(&self) -> impl Iterator<Item = &dyn StoneKind> {
        self.setup.kinds()
    }

    /// What `piece` is worth. A regular stone is 100.
    ///
    /// # Panics
    /// If `piece` is of a kind that this game lacks.
    #[inline]
    pub fn worth(&self, piece: Piece) -> i32 {
        self.field.behaviour(piece).worth
    }

    /// The stone on `square`, which must be on the board.
    ///
    /// # Panics
    /// It may, if `square` is off the board.
    #[inline]
    pub fn stone(&self, position: &Position, square: Square) -> Option<Piece> {
        position.cells[self.field.index(square)].piece()
    }

    /// The squares of each of `stones`, a bit each and row by row, if the board is 8x8. They
    /// must be of this game's kinds.
    #[inline]
    pub fn bitboards<const N: usize>(
        &self,
        position: &Position,
        stones: [Piece; N],
    ) -> Option<[u64; N]> {
        let [upper, lower] = self.field.halves(position)?;
        let squares =
            |cell| u64::from(upper.matching(cell)) | u64::from(lower.matching(cell)) << u32::BITS;
        Some(stones.map(Cell::of).map(squares))
    }

    /// Calls `visit` with each slide that `side` could make if it were its turn.
    #[inline]
    pub fn each_slide(&self, position: &Position, side: Side, visit: impl FnMut(Move)) {
        self.field.each_slide(position, side, visit);
    }

    /// The stones that `chosen`, a slide of either side, would remove or change.
    #[inline]
    pub fn effects(&self, position: &Position, chosen: Move) -> impl Iterator<Item = Effect> {
        self.field.effects(position, chosen)
    }

    /// The number of replies to all of `moves` together. `child` is overwritten.
    #[inline(always)]
    fn count_after_each(&self, position: &Position, moves: &[Move], child: &mut Position) -> u64 {
        let other = position.side.opponent();
        let standing = self.field.count(position, other);
        let approaches = |index: u32| self.field.approaches(position, other, index as usize);
        let mut replies = 0;
        for chosen in moves {
            replies += match chosen.is_quiet() {
                // It only opens one square and fills another.
                true => standing + approaches(chosen.from) - approaches(chosen.to),
                false => self.count_after(position, *chosen, child),
            };
        }
        replies
    }

    /// The number of moves that there are after `chosen`. `child` is overwritten.
    #[inline(always)]
    fn count_after(&self, position: &Position, chosen: Move, child: &mut Position) -> u64 {
        child.clone_from(position);
        self.play(child, chosen);
        self.count_moves(child, &mut Vec::new())
    }

    fn why_over(&self, position: &Position) -> Message {
        let name = |side| self.profile.colour(side);
        match Side::BOTH.map(|side| position.stones(side)) {
            [0, 0] => message!("fission-empty"),
            [1, 1] => message!("fission-one-each"),
            [0, _] => message!("fission-no-stones", side = name(Side::First)),
            [_, 0] => message!("fission-no-stones", side = name(Side::Second)),
            [(1..), (1..)] => message!("fission-blocked", side = name(position.side)),
        }
    }
}

fn check_size(size: Size) -> Result<(), SetupError> {
    let (smallest, most) = (Fission::SMALLEST, Fission::MOST_SQUARES);
    let Size { width, height } = size;
    let fault = if width.saturating_mul(height) > most {
        message!("fission-too-large", size, most)
    } else if width.min(height) < smallest {
        message!("fission-too-small", size, smallest)
    } else if width % 2 == 1 || height % 2 == 1 {
        message!("fission-odd", size)
    } else if width < height {
        message!("fission-narrow", size)
    } else {
        return Ok(());
    };
    Err(SetupError::new(fault))
}

fn check_letters(profile: &Profile) -> Result<(), SetupError> {
    if profile.looks.len() > Cell::MOST_KINDS {
        let most = Cell::MOST_KINDS;
        return Err(SetupError::new(message!("fission-too-many-kinds", most)));
    }
    let mut seen = HashSet::new();
    let mut letters = profile.looks.iter().flat_map(|look| look.letters);
    match letters.find(|letter| !letter.is_alphabetic() || !seen.insert(*letter)) {
        None => Ok(()),
        Some(letter) => {
            let letter = format!("{letter:?}");
            Err(SetupError::new(message!("fission-bad-letter", letter)))
        }
    }
}

impl Game for Fission {
    type Position = Position;
    type Move = Move;
    type Clock = ();

    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn start(&self) -> Position {
        let stone = |square| self.setup.start_stone(self.profile.size, square);
        self.field.fill(Side::First, stone)
    }

    #[inline]
    fn side_to_move(&self, position: &Position) -> Side {
        position.side
    }

    fn moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        if !position.is_decided() {
            self.each_slide(position, position.side, |slide| moves.push(slide));
        }
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position, _scratch: &mut Vec<Move>) -> u64 {
        if position.is_decided() {
            0
        } else {
            self.field.count(position, position.side)
        }
    }

    fn count_replies(
        &self,
        position: &Position,
        [moves, _]: &mut [Vec<Move>; 2],
        child: &mut Position,
    ) -> u64 {
        self.moves(position, moves);
        self.instructions.run(
            #[inline(always)]
            || self.count_after_each(position, moves, child),
        )
    }

    #[inline(always)]
    fn play(&self, position: &mut Position, chosen: Move) {
        self.field.play(position, chosen);
        position.side = position.side.opponent();
    }

    #[inline]
    fn key(&self, position: &Position) -> u64 {
        position.key()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let over = self.count_moves(position, &mut Vec::new()) == 0;
        over.then(|| Outcome::new(self.winner(position), self.why_over(position)))
    }

    #[inline]
    fn winner(&self, position: &Position) -> Option<Side> {
        match Side::BOTH.map(|side| position.stones(side)) {
            [0, 0] | [1, 1] => None,
            [0, _] => Some(Side::Second),
            [_, 0] => Some(Side::First),
            [(1..), (1..)] => self.setup.blocked_loses.then_some(position.side.opponent()),
        }
    }

    #[inline]
    fn is_progress(&self, position: &Position, chosen: Move) -> bool {
        let is_lasting = |effect| self.lineage.is_lasting(effect);
        !chosen.is_quiet() && self.effects(position, chosen).any(is_lasting)
    }

    fn start_clock(&self, _position: &Position) {}

    #[inline]
    fn tick(&self, _clock: (), _chosen: Move, _after: &Position) {}

    #[inline]
    fn drawn_by(&self, _clock: ()) -> Option<&Message> {
        None
    }

    fn ends(&self, chosen: Move) -> (Square, Square) {
        let square = |index: u32| self.field.square(index as usize);
        (square(chosen.from), square(chosen.to))
    }

    fn paths(&self, _position: &Position, chosen: Move) -> Vec<Path> {
        let (from, to) = self.ends(chosen);
        vec![Path::between(from, to)]
    }

    fn hops(&self, position: &Position, chosen: Move, path: &Path) -> Vec<Hop> {
        let Some(mover) = self.stone(position, path.start()) else {
            return Vec::new();
        };
        let mut hop = Hop::new(path.start(), path.end(), mover, Vec::new());
        for effect in self.effects(position, chosen) {
            let square = self.field.square(effect.index);
            match effect.after {
                None => hop.removed.push((square, effect.before)),
                Some(stone) if square == hop.to => hop.piece = stone,
                Some(stone) => hop.changed.push((square, stone)),
            }
        }
        vec![hop]
    }

    fn objection(&self, position: &Position, path: &Path, _notation: Notation) -> Message {
        self.objection_to(position, path)
    }

    fn unpack(&self, position: &Position) -> Board {
        Board::from_fn(self.profile.size, |square| self.stone(position, square))
    }

    fn pack(&self, board: &Board, side: Side) -> Result<Position, SetupError> {
        text::check_fit(board.size(), &self.profile)?;
        let is_unknown =
            |(_, piece): (Square, Piece)| usize::from(piece.kind) >= self.profile.looks.len();
        if board.pieces().any(is_unknown) {
            return Err(SetupError::new(message!("fission-unknown-kind")));
        }
        Ok(self.field.fill(side, |square| board[square]))
    }

    fn read_position(&self, text: &str) -> Result<Position, SetupError> {
        let (board, side) = text::read(text, &self.profile)?;
        self.pack(&board, side)
    }

    fn write_position(&self, position: &Position) -> String {
        text::write(&self.unpack(position), position.side, &self.profile)
    }
}
