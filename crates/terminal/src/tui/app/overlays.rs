//! What comes of the new-game menu and of My games.

use super::{App, Overlay};
use crate::diagram_file::unused;
use crate::tui::games::{Games, Use};
use crate::tui::menu::Menu;
use damson_play::{Ask, NewGame};
use damson_record::SaveFile;
use damson_session::OpenGame;
use damson_store::{Done, Failure, GameId, file_name};
use damson_text::{Message, Worded, message};

impl App {
    pub(crate) fn open_menu(&mut self) {
        self.overlay = Overlay::Menu(Menu::like(&self.session));
    }

    pub(crate) fn start_chosen_game(&mut self) {
        let Overlay::Menu(menu) = std::mem::replace(&mut self.overlay, Overlay::None) else {
            return;
        };
        match menu.open() {
            Ok(start) => self.start(NewGame::new(start, menu.seating).timed(menu.clock)),
            Err(error) => self.finish(Err(error.into())),
        }
    }

    pub(super) fn start(&mut self, new: NewGame) {
        let drawn = self.session.picture().draw();
        self.session.start(new);
        self.finish(drawn);
    }

    pub(super) fn open_games(&mut self) {
        self.overlay = Overlay::Games(Games::new(self.session.context()));
    }

    /// Does what My games has chosen. It stays open if there is something to tell.
    pub(crate) fn use_chosen_game(&mut self) {
        let Overlay::Games(mut games) = std::mem::replace(&mut self.overlay, Overlay::None) else {
            return;
        };
        let used = match games.choice() {
            Some((id, purpose)) => self.use_game(&id, purpose),
            None => Ok(Some("".message())),
        };
        self.refresh();
        if let Some(news) = used.unwrap_or_else(|cause| Some(message!("term-failed", cause))) {
            games.reload(news);
            self.overlay = Overlay::Games(games);
        }
    }

    fn use_game(&mut self, id: &GameId, purpose: Use) -> Done<Option<Message>> {
        let family = self.session.context().family_named(id.game())?;
        let data = self.session.context().data.clone();
        let open = || OpenGame::kept(&data, &id.path(&data)?, family.as_ref());
        match purpose {
            Use::GoOn => _ = self.session.replace(open()?),
            Use::Open => _ = self.session.replace(open()?.analysed_at_result()),
            Use::Review => {
                self.session.replace(open()?.analysed());
                self.session.apply(Ask::REVIEW).map_err(Failure::failed)?;
            }
            Use::Copy => return copy(&open()?).map(Some),
            Use::Delete => self.session.delete(id)?,
            Use::Restore => id.restore(&data)?,
        }
        Ok(purpose.news())
    }
}

/// Saves a copy of `game` in the working folder, and returns what to say.
fn copy(game: &OpenGame) -> Done<Message> {
    let record = game.controller.record();
    let name = unused(|count| match count {
        1 => file_name(&record),
        _ => file_name(&record).replace(".pdn", &format!("-{count}.pdn")),
    });
    let saved = SaveFile::new(&name).save(&record);
    saved.map_err(Failure::failed)?;
    Ok(message!("screen-games-saved", name))
}
