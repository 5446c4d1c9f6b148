//! What can be typed while stepping through a game.

use damson_core::{Side, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Next,
    Back,
    Start,
    End,
    /// To the position after this side's move of this number.
    Move(usize, Side),
    /// Into the last move's variation of this number, from 1.
    Variation(usize),
    Up,
    Board,
    Flip,
    Moves,
    Position,
    Help,
    Play,
    Games,
    Quit,
}

impl Step {
    pub(super) const HELP: &'static str = "\
Enter, next    the next move
back           the move before
start, end     either end of the game
12, 12...      the first or the second player's move of that number
variation [N]  follow a variation of the last move; up leaves it
moves          the whole line, with its notes
board, flip    show the board, or turn it round
position       this position as text
play           play on from here
games          choose another game
quit           leave";

    const WORDS: [(&'static str, Self); 14] = [
        ("next n forward redo", Self::Next),
        ("back b prev previous p undo", Self::Back),
        ("start s first 0", Self::Start),
        ("end e last", Self::End),
        ("variation var v", Self::Variation(1)),
        ("up u", Self::Up),
        ("board", Self::Board),
        ("flip", Self::Flip),
        ("moves", Self::Moves),
        ("position fen", Self::Position),
        ("help h ?", Self::Help),
        ("play", Self::Play),
        ("games list", Self::Games),
        ("quit q exit", Self::Quit),
    ];

    fn named(word: &str) -> Option<Self> {
        let has_word = |(words, _): &&(&str, Self)| words.split(' ').any(|known| known == word);
        Self::WORDS.iter().find(has_word).map(|(_, step)| *step)
    }

    /// The step that `line` asks for, or why it is none.
    pub(super) fn read(line: &str) -> Result<Self, String> {
        let lower = line.to_lowercase();
        let word_end = lower.find(|sign| matches!(sign, ' ' | '1'..='9'));
        let (word, rest) = lower.split_at(word_end.unwrap_or(lower.len()));
        let side = Side::BOTH[usize::from(rest.ends_with(".."))];
        let number = rest.trim().trim_end_matches('.').parse().ok();
        match (Self::named(word), number) {
            _ if lower.is_empty() => Ok(Self::Next),
            (Some(step), _) if rest.is_empty() => Ok(step),
            (Some(Self::Variation(_)), Some(number)) => Ok(Self::Variation(number)),
            (None, Some(number)) if matches!(word, "" | "go" | "goto") => {
                Ok(Self::Move(number, side))
            }
            _ => Err(format!(
                "\"{}\" means nothing here: type play to make your own moves, or help",
                excerpt(line)
            )),
        }
    }
}
