//! What a move achieves, as data.

mod former;

use damson_core::{Look, Piece, Profile};
use damson_text::{Message, message};
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a move achieves. It displays as the code that records keep, such as `wins-for/0.0/1`: the
/// deed, any number of moves after `#`, and the kinds of the pieces that are won and lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purpose {
    deed: Deed,
    moves: u32,
    won: Vec<u8>,
    lost: Vec<u8>,
}

/// Records keep these names, and the entry `purpose` has the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Deed {
    Draws,
    WinsGame,
    CrownsToWin,
    LeavesLosingMoves,
    ForcesWin,
    GivesAllAway,
    HoldsOut,
    Wins,
    WinsFor,
    Makes,
    WinsOver,
    Turns,
    Trades,
    GivesUp,
    Takes,
    Gives,
    GivesAndTakes,
    MeetsThreat,
    KeepsAdvantage,
    KeepsLevel,
    LimitsDamage,
}

impl Deed {
    /// It, with no moves or pieces to name.
    pub(crate) fn alone(self) -> Purpose {
        self.with(&[], &[])
    }

    pub(crate) fn within(self, moves: u32) -> Purpose {
        Purpose {
            moves,
            ..self.alone()
        }
    }

    pub(crate) fn with(self, won: &[Piece], lost: &[Piece]) -> Purpose {
        let kinds = |pieces: &[Piece]| pieces.iter().map(|piece| piece.kind).collect();
        Purpose {
            deed: self,
            moves: 0,
            won: kinds(won),
            lost: kinds(lost),
        }
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl Purpose {
    /// It as words to follow the move, in a game with this `profile`: "makes a king".
    pub fn words(&self, profile: &Profile) -> Message {
        let (deed, moves) = (self.deed.to_string(), self.moves);
        let [won, lost] = [&self.won, &self.lost].map(|kinds| name_pieces(kinds, profile));
        let (is_brief, few) = (self.is_brief(), number(self.lost.len()));
        message!("purpose", deed, moves, won, lost, is_brief, few)
    }

    /// Whether a number is enough to name the second lot of pieces.
    fn is_brief(&self) -> bool {
        let mut kinds = self.won.iter().chain(&self.lost);
        let are_alike = kinds
            .next()
            .is_some_and(|first| kinds.all(|it| it == first));
        are_alike && (self.deed != Deed::Trades || self.won.len() > 1)
    }

    /// The purpose that displays as `code`.
    pub fn read(code: &str) -> Option<Self> {
        let mut fields = code.split('/');
        let head = fields.next()?;
        let (deed, moves) = head.split_once('#').unwrap_or((head, "0"));
        let mut kinds = || {
            let kinds = fields.next().unwrap_or_default().split_terminator('.');
            kinds.map(|kind| kind.parse().ok()).collect::<Option<_>>()
        };
        Some(Self {
            deed: Deed::deserialize(StrDeserializer::<Error>::new(deed)).ok()?,
            moves: moves.parse().ok()?,
            won: kinds()?,
            lost: kinds()?,
        })
    }
}

impl fmt::Display for Purpose {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |kinds: &[u8]| Vec::from_iter(kinds.iter().map(u8::to_string)).join(".");
        let pieces = format!("/{}/{}", list(&self.won), list(&self.lost));
        match self.moves {
            0 => write!(formatter, "{}{}", self.deed, pieces.trim_end_matches('/')),
            moves => write!(formatter, "{}#{moves}", self.deed),
        }
    }
}

/// Pieces of these `kinds` in words: "two men and a king".
pub fn name_pieces(kinds: &[u8], profile: &Profile) -> Message {
    let of_kind = |(kind, look): (u8, &Look)| {
        let count = kinds.iter().filter(|it| **it == kind).count();
        let (piece, number) = (&look.name, number(count));
        (count > 0).then(|| message!("pieces", count, number, piece))
    };
    Message::all_of((0..=u8::MAX).zip(&profile.looks).filter_map(of_kind))
}

fn number(count: usize) -> Message {
    message!("number", count)
}
