//! The table of the words that can be typed, and how a line is looked up in it.

use crate::command::Command::{self, Act, Analyse, Leave, Show};
use crate::command::{Call, Exit, Parsed, Topic};
use damson_play::{Action, Ask, Browse, Edit, Play, Rematch, Step};
use damson_session::Session;

/// What the user is doing, which decides the words that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Study,
    Training,
    /// What the full screen adds, because it goes from one of the others to another.
    Screen,
}

/// What to type, and what that does.
pub(crate) type HelpLine = (&'static str, &'static str);

enum Meaning {
    Is(Command),
    /// It depends on what follows the word.
    Reads(fn(&Call) -> Parsed),
}

/// One row of the table.
pub(crate) struct Word {
    /// With commas between them.
    spellings: &'static str,
    /// More of them, for study alone, where no line is a move or takes one back.
    study_spellings: Option<&'static str>,
    modes: &'static [Mode],
    meaning: Meaning,
    /// For each mode, lines of what to type, a bar, and what that does.
    help: [&'static str; 4],
    /// The word that it follows in one mode's help, which is otherwise in the table's order.
    after: Option<(Mode, &'static str)>,
}

impl Word {
    const ALL: &'static [Mode] = &[Mode::Play, Mode::Study, Mode::Training];
    const GAME: &'static [Mode] = &[Mode::Play, Mode::Training];
    const STUDY: &'static [Mode] = &[Mode::Study];
    const TRAINING: &'static [Mode] = &[Mode::Training];
    const STEPPING: &'static [Mode] = &[Mode::Study, Mode::Training];
    const SWITCH: &'static [Mode] = &[Mode::Training, Mode::Screen];

    const TABLE: &'static [Self] = &[
        Self::is("", Self::GAME, Command::Nothing),
        Self::is("help, ?", Self::ALL, Show(Topic::Help))
            .or_in_study("h")
            .play("help | show this"),
        Self::is("rules", Self::GAME, Show(Topic::Rules)).play("rules | show the rules in force"),
        Self::is("moves", Self::GAME, Show(Topic::LegalMoves)).play("moves | list the legal moves"),
        Self::is("board", Self::ALL, Show(Topic::Board))
            .play("board | show the board again")
            .study("board, flip | show the board, or turn it round")
            .after(Mode::Study, "moves"),
        Self::is("flip", Self::ALL, Act(Action::Browse(Browse::Flip)))
            .play("flip | turn the board round"),
        Self::is("numbers", Self::GAME, Command::Numbers)
            .play("numbers | show or hide the square numbers"),
        Self::in_game("undo", Play::Undo).play("undo | take back a move"),
        Self::in_game("redo", Play::Redo).play("redo | play it again"),
        Self::is("forward", Self::STEPPING, Command::step(Step::Forward))
            .or_in_study("next, n, redo, ")
            .study("Enter, next | the next move"),
        Self::is("back", Self::STEPPING, Command::step(Step::Back))
            .or_in_study("b, prev, previous, p, undo")
            .study("back | the move before")
            .training("back, forward | step through the moves")
            .after(Mode::Training, "analyse"),
        Self::is(
            "start, s, first, 0",
            Self::STUDY,
            Command::step(Step::First),
        )
        .study("start, end | either end of the game"),
        Self::is("end, e, last", Self::STUDY, Command::step(Step::Last)),
        // With its empty spelling, a number alone is enough.
        Self::reads("go, goto, ", Self::STUDY, |call| call.go_to())
            .study("12, 12... | the first or the second player's move of that number"),
        Self::reads("variation, var, v", Self::STUDY, |call| call.variation())
            .study("variation [N] | follow a variation of the last move; up leaves it"),
        Self::is("up, u", Self::STUDY, Command::step(Step::Up)),
        Self::is("eval, evaluation", Self::STUDY, Command::Evaluate)
            .study("eval | show or hide the computer's score for each position"),
        Self::is("hint", Self::ALL, Act(Action::Ask(Ask::Hint)))
            .play("hint | suggest a move")
            .study("hint | a good move here, and what it achieves")
            .training("hint | name the piece to move, and then the move"),
        Self::is("again, retry", Self::TRAINING, Command::play(Play::Undo))
            .training("again | take back a wrong move, for another try"),
        Self::is("solution, solve, answer", Self::TRAINING, Self::GIVE_UP)
            .training("solution | play the solution"),
        Self::is("analyse, analyze, analysis", Self::SWITCH, Analyse)
            .training("analyse | try moves for both sides, or stop doing so"),
        Self::is("next, skip", Self::TRAINING, Command::NextExercise)
            .training("next | go on to the next exercise"),
        Self::is(
            "mistake, m",
            Self::STUDY,
            Act(Action::Ask(Ask::NextMistake)),
        )
        .study("mistake | the next mistake; review marks them all afresh"),
        Self::is("review", Self::STUDY, Act(Action::Ask(Ask::Review))),
        Self::is("learn", Self::STUDY, Leave(Exit::Learn))
            .study("learn | after a review, find better moves for your mistakes"),
        Self::reads("comment", Self::STUDY, |call| call.comment())
            .study("comment TEXT | add a note to this move; uncomment deletes its notes"),
        Self::edit("uncomment", Edit::Comment(String::new())),
        Self::edit("main", Edit::MainLine)
            .study("main, delete | make this variation the main line; delete it"),
        Self::edit("delete", Edit::Prune),
        Self::edit("revert", Edit::Revert).study("revert | undo the last of those changes"),
        Self::is("moves", Self::STUDY, Show(Topic::Line))
            .study("moves | the whole line, with its notes"),
        Self::in_game("pause", Play::Pause(true))
            .play("pause | stop the clock; resume starts it again"),
        Self::in_game("resume", Play::Pause(false)),
        Self::is("position", Self::ALL, Show(Topic::Position))
            .or_in_study("fen")
            .play("position | print the position as text")
            .study("position | this position as text"),
        Self::reads("diagram", Self::STUDY, |call| call.diagram())
            .study("diagram [FILE] | draw this position as SVG"),
        Self::reads("explore, explorer", Self::STUDY, |call| call.explore()).study(
            "explore | show or hide what was played in each position, in your own games\n\
             explore FILE | the same in a file or a collection; explore mine goes back\n\
             explore by X | count only the games of player X; explore by counts all again\n\
             explore games | list the games instead; explore 3 opens the third",
        ),
        Self::reads("draw, draw!", Self::GAME, |call| call.draw())
            .play("draw | offer, accept or claim a draw"),
        Self::in_game("accept", Play::Accept),
        Self::in_game("decline, no", Play::Decline),
        Self::reads("resign, resign!", Self::GAME, |call| call.resign())
            .play("resign | give up; name a colour if it is not your turn"),
        Self::reads("level", Self::GAME, |call| call.level())
            .play("level N | set the computer's level, from 1 to 10"),
        Self::is("new, new game", Self::GAME, Command::New)
            .play("new | start again; this game is kept"),
        Self::is("rematch", Self::GAME, Command::Rematch(Rematch::Swap)),
        Self::is("harder", Self::GAME, Command::Rematch(Rematch::Harder)),
        Self::is("easier", Self::GAME, Command::Rematch(Rematch::Easier)),
        Self::reads("save, save!", Self::GAME, |call| call.save())
            .play("save FILE | save the game as it stands"),
        Self::is("play", Self::STUDY, Leave(Exit::Play))
            .study("play | play on from here, in a new game"),
        Self::is("games, list", Self::STUDY, Leave(Exit::Games))
            .study("games | choose another game"),
        Self::is("quit, exit", Self::ALL, Leave(Exit::Quit))
            .or_in_study("q")
            .play("quit | leave")
            .study("quit | leave"),
    ];
    const GIVE_UP: Command = Command::play(Play::Resign(None));

    /// Reads `text`, which must have no space around it. Outside study, what is no word is a move.
    pub(crate) fn read(text: &str, mode: Mode, session: &Session) -> Parsed {
        let end = match mode {
            Mode::Study => text.find(|sign| matches!(sign, ' ' | '1'..='9')),
            Mode::Play | Mode::Training | Mode::Screen => text.find(char::is_whitespace),
        };
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        let call = Call {
            text,
            word,
            rest,
            view: &session.view(),
        };
        let found = Self::TABLE.iter().find_map(|row| row.meaning(&call, mode));
        found.unwrap_or_else(|| match mode {
            Mode::Play | Mode::Training => call.a_move(),
            Mode::Study | Mode::Screen => Err(call.unknown()),
        })
    }

    /// Every word of every mode, in each of its spellings.
    pub(crate) fn all() -> impl Iterator<Item = &'static str> {
        Self::TABLE.iter().flat_map(|row| row.spelled(Mode::Study))
    }

    /// The help for the words of `mode` that are `wanted`.
    pub(crate) fn help(mode: Mode, wanted: impl Fn(&Self) -> bool) -> Vec<HelpLine> {
        let place = |name| Self::TABLE.iter().position(|row| row.answers(name, mode));
        let mut rows = Vec::from_iter(Self::TABLE.iter().filter(|row| wanted(row)));
        rows.sort_by_key(|row| match row.after {
            Some((moved_in, other)) if moved_in == mode => (place(other), true),
            Some(_) | None => (place(row.name()), false),
        });
        let lines = rows.iter().flat_map(|row| row.help[mode as usize].lines());
        lines.filter_map(|line| line.split_once(" | ")).collect()
    }

    /// Its first spelling.
    pub(crate) fn name(&self) -> &'static str {
        self.spelled(Mode::Play).next().unwrap_or_default()
    }

    /// Whether no other mode has a word of this name.
    pub(crate) fn is_only_of(&self, mode: Mode) -> bool {
        let mut namesakes = Self::TABLE.iter().filter(|it| it.name() == self.name());
        namesakes.all(|it| it.modes == [mode])
    }

    fn meaning(&self, call: &Call, mode: Mode) -> Option<Parsed> {
        match &self.meaning {
            Meaning::Is(command) => self.answers(call.text, mode).then(|| Ok(command.clone())),
            Meaning::Reads(read) => self.answers(call.word, mode).then(|| read(call)),
        }
    }

    fn answers(&self, typed: &str, mode: Mode) -> bool {
        self.modes.contains(&mode) && self.spelled(mode).any(|it| it.eq_ignore_ascii_case(typed))
    }

    fn spelled(&self, mode: Mode) -> impl Iterator<Item = &'static str> {
        let more = (mode == Mode::Study).then_some(self.study_spellings);
        let lists = [self.spellings].into_iter().chain(more.flatten());
        lists.flat_map(|list| list.split(", "))
    }
}

/// How the table is written.
impl Word {
    const fn new(spellings: &'static str, modes: &'static [Mode], meaning: Meaning) -> Self {
        Self {
            spellings,
            study_spellings: None,
            modes,
            meaning,
            help: [""; 4],
            after: None,
        }
    }

    const fn is(spellings: &'static str, modes: &'static [Mode], command: Command) -> Self {
        Self::new(spellings, modes, Meaning::Is(command))
    }

    const fn reads(names: &'static str, modes: &'static [Mode], read: fn(&Call) -> Parsed) -> Self {
        Self::new(names, modes, Meaning::Reads(read))
    }

    const fn in_game(spellings: &'static str, play: Play) -> Self {
        Self::is(spellings, Self::GAME, Command::play(play))
    }

    const fn edit(spellings: &'static str, edit: Edit) -> Self {
        Self::is(spellings, Self::STUDY, Act(Action::Edit(edit)))
    }

    const fn or_in_study(mut self, spellings: &'static str) -> Self {
        self.study_spellings = Some(spellings);
        self
    }

    const fn after(mut self, mode: Mode, word: &'static str) -> Self {
        self.after = Some((mode, word));
        self
    }

    const fn play(mut self, help: &'static str) -> Self {
        self.help[Mode::Play as usize] = help;
        self
    }

    const fn study(mut self, help: &'static str) -> Self {
        self.help[Mode::Study as usize] = help;
        self
    }

    const fn training(mut self, help: &'static str) -> Self {
        self.help[Mode::Training as usize] = help;
        self
    }
}
