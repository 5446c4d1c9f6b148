//! The coach's question.

use super::board::{Move, indexes};
use damson_core::Turn;
use damson_play::View;
use damson_text::Language;
use serde::Serialize;

/// A move that the coach holds. The position is still the one before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Doubt {
    path: Vec<usize>,
    /// The reply that punishes it, and the rest of the exchange. None if it does the harm itself.
    replies: Vec<Move>,
    /// Why, in whole sentences.
    words: String,
}

impl Doubt {
    pub(super) fn of(view: &View, language: &Language) -> Option<Self> {
        let (doubt, profile) = (view.doubt()?, view.profile());
        let square = |square| profile.write_square(square, profile.notation);
        let name = |turn: &Turn| profile.write_turn(turn, profile.notation);
        Some(Self {
            path: indexes(doubt.turn.path.squares(), profile),
            replies: Vec::from_iter(doubt.replies.iter().map(|it| Move::of(it, profile))),
            words: language.say(doubt.words(profile, square, name)),
        })
    }
}
