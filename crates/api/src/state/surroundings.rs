//! What lies around the game on a player's own board.

use super::training::Training;
use crate::catalog::Catalog;
use crate::room::Room;
use damson_core::{Family, Mix, Request, Sizing};
use damson_play::TimeControl;
use damson_session::Course;
use serde::Serialize;

#[derive(Serialize, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Surroundings {
    /// Whether the player has yet to choose a game.
    fresh: bool,
    games: Vec<Game>,
    /// The usual ones.
    time_controls: Vec<String>,
    /// The names that are remembered.
    people: Vec<String>,
    training: Option<Training>,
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
    /// What is doubtful in an opened game's record.
    warning: Option<String>,
    /// The game's id in My games.
    file: Option<String>,
}

/// Its boards are square with one of `sides`, or have any even width and height in `range`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Game {
    name: String,
    sides: Vec<usize>,
    range: Option<[usize; 2]>,
    rule_sets: Vec<RuleSet>,
    switches: Vec<Switch>,
    /// Whether it ends with an HTML file of its last position.
    drawn: bool,
    has_puzzles: bool,
    has_endings: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RuleSet {
    name: String,
    summary: String,
    size: [usize; 2],
    has_one_size: bool,
    is_common: bool,
    /// The house rules that it has, if they can change it.
    switched_on: Option<Vec<&'static str>>,
}

/// A house rule.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Switch {
    name: &'static str,
    summary: &'static str,
    needs: Option<&'static str>,
}

impl Surroundings {
    pub(super) fn of(room: &Room) -> Self {
        let (session, families) = (&room.session, room.catalog.families());
        let picture = session.picture().drawn().and_then(Result::ok);
        let picture = picture.and_then(|it| std::path::absolute(it).ok());
        Self {
            fresh: room.is_fresh,
            games: families.iter().map(|it| Game::of(it.as_ref())).collect(),
            time_controls: TimeControl::USUAL.map(|it| it.to_string()).into(),
            people: session.factory.names.list().to_vec(),
            training: Training::of(session),
            previous: room.stored.previous.as_ref().map(|it| it.title.clone()),
            problem: room.problem(),
            unsaved: session.context().data.backlog.records().is_some(),
            picture: picture.map(|path| path.display().to_string()),
            fault: session.game().fault.clone(),
            warning: session.game().warning.clone(),
            file: session.id().map(String::from),
        }
    }
}

impl Game {
    fn of(family: &dyn Family) -> Self {
        let (about, start) = (family.about(), family.open(&Request::default()));
        let (sides, range) = match about.sizing {
            Sizing::Sides(sides) => (sides, None),
            Sizing::Even(least, most) => {
                (Vec::new(), Some([least, most.min(Catalog::LONGEST_SIDE)]))
            }
        };
        Self {
            name: about.name,
            sides,
            range,
            rule_sets: about.rule_sets.iter().map(RuleSet::of).collect(),
            switches: about.rule_sets[0].switches.iter().map(Switch::of).collect(),
            drawn: about.html_file.is_some(),
            has_puzzles: start.as_ref().is_ok_and(Course::has_puzzles),
            has_endings: start.as_ref().is_ok_and(Course::has_endings),
        }
    }
}

impl RuleSet {
    fn of(set: &damson_core::RuleSet) -> Self {
        Self {
            name: set.name.clone(),
            summary: set.summary.clone(),
            size: [set.size.width, set.size.height],
            has_one_size: set.has_one_size,
            is_common: set.is_common,
            switched_on: (!set.switches.is_empty()).then(|| Mix::default().switched_on(set)),
        }
    }
}

impl Switch {
    fn of(switch: &damson_core::Switch) -> Self {
        Self {
            name: switch.name,
            summary: switch.summary,
            needs: switch.needs,
        }
    }
}
