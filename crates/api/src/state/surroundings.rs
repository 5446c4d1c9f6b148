//! What lies around the game on a player's own board.

use super::engines::Engines;
use super::training::Training;
use crate::offered::Game;
use crate::room::Room;
use damson_play::TimeControl;
use damson_text::Language;
use serde::Serialize;

#[derive(Serialize, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Surroundings {
    /// Whether the game is the one that the program's arguments chose.
    launched: bool,
    games: Vec<Game>,
    /// The usual ones.
    time_controls: Vec<String>,
    /// The names that are remembered.
    people: Vec<String>,
    training: Option<Training>,
    engines: Option<Engines>,
    /// The title of the game before this one.
    previous: Option<String>,
    /// A file that could not be written.
    pub(super) problem: Option<String>,
    /// Whether there are games that no file holds.
    unsaved: bool,
    /// The path of the game's HTML file.
    picture: Option<String>,
    /// Why an opened game stops short.
    fault: Option<String>,
    /// What is doubtful in an opened game's record, or that the user's copy is shown in its place.
    warning: Option<String>,
    /// The game's id in My games.
    file: Option<String>,
    /// Whether the action `keep` would put the game into My games.
    may_keep: bool,
}

impl Surroundings {
    pub(super) fn of(room: &Room, language: &Language) -> Self {
        let session = &room.session;
        let warning = (session.game().notice.as_ref()).or(session.game().warning.as_ref());
        Self {
            launched: room.launched == Some(session.serial()),
            games: room.offered.iter().map(|it| it.said(language)).collect(),
            time_controls: TimeControl::USUAL.map(|it| it.to_string()).into(),
            people: session.factory.names.list().to_vec(),
            training: Training::of(session, language),
            engines: Some(Engines::of(session, language)),
            previous: (room.stored.previous.as_ref()).map(|it| language.say(&it.title.0)),
            problem: room.problem().map(|it| language.say(it)),
            unsaved: session.context().data.backlog.records().is_some(),
            picture: Self::picture(room),
            fault: session.game().fault.as_ref().map(|it| language.say(it)),
            warning: warning.map(|it| language.say(it)),
            file: session.id().map(String::from),
            may_keep: session.may_keep(),
        }
    }

    fn picture(room: &Room) -> Option<String> {
        let path = room.session.picture().drawn()?.ok()?;
        Some(std::path::absolute(path).ok()?.display().to_string())
    }
}
