//! What can be typed in training, besides a move.

use damson_play::{Action, Ask, Browse, Play, Step};

/// One word's meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DrillWord {
    Act(Action),
    Next,
    /// Enters analysis, or leaves it.
    Analyse,
}

impl DrillWord {
    pub(crate) const HELP: &'static [(&'static str, &'static str)] = &[
        ("hint", "name the piece to move, and then the move"),
        ("again", "take back a wrong move, for another try"),
        ("solution", "play the solution"),
        ("analyse", "try moves for both sides, or stop doing so"),
        ("back, forward", "step through the moves"),
        ("next", "go on to the next exercise"),
    ];
    pub(crate) const AGAIN: Self = Self::Act(Action::Play(Play::Undo));
    const WORDS: &'static [(&'static str, Self)] = &[
        ("hint", Self::Act(Action::Ask(Ask::Hint))),
        ("again retry undo", Self::AGAIN),
        (
            "solution solve answer",
            Self::Act(Action::Play(Play::Resign(None))),
        ),
        ("analyse analyze analysis", Self::Analyse),
        ("back", Self::Act(Action::Browse(Browse::Step(Step::Back)))),
        (
            "forward",
            Self::Act(Action::Browse(Browse::Step(Step::Forward))),
        ),
        ("next skip", Self::Next),
    ];

    /// Every word, in each of its spellings.
    pub(crate) fn words() -> impl Iterator<Item = &'static str> {
        Self::WORDS.iter().flat_map(|(words, _)| words.split(' '))
    }

    pub(crate) fn read(line: &str) -> Option<Self> {
        let is_it = |words: &str| {
            words
                .split(' ')
                .any(|it| it.eq_ignore_ascii_case(line.trim()))
        };
        Some(
            Self::WORDS
                .iter()
                .find(|(words, _)| is_it(words))?
                .1
                .clone(),
        )
    }
}
