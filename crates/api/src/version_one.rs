//! Opens version 1 of the store, which held its two games itself. They move into the library.

use crate::bookmark::{Bookmark, RunningReview, Stamp};
use crate::error::Answer;
use crate::stored::Stored;
use damson_core::Family;
use damson_play::Controller;
use damson_record::{Line, Record};
use damson_session::{Context, OpenGame, read_back};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

#[derive(Deserialize)]
pub(crate) struct VersionOne {
    launch: Vec<String>,
    current: Game,
    previous: Option<Game>,
}

#[derive(Deserialize)]
struct Game {
    game: String,
    record: String,
    /// The moves of the record's main line that belong to the game itself: all, or none.
    played: usize,
    cursor: Vec<usize>,
    flipped: bool,
    analysing: bool,
    study: bool,
    reviewed: bool,
    /// Whether the file of `--save` follows this game.
    saved: bool,
    /// Its copy in the library, which the terminal may have gone on with.
    archive: Option<PathBuf>,
}

impl VersionOne {
    /// The games that join the library count as played when the store was `written`.
    pub(crate) fn upgrade(mut self, written: SystemTime, context: &Context) -> Answer<Stored> {
        let save = self.launch.pop_if(|last| last.starts_with(Stored::SAVE));
        let file = save.as_ref().map(|it| Path::new(&it[Stored::SAVE.len()..]));
        self.launch.extend(file.map(Stored::launch_entry));
        let mut stored = Stored::default();
        let archive = self.current.archive.as_ref();
        let latest = archive.and_then(|it| Some(context.data.info(it)?.modified));
        let before = latest.unwrap_or(written).min(written) - Duration::from_secs(1);
        let previous = self.previous.map(|it| it.upgrade(file, before, context));
        (stored.launch, stored.previous) = (self.launch, previous.transpose()?);
        stored.set_current(self.current.upgrade(file, written, context)?);
        Ok(stored)
    }
}

impl Game {
    fn upgrade(&self, named: Option<&Path>, at: SystemTime, context: &Context) -> Answer<Bookmark> {
        let (game, is_as_left) = self.join_library(at, context)?;
        let named = if self.saved { named } else { None };
        Ok(Bookmark {
            named: named.and_then(|file| Stamp::new(file, self.record.as_bytes())),
            cursor: is_as_left.then(|| self.cursor.clone()),
            flipped: self.flipped,
            analysing: self.analysing && is_as_left,
            study: self.study && is_as_left,
            review: RunningReview {
                reviewing: self.reviewed,
                effort: None,
            },
            ..Bookmark::of(&game)
        })
    }

    /// The game in the library, and whether that is as the store has it.
    fn join_library(&self, played: SystemTime, context: &Context) -> Answer<(OpenGame, bool)> {
        let family = context.family_named(&self.game)?;
        let record = self.read(family.as_ref())?;
        let copy = self.copy(context, &record, family.as_ref());
        let is_as_left = copy.iter().all(|it| it.controller.record() == record);
        let mut game = copy.unwrap_or_else(|| OpenGame::opened(&context.data, record));
        game.controller = game.controller.unsaved();
        let is_new = game.path().is_none();
        game.autosave.join_library(&game.controller);
        if is_new {
            game.autosave.place_at(played, &mut game.controller);
        }
        game.autosave.keep(&mut game.controller);
        Ok((game, is_as_left))
    }

    /// The record, in which moves that were only tried before the first one are variations again.
    fn read(&self, family: &dyn Family) -> Answer<Record> {
        let mut record = read_back(&self.record, family)?;
        if self.played == 0 && !record.line.plies.is_empty() {
            let trial = Line::of(std::mem::take(&mut record.line.plies));
            record.line.trials.push(trial);
        }
        Ok(Controller::new(record).record())
    }

    /// Its copy in the library, if that has all of `record` or has gone on from it.
    fn copy(&self, context: &Context, record: &Record, family: &dyn Family) -> Option<OpenGame> {
        let copy = OpenGame::kept(&context.data, self.archive.as_ref()?, family).ok()?;
        let theirs = copy.controller.record();
        let (ours, longer) = (&record.line.plies, &theirs.line.plies);
        let goes_on = !ours.is_empty()
            && longer.len() > ours.len()
            && ours.iter().zip(longer).all(|(a, b)| a.path == b.path);
        (theirs == *record || goes_on).then_some(copy)
    }
}
