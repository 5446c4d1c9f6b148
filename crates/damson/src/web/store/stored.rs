//! The format of the store's file. docs/browser.md describes it.

use crate::computer::Computer;
use crate::web::Answer;
use crate::web::catalog::Catalog;
use crate::web::game::Game;
use damson_record::{Reader, Record, SaveFile};
use serde::{Deserialize, Serialize};

/// A desk, as it is written.
#[derive(Deserialize, Serialize)]
pub(in crate::web) struct Stored {
    version: u64,
    /// The arguments that chose the first game.
    pub(in crate::web) launch: Vec<String>,
    pub(in crate::web) current: StoredGame,
    pub(in crate::web) previous: Option<StoredGame>,
}

#[derive(Deserialize, Serialize)]
pub(in crate::web) struct StoredGame {
    game: String,
    record: String,
    /// The moves of the record's main line that belong to the game itself.
    played: usize,
    /// See [`Game::choices`].
    cursor: Vec<usize>,
    flipped: bool,
    analysing: bool,
    study: bool,
    pub(in crate::web) reviewed: bool,
    /// Whether the file of `--save` follows this game.
    pub(in crate::web) saved: bool,
    archive: Option<String>,
}

impl Stored {
    const VERSION: u64 = 1;

    pub(in crate::web) fn new(
        launch: Vec<String>,
        current: StoredGame,
        previous: Option<StoredGame>,
    ) -> Self {
        Self {
            version: Self::VERSION,
            launch,
            current,
            previous,
        }
    }

    pub(super) fn parse(text: &str) -> Answer<Self> {
        let damaged = |error| format!("the file is damaged ({error})");
        let value: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        match value["version"].as_u64() {
            Some(version) if version > Self::VERSION => Err(format!(
                "it is in version {version} of the format, which needs a newer Damson"
            )),
            _ => serde_json::from_value(value).map_err(damaged),
        }
    }
}

impl StoredGame {
    pub(in crate::web) fn of(game: &Game, reviewed: bool) -> Self {
        let archive = game.files.archived.as_ref();
        Self {
            game: game.referee().profile().game.clone(),
            record: game.record().to_string(),
            played: game.referee().turns().len(),
            cursor: game.choices(),
            flipped: game.flipped,
            analysing: game.is_analysing(),
            study: game.is_study,
            reviewed,
            saved: game.files.named.is_some(),
            archive: archive.and_then(|file| Some(file.path().to_str()?.to_owned())),
        }
    }

    pub(in crate::web) fn record(&self, catalog: &Catalog) -> Answer<Record> {
        let mut reader = Reader::new(self.record.as_bytes(), catalog.family(&self.game)?);
        let entry = reader.next().and_then(Result::ok);
        let record = entry.ok_or("it holds no record")?.record;
        record.map_err(|rejected| rejected.faults[0].to_string())
    }

    /// The game of `record`, as the player left it.
    pub(in crate::web) fn game(&self, record: Record, computer: Computer) -> Game {
        let mut game = Game::new(record, self.played, computer);
        game.analyse(self.analysing);
        game.retrace(&self.cursor);
        (game.flipped, game.is_study) = (self.flipped, self.study);
        game.files.archived = self.archive.as_ref().map(SaveFile::new);
        game
    }
}
