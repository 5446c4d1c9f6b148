//! What a front end needs to know about a game, short of its rules.

use crate::{Colour, Look, Notation, Numbering, Outcome, Piece, Side, Size, Square, Words};
use damson_text::{Message, message};

/// What the totals that players follow are of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// The pieces that each side has taken.
    Captured,
    /// The pieces that each side has left.
    Left,
}

/// How pieces take each other, where front ends have something special to show for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// By chains of jumps along the diagonals.
    DiagonalJumps,
    /// By chains of jumps along rows and columns.
    StraightJumps,
    /// By chains of jumps along both.
    JumpsBothWays,
    /// By sliding into each other, and exploding.
    Blasts,
    /// In some other way, by a move from one square to another.
    Other,
}

/// What a third repetition, or a long run of moves without progress, leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draws {
    /// The game ends by itself.
    Automatic,
    /// Either player may claim a draw.
    ByClaim,
}

/// What a player must do to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Have the last pieces on the board, where a move can remove those of both sides.
    Outlast,
    /// Take or block all the other side's pieces.
    Capture,
    /// Lose all one's own pieces, or have them blocked.
    GiveAway,
    /// Be the first to crown a man.
    Crown,
    /// Something that the articles say, and for which the number of pieces counts for little.
    Other,
}

/// The names, colours and notation of a game under one rule set, on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The game's name in English, with a capital, as records have it.
    pub game: String,
    /// The rule set's name in lower case, or that of its [`Mix`](crate::Mix) with house rules.
    pub rules: String,
    /// The rules in force, a sentence or two to an entry.
    pub articles: Vec<Message>,
    /// Something that surprises newcomers, to say before play starts.
    pub caveat: Option<Message>,
    /// The size of the board.
    pub size: Size,
    /// The players' colours, by [`Side::index`].
    pub colours: [Colour; 2],
    /// The kinds of piece, by [`Piece::kind`].
    pub looks: Vec<Look>,
    /// Whether the top-left square is dark.
    pub dark_corner: bool,
    /// How the dark squares are numbered, in a game that is played on them alone.
    pub numbering: Option<Numbering>,
    /// How moves are usually written.
    pub notation: Notation,
    /// Whether `x` joins the squares of a capture, and so names no column.
    pub x_joins: bool,
    /// How pieces are taken.
    pub capture: Capture,
    /// Its own words.
    pub words: Words,
    /// The totals to show after a turn.
    pub tally: Tally,
    /// How repetition ends a game.
    pub draws: Draws,
    /// What wins.
    pub goal: Goal,
}

impl Profile {
    /// A game with no kinds of piece yet, a light corner, coordinates and draws by claim.
    /// `game` must have a capital, `rules` must be in lower case, and the `colours` must differ.
    pub fn new(game: &str, rules: &str, size: Size, colours: [Colour; 2]) -> Self {
        Self {
            game: game.to_owned(),
            rules: rules.to_owned(),
            articles: Vec::new(),
            caveat: None,
            size,
            colours,
            looks: Vec::new(),
            dark_corner: false,
            numbering: None,
            notation: Notation::Coordinates,
            x_joins: false,
            capture: Capture::Other,
            words: Words::default(),
            tally: Tally::Left,
            draws: Draws::ByClaim,
            goal: Goal::Other,
        }
    }

    /// Whether a move can be a chain of jumps.
    pub fn has_jumps(&self) -> bool {
        !matches!(self.capture, Capture::Blasts | Capture::Other)
    }

    /// The colour of `side`, which is what its player is called.
    pub fn colour(&self, side: Side) -> Colour {
        self.colours[side.index()]
    }

    /// The name of `side`'s colour in English, as records have it.
    pub fn name(&self, side: Side) -> &'static str {
        self.colours[side.index()].name()
    }

    /// The side whose colour is called `name`, in any letter case. Where Red plays White, Red is
    /// also called Black, as in the books.
    pub fn side_named(&self, name: &str) -> Option<Side> {
        let is_called = |colour: Colour| colour.name().eq_ignore_ascii_case(name.trim());
        let is_named = |side: &Side| {
            let [own, other] = [*side, side.opponent()].map(|it| self.colours[it.index()]);
            is_called(own)
                || [own, other] == [Colour::RED, Colour::WHITE] && is_called(Colour::BLACK)
        };
        Side::BOTH.into_iter().find(is_named)
    }

    /// How `piece` is drawn.
    ///
    /// # Panics
    /// If `piece` is of a kind that this game lacks.
    pub fn look(&self, piece: Piece) -> &Look {
        &self.looks[usize::from(piece.kind)]
    }

    /// The letter of `piece`.
    ///
    /// # Panics
    /// If `piece` is of a kind that this game lacks.
    pub fn letter(&self, piece: Piece) -> char {
        self.look(piece).letters[piece.side.index()]
    }

    /// Whether `square` is dark.
    pub fn is_dark(&self, square: Square) -> bool {
        (square.row + square.column).is_multiple_of(2) == self.dark_corner
    }

    /// The result alone: `Draw`, or the winner's colour and `wins`.
    pub fn verdict(&self, outcome: &Outcome) -> Message {
        match outcome.winner {
            Some(side) => message!("verdict-win", side = self.colour(side)),
            None => message!("verdict-draw"),
        }
    }
}
