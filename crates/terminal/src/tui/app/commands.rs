//! Words, whether typed or pressed as one key.

use super::{App, Overlay};
use crate::diagram_file;
use crate::exploring::PaneWord;
use crate::line::{Command, Word};
use crate::study::{Exit, Show, Study};
use damson_core::Side;
use damson_play::{Action, Ask, Browse, Edit, Play, Seating};
use damson_store::Done;
use std::fmt::Display;

impl App {
    /// The words that go into analysis, or back to the game.
    pub(crate) const ANALYSIS_WORDS: [&'static str; 3] = ["analysis", "analyse", "analyze"];

    /// Acts on a typed line. Where playing and studying share a word, it is that of playing.
    pub(crate) fn enter(&mut self, typed: &str) {
        match self.drill_word(typed) {
            Some(word) => self.drill(word),
            None => self.enter_usual(typed),
        }
    }

    fn enter_usual(&mut self, typed: &str) {
        let view = self.session.view();
        let is_analysing = view.is_analysing;
        match (Command::read(typed, &view), Study::read(typed)) {
            _ if typed.is_empty() => {}
            _ if Self::ANALYSIS_WORDS.contains(&&*typed.to_lowercase()) => {
                self.act(Browse::Analyse(!is_analysing));
            }
            (Ok(Command::Act(Action::Play(Play::Undo))), _) if is_analysing => {
                self.act(Edit::Revert)
            }
            (Ok(command), _) => self.obey(command),
            (Err(_), Ok(study)) => self.study(study),
            (Err(cause), Err(_)) => self.refuse(cause),
        }
    }

    fn obey(&mut self, command: Command) {
        self.message = None;
        match command {
            Command::Act(Action::Play(play @ Play::Move(..))) => self.make_move(play),
            Command::Act(action) => self.act(action),
            Command::Word(word) => self.answer(word),
            Command::Rematch(how) => match self.session.controller().rematch(how) {
                Ok(new) => self.start(new),
                Err(refusal) => self.refuse(refusal),
            },
            Command::Save { file, overwrite } => match self.session.save(&file, overwrite) {
                Ok(news) => self.message = Some(news),
                Err(cause) => self.refuse(cause),
            },
        }
    }

    fn answer(&mut self, word: Word) {
        let view = self.session.view();
        match word {
            Word::Help => self.overlay = Overlay::Help { scroll: 0 },
            Word::Rules => self.overlay = Overlay::Help { scroll: u16::MAX },
            Word::Moves => self.message = Some(self.phrases(&view).moves()),
            Word::Position => self.message = Some(view.shown.state().position_text()),
            Word::Board => self.viewport.reveal(self.cursor),
            Word::Numbers => self
                .naming
                .toggle(view.profile())
                .unwrap_or_else(|it| self.refuse(it)),
            Word::New => self.open_menu(),
            Word::Quit => self.leave(),
        }
    }

    fn study(&mut self, study: Study) {
        match study {
            Study::Act(action) => self.act(action),
            Study::Move(number, side) => self.go_to_move(number, side),
            Study::Explore(word) => self.explore(word),
            Study::Diagram(file) => self.draw_diagram(&file),
            Study::Evaluate => _ = self.session.toggle_evaluation(),
            Study::Show(Show::Board) => self.answer(Word::Board),
            Study::Show(Show::Moves) => self.answer(Word::Moves),
            Study::Show(Show::Position) => self.answer(Word::Position),
            Study::Show(Show::Help) => self.answer(Word::Help),
            Study::Leave(Exit::Play) => self.play_on(),
            Study::Leave(Exit::Learn) => self.learn(),
            Study::Leave(Exit::Games) => self.open_games(),
            Study::Leave(Exit::Quit) => self.leave(),
        }
    }

    fn go_to_move(&mut self, number: usize, side: Side) {
        match Study::find_move(&self.session.view(), number, side) {
            Ok(go) => self.act(go),
            Err(cause) => self.refuse(cause),
        }
    }

    fn draw_diagram(&mut self, file: &str) {
        match diagram_file::save(&self.session.view(), file) {
            Ok(news) => self.message = Some(news),
            Err(cause) => self.refuse(cause),
        }
    }

    /// From a game, the word goes into analysis with the explorer on.
    fn explore(&mut self, word: PaneWord) {
        self.message = None;
        if let PaneWord::Open(number) = word {
            return self.open_explored(number);
        } else if !self.session.view().is_analysing {
            self.panel.explorer.pane.showing = None;
            self.act(Browse::Analyse(true));
        }
        self.panel.explorer.pane.obey(word);
    }

    fn open_explored(&mut self, number: usize) {
        if self.panel.explorer.is_busy() {
            return self.refuse("the explorer has yet to list its games");
        }
        let (context, view) = (self.session.context(), self.session.view());
        let opened = self
            .panel
            .explorer
            .pane
            .open(context, view.shown.state(), number);
        let replaced = opened.map(|game| _ = self.session.replace(game));
        self.finish(replaced);
    }

    pub(super) fn act(&mut self, action: impl Into<Action>) {
        let action = action.into();
        let applied = self.session.apply(action.clone());
        self.refresh();
        if let Err(refusal) = applied {
            return self.refuse(refusal);
        }
        let view = self.session.view();
        let news = match action {
            Action::Ask(Ask::Hint) => Some("Looking for a good move...".to_owned()),
            Action::Ask(Ask::NextMistake) | Action::Play(Play::Decline) => {
                self.phrases(&view).advice()
            }
            Action::Play(Play::Level(_)) => self.phrases(&view).seating(),
            Action::Ask(Ask::Review) | Action::Play(_) | Action::Browse(_) | Action::Edit(_) => {
                None
            }
        };
        self.message = self.message.take().or(news);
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
        let computer = Seating::only(view.shown.side_to_move().opponent());
        let started = self.session.play_on(Seating {
            computer,
            ..view.seating
        });
        self.finish(started);
    }

    /// Shows how a change of game went.
    pub(super) fn finish(&mut self, done: Done) {
        self.refresh();
        if let Err(failure) = done {
            self.message = Some(format!("Failed: {failure}."));
        }
    }

    pub(crate) fn refuse(&mut self, cause: impl Display) {
        self.message = Some(format!("Refused: {cause}."));
    }

    /// Scrolls the move list towards its end, or back if `lines` is negative.
    pub(crate) fn scroll_list(&mut self, lines: isize) {
        let most = self.session.view().shown.turns().len() / 2;
        self.panel.list_scroll = self
            .panel
            .list_scroll
            .saturating_add_signed(-lines)
            .min(most);
    }
}
