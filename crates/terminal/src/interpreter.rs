//! Carries a command out against the session, and says what to show.

mod engines;

use crate::analysing::Preview;
use crate::command::{Command, Exit, Topic};
use crate::diagram_file;
use crate::exploring::{Pane, PaneWord};
use crate::naming::Naming;
use crate::phrases::Phrases;
use damson_core::Side;
use damson_play::{Action, Browse, NewGame, NodeId, Play, Refusal, Rematch};
use damson_session::Session;
use damson_text::{Message, Worded, message};

/// All that a command may change.
pub(crate) struct Interpreter<'a> {
    pub(crate) session: &'a mut Session,
    pub(crate) naming: &'a mut Naming,
    pub(crate) pane: &'a mut Pane,
}

/// What a front end is to show, in its own way.
pub(crate) enum Reply {
    Nothing,
    Say(Message),
    /// The session would not take the action.
    Refused(Refusal),
    /// Why any other command came to nothing, as a clause.
    Failed(Message),
    Acted(Acted),
    Help,
    /// The part of study's help that holds in a game too.
    NotesHelp,
    Rules,
    Board,
    /// Whether the evaluation is now on.
    Evaluation(bool),
    Preview(Preview),
    Explorer,
    /// Another game is on the board.
    Opened,
    /// This game is to start, once the front end has taken leave of the last.
    Start(Box<NewGame>),
    Leave(Exit),
}

/// An action that the session has taken, and how things were before.
pub(crate) struct Acted {
    pub(crate) action: Action,
    /// The position that was on the board.
    pub(crate) from: NodeId,
    /// The longer jump, if a move has stopped where that goes on.
    pub(crate) longer: Option<String>,
}

impl Interpreter<'_> {
    pub(crate) fn obey(mut self, command: Command) -> Reply {
        match command {
            Command::Nothing => Reply::Nothing,
            Command::Invalid(cause) => Reply::Failed(cause),
            Command::Act(action) => self.act(action),
            Command::GoTo(number, side) => self.go_to(number, side),
            Command::Analyse => self.act(Browse::Analyse(!self.session.view().is_analysing).into()),
            Command::Engine(word) => self.direct(word),
            Command::Explore(word) => self.explore(word),
            Command::Diagram(file) => told(diagram_file::diagram(self.session, &file)),
            Command::Handout(file) => told(diagram_file::handout(self.session, &file)),
            Command::Save(file, overwrite) => told(self.session.save(&file, overwrite)),
            Command::Numbers => self.toggle_numbers(),
            Command::New => Reply::Start(Box::new(self.session.controller().again())),
            Command::Rematch(how) => self.rematch(how),
            Command::NextExercise => self.next_exercise(),
            Command::Show(topic) => self.show(topic),
            Command::Leave(exit) => Reply::Leave(exit),
        }
    }

    fn act(&mut self, action: Action) -> Reply {
        let view = self.session.view();
        let acted = Acted {
            from: view.shown.node(),
            longer: self.longer_jump(&action),
            action: action.clone(),
        };
        let applied = self.session.apply(action);
        applied.map_or_else(Reply::Refused, |()| Reply::Acted(acted))
    }

    /// Goes to `side`'s move of this `number`, in the line that is on the board.
    fn go_to(&mut self, number: usize, side: Side) -> Reply {
        let view = self.session.view();
        let wanted = format!("{number}{}", [".", "..."][side.index()]);
        let is_it = |plies: &usize| view.header.move_number(*plies).starts_with(&wanted);
        let line = view.line();
        match (0..line.len()).find(is_it).map(|plies| line[plies]) {
            Some(node) => self.act(Browse::Go(node).into()),
            None => Reply::Failed(message!("typed-no-such-move", wanted)),
        }
    }

    fn explore(self, word: PaneWord) -> Reply {
        let PaneWord::Open(number) = word else {
            self.pane.obey(word);
            return Reply::Explorer;
        };
        match self.pane.open(self.session, number) {
            Ok(game) => self.session.replace(game),
            Err(failure) => return Reply::Failed(failure.message()),
        };
        Reply::Opened
    }

    fn toggle_numbers(self) -> Reply {
        let toggled = self.naming.toggle(self.session.view().profile());
        toggled.map_or_else(Reply::Failed, |()| Reply::Board)
    }

    fn next_exercise(self) -> Reply {
        self.session.next_exercise();
        Reply::Opened
    }

    fn rematch(&self, how: Rematch) -> Reply {
        match self.session.controller().rematch(how) {
            Ok(game) => Reply::Start(Box::new(game)),
            Err(refusal) => Reply::Failed(refusal.message()),
        }
    }

    /// The longest jump that goes on from where the move of `action` stops.
    fn longer_jump(&self, action: &Action) -> Option<String> {
        let Action::Play(Play::Move(path, _)) = action else {
            return None;
        };
        let view = self.session.view();
        let longer = view.shown.continuations(path);
        let longest = longer.iter().max_by_key(|turn| turn.hops.len())?;
        Some(self.naming.turn(view.profile(), longest))
    }

    fn show(&self, topic: Topic) -> Reply {
        let phrases = Phrases::of(self.session, *self.naming);
        match topic {
            Topic::Help => Reply::Help,
            Topic::Rules => Reply::Rules,
            Topic::Board => Reply::Board,
            Topic::Position => Reply::Say(phrases.view.shown.state().position_text().message()),
            Topic::LegalMoves => Reply::Say(phrases.moves().message()),
            Topic::Notes => Reply::NotesHelp,
            Topic::Details => Reply::Say(phrases.details()),
            Topic::Line => Reply::Say(phrases.written(phrases.view.branch()).message()),
        }
    }
}

fn told(news: Result<Message, Message>) -> Reply {
    news.map_or_else(Reply::Failed, Reply::Say)
}
