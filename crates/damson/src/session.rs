//! The host of a controller: its files, its picture and its engine.

use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::game_id::GameId;
use crate::library::Library;
use crate::named_files::NamedFiles;
use crate::open_game::OpenGame;
use crate::origin::Origin;
use crate::picture::Picture;
use crate::scheduler::{Delivery, Scheduler};
use damson_play::{Action, Controller, Evaluation, NewGame, Refusal, Seating, View};
use damson_record::SaveFile;
use std::io::IsTerminal;

/// What every front end drives. Each change is on disk before the call that makes it returns.
pub(crate) struct Session {
    game: OpenGame,
    pub(crate) origin: Origin,
    pub(crate) scheduler: Scheduler,
    picture: Picture,
    named_files: NamedFiles,
    /// Whether games join the library unasked.
    is_interactive: bool,
    /// Counts the games of this run.
    serial: u64,
    /// The problem with the files that the players last heard of.
    reported: Option<String>,
}

impl Session {
    /// Nothing is saved, drawn or searched until [`Session::begin`].
    pub(crate) fn new(game: OpenGame, origin: Origin, is_interactive: bool) -> Done<Self> {
        Ok(Self {
            game,
            scheduler: Scheduler::start(origin.options.seed)?,
            picture: Picture::new(&origin.options, &origin.context)?,
            named_files: NamedFiles::default(),
            origin,
            is_interactive,
            serial: 0,
            reported: None,
        })
    }

    /// Sets the game going, unless the file that the user named for it holds something else.
    pub(crate) fn begin(&mut self) -> Done {
        self.claim()?;
        self.settle();
        Ok(())
    }

    /// See [`OpenGame::claim`].
    pub(crate) fn claim(&mut self) -> Done {
        self.game.claim()
    }

    pub(crate) fn context(&self) -> &Context {
        &self.origin.context
    }

    pub(crate) fn game(&self) -> &OpenGame {
        &self.game
    }

    pub(crate) fn controller(&self) -> &Controller {
        &self.game.controller
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.controller.view()
    }

    pub(crate) fn serial(&self) -> u64 {
        self.serial
    }

    pub(crate) fn picture(&self) -> &Picture {
        &self.picture
    }

    /// The game's name in the library, once it is there.
    pub(crate) fn id(&self) -> Option<GameId> {
        Some(GameId::of(&self.view().profile().game, self.game.path()?))
    }

    pub(crate) fn apply(&mut self, action: impl Into<Action>) -> Result<(), Refusal> {
        self.game.controller.apply(action)?;
        self.game.autosave.retry();
        self.settle();
        Ok(())
    }

    /// Takes in what the engine has sent, and says whether it was still wanted.
    pub(crate) fn receive(&mut self, delivery: Delivery) -> bool {
        let Some(reply) = self.scheduler.accept(delivery) else {
            return false;
        };
        self.game.controller.receive(reply);
        self.settle();
        true
    }

    /// Waits for the engine's next reply.
    pub(crate) fn wait(&mut self) -> Done {
        let failed = || Failure::Failed("the engine has stopped".to_owned());
        while !self.receive(self.scheduler.inbox.wait().ok_or_else(failed)?) {}
        Ok(())
    }

    /// Goes back to `controller`, an earlier state of this same game.
    pub(crate) fn rewind_to(&mut self, controller: Controller) {
        self.game.controller = controller;
        self.scheduler.reset();
        self.settle();
    }

    pub(crate) fn start(&mut self, new: NewGame) {
        self.replace(self.origin.start(new));
    }

    /// Puts `game` on the board, and returns the old one.
    pub(crate) fn replace(&mut self, game: OpenGame) -> OpenGame {
        let old = std::mem::replace(&mut self.game, game);
        self.named_files.pass(&old, &mut self.game);
        self.serial += 1;
        self.picture.forget();
        self.scheduler.reset();
        self.settle();
        old
    }

    /// Keeps the game in a new file of the library, since its own no longer holds it.
    pub(crate) fn keep_afresh(&mut self) {
        self.game
            .autosave
            .start_afresh(self.game.controller.view().profile());
        self.settle();
    }

    /// Starts a game from the position on the board, against the opponent that the options name or
    /// else that of `seating`. The first such game has the file of `--save`.
    pub(crate) fn play_on(&mut self, seating: Seating) -> Done {
        let mut new = self.controller().fork(seating);
        seating.sign(&mut new.record);
        let mut game = self.origin.seat(new)?;
        if let Some(path) = self.origin.options.save.take() {
            game.autosave.follow(SaveFile::new(path));
        }
        game.claim()?;
        self.replace(game);
        Ok(())
    }

    /// Has the engine judge each position, or stop doing so. Says whether it now does.
    pub(crate) fn toggle_evaluation(&mut self) -> bool {
        let was_off = self.scheduler.evaluation == Evaluation::Off;
        self.scheduler.evaluation = if was_off {
            Evaluation::Quick
        } else {
            Evaluation::Off
        };
        self.settle();
        was_off
    }

    /// Deletes a game of the library. If it is the one on the board, a new one takes its place.
    pub(crate) fn delete(&mut self, id: &GameId) -> Done {
        id.delete()?;
        if self.id().as_ref() == Some(id) {
            self.start(self.controller().again());
        }
        Ok(())
    }

    /// See [`Snapshots::save`](crate::snapshots::Snapshots::save).
    pub(crate) fn save(&mut self, typed: &str, overwrite: bool) -> Result<String, String> {
        let (record, autosave) = (self.game.controller.record(), &mut self.game.autosave);
        let interrupt = &self.origin.context.interrupt;
        interrupt.postpone(|| autosave.snapshot(&record, typed, overwrite))
    }

    /// A problem with the files that the players have yet to hear of.
    pub(crate) fn take_warning(&mut self) -> Option<String> {
        let problem = self.game.autosave.problem().map(str::to_owned);
        let before = std::mem::replace(&mut self.reported, problem.clone());
        problem.filter(|_| before != self.reported)
    }

    /// Tells any such problem on standard error.
    pub(crate) fn warn(&mut self) {
        let warning = self.take_warning();
        warning.into_iter().for_each(|it| self.context().notice(it));
    }

    /// Draws the picture and reports on the files. If `chatty`, a person also hears what went well.
    pub(crate) fn close(&mut self, chatty: bool) -> Done {
        self.save_study();
        self.warn();
        let drawn = self.picture.draw();
        let drawn = drawn.inspect_err(|failure| self.context().report(failure));
        if chatty && std::io::stderr().is_terminal() {
            let picture = self.picture.file().map(|it| it.display().to_string());
            let picture = picture.map(|file| format!("The last position is drawn in {file}."));
            let news = picture.into_iter().chain(self.whereabouts());
            news.for_each(|line| self.context().notice(line));
        }
        let is_whole = drawn.is_ok() && !self.game.autosave.is_behind();
        is_whole.then_some(()).ok_or(Failure::Reported)
    }

    /// If no game has been played for the file of `--save`, it gets the one that has been changed.
    fn save_study(&mut self) {
        let path = self.origin.options.save.take();
        if let Some(path) = path.filter(|_| self.controller().is_changed()) {
            self.game.autosave.follow(SaveFile::new(path));
            self.settle();
        }
    }

    /// Where the game is kept, and how to get back to it.
    fn whereabouts(&self) -> Option<String> {
        let (path, view) = (self.game.autosave.library_file()?.path(), self.view());
        let games = Library::of(&view.profile().game).games();
        let option = match games.iter().position(|game| game.path == path)? {
            0 => String::new(),
            earlier => format!(" --game {}", earlier + 1),
        };
        let (purpose, call) = match view.outcome {
            Some(_) => ("step through", "replay"),
            None => ("go on with", "--resume"),
        };
        let (path, program) = (
            path.display(),
            self.context().program_of(&view.profile().game),
        );
        Some(format!(
            "The game is kept in {path}.\nTo {purpose} it: {program} {call}{option}"
        ))
    }

    /// Brings the files and the engine into line with the game.
    fn settle(&mut self) {
        let OpenGame {
            controller,
            autosave,
            ..
        } = &mut self.game;
        if self.is_interactive {
            autosave.join_library(controller);
        }
        (self.origin.context.interrupt).postpone(|| autosave.keep(controller));
        self.picture.follow(&controller.view());
        self.scheduler.follow(controller);
    }
}
