//! A way back to a game. docs/reference/server.md has the format.

use crate::catalog::Catalog;
use crate::error::Answer;
use damson_engine::ReviewEffort;
use damson_play::{Ask, Controller, View, Viewpoint};
use damson_record::SaveFile;
use damson_session::{Context, GameFactory, OpenGame, read_back};
use damson_text::Message;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Where a game is, and how it was being looked at.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Bookmark {
    pub(crate) game: String,
    pub(crate) title: Recorded,
    /// Its file in the library, which is the truth.
    pub(crate) file: Option<Stamp>,
    /// Its record, if the library does not have it.
    pub(crate) record: Option<String>,
    /// Whether that record holds the user's work, which could not be saved.
    pub(crate) unsaved: bool,
    /// The file of `--save` or `--resume`.
    pub(crate) named: Option<Stamp>,
    /// See [`Controller::choices`].
    pub(crate) cursor: Option<Vec<usize>>,
    pub(crate) flipped: bool,
    pub(crate) analysing: bool,
    pub(crate) study: bool,
    #[serde(flatten)]
    pub(crate) review: RunningReview,
    /// Each side's wins in the games before, and the draws.
    pub(crate) series: [u32; 3],
    pub(crate) fault: Option<Recorded>,
    /// Whether there is anything in it to go back to.
    #[serde(default)]
    pub(crate) blank: bool,
}

/// Whether a review was running, and how hard it looked.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct RunningReview {
    pub(crate) reviewing: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) effort: Option<ReviewEffort>,
}

impl RunningReview {
    fn of(view: &View) -> Self {
        Self {
            reviewing: view.reviewing.is_some(),
            effort: view.reviewing.map(|it| it.effort),
        }
    }
}

/// A file, and what it was last known to hold.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Stamp {
    pub(crate) path: PathBuf,
    crc32: u32,
}

/// Words that the file has in English.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Recorded(pub(crate) Message);

impl From<String> for Recorded {
    fn from(english: String) -> Self {
        Self(Message::plain(english))
    }
}

impl From<Recorded> for String {
    fn from(words: Recorded) -> Self {
        words.0.to_string()
    }
}

impl Stamp {
    /// JSON has no way to write a path that is not Unicode.
    pub(crate) fn new(path: &Path, contents: &[u8]) -> Option<Self> {
        // A browser has no working folder, and its paths are whole as they are.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        path.to_str()?;
        let crc32 = crc32fast::hash(contents);
        Some(Self { path, crc32 })
    }

    fn of(file: &SaveFile) -> Option<Self> {
        Self::new(file.path(), file.contents())
    }

    fn fits(&self, file: &SaveFile) -> bool {
        self.crc32 == crc32fast::hash(file.contents())
    }
}

impl Bookmark {
    pub(crate) fn of(game: &OpenGame) -> Self {
        let (controller, view) = (&game.controller, game.controller.view());
        let file = game.autosave.library_file().and_then(Stamp::of);
        Self {
            game: view.profile().game.clone(),
            title: Recorded(view.title()),
            record: file.is_none().then(|| controller.record().to_string()),
            unsaved: file.is_none() && controller.is_changed(),
            file,
            named: game.autosave.named.as_ref().and_then(Stamp::of),
            fault: game.fault.clone().map(Recorded),
            blank: controller.is_blank() && view.header.start().custom_start().is_none(),
            cursor: controller.choices(),
            flipped: controller.viewpoint().is_flipped,
            analysing: controller.viewpoint().is_analysing,
            study: controller.viewpoint().is_study,
            review: RunningReview::of(&view),
            series: controller.earlier_score().into(),
        }
    }

    /// Leaves out the checksum if nothing here depends on it, so that a move changes only the game's own file.
    pub(crate) fn without_needless_checksum(mut self) -> Self {
        let has_outlook =
            self.cursor.is_some() || self.analysing || self.study || self.review.reviewing;
        if !has_outlook && let Some(file) = &mut self.file {
            file.crc32 = 0;
        }
        self
    }

    pub(crate) fn named_path(&self) -> Option<&Path> {
        self.named.as_ref().map(|stamp| &*stamp.path)
    }

    pub(crate) fn is_kept_in(&self, path: &Path) -> bool {
        self.file.as_ref().is_some_and(|file| file.path == path)
    }

    /// Whether the game is the user's own, and not one that was only opened or set up.
    pub(crate) fn is_own(&self) -> bool {
        self.file.is_some() || self.unsaved
    }

    /// The game as its files have it now. If it has gone on elsewhere, the board shows its end.
    pub(crate) fn open(&self, factory: &GameFactory) -> Answer<OpenGame> {
        let mut game = self.read(&factory.context)?;
        let ours = self.file.as_ref().zip(game.autosave.kept.as_ref());
        let mut is_as_left = ours.is_none_or(|(stamp, file)| stamp.fits(file));
        let is_followed = self.follow_named(&mut game);
        if !is_followed
            && let Some(named) = &self.named
            && let Ok(newer) = factory.resume(&named.path, None)
            && newer.autosave.named.is_some()
        {
            (game, is_as_left) = (newer, false);
        }
        Catalog::fit(game.controller.view().profile().size)?;
        game.controller = self.look_at(game.controller, is_as_left);
        Ok(game)
    }

    /// Takes its title from the game itself, so that it can be said in any language again.
    pub(crate) fn retitle(&mut self, context: &Context) {
        if let Ok(game) = self.read(context) {
            self.title = Recorded(game.controller.view().title());
        }
    }

    fn read(&self, context: &Context) -> Answer<OpenGame> {
        let family = context.family_named(&self.game)?;
        if let Some(file) = &self.file {
            return Ok(OpenGame::kept(&context.data, &file.path, &*family)?);
        }
        let record = read_back(self.record.as_deref().unwrap_or_default(), &*family)?;
        let mut game = OpenGame::opened(&context.data, record);
        if self.unsaved {
            game.controller = game.controller.unsaved();
        }
        game.fault = self.fault.clone().map(|it| it.0);
        Ok(game)
    }

    /// Has the named file follow `game` again, unless another program has put something else there.
    /// Says whether it does.
    pub(crate) fn follow_named(&self, game: &mut OpenGame) -> bool {
        let Some(stamp) = &self.named else {
            return false;
        };
        let file = SaveFile::open(&stamp.path).unwrap_or_else(|_| SaveFile::new(&stamp.path));
        let is_same = || file.contents() == game.controller.record().to_string().as_bytes();
        let is_ours = file.contents().is_empty() || stamp.fits(&file) || is_same();
        if is_ours {
            game.autosave.follow(file);
        }
        is_ours
    }

    fn look_at(&self, controller: Controller, is_as_left: bool) -> Controller {
        let mut controller = controller.in_series(self.series.into());
        let viewpoint = Viewpoint {
            is_flipped: self.flipped,
            is_analysing: self.analysing && is_as_left,
            is_study: self.study && is_as_left,
        };
        if self.review.reviewing && is_as_left {
            let _ = controller.apply(Ask::Review(self.review.effort.unwrap_or_default()));
        }
        let cursor = if is_as_left { &self.cursor } else { &None };
        controller.return_to(viewpoint, cursor.as_deref());
        controller
    }
}
