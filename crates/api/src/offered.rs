//! The games of the new-game screen.

use crate::catalog::Catalog;
use damson_core::{Family, Mix, Request, Sizing};
use damson_session::Course;
use serde::Serialize;

/// Its boards are square with one of `sides`, or have any even width and height in `range`.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Game {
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

#[derive(Clone, Serialize)]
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
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Switch {
    name: &'static str,
    summary: String,
    needs: Option<&'static str>,
}

impl Game {
    pub(crate) fn of(family: &dyn Family) -> Self {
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
            summary: set.summary.to_string(),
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
            summary: switch.summary.to_string(),
            needs: switch.needs,
        }
    }
}
