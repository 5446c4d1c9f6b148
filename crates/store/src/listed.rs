//! One of the user's games as a list shows it.

use crate::filter::Filter;
use crate::game_id::GameId;
use crate::names::Names;
use crate::place::Place;
use crate::storage::FileInfo;
use chrono::{DateTime, Local, Utc};
use damson_core::{Family, Outcome, Profile, Request, Side, Size, excerpt};
use damson_record::{Heading, Record, searchable};
use damson_text::{Language, Message, Worded, message};
use std::collections::HashMap;
use std::path::Path;
use std::sync::OnceLock;

/// One line of a list.
#[derive(Clone, Debug)]
pub struct Listed {
    /// Its name in the library.
    pub id: GameId,
    /// Its file, as that was when it was read.
    pub file: FileInfo,
    /// Such as Checkers.
    pub game: String,
    /// The name of its rules.
    pub rules: String,
    /// Its board, unless it cannot be read.
    pub size: Option<Size>,
    /// Its day, as far as that is known.
    pub date: String,
    /// The first mover, and the other.
    pub players: [Message; 2],
    /// How it ended, or that it has not.
    pub result: Message,
    pub(crate) place: Place,
    /// What a filter looks through, in the language of the first that has.
    searchable: OnceLock<(Language, String)>,
}

impl Listed {
    /// Whether it is the user's own game, and has no result.
    pub fn is_unfinished(&self) -> bool {
        self.result == message!("listed-unfinished")
    }

    /// Its board in words.
    pub fn board(&self) -> String {
        self.size.map(|size| size.to_string()).unwrap_or_default()
    }

    /// Players with no names go by their colours.
    fn describe(&mut self, heading: Heading, profile: &Profile) {
        let name = |side: Side| match heading.players[side.index()].as_deref() {
            None | Some("?" | "") => profile.colour(side).message(),
            Some(name) => excerpt(name).message(),
        };
        self.players = Side::BOTH.map(name);
        self.result = self.result_of(&heading, profile);
        self.date = self.date_of(&heading).unwrap_or(self.date.clone());

        (self.rules, self.size) = (heading.rules, Some(heading.size));
    }

    fn result_of(&self, heading: &Heading, profile: &Profile) -> Message {
        let verdict = |side| profile.verdict(&Outcome::new(side, ""));
        match (heading.winner.map(verdict), self.place.is_study) {
            (Some(verdict), true) => message!("listed-studied-result", verdict),
            (Some(verdict), false) => verdict,
            (None, true) => message!("listed-studied"),
            (None, false) => message!("listed-unfinished"),
        }
    }

    /// As much as its tag gives, or else the day on which the user last moved in it.
    fn date_of(&self, heading: &Heading) -> Option<String> {
        let day = |time: DateTime<Utc>| time.with_timezone(&Local).date_naive().to_string();
        match heading.tags.get("Date") {
            Some(date) if date.contains(char::is_numeric) => Some(excerpt(date).replace('.', "-")),
            Some(_) if self.place.is_study => None,
            None if self.place.is_study && heading.tags.get("Damson").is_none() => None,
            _ => self.place.time.map(day),
        }
    }

    /// Whether its line in `language` has every word of `filter`.
    pub fn matches(&self, filter: &Filter, language: &Language) -> bool {
        if filter.is_empty() {
            return true;
        }
        let text = || searchable(&format!("{} {}", self.game, self.line(language)));
        match self.searchable.get_or_init(|| (language.clone(), text())) {
            (first, known) if first == language => filter.accepts(known),
            _ => filter.accepts(&text()),
        }
    }

    /// Its date, rules, players and result, in columns.
    pub fn line(&self, language: &Language) -> String {
        let rules = format!("{} {}", self.rules, self.board());
        let players = self.players.each_ref().map(|it| language.say(it));
        let players = players.join(" - ");
        let (date, result) = (&self.date, language.say(&self.result));
        format!("{date:10}  {rules:19}  {players:27}  {result}")
    }
}

/// Reads only the tags of each file, and sets up each rule set once.
pub(crate) struct Lister<'a> {
    family: &'a dyn Family,
    names: &'a Names,
    game: String,
    profiles: HashMap<String, Option<Profile>>,
}

impl<'a> Lister<'a> {
    pub(crate) fn new(family: &'a dyn Family, names: &'a Names) -> Self {
        Self {
            family,
            names,
            game: family.about().name,
            profiles: HashMap::new(),
        }
    }

    pub(crate) fn line(&mut self, file: &FileInfo, head: &[u8]) -> Listed {
        let mut listed = self.unread(file, head);
        if let Some(heading) = Heading::read(head, self.family)
            && let Some(profile) = self.profile(&heading.rules)
        {
            listed.describe(heading, profile);
        }
        listed
    }

    fn unread(&self, file: &FileInfo, head: &[u8]) -> Listed {
        Listed {
            id: GameId::of(&self.game, &file.path),
            file: file.clone(),
            game: self.game.clone(),
            rules: Self::rules_in_name(&file.path),
            size: None,
            date: "????-??-??".to_owned(),
            players: ["?", "?"].map(Message::plain),
            result: message!("listed-unreadable"),
            place: Place::of(&file.path, head, self.names),
            searchable: OnceLock::new(),
        }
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
