//! The user's games as a list shows them.

use crate::data_folder::DataFolder;
use crate::filter::Filter;
use crate::game_id::GameId;
use crate::library::Library;
use crate::place::Place;
use chrono::Local;
use damson_core::{Family, Outcome, Profile, Request, Side, excerpt};
use damson_record::{Heading, Record, searchable};
use std::collections::HashMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// One line of a list. It displays as the date, rules, players and result.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Listed {
    /// Its name in the library.
    pub id: GameId,
    /// Checkers or Fission.
    pub game: String,
    rules: String,
    size: String,
    date: String,
    players: [String; 2],
    result: String,
    #[serde(skip)]
    place: Place,
}

impl Listed {
    /// The games of `families`, or those that were `deleted`, the last played first.
    pub fn all(data: &DataFolder, families: &[Arc<dyn Family>], deleted: bool) -> Vec<Self> {
        let mut listed = Vec::new();
        for family in families {
            let library = Library::of(data, &family.about().name);
            let library = if deleted { library.deleted() } else { library };
            listed.extend(library.survey(|| {
                let mut lister = Lister::new(family.as_ref());
                move |path: &Path, head: &[u8]| lister.line(path, head)
            }));
        }
        listed.sort_by(|one, other| other.place.cmp(&one.place));
        listed
    }

    /// Players with no names go by their colours.
    fn describe(&mut self, heading: Heading, profile: &Profile) {
        let name = |side: Side| match heading.players[side.index()].as_deref() {
            None | Some("?" | "") => profile.name(side).to_owned(),
            Some(name) => excerpt(name),
        };
        self.players = Side::BOTH.map(name);
        self.result = self.result_of(&heading, profile);
        self.date = self.date_of(&heading).unwrap_or(self.date.clone());

        (self.rules, self.size) = (heading.rules, heading.size.to_string());
    }

    fn result_of(&self, heading: &Heading, profile: &Profile) -> String {
        let verdict = |side| profile.verdict(&Outcome::new(side, ""));
        match (heading.winner.map(verdict), self.place.is_study) {
            (Some(verdict), true) => format!("studied, {verdict}"),
            (Some(verdict), false) => verdict,
            (None, true) => "studied".to_owned(),
            (None, false) => "unfinished".to_owned(),
        }
    }

    /// As much as its tag gives, or else the day on which the user last moved in it.
    fn date_of(&self, heading: &Heading) -> Option<String> {
        match heading.tags.get("Date") {
            Some(date) if date.contains(char::is_numeric) => Some(excerpt(date).replace('.', "-")),
            Some(_) | None if self.place.is_study => None,
            Some(_) | None => Some(
                self.place
                    .time?
                    .with_timezone(&Local)
                    .date_naive()
                    .to_string(),
            ),
        }
    }

    /// Whether it has every word of `filter`.
    pub fn matches(&self, filter: &Filter) -> bool {
        filter.is_empty() || filter.accepts(&searchable(&format!("{} {self}", self.game)))
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, players) = (
            format!("{} {}", self.rules, self.size),
            self.players.join(" - "),
        );
        write!(
            formatter,
            "{:10}  {rules:19}  {players:27}  {}",
            self.date, self.result
        )
    }
}

/// Reads only the tags of each file, and sets up each rule set once.
struct Lister<'a> {
    family: &'a dyn Family,
    game: String,
    profiles: HashMap<String, Option<Profile>>,
}

impl<'a> Lister<'a> {
    fn new(family: &'a dyn Family) -> Self {
        Self {
            family,
            game: family.about().name,
            profiles: HashMap::new(),
        }
    }

    fn line(&mut self, path: &Path, head: &[u8]) -> Listed {
        let mut listed = Listed {
            id: GameId::of(&self.game, path),
            game: self.game.clone(),
            rules: Self::rules_in_name(path),
            size: String::new(),
            date: "????-??-??".to_owned(),
            players: ["?", "?"].map(str::to_owned),
            result: "cannot be read here".to_owned(),
            place: Place::of(path, head),
        };
        if let Some(heading) = Heading::read(head, self.family)
            && let Some(profile) = self.profile(&heading.rules)
        {
            listed.describe(heading, profile);
        }
        listed
    }

    /// The rules and board that a file's name gives, for one that cannot be read.
    fn rules_in_name(path: &Path) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        excerpt(stem.split_once('-').map_or(&stem, |(_, rules)| rules))
    }

    fn profile(&mut self, rules: &str) -> Option<&Profile> {
        let request = || Request::new(Some(rules), None, None);
        let open = || Some(self.family.open(&request()).ok()?.profile().clone());
        let known = self.profiles.entry(rules.to_owned());
        known.or_insert_with(open).as_ref()
    }
}

/// A name for a copy of `record`, such as `2026-03-01-ann-bo-english-checkers.pdn`.
pub fn file_name(record: &Record) -> String {
    let (profile, longest_part) = (record.start().profile(), 32);
    let mut parts = vec![record.tags.get("Date")];
    parts.extend(Side::BOTH.map(|side| record.player(side)));
    parts.extend([Some(&*profile.rules), Some(&*profile.game)]);
    let mut words = Vec::new();
    for part in parts.into_iter().flatten() {
        let plain: String = searchable(part).chars().take(longest_part).collect();
        let split = plain.split(|sign: char| !sign.is_ascii_alphanumeric());
        words.extend(split.filter(|word| !word.is_empty()).map(str::to_owned));
    }
    words.join("-") + ".pdn"
}
