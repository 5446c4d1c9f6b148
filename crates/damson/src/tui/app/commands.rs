//! Words, whether typed or pressed as one key, and new games.

use super::{App, Overlay};
use crate::failure::{Done, Failure};
use crate::line::{Command, Phrases, Word};
use crate::origin::Origin;
use crate::play_args::PlayArgs;
use crate::referee::Referee;
use crate::sitting::Sitting;
use crate::tui::menu::Menu;
use std::fmt::Display;

impl App {
    /// Acts on a typed line.
    pub(crate) fn enter(&mut self, typed: &str) {
        match Command::read(typed, self.sitting.referee().profile()) {
            Ok(Command::Move(..)) if self.sitting.is_computers_turn() => {
                self.refuse("it is the computer's turn")
            }
            Ok(Command::Move(path, notation)) => self.play(&path, notation),
            Ok(Command::Word(word)) => self.obey(word),
            Ok(Command::Save { file, overwrite }) => match self.sitting.save(&file, overwrite) {
                Ok(news) => self.message = Some(news),
                Err(cause) => self.refuse(cause),
            },
            Err(_) if typed.is_empty() => {}
            Err(cause) => self.refuse(cause),
        }
    }

    pub(crate) fn obey(&mut self, word: Word) {
        let referee = self.sitting.referee();
        self.message = None;
        match word {
            Word::Help => self.overlay = Overlay::Help { scroll: 0 },
            Word::Rules => self.overlay = Overlay::Help { scroll: u16::MAX },
            Word::Moves => self.message = Some(Phrases::of(referee).moves()),
            Word::Position => self.message = Some(referee.state().position_text()),
            Word::Board => self.viewport.reveal(self.cursor),
            Word::Flip => self.flip(),
            Word::Numbers => self.numbers = !self.numbers,
            Word::Undo => self.change(|sitting| sitting.undo(), "there is no move to take back"),
            Word::Redo => self.change(
                |sitting| !sitting.redo().is_empty(),
                "there is no move to play again",
            ),
            Word::Quit => self.has_left = true,
            Word::Hint | Word::Draw | Word::Resign => self.obey_player(word),
        }
    }

    /// The words that only a player in a game that is going on can use.
    fn obey_player(&mut self, word: Word) {
        match word {
            _ if self.sitting.referee().outcome().is_some() => self.refuse("the game is over"),
            _ if self.sitting.is_computers_turn() => self.refuse("it is the computer's turn"),
            Word::Hint => {
                self.thinker.ask_for_hint(self.sitting.referee().state());
                self.message = Some("Looking for a good move...".to_owned());
            }
            Word::Draw => {
                let news = self.sitting.draw();
                self.refresh();
                self.message = news.filter(|_| self.sitting.referee().offer().is_none());
            }
            _ => {
                self.sitting.resign();
                self.refresh();
            }
        }
    }

    fn change(&mut self, attempt: fn(&mut Sitting) -> bool, obstacle: &str) {
        if attempt(&mut self.sitting) {
            self.refresh()
        } else {
            self.refuse(obstacle)
        }
    }

    fn flip(&mut self) {
        self.viewport.flipped = !self.viewport.flipped;
        self.viewport.reveal(self.cursor);
    }

    pub(super) fn refuse(&mut self, cause: impl Display) {
        self.message = Some(format!("Refused: {cause}."));
    }

    pub(super) fn show_hint(&mut self) {
        let hint = self.thinker.hint.as_ref();
        self.message = Some(Phrases::of(self.sitting.referee()).hint(hint));
        self.put_cursor(hint.map_or(self.cursor, |hint| hint.turn.path.start()));
    }

    /// Scrolls the move list towards its end, or back if `lines` is negative.
    pub(crate) fn scroll_list(&mut self, lines: isize) {
        let most = self.sitting.referee().turns().len();
        self.list_scroll = self.list_scroll.saturating_add_signed(-lines).min(most);
    }

    pub(crate) fn open_menu(&mut self) {
        self.overlay = Overlay::Menu(Menu::like(&self.sitting));
    }

    /// Starts the game that the open menu shows. The old one's files stay as they are.
    pub(crate) fn start_chosen_game(&mut self) {
        let Overlay::Menu(menu) = std::mem::replace(&mut self.overlay, Overlay::None) else {
            return;
        };
        match self.sitting_for(&menu) {
            Ok(sitting) => {
                let drawn = self.sitting.picture.draw();
                *self = Self::new(sitting, self.args.clone());
                drawn
                    .err()
                    .into_iter()
                    .for_each(|failure| self.fail(failure));
            }
            Err(failure) => self.fail(failure),
        }
    }

    fn sitting_for(&self, menu: &Menu) -> Done<Sitting> {
        let context = self.sitting.context.playing(menu.family());
        let state = context.family.open(&menu.request())?;
        let mut args = PlayArgs {
            save: None,
            resume: None,
            ..self.args.clone()
        };
        let computer = crate::computer::Computer::new(menu.computer, menu.level, None);
        args.computer.computer = Some(
            computer
                .seat_name(state.profile())
                .unwrap_or("none")
                .to_owned(),
        );
        args.computer.level = Some(menu.level);
        Sitting::new(Origin::of(Referee::new(state)), &args, &context, true)
    }

    fn fail(&mut self, failure: Failure) {
        if let Failure::Failed(cause) | Failure::Usage(cause) = failure {
            self.message = Some(format!("Failed: {cause}."));
        }
    }
}
