//! One game of a sitting: the first, or a rematch.

use damson_api::{Answer, ApiError};
use damson_play::{Action, Controller, Play, Revision, Viewer};
use damson_record::SaveFile;
use damson_session::{Context, read_back};
use damson_store::{Done, GameId, Library};
use serde::{Deserialize, Serialize};
use std::error::Error;

pub(super) struct Round {
    pub(super) controller: Controller,
    pub(super) stored: StoredRound,
    /// The game as its files have it, unless something else has changed since.
    pub(super) saved: Option<Revision>,
    /// Those that were taken back or only tried count too.
    moves: usize,
}

/// A round's part of a file.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct StoredRound {
    pub(super) record: String,
    /// The game's name in the library, once it has ended.
    pub(super) filed: Option<GameId>,
}

impl Round {
    const MOST_MOVES: usize = 4000;

    pub(super) fn new(controller: Controller) -> Self {
        Self {
            moves: controller.view().tree.ids().count() - 1,
            controller,
            stored: StoredRound::default(),
            saved: None,
        }
    }

    /// The round of `game` that was `stored`, or why that cannot be used.
    pub(super) fn recall(
        stored: StoredRound,
        game: &str,
        context: &Context,
    ) -> Result<Self, Box<dyn Error>> {
        let record = read_back(&stored.record, context.family_named(game)?.as_ref())?;
        let mut round = Self::new(Controller::new(record));
        round.stored = stored;
        round.saved = (!round.is_due_in_library()).then(|| round.controller.revision());
        Ok(round)
    }

    pub(super) fn apply(&mut self, viewer: &mut Viewer, action: Action) -> Answer {
        let (is_move, most) = (
            matches!(action, Action::Play(Play::Move(..))),
            Self::MOST_MOVES,
        );
        if is_move && self.moves >= most {
            return Err(ApiError::refused(format!(
                "a shared game has at most {most} moves"
            )));
        }
        self.controller.apply_as(viewer, action)?;
        self.moves += usize::from(is_move);
        Ok(())
    }

    /// Brings the files up to date, of which `write` writes the round's own. That comes first, so
    /// that the library never has a result that a kill undoes.
    pub(super) fn keep(
        &mut self,
        context: &Context,
        write: impl Fn(&StoredRound) -> std::io::Result<()>,
    ) -> Result<(), Box<dyn Error>> {
        if self.is_saved() {
            return Ok(());
        }
        self.note_record(self.is_due_in_library(), context);
        write(&self.stored)?;
        if self.is_due_in_library() {
            self.join_library(context)?;
            write(&self.stored)?;
        }
        self.saved = Some(self.controller.revision());
        Ok(())
    }

    pub(super) fn is_saved(&self) -> bool {
        self.saved == Some(self.controller.revision())
    }

    /// Puts whatever has been played in the library, if it is not there.
    pub(super) fn close(&mut self, context: &Context) -> Done {
        if self.stored.filed.is_some() || self.controller.is_blank() {
            return Ok(());
        }
        self.note_record(true, context);
        self.join_library(context)
    }

    fn is_due_in_library(&self) -> bool {
        self.controller.view().outcome.is_some() && self.stored.filed.is_none()
    }

    /// The library's copy gets the review and the variations, until the host changes or deletes it.
    fn note_record(&mut self, is_joining: bool, context: &Context) {
        if is_joining {
            self.library(context).stamp(&mut self.controller);
        }
        let before = std::mem::replace(
            &mut self.stored.record,
            self.controller.record().to_string(),
        );
        if let Some(Ok(path)) = self.stored.filed.as_ref().map(|id| id.path(&context.data)) {
            let mut file = SaveFile::holding(&path, before.into_bytes());
            let _ = context.data.save(&mut file, self.stored.record.as_bytes());
        }
    }

    fn join_library(&mut self, context: &Context) -> Done {
        let profile = self.controller.view().profile();
        let path = self
            .library(context)
            .add(profile, self.stored.record.as_bytes())?;
        self.stored.filed = Some(GameId::of(&profile.game, &path));
        Ok(())
    }

    fn library(&self, context: &Context) -> Library {
        Library::of(&context.data, &self.controller.view().profile().game)
    }
}
