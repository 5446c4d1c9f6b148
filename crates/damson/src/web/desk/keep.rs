//! Keeps the files up with the desk.

use super::Desk;
use crate::context::Context;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::web::collection::Collection;
use crate::web::store::{Store, Stored, StoredGame};
use damson_record::Record;

/// The files that serve every game, and how the last writes went.
pub(super) struct Keeping {
    pub(super) context: Context,
    pub(super) store: Store,
    pub(super) picture: Picture,
    /// The arguments that chose the first game.
    pub(super) launch: Vec<String>,
    /// The record as the game's own files have it.
    pub(super) saved: Option<Record>,
    pub(super) problem: Option<String>,
}

impl Desk {
    /// The file that could not be written at the last change.
    pub(in crate::web) fn problem(&self) -> Option<&str> {
        self.keeping.problem.as_deref()
    }

    /// Brings every file up to date. A fault is reported once, and the game goes on.
    pub(in crate::web) fn keep(&mut self) {
        if self.is_fresh {
            return;
        }
        let interrupt = self.keeping.context.interrupt.clone();
        let kept = interrupt.postpone(|| self.keep_record().and(self.keep_desk()));
        let problem = kept.err();
        if let Some(news) = problem.as_ref().filter(|_| problem != self.keeping.problem) {
            self.keeping.context.notice(format!("Not saved: {news}"));
        }
        self.keeping.problem = problem;
    }

    pub(in crate::web) fn set_collection(&mut self, collection: Collection) {
        let kept = self.keeping.store.keep_collection(&collection);
        self.keeping.problem = kept.err().or(self.keeping.problem.take());
        self.collection = collection;
    }

    fn keep_record(&mut self) -> Result<(), String> {
        let record = self.game.record();
        if self.keeping.saved.take().as_ref() != Some(&record) {
            let saved = self.game.files.save(&record);
            let drawn = self.keep_picture();
            saved.map_err(|error| error.to_string()).and(drawn)?;
        }
        self.keeping.saved = Some(record);
        Ok(())
    }

    fn keep_picture(&self) -> Result<(), String> {
        let (referee, picture) = (self.game.referee(), &self.keeping.picture);
        let about = self.catalog.family(&referee.profile().game)?.about();
        picture.follow(referee, about.html_file.as_deref());
        match referee.outcome().map(|_| picture.draw()) {
            Some(Err(Failure::Failed(cause))) => Err(cause),
            _ => Ok(()),
        }
    }

    fn keep_desk(&mut self) -> Result<(), String> {
        let current = StoredGame::of(&self.game, self.coaching.review.is_some());
        let previous = self.previous.as_ref();
        let previous = previous.map(|game| StoredGame::of(game, false));
        let stored = Stored::new(self.keeping.launch.clone(), current, previous);
        self.keeping.store.keep(&stored)
    }
}
