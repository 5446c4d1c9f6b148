//! What can be typed while studying a game, in `replay` and the full screen.

use crate::exploring::PaneWord;
use damson_core::{Side, excerpt};
use damson_play::{Action, Ask, Browse, Edit, Step, View};

/// One line's meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Study {
    Act(Action),
    /// To the position after this side's move of this number.
    Move(usize, Side),
    /// Shows or hides the evaluation.
    Evaluate,
    Explore(PaneWord),
    /// Draws the position in this file, which may be left unnamed.
    Diagram(String),
    Show(Show),
    Leave(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Show {
    Board,
    Moves,
    Position,
    Help,
}

/// Where the user goes from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Play,
    /// To its mistakes, set as exercises.
    Learn,
    Games,
    Quit,
}

impl Study {
    pub(crate) const HELP: &'static str = "\
Enter, next    the next move
back           the move before
start, end     either end of the game
12, 12...      the first or the second player's move of that number
variation [N]  follow a variation of the last move; up leaves it
eval           show or hide the computer's score for each position
hint           a good move here, and what it achieves
mistake        the next mistake; review marks them all afresh
learn          after a review, find better moves for your mistakes
comment TEXT   add a note to this move; uncomment deletes its notes
main, delete   make this variation the main line; delete it
revert         undo the last of those changes
moves          the whole line, with its notes
board, flip    show the board, or turn it round
position       this position as text
diagram [FILE] draw this position as SVG
explore        show or hide what was played in each position, in your own games
explore FILE   the same in a file or a collection; explore mine goes back
explore by X   count only the games of player X; explore by counts all again
explore games  list the games instead; explore 3 opens the third
play           play on from here, in a new game
games          choose another game
quit           leave";

    const WORDS: &'static [(&'static str, Self)] = &[
        ("next n forward redo", Self::step(Step::Forward)),
        ("back b prev previous p undo", Self::step(Step::Back)),
        ("start s first 0", Self::step(Step::First)),
        ("end e last", Self::step(Step::Last)),
        ("variation var v", Self::step(Step::Variation(1))),
        ("up u", Self::step(Step::Up)),
        ("flip", Self::Act(Action::Browse(Browse::Flip))),
        ("hint", Self::Act(Action::Ask(Ask::Hint))),
        ("mistake m", Self::Act(Action::Ask(Ask::NextMistake))),
        ("review", Self::Act(Action::Ask(Ask::Review))),
        ("main", Self::Act(Action::Edit(Edit::MainLine))),
        ("delete", Self::Act(Action::Edit(Edit::Prune))),
        ("revert", Self::Act(Action::Edit(Edit::Revert))),
        (
            "uncomment",
            Self::Act(Action::Edit(Edit::Comment(String::new()))),
        ),
        ("eval evaluation", Self::Evaluate),
        ("board", Self::Show(Show::Board)),
        ("moves", Self::Show(Show::Moves)),
        ("position fen", Self::Show(Show::Position)),
        ("help h ?", Self::Show(Show::Help)),
        ("play", Self::Leave(Exit::Play)),
        ("learn", Self::Leave(Exit::Learn)),
        ("games list", Self::Leave(Exit::Games)),
        ("quit q exit", Self::Leave(Exit::Quit)),
    ];

    pub(crate) const fn step(step: Step) -> Self {
        Self::Act(Action::Browse(Browse::Step(step)))
    }

    /// Every word, in each of its spellings.
    pub(crate) fn words() -> impl Iterator<Item = &'static str> {
        let known = Self::WORDS.iter().flat_map(|(words, _)| words.split(' '));
        known.chain(["comment", "diagram", "explore"])
    }

    /// What `line` asks for, or why that is nothing.
    pub(crate) fn read(line: &str) -> Result<Self, String> {
        let word_end = line.find(|sign| matches!(sign, ' ' | '1'..='9'));
        let (word, rest) = line.split_at(word_end.unwrap_or(line.len()));
        let side = Side::BOTH[usize::from(rest.ends_with(".."))];
        let number = rest.trim().trim_end_matches('.').parse().ok();
        Ok(match (&*word.to_lowercase(), number) {
            ("", _) if rest.is_empty() => Self::step(Step::Forward),
            ("comment", _) if rest.is_empty() => return Err("write the note after the word".into()),
            ("comment", _) => Self::Act(Edit::Append(rest.to_owned()).into()),
            ("explore" | "explorer", _) => Self::Explore(PaneWord::read(rest)),
            ("diagram", _) => Self::Diagram(rest.to_owned()),
            ("variation" | "var" | "v", Some(number)) => Self::step(Step::Variation(number)),
            ("" | "go" | "goto", Some(number)) => Self::Move(number, side),
            (_, _) => Self::named(line).ok_or_else(|| Self::unknown(line))?,
        })
    }

    fn named(word: &str) -> Option<Self> {
        let is_it = |words: &str| words.split(' ').any(|it| it.eq_ignore_ascii_case(word));
        Some(
            Self::WORDS
                .iter()
                .find(|(words, _)| is_it(words))?
                .1
                .clone(),
        )
    }

    /// The way to `side`'s move of this `number`, in the line that is on the board.
    pub(crate) fn find_move(view: &View, number: usize, side: Side) -> Result<Browse, String> {
        let wanted = format!("{number}{}", [".", "..."][side.index()]);
        let is_it = |plies: &usize| view.header.move_number(*plies).starts_with(&wanted);
        let line = view.line();
        let found = (0..line.len())
            .find(is_it)
            .map(|plies| Browse::Go(line[plies]));
        found.ok_or_else(|| format!("there is no move {wanted} here"))
    }

    fn unknown(line: &str) -> String {
        format!(
            "\"{}\" means nothing here: type play to make your own moves, or help",
            excerpt(line)
        )
    }
}
