//! The coach's question about a move that loses a piece.
//!
//! 1. The [`Exchange`] that follows the move is played out. The player may go on giving pieces up
//!    in it, so that a combination is seen to its end.
//! 2. There is no question unless that loses the game or some material.
//! 3. Nor is there unless the exchange after some other move ends better.
//! 4. Both must hold whether a king is worth little or much, since that differs between rule sets.

mod exchange;

use crate::action::Play;
use damson_core::{GameState, Goal, Notation, Piece, Profile, Side, Square, Turn};
use damson_engine::name_pieces;
use damson_text::{Message, message};
use exchange::Exchange;

/// A move that the coach holds back, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// The move.
    pub turn: Turn,
    /// The reply that punishes it, and the rest of the exchange. There is none if the move does the
    /// harm by itself.
    pub replies: Vec<Turn>,
    /// Whether the exchange ends with the game lost.
    pub loses_game: bool,
}

impl Doubt {
    /// What there is against `turn`, which must be legal in `game`. The work is bounded, and an
    /// exchange that is too long to play out raises no doubt.
    pub fn about(turn: &Turn, game: &GameState) -> Option<Self> {
        let [light, heavy] = Exchange::KING_WORTHS;
        let line = Exchange::new(game, light).avoidable_loss(turn)?;
        if game.profile().has_jumps() {
            Exchange::new(game, heavy).avoidable_loss(turn)?;
        }
        Some(Self {
            turn: turn.clone(),
            loses_game: line.is_defeat(),
            replies: line.turns[1..].to_vec(),
        })
    }

    /// What plays the move after all.
    pub fn insist(&self) -> Play {
        Play::Move(self.turn.path.clone(), Notation::Coordinates)
    }

    /// Why, in whole sentences. `square` and `name` give the reader's names for squares and moves.
    pub fn words(
        &self,
        profile: &Profile,
        square: impl Fn(Square) -> String,
        name: impl Fn(&Turn) -> String,
    ) -> Message {
        let side = profile.colour(self.turn.side.opponent());
        let cost = self.cost(profile);
        match (self.replies.first().map(name), self.loses_game) {
            (None, true) => message!("doubt-ends-game"),
            (None, false) => message!("doubt-own-move", cost),
            (Some(reply), true) => message!("doubt-defeat", side, reply),
            (Some(reply), false) => (self.plain_capture(profile, square))
                .unwrap_or_else(|| message!("doubt-exchange", side, reply, cost)),
        }
    }

    /// The words for one reply that takes pieces of one kind, for nothing.
    fn plain_capture(&self, profile: &Profile, name: impl Fn(Square) -> String) -> Option<Message> {
        let [reply] = &self.replies[..] else {
            return None;
        };
        let (squares, pieces): (Vec<Square>, Vec<Piece>) = reply.removed().unzip();
        let (first, count) = (*pieces.first()?, pieces.len());
        let is_plain = !self.turn.captures() && pieces.iter().all(|it| *it == first);
        let (side, piece) = (profile.colour(reply.side), &profile.look(first).name);
        let squares = Message::all_of(squares.into_iter().map(name));
        is_plain.then(|| message!("doubt-capture", side, piece, count, squares))
    }

    /// What each side loses in all, as a clause.
    fn cost(&self, profile: &Profile) -> Message {
        let opponent = self.turn.side.opponent();
        let [lost, won] = [self.turn.side, opponent].map(|side| self.losses(side));
        let [own, other] = [&lost, &won].map(|kinds| name_pieces(kinds, profile));
        let side = profile.colour(opponent);
        match profile.goal {
            Goal::GiveAway => message!("doubt-cost-give-away", own, other, count = lost.len()),
            _ => message!("doubt-cost", own, other, side, count = won.len()),
        }
    }

    /// The kinds of the pieces that `side` loses.
    fn losses(&self, side: Side) -> Vec<u8> {
        let turns = std::iter::once(&self.turn).chain(&self.replies);
        let removed = turns.flat_map(Turn::removed).map(|(_, piece)| piece);
        let own = removed.filter(|piece| piece.side == side);
        own.map(|piece| piece.kind).collect()
    }
}
