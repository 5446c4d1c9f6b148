//! What comes of the new-game menu and of My games.

use super::{App, Overlay};
use crate::tui::games::{Games, Use};
use crate::tui::menu::Menu;
use damson_play::{Ask, NewGame};
use damson_record::SaveFile;
use damson_session::OpenGame;
use damson_store::{Done, Failure, GameId, file_name};

impl App {
    pub(crate) fn open_menu(&mut self) {
        let families = self.session.context().games().all().to_vec();
        self.overlay = Overlay::Menu(Menu::like(&self.session.view(), families));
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
        let used = games
            .choice()
            .map(|(id, purpose)| self.use_game(&id, purpose));
        self.refresh();
        let news = used
            .unwrap_or(Ok(Some(String::new())))
            .unwrap_or_else(|it| Some(format!("Failed: {it}.")));
        if let Some(news) = news {
            games.reload(news);
            self.overlay = Overlay::Games(games);
        }
    }

    fn use_game(&mut self, id: &GameId, purpose: Use) -> Done<Option<String>> {
        let family = self.session.context().family_named(id.game())?;
        let data = self.session.context().data.clone();
        let open = || OpenGame::kept(&data, &id.path(&data)?, family.as_ref());
        match purpose {
            Use::GoOn => _ = self.session.replace(open()?),
            Use::Open | Use::Review => _ = self.session.replace(open()?.analysed()),
            Use::Copy => return copy(&open()?).map(Some),
            Use::Delete => {
                let news = "Deleted. It is at the end of this list, to be restored.";
                return self.session.delete(id).map(|()| Some(news.to_owned()));
            }
            Use::Restore => return id.restore(&data).map(|()| Some("Restored.".to_owned())),
        }
        if purpose == Use::Review {
            let asked = self.session.apply(Ask::Review);
            asked.map_err(|refusal| Failure::failed(refusal.to_string()))?;
        }
        Ok(None)
    }
}

/// Saves a copy of `game` in the working folder, and returns what to say.
fn copy(game: &OpenGame) -> Done<String> {
    let record = game.controller.record();
    let name = file_name(&record);
    let mut names = (1..).map(|count| match count {
        1 => name.clone(),
        _ => name.replace(".pdn", &format!("-{count}.pdn")),
    });
    let name = names
        .find(|name| !std::path::Path::new(name).exists())
        .unwrap_or_default();
    SaveFile::new(&name)
        .save(&record)
        .map_err(|error| Failure::failed(error.to_string()))?;
    Ok(format!("Saved in {name}."))
}
