//! The user's games as a list shows them.

use crate::data_folder::DataFolder;
use crate::filter::Filter;
use crate::game_id::GameId;
use crate::library::Library;
use crate::storage::FileInfo;
use chrono::{DateTime, Local};
use damson_core::{Family, Outcome, Profile, Request, Side, excerpt};
use damson_record::{Heading, Record, searchable};
use std::collections::HashMap;
use std::fmt;
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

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
    played: SystemTime,
}

impl Listed {
    /// The games of `families`, or those that were `deleted`, the last played first.
    pub fn all(data: &DataFolder, families: &[Arc<dyn Family>], deleted: bool) -> Vec<Self> {
        let mut listed = Vec::new();
        for family in families {
            let library = Library::of(data, &family.about().name);
            let games = if deleted { library.deleted() } else { library }.games();
            listed.extend(Lister::lines(data, family.as_ref(), &games));
        }
        listed.sort_by_key(|game| std::cmp::Reverse(game.played));
        listed
    }

    /// Players with no names go by their colours.
    fn describe(&mut self, heading: Heading, profile: &Profile) {
        let name = |side: Side| match heading.players[side.index()].as_deref() {
            None | Some("?" | "") => profile.name(side).to_owned(),
            Some(name) => excerpt(name),
        };
        self.players = Side::BOTH.map(name);
        let verdict = |side| profile.verdict(&Outcome::new(side, ""));
        self.result = heading.winner.map_or("unfinished".to_owned(), verdict);
        if let Some(date) = heading.tags.get("Date").filter(|it| !it.contains('?')) {
            self.date = excerpt(date).replace('.', "-");
        }
        (self.rules, self.size) = (heading.rules, heading.size.to_string());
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
            "{}  {rules:19}  {players:27}  {}",
            self.date, self.result
        )
    }
}

/// Reads only the tags of each file, and sets up each rule set once.
struct Lister<'a> {
    data: &'a DataFolder,
    family: &'a dyn Family,
    game: String,
    profiles: HashMap<String, Option<Profile>>,
}

impl<'a> Lister<'a> {
    /// Far more than the tags of a game that a person has played.
    const HEAD_BYTES: usize = 4096;
    const LEAST_SHARE: usize = 500;

    /// The line of each of `games`. A long list is shared among the cores.
    fn lines(data: &DataFolder, family: &dyn Family, games: &[FileInfo]) -> Vec<Listed> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let mut shares = games.chunks(games.len().div_ceil(cores).max(Self::LEAST_SHARE));
        let list = |share: &[FileInfo]| {
            let mut lister = Lister::new(data, family);
            Vec::from_iter(share.iter().map(|kept| lister.line(kept)))
        };
        let first = shares.next().unwrap_or_default();
        std::thread::scope(|scope| {
            let threads = Vec::from_iter(shares.map(|share| scope.spawn(|| list(share))));
            let lists = threads.into_iter().map(|thread| thread.join());
            let rest = lists.flat_map(|it| it.unwrap_or_else(|panic| resume_unwind(panic)));
            list(first).into_iter().chain(rest).collect()
        })
    }

    fn new(data: &'a DataFolder, family: &'a dyn Family) -> Self {
        Self {
            data,
            family,
            game: family.about().name,
            profiles: HashMap::new(),
        }
    }

    fn line(&mut self, kept: &FileInfo) -> Listed {
        let mut listed = Listed {
            id: GameId::of(&self.game, &kept.path),
            game: self.game.clone(),
            rules: Self::rules_in_name(&kept.path),
            size: String::new(),
            date: DateTime::<Local>::from(kept.modified)
                .date_naive()
                .to_string(),
            players: ["?", "?"].map(str::to_owned),
            result: "cannot be read here".to_owned(),
            played: kept.modified,
        };
        if let Some(heading) = self.heading(&kept.path)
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

    fn heading(&self, path: &Path) -> Option<Heading> {
        let mut head = self.data.read(path, Self::HEAD_BYTES).ok()?;
        if head.len() == Self::HEAD_BYTES && !head.windows(2).any(|pair| pair == b"\n\n") {
            head = self.data.open(path).ok()?.contents().to_vec();
        }
        Heading::read(&head, self.family)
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
