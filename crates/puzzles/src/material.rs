//! Counting what changes hands along a line.

use damson_core::{Board, GameState, Goal, Piece, Side, Turn};

/// One side's lead in material, as a line is played.
pub(crate) struct Material {
    board: Board,
    side: Side,
    has_kings: bool,
    /// Where the aim is to lose one's pieces, their number says little, and nobody leads.
    counts: bool,
}

impl Material {
    /// What a king is worth, in men.
    const KING: i32 = 2;

    /// That of the side to move in `game`.
    pub(crate) fn of(game: &GameState) -> Self {
        Self::of_side(game, game.side_to_move())
    }

    pub(crate) fn of_side(game: &GameState, side: Side) -> Self {
        Self {
            board: game.board(),
            side,
            has_kings: game.profile().goal != Goal::Outlast,
            counts: !matches!(game.profile().goal, Goal::GiveAway | Goal::Other),
        }
    }

    pub(crate) fn lead(&self) -> i32 {
        if !self.counts {
            return 0;
        }
        let worth = |(_, piece): (_, Piece)| {
            let is_king = self.has_kings && piece.kind > 0;
            let worth = if is_king { Self::KING } else { 1 };
            if piece.side == self.side {
                worth
            } else {
                -worth
            }
        };
        self.board.pieces().map(worth).sum()
    }

    /// Makes `turn`, and returns the lead after it.
    pub(crate) fn after(&mut self, turn: &Turn) -> i32 {
        turn.hops.iter().for_each(|hop| hop.apply(&mut self.board));
        self.lead()
    }

    /// What the side to move in `game` has gained after all of `turns`.
    pub(crate) fn gain<'a>(game: &GameState, turns: impl IntoIterator<Item = &'a Turn>) -> i32 {
        let mut material = Self::of(game);
        let before = material.lead();
        let leads = turns.into_iter().map(|turn| material.after(turn));
        leads.fold(before, |_, lead| lead) - before
    }
}

/// A copy of `game` after `turns`, unless one of them is not legal.
pub(crate) fn after<'a>(
    game: &GameState,
    turns: impl IntoIterator<Item = &'a Turn>,
) -> Option<GameState> {
    let mut game = game.clone();
    for turn in turns {
        game.play(&turn.path).ok()?;
    }
    Some(game)
}
