//! What a typed line asks for.

use damson_core::{NotationError, Profile, Side, excerpt};
use damson_play::{Action, Ask, Browse, Play, Rematch, View};

/// A word that a front end answers in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Help,
    Rules,
    Moves,
    Board,
    Numbers,
    Position,
    New,
    Quit,
}

/// One line's meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Act(Action),
    Word(Word),
    Rematch(Rematch),
    /// `save`, or `save!`, with the name of a file as it was typed, which may be empty.
    Save {
        file: String,
        overwrite: bool,
    },
}

impl Command {
    /// Each word, with what may follow it, and what it does.
    pub(crate) const HELP: &'static [(&'static str, &'static str)] = &[
        ("help", "show this"),
        ("rules", "show the rules in force"),
        ("moves", "list the legal moves"),
        ("board", "show the board again"),
        ("flip", "turn the board round"),
        ("numbers", "show or hide the square numbers"),
        ("undo", "take back a move"),
        ("redo", "play it again"),
        ("hint", "suggest a move"),
        ("pause", "stop the clock; resume starts it again"),
        ("position", "print the position as text"),
        ("draw", "offer, accept or claim a draw"),
        ("resign", "give up; name a colour if it is not your turn"),
        ("level N", "set the computer's level, from 1 to 10"),
        ("new", "start again; this game is kept"),
        ("save FILE", "save the game as it stands"),
        ("quit", "leave"),
    ];
    const WORDS: &'static [(&'static str, Self)] = &[
        ("help", Self::Word(Word::Help)),
        ("?", Self::Word(Word::Help)),
        ("rules", Self::Word(Word::Rules)),
        ("moves", Self::Word(Word::Moves)),
        ("board", Self::Word(Word::Board)),
        ("numbers", Self::Word(Word::Numbers)),
        ("position", Self::Word(Word::Position)),
        ("new", Self::Word(Word::New)),
        ("new game", Self::Word(Word::New)),
        ("quit", Self::Word(Word::Quit)),
        ("exit", Self::Word(Word::Quit)),
        ("flip", Self::Act(Action::Browse(Browse::Flip))),
        ("undo", Self::Act(Action::Play(Play::Undo))),
        ("redo", Self::Act(Action::Play(Play::Redo))),
        ("pause", Self::Act(Action::Play(Play::Pause(true)))),
        ("resume", Self::Act(Action::Play(Play::Pause(false)))),
        ("hint", Self::Act(Action::Ask(Ask::Hint))),
        ("accept", Self::Act(Action::Play(Play::Accept))),
        ("no", Self::Act(Action::Play(Play::Decline))),
        ("decline", Self::Act(Action::Play(Play::Decline))),
        ("rematch", Self::Rematch(Rematch::Swap)),
        ("harder", Self::Rematch(Rematch::Harder)),
        ("easier", Self::Rematch(Rematch::Easier)),
    ];

    /// The first word of every line that is not a move.
    pub(crate) fn words() -> impl Iterator<Item = &'static str> {
        let calls = Self::WORDS
            .iter()
            .map(|it| it.0)
            .chain(Self::HELP.iter().map(|it| it.0));
        calls.filter_map(|call| call.split(' ').next())
    }

    /// Reads `text`, which must have no space around it, or says what is wrong with it.
    pub(crate) fn read(text: &str, view: &View) -> Result<Self, String> {
        let known = Self::WORDS
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(text));
        known.map_or_else(|| Self::read_call(text, view), |(_, it)| Ok(it.clone()))
    }

    /// Reads a word that may have more after it, or else a move.
    fn read_call(text: &str, view: &View) -> Result<Self, String> {
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (verb, rest, profile) = (verb.to_ascii_lowercase(), rest.trim(), view.profile());
        let (file, overwrite) = (rest.to_owned(), verb.ends_with('!'));
        let play = match verb.trim_end_matches('!') {
            "save" => return Ok(Self::Save { file, overwrite }),
            "level" => Play::Level(rest.parse().map_err(|error| format!("{error}"))?),
            "resign" => Play::Resign(side_in(rest, profile)?),
            "draw" => Play::Draw(side_in(rest, profile)?.or(answerer(view))),
            _ => read_move(text, profile)?,
        };
        Ok(Self::Act(play.into()))
    }
}

/// One keyboard serves both players, so `draw` after an offer is the other person's answer.
fn answerer(view: &View) -> Option<Side> {
    let side = view.offer.map(Side::opponent);
    side.filter(|side| !view.seating.is_computer(*side))
}

fn side_in(name: &str, profile: &Profile) -> Result<Option<Side>, String> {
    let [first, second] = Side::BOTH.map(|side| profile.name(side));
    let wrong = || {
        format!(
            "the players are {first} and {second}, not \"{}\"",
            excerpt(name)
        )
    };
    let named = (!name.is_empty()).then(|| profile.side_named(name).ok_or_else(wrong));
    named.transpose()
}

fn read_move(text: &str, profile: &Profile) -> Result<Play, String> {
    match profile.read_path(text) {
        Ok((path, notation)) => Ok(Play::Move(path, notation)),
        Err(error @ NotationError::Unreadable(_)) => {
            Err(format!("{error}; type help to see how to write one"))
        }
        Err(error) => Err(error.to_string()),
    }
}
