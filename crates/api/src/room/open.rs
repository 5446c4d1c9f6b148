//! Putting another game on the board. The one that was there stays in the library.

use super::Room;
use crate::bookmark::Bookmark;
use crate::catalog::Catalog;
use crate::error::{Answer, require};
use crate::request::{Mode, NewRequest, OpenRequest, StartRequest};
use damson_play::{Ask, NewGame, Seating};
use damson_session::OpenGame;
use damson_store::GameId;
use damson_text::message;

impl Room {
    /// The most moves in a record that is opened, with its variations.
    const MOST_MOVES: usize = 20_000;

    pub(super) fn start(&mut self, request: StartRequest) -> Answer {
        let (controller, factory) = (self.session.controller(), &self.session.factory);
        let game = match request {
            StartRequest::New(new) => self.new_game(new)?,
            StartRequest::Fork(players) => {
                factory.start(controller.fork(players.seating(&factory.options)?))
            }
            StartRequest::Rematch { how } => factory.start(controller.rematch(how)?),
            StartRequest::Paste { text } => {
                let present = controller.view().header.start();
                let start = self.catalog.open_position(&text, present)?;
                factory.study(NewGame::new(start, Seating::default()))
            }
        };
        self.switch_to(game);
        Ok(())
    }

    pub(super) fn open(&mut self, request: OpenRequest) -> Answer {
        match request {
            OpenRequest::Pick { index } => self.admit(self.collection.open(index)?),
            OpenRequest::Previous => self.go_back(),
            OpenRequest::Keep => Ok(self.session.keep_game()?),
            OpenRequest::Open { id, mode } => self.open_kept(&id, mode),
            OpenRequest::Delete { id } => self.delete(&id),
            OpenRequest::Restore { id } => Ok(id.restore(&self.session.context().data)?),
        }
    }

    /// Shows a `game` from a file, unless it is too long for the page.
    pub(crate) fn admit(&mut self, game: OpenGame) -> Answer {
        let most = Self::MOST_MOVES;
        let fits =
            game.autosave.kept.is_some() || game.controller.view().tree.ids().count() <= most + 1;
        require(fits, message!("room-too-many-moves", most))?;
        self.show(game)
    }

    fn new_game(&mut self, request: NewRequest) -> Answer<OpenGame> {
        let start = self.catalog.open(&request.setup)?;
        let factory = &mut self.session.factory;
        let seating = request.players.seating(&factory.options)?;
        let new = factory.opening(start, seating, request.ballot)?;
        let new = new.timed(request.clock.as_deref().map(str::parse).transpose()?);
        let data = &factory.context.data;
        factory.names.remember(data, &request.names)?;
        Ok(match request.analysing {
            true => factory.study(new),
            false => factory.start(new),
        })
    }

    fn go_back(&mut self) -> Answer {
        let previous = self.stored.previous.clone();
        let previous = previous.ok_or(message!("room-no-previous"))?;
        // If its save had failed, the library's copy is the one to go on with.
        self.session.flush();
        let game = previous.open(&self.session.factory)?;
        self.stored.previous = None;
        self.switch_to(game);
        Ok(())
    }

    fn open_kept(&mut self, id: &GameId, mode: Mode) -> Answer {
        let context = self.session.context();
        let (path, family) = (id.path(&context.data)?, context.family_named(id.game())?);
        let mut game = OpenGame::kept(&context.data, &path, family.as_ref())?;
        let mut named = self.stored.named.iter().map(|named| &named.game);
        if let Some(bookmark) = named.rfind(|it| it.is_kept_in(&path)) {
            bookmark.follow_named(&mut game);
        }
        game = match mode {
            Mode::Play => game,
            Mode::Study => game.analysed_at_result(),
            Mode::Review => game.analysed(),
        };
        if mode == Mode::Review {
            game.controller.apply(Ask::REVIEW)?;
        }
        self.show(game)
    }

    fn delete(&mut self, id: &GameId) -> Answer {
        let path = id.path(&self.session.context().data)?;
        self.session.delete(id)?;
        self.stored.previous.take_if(|it| it.is_kept_in(&path));
        Ok(())
    }

    fn show(&mut self, game: OpenGame) -> Answer {
        Catalog::fit(game.controller.view().profile().size)?;
        if game.path().is_some() && game.path() == self.session.game().path() {
            self.session.replace(game);
        } else {
            self.switch_to(game);
        }
        Ok(())
    }

    /// Puts `game` in the place of another, which may become the previous game.
    fn switch_to(&mut self, game: OpenGame) {
        let old = self.session.replace(game);
        self.is_fresh = false;
        self.stored.leave(Bookmark::of(&old));
    }
}
