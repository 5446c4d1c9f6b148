//! The desk as the server starts: as it was left, or as the arguments ask.

use super::Desk;
use super::keep::Keeping;
use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::picture::Picture;
use crate::play_args::PlayArgs;
use crate::web::Answer;
use crate::web::catalog::Catalog;
use crate::web::coaching::{Coaching, Work};
use crate::web::game::Game;
use crate::web::store::{Store, Stored, StoredGame};
use damson_record::{SaveError, SaveFile};

impl Desk {
    /// Arguments that choose no game, or the same ones as last time, go on where that left off.
    pub(in crate::web) fn open(args: &PlayArgs, context: &Context) -> Done<Self> {
        let keeping = Keeping::new(args, context);
        let mut desk = Self {
            catalog: Catalog::new(context),
            game: asked_for(args, context)?,
            previous: None,
            coaching: Coaching::default(),
            collection: keeping.store.collection(),
            serial: 0,
            is_fresh: choices(args).is_empty(),
            seed: args.computer.seed,
            keeping,
        };
        desk.recall(args);
        desk.claim_named_file()?;
        desk.coaching.follow(&desk.game);
        desk.keep();
        Ok(desk)
    }

    fn recall(&mut self, args: &PlayArgs) {
        let stored = self.keeping.store.read();
        let restored = stored.and_then(|it| it.map_or(Ok(()), |it| self.restore(it, args)));
        if let Err(cause) = restored {
            let notice = self.keeping.store.set_aside(&cause);
            self.keeping.context.notice(notice);
        }
    }

    fn restore(&mut self, stored: Stored, args: &PlayArgs) -> Answer {
        let mut game = self.revive(&stored.current)?;
        let previous = stored.previous.map(|it| self.revive(&it)).transpose()?;
        let launch = &self.keeping.launch;
        if args.resume.is_some() || !launch.is_empty() && *launch != stored.launch {
            let has_moves = game.tree().nodes().len() > 1;
            self.previous = has_moves.then_some(game).or(previous);
            return Ok(());
        }
        game.files.named = self
            .game
            .files
            .named
            .take()
            .filter(|_| stored.current.saved);
        self.coaching.review = stored.current.reviewed.then(Work::default);
        (self.game, self.previous, self.is_fresh) = (game, previous, false);
        self.keeping.launch = stored.launch;
        let notice = "Going on with the last game. New game, on the page, starts another.";
        self.keeping.context.notice(notice);
        Ok(())
    }

    fn revive(&self, stored: &StoredGame) -> Answer<Game> {
        let record = stored.record(&self.catalog)?;
        let computer = Self::computer_of(&record, self.seed)?;
        Catalog::fit(record.start().profile().size)?;
        Ok(stored.game(record, computer))
    }

    /// A named file that holds something else stops the server, since nothing would be saved.
    fn claim_named_file(&mut self) -> Done {
        let record = self.game.record();
        match self
            .game
            .files
            .named
            .as_mut()
            .map(|file| file.save(&record))
        {
            Some(Err(taken @ SaveError::Occupied(_))) => Err(Failure::Failed(format!(
                "{taken}; go on with it by --resume, or name another file"
            ))),
            _ => Ok(()),
        }
    }
}

impl Keeping {
    fn new(args: &PlayArgs, context: &Context) -> Self {
        let save = args
            .save
            .iter()
            .map(|file| format!("save {}", file.display()));
        Self {
            context: context.clone(),
            store: Store::claim(&context.family.about()),
            picture: Picture::new(args.html.clone(), context),
            launch: choices(args).into_iter().chain(save).collect(),
            saved: None,
            problem: None,
        }
    }
}

/// The game of the arguments, with its files.
fn asked_for(args: &PlayArgs, context: &Context) -> Done<Game> {
    let mut origin = args.origin(context)?;
    let computer = args.computer.seat(&origin.record)?;
    let mut game = Game::of(origin.record, computer).map_err(Failure::Usage)?;
    game.files.archived = origin.file.take_if(|_| origin.is_archived);
    game.files.named = match &args.save {
        Some(path) if !origin.file.as_ref().is_some_and(|file| file.is_at(path)) => {
            Some(SaveFile::new(path))
        }
        _ => origin.file,
    };
    Ok(game)
}

/// The arguments that choose a game or an opponent, each as its name and value.
fn choices(args: &PlayArgs) -> Vec<String> {
    let (game, computer) = (&args.game, &args.computer);
    let given = [
        ("size", Some(game.size.join(" ")).filter(|s| !s.is_empty())),
        ("rules", game.rules.clone()),
        ("position", game.position.clone()),
        ("computer", computer.computer.clone()),
        ("level", computer.level.map(|level| level.to_string())),
        ("resume", args.resume.as_ref().map(|_| String::new())),
    ];
    let words = |(name, value): (&str, Option<String>)| Some(format!("{name} {}", value?));
    given.into_iter().filter_map(words).collect()
}
