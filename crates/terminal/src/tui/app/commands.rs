//! Words, whether typed or pressed as one key.

use super::{App, Overlay};
use crate::command::{Command, Exit, Parsed};
use crate::exploring::PaneWord;
use crate::interpreter::{Interpreter, Reply};
use crate::tui::help::Help;
use crate::word::{Mode, Word};
use damson_play::{Action, Ask, Browse, Edit, Play, Seating};
use damson_store::Done;
use damson_text::{Worded, message};

impl App {
    /// Acts on a typed line.
    pub(crate) fn enter(&mut self, typed: &str) {
        let is_analysing = self.session.view().is_analysing && !self.session.is_training();
        match self.read(typed).unwrap_or_else(Command::Invalid) {
            Command::Nothing => {}
            Command::New => self.open_menu(),
            Command::Act(Action::Play(Play::Undo)) if is_analysing => self.act(Edit::Revert),
            Command::Act(Action::Play(play @ Play::Move(..))) => self.make_move(play),
            Command::Explore(word) => self.explore(word),
            command => self.obey(command),
        }
    }

    /// Where modes share a word, it is that of training, and then that of playing.
    fn read(&self, typed: &str) -> Parsed {
        let view = self.session.view();
        let read = |mode| Word::read(typed, mode, &self.session);
        let first = match self.session.is_training().then(|| read(Mode::Training)) {
            // Short of the last move, `next` is still a step.
            Some(Ok(Command::NextExercise)) if !view.is_at_end() => read(Mode::Play),
            Some(parsed) => parsed,
            None => read(Mode::Play),
        };
        first.or_else(|cause| read(Mode::Study).or(read(Mode::Screen)).or(Err(cause)))
    }

    pub(super) fn interpreter(&mut self) -> Interpreter<'_> {
        Interpreter {
            session: &mut self.session,
            naming: &mut self.naming,
            pane: &mut self.panel.explorer.pane,
        }
    }

    pub(super) fn act(&mut self, action: impl Into<Action>) {
        self.obey(Command::Act(action.into()));
    }

    fn obey(&mut self, command: Command) {
        let reply = self.interpreter().obey(command);
        self.show(reply);
    }

    pub(super) fn show(&mut self, reply: Reply) {
        match reply {
            Reply::Acted(_) | Reply::Refused(_) | Reply::Opened => self.refresh(),
            Reply::Explorer => {}
            _ => self.message = None,
        }
        match reply {
            Reply::Say(text) => self.message = Some(text),
            Reply::Refused(refusal) => self.refuse(refusal),
            Reply::Failed(cause) => self.refuse(cause),
            Reply::Acted(acted) => self.show_action(&acted.action),
            Reply::Help | Reply::NotesHelp => self.overlay = Overlay::Help(0),
            Reply::Rules => self.open_rules(),
            Reply::Preview(preview) => self.overlay = Overlay::Preview(preview),
            Reply::Board => self.viewport.reveal(self.cursor),
            Reply::Start(new) => self.start(*new),
            Reply::Leave(exit) => self.go(exit),
            Reply::Nothing | Reply::Evaluation(_) | Reply::Explorer | Reply::Opened => {}
        }
    }

    fn open_rules(&mut self) {
        let (session, width) = (&self.session, Help::USUAL_WIDTH);
        self.overlay = Overlay::Help(Help { session, width }.keys().len() as u16);
    }

    fn show_action(&mut self, action: &Action) {
        let view = self.session.view();
        let news = match action {
            _ if self.session.is_training() && !view.is_analysing => return self.point_at_hint(),
            Action::Ask(Ask::Hint) => Some(message!("screen-looking")),
            Action::Ask(Ask::NextMistake) | Action::Play(Play::Decline) => self.phrases().advice(),
            Action::Ask(Ask::Coach(_)) => Some(self.phrases().coach()),
            Action::Play(Play::Level(_) | Play::Engine(_)) => self.phrases().seating(),
            Action::Edit(Edit::Details(_)) => Some(self.phrases().details()),
            _ => None,
        };
        self.message = self.message.take().or(news);
    }

    fn go(&mut self, exit: Exit) {
        match exit {
            Exit::Play => self.play_on(),
            Exit::Learn => self.learn(),
            Exit::Games => self.open_games(),
            Exit::Quit => self.leave(),
        }
    }

    /// From a game, the word goes into analysis with the explorer on.
    fn explore(&mut self, word: PaneWord) {
        let opens_game = matches!(word, PaneWord::Open(_));
        if opens_game && self.panel.explorer.is_busy() {
            return self.refuse(message!("findings-busy"));
        }
        self.message = None;
        if !opens_game && !self.session.view().is_analysing {
            self.panel.explorer.pane.showing = None;
            self.act(Browse::Analyse(true));
        }
        self.obey(Command::Explore(word));
    }

    /// Shows the alternative that is `step` places from the last move.
    pub(crate) fn switch_variation(&mut self, step: isize) {
        let view = self.session.view();
        let siblings = view.tree.siblings(view.shown.node());
        let place = siblings.iter().position(|it| *it == view.shown.node());
        if let Some(other) = place.and_then(|it| siblings.get(it.checked_add_signed(step)?)) {
            self.act(Browse::Go(*other));
        }
    }

    /// Starts a game from the position on the board, in which the computer answers.
    fn play_on(&mut self) {
        let view = self.session.view();
        let mut seating = view.seating;
        seating.computer = Seating::only(view.shown.side_to_move().opponent());
        let started = self.session.play_on(seating);
        self.finish(started);
    }

    /// Shows how a change of game went.
    pub(super) fn finish(&mut self, done: Done) {
        self.refresh();
        if let Err(cause) = done {
            self.message = Some(message!("term-failed", cause));
        }
    }

    pub(crate) fn refuse(&mut self, cause: impl Worded) {
        self.message = Some(message!("term-refused", cause));
    }

    /// Scrolls the move list towards its end, or back if `lines` is negative.
    pub(crate) fn scroll_list(&mut self, lines: isize) {
        let most = self.session.view().shown.turns().len() / 2;
        let scroll = &mut self.panel.list_scroll;
        *scroll = scroll.saturating_add_signed(-lines).min(most);
    }
}
