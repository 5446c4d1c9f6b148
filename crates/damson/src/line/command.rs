//! What a typed line asks for.

use damson_core::{Notation, NotationError, Path, Profile};

/// A word that players can type instead of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Help,
    Rules,
    Moves,
    Board,
    Flip,
    Numbers,
    Undo,
    Redo,
    Hint,
    Position,
    Draw,
    Resign,
    Quit,
}

impl Word {
    /// Each word, how it is typed, and what it does.
    pub(crate) const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Help, "help", "show this"),
        (Self::Rules, "rules", "show the rules in force"),
        (Self::Moves, "moves", "list the legal moves"),
        (Self::Board, "board", "show the board again"),
        (Self::Flip, "flip", "turn the board round"),
        (Self::Numbers, "numbers", "show or hide the square numbers"),
        (Self::Undo, "undo", "take back a move"),
        (Self::Redo, "redo", "play it again"),
        (Self::Hint, "hint", "suggest a move"),
        (Self::Position, "position", "print the position as text"),
        (Self::Draw, "draw", "offer, accept or claim a draw"),
        (Self::Resign, "resign", "give up the game"),
        (Self::Quit, "quit", "leave"),
    ];

    fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "?" => Some(Self::Help),
            "exit" => Some(Self::Quit),
            name => Self::ALL
                .iter()
                .find(|entry| entry.1 == name)
                .map(|entry| entry.0),
        }
    }
}

/// One line's meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// A path, legal or not, and the notation that it was typed in.
    Move(Path, Notation),
    Word(Word),
    /// `save`, or `save!`, with the name of a file as it was typed, which may be empty.
    Save {
        file: String,
        overwrite: bool,
    },
}

impl Command {
    /// Reads `text`, which must have no space around it, or says what is wrong with it.
    pub(crate) fn read(text: &str, profile: &Profile) -> Result<Self, String> {
        if let Some(word) = Word::named(text) {
            return Ok(Self::Word(word));
        }
        let (verb, file) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if verb.trim_end_matches('!').eq_ignore_ascii_case("save") {
            let (file, overwrite) = (file.trim().to_owned(), verb.ends_with('!'));
            return Ok(Self::Save { file, overwrite });
        }
        match profile.read_path(text) {
            Ok((path, notation)) => Ok(Self::Move(path, notation)),
            Err(error @ NotationError::Unreadable(_)) => {
                Err(format!("{error}; type help to see how to write one"))
            }
            Err(error) => Err(error.to_string()),
        }
    }
}
