//! A game on its way to an engine that shares no memory with the controller.

use damson_core::{GameState, Path, Request, Size};
use damson_games::Registry;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The whole game, since the engine must know of repetitions and draw counts.
#[derive(Deserialize, Serialize)]
struct Sent {
    game: String,
    rules: String,
    size: Size,
    start: Option<String>,
    paths: Vec<Path>,
}

impl Sent {
    fn replay(&self) -> Result<GameState, Box<dyn std::error::Error>> {
        let family = Registry::default().named(&self.game);
        let request = Request::new(Some(&self.rules), Some(self.size), self.start.as_deref());
        let mut game = family.ok_or("there is no such game")?.open(&request)?;
        for path in &self.paths {
            game.play(path)?;
        }
        Ok(game)
    }
}

pub(crate) fn serialize<S: Serializer>(game: &GameState, out: S) -> Result<S::Ok, S::Error> {
    let profile = game.profile();
    let sent = Sent {
        game: profile.game.clone(),
        rules: profile.rules.clone(),
        size: profile.size,
        start: game.custom_start(),
        paths: game.paths(),
    };
    sent.serialize(out)
}

pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<GameState, D::Error> {
    Sent::deserialize(input)?.replay().map_err(D::Error::custom)
}
