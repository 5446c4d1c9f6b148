//! The one way in which a screen names squares and moves.

use damson_core::{Notation, Path, Profile, Square, Turn};
use damson_text::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    Coordinates,
    /// The board shows every square's number.
    Numbers,
    /// Numbers and then coordinates, for a pipe, whose board keeps bare cells for scripts to read.
    Both,
}

impl Naming {
    /// The naming of the game of `profile`, unless numbers are `asked` for.
    pub(crate) fn usual(profile: &Profile, asked: bool, at_terminal: bool) -> Self {
        match profile.notation == Notation::Numbers {
            _ if asked && profile.numbering.is_some() => Self::Numbers,
            true if at_terminal => Self::Numbers,
            true => Self::Both,
            false => Self::Coordinates,
        }
    }

    /// Shows the numbers, or hides them.
    pub(crate) fn toggle(&mut self, profile: &Profile) -> Result<(), Message> {
        *self = match self {
            _ if profile.numbering.is_none() => return Err(message!("typed-no-numbers")),
            Self::Numbers => Self::Coordinates,
            Self::Coordinates | Self::Both => Self::Numbers,
        };
        Ok(())
    }

    /// The number that the board shows on `square`.
    pub(crate) fn number(self, profile: &Profile, square: Square) -> Option<usize> {
        (self == Self::Numbers).then(|| profile.number_of(square))?
    }

    pub(crate) fn notation(self) -> Notation {
        self.notations()[0]
    }

    pub(crate) fn notations(self) -> &'static [Notation] {
        match self {
            Self::Coordinates => &[Notation::Coordinates],
            Self::Numbers => &[Notation::Numbers],
            Self::Both => &[Notation::Numbers, Notation::Coordinates],
        }
    }

    pub(crate) fn square(self, profile: &Profile, square: Square) -> String {
        self.write(|notation| profile.write_square(square, notation))
    }

    pub(crate) fn path(self, profile: &Profile, path: &Path, captures: bool) -> String {
        self.write(|notation| profile.write_path(path, captures, notation))
    }

    pub(crate) fn turn(self, profile: &Profile, turn: &Turn) -> String {
        self.write(|notation| profile.write_turn(turn, notation))
    }

    fn write(self, name: impl Fn(Notation) -> String) -> String {
        match *self.notations() {
            [main, other] => format!("{} ({})", name(main), name(other)),
            _ => name(self.notation()),
        }
    }
}
