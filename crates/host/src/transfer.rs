//! All the user's games as one PDN file, and back.

use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::library::Library;
use crate::storage::FileInfo;
use chrono::NaiveDate;
use damson_core::Family;
use damson_draughts::Checkers;
use damson_record::{Entry, Reader, Record};
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, SystemTime};

/// Every game that is not deleted, exactly as it is kept, the last played last.
pub(crate) fn export(context: &Context) -> Done<Vec<u8>> {
    let of_family = |family: &dyn Family| Library::of(&context.data, &family.about().name).games();
    let families = context.families();
    let mut games: Vec<FileInfo> = families.iter().flat_map(|it| of_family(&**it)).collect();
    games.sort_by(|a, b| (a.modified, &a.path).cmp(&(b.modified, &b.path)));
    let read = |FileInfo { path, .. }: &FileInfo| {
        (context.data.read(path, usize::MAX)).map_err(|error| Failure::file("read", path, error))
    };
    let texts: Done<Vec<_>> = games.iter().map(read).collect();
    Ok(texts?.join(&b'\n'))
}

/// What came of an import.
#[derive(serde::Serialize)]
pub(crate) struct Imported {
    added: usize,
    /// The games that the library had already.
    known: usize,
    faulty: usize,
    /// What is wrong with the first of those.
    fault: Option<String>,
}

/// What has become of each game of a file, by its number.
#[derive(Default)]
struct Fates(BTreeMap<usize, Fate>);

#[derive(PartialEq)]
enum Fate {
    Added,
    Known,
    Faulty(String),
}

/// Adds the sound games of `bytes` to the library, but for those that it has. The file is read once
/// as each kind of game, and first as Checkers, whose records need no tags.
pub(crate) fn import(bytes: &[u8], context: &Context) -> Done<Imported> {
    let (mut fates, mut families) = (Fates::default(), context.families());
    families.sort_by_key(|family| family.about().name != Checkers.about().name);
    for family in families {
        let (mut importer, name) = (Importer::new(context, &*family), family.about().name);
        for entry in Reader::new(bytes, family.as_ref()) {
            fates.decide(&entry?, &name, &mut importer)?;
        }
    }
    let nothing = || Failure::Failed("there is no game in that".to_owned());
    (!fates.0.is_empty())
        .then(|| fates.sum())
        .ok_or_else(nothing)
}

impl Fates {
    /// A fault stands unless the record is sound as another game, or names this `game` as its own.
    fn decide(&mut self, entry: &Entry, game: &str, importer: &mut Importer) -> Done {
        let is_named = entry.tags().get("DamsonGame") == Some(game);
        let fate = match (self.0.get(&entry.number), &entry.record) {
            (Some(Fate::Added | Fate::Known), _) => return Ok(()),
            (Some(Fate::Faulty(_)), Err(_)) if !is_named => return Ok(()),
            (_, Ok(record)) => importer.add(record, entry.number)?,
            (_, Err(rejected)) => Fate::Faulty(rejected.faults[0].to_string()),
        };
        self.0.insert(entry.number, fate);
        Ok(())
    }

    fn sum(&self) -> Imported {
        let count = |fate| self.0.values().filter(|it| **it == fate).count();
        let (added, known) = (count(Fate::Added), count(Fate::Known));
        let fault = self.0.values().find_map(|fate| match fate {
            Fate::Faulty(fault) => Some(fault.clone()),
            Fate::Added | Fate::Known => None,
        });
        let faulty = self.0.len() - added - known;
        Imported {
            added,
            known,
            faulty,
            fault,
        }
    }
}

/// Adds to the library of one kind of game.
struct Importer<'a> {
    context: &'a Context,
    library: Library,
    /// How many of its games with each text are yet to be met in the file.
    unmatched: HashMap<Vec<u8>, usize>,
}

impl<'a> Importer<'a> {
    fn new(context: &'a Context, family: &dyn Family) -> Self {
        let library = Library::of(&context.data, &family.about().name);
        let mut unmatched = HashMap::new();
        for text in library
            .games()
            .iter()
            .filter_map(|it| context.data.contents(&it.path))
        {
            *unmatched.entry(text).or_default() += 1;
        }
        Self {
            context,
            library,
            unmatched,
        }
    }

    /// Adds `record`, the file's game of this `number`, if it is new.
    fn add(&mut self, record: &Record, number: usize) -> Done<Fate> {
        let (text, data) = (record.to_string().into_bytes(), &self.context.data);
        if let Some(twins @ 1..) = self.unmatched.get_mut(&text) {
            *twins -= 1;
            return Ok(Fate::Known);
        }
        let path = self.library.add(record.start().profile(), &text)?;
        data.backdate(&path, Self::played(record, number));
        Ok(Fate::Added)
    }

    /// The start of the game's day, and a little more to keep the file's order.
    fn played(record: &Record, number: usize) -> SystemTime {
        let date = record.tags.get("Date").unwrap_or_default();
        let day = NaiveDate::parse_from_str(date, "%Y.%m.%d").unwrap_or_default();
        let start = day
            .max(NaiveDate::default())
            .and_time(Default::default())
            .and_utc();
        (SystemTime::from(start) + Duration::from_millis(number as u64)).min(Context::now())
    }
}
