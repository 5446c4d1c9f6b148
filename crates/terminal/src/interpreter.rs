//! Carries a command out against the session, and says what to show.

use crate::command::{Command, Exit, Topic};
use crate::diagram_file;
use crate::exploring::{Pane, PaneWord};
use crate::naming::Naming;
use crate::phrases::Phrases;
use damson_core::Side;
use damson_play::{Action, Browse, NewGame, NodeId, Refusal};
use damson_session::Session;

/// All that a command may change.
pub(crate) struct Interpreter<'a> {
    pub(crate) session: &'a mut Session,
    pub(crate) naming: &'a mut Naming,
    /// The explorer, where the front end has one.
    pub(crate) pane: Option<&'a mut Pane>,
}

/// What a front end is to show, in its own way.
pub(crate) enum Reply {
    Nothing,
    Say(String),
    /// The session would not take the action.
    Refused(Refusal),
    /// Why any other command came to nothing, as a clause.
    Failed(String),
    Acted(Acted),
    Help,
    Rules(String),
    Board,
    /// Whether the evaluation is now on.
    Evaluation(bool),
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
    longer: Option<String>,
}

impl Acted {
    /// What to say of a jump that could have gone on. `undo` says how to undo.
    pub(crate) fn remark(&self, undo: &str) -> Option<String> {
        let words = |jump| format!("That jump could have gone on: {jump}. {undo} to take it back.");
        self.longer.as_ref().map(words)
    }
}

impl Interpreter<'_> {
    pub(crate) fn obey(mut self, command: Command) -> Reply {
        match command {
            Command::Nothing => Reply::Nothing,
            Command::Invalid(cause) => Reply::Failed(cause),
            Command::Act(action) => self.act(action),
            Command::GoTo(number, side) => self.go_to(number, side),
            Command::Analyse => self.act(Browse::Analyse(!self.session.view().is_analysing).into()),
            Command::Evaluate => Reply::Evaluation(self.session.toggle_evaluation()),
            Command::Explore(word) => self.explore(word),
            Command::Diagram(file) => told(diagram_file::save(&self.session.view(), &file)),
            Command::Save { file, overwrite } => told(self.session.save(&file, overwrite)),
            Command::Numbers => self.toggle_numbers(),
            Command::New => start(Ok(self.session.controller().again())),
            Command::Rematch(how) => start(self.session.controller().rematch(how)),
            Command::NextExercise => self.next_exercise(),
            Command::Show(topic) => self.show(topic),
            Command::Leave(exit) => Reply::Leave(exit),
        }
    }

    fn act(&mut self, action: Action) -> Reply {
        let view = self.session.view();
        let acted = Acted {
            from: view.shown.node(),
            longer: Phrases::of(&view, *self.naming).longer_jump(&action),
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
            None => Reply::Failed(format!("there is no move {wanted} here")),
        }
    }

    fn explore(self, word: PaneWord) -> Reply {
        let Some(pane) = self.pane else {
            return Reply::Nothing;
        };
        let PaneWord::Open(number) = word else {
            pane.obey(word);
            return Reply::Explorer;
        };
        let position = self.session.view().shown.state();
        match pane.open(self.session.context(), position, number) {
            Ok(game) => self.session.replace(game),
            Err(failure) => return Reply::Failed(failure.to_string()),
        };
        Reply::Opened
    }

    fn toggle_numbers(self) -> Reply {
        let toggled = self.naming.toggle(self.session.view().profile());
        toggled.map_or_else(|cause| Reply::Failed(cause.to_owned()), |()| Reply::Board)
    }

    fn next_exercise(self) -> Reply {
        self.session.next_exercise();
        Reply::Opened
    }

    fn show(&self, topic: Topic) -> Reply {
        let view = self.session.view();
        let phrases = Phrases::of(&view, *self.naming);
        match topic {
            Topic::Help => Reply::Help,
            Topic::Rules => Reply::Rules(phrases.rules()),
            Topic::Board => Reply::Board,
            Topic::Position => Reply::Say(view.shown.state().position_text()),
            Topic::LegalMoves => Reply::Say(phrases.moves()),
            Topic::Line => Reply::Say(phrases.line(&self.session.controller().record())),
        }
    }
}

fn told(news: Result<impl ToString, impl ToString>) -> Reply {
    match news {
        Ok(news) => Reply::Say(news.to_string()),
        Err(cause) => Reply::Failed(cause.to_string()),
    }
}

fn start(game: Result<NewGame, Refusal>) -> Reply {
    match game {
        Ok(game) => Reply::Start(Box::new(game)),
        Err(refusal) => Reply::Failed(refusal.to_string()),
    }
}
