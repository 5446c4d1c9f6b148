//! A rule set, as menus and readers of records know it.

use crate::{Size, Switch};
use damson_text::{Message, Worded};

/// Whether a record that names no rules may be taken to be under a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inference {
    /// It may.
    Usual,
    /// Only if it replays whole, and under none of the usual ones.
    LastResort,
    /// It may not: the rules would hide faults, or their moves are those of commoner ones.
    Never,
}

/// One entry in a menu of rule sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    /// What `--rules` calls it.
    pub name: String,
    /// What sets it apart, in a line or two.
    pub summary: Message,
    /// Its usual board.
    pub size: Size,
    /// Whether it is played on that board alone.
    pub has_one_size: bool,
    /// Whether it is among the few that a short menu offers.
    pub is_common: bool,
    /// The house rules that can change it, each as the rule set has it.
    pub switches: Vec<Switch>,
    /// Whether it is inferred.
    pub inference: Inference,
    /// Its other names.
    aliases: Vec<String>,
}

impl RuleSet {
    /// An entry for the rule set `name`, which must be in lower case.
    pub fn new(name: &str, summary: impl Worded, size: Size) -> Self {
        Self {
            name: name.to_owned(),
            summary: summary.message(),
            size,
            has_one_size: false,
            is_common: true,
            switches: Vec::new(),
            inference: Inference::Usual,
            aliases: Vec::new(),
        }
    }

    /// The same entry, which [`About::choose`](crate::About::choose) also finds by any of `aliases`. No other entry of
    /// the family may have one of them.
    pub fn also_called(self, aliases: &[&str]) -> Self {
        let aliases = aliases.iter().map(|alias| (*alias).to_owned()).collect();
        Self { aliases, ..self }
    }

    /// Whether `wanted` is one of its names, whatever stands between the words.
    pub(crate) fn answers_to(&self, wanted: &str) -> bool {
        let mut names = std::iter::once(&self.name).chain(&self.aliases);
        names.any(|name| gist(name) == gist(wanted))
    }
}

/// The words of a rule set's name in lower case, without those that fit any of them.
fn gist(name: &str) -> Vec<String> {
    let generic = ["", "checkers", "draughts", "rules"];
    let words = name.split([' ', '-', '_']).map(str::to_lowercase);
    words.filter(|word| !generic.contains(&&**word)).collect()
}
