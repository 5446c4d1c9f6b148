//! The user's work whose save has failed, which outlives the game that it came from.

use damson_core::locked;
use damson_record::SaveFile;
use damson_text::{Message, message};
use std::path::Path;
use std::sync::{Arc, Mutex, Weak};

/// All such work of one program. Clones share it.
#[derive(Clone, Default)]
pub struct Backlog(Arc<Mutex<Vec<Entry>>>);

/// Some work that is not saved.
pub struct Unsaved {
    /// What it is, as the start of a sentence.
    pub name: Message,
    /// The record of a game that no file holds.
    pub record: Option<String>,
    /// The file of the library that should hold that record, as the failed save knew it.
    pub file: Option<SaveFile>,
    /// Tries again, and says whether all is saved now.
    pub save: Box<dyn FnMut() -> bool + Send>,
}

/// Stands for whoever tries a save again by themselves. Once it is dropped, the backlog does so.
#[derive(Default)]
pub struct Owner(Arc<()>);

struct Entry {
    owner: Weak<()>,
    work: Unsaved,
}

impl Entry {
    fn is_left(&self) -> bool {
        self.owner.strong_count() == 0
    }
}

impl Backlog {
    /// Notes what `owner` has failed to save, in place of what it noted before.
    pub fn note(&self, owner: &Owner, work: Option<Unsaved>) {
        let (mut entries, owner) = (locked(&self.0), Arc::downgrade(&owner.0));
        entries.retain(|entry| !entry.owner.ptr_eq(&owner));
        entries.extend(work.map(|work| Entry { owner, work }));
    }

    /// The first game that `is_sought`, by its file and record, of those that a failed save has kept
    /// from the library.
    pub fn find(&self, is_sought: impl Fn(&Path, &str) -> bool) -> Option<(SaveFile, String)> {
        locked(&self.0).iter().find_map(|Entry { work, .. }| {
            let (file, record) = work.file.as_ref().zip(work.record.as_ref())?;
            is_sought(file.path(), record).then(|| (file.clone(), record.clone()))
        })
    }

    /// Gives up the record for `path`, since its game has been opened again and will save itself.
    pub fn hand_back(&self, path: &Path) {
        let is_its = |entry: &Entry| entry.work.file.as_ref().is_some_and(|it| it.path() == path);
        locked(&self.0).retain(|entry| !is_its(entry));
    }

    /// Whether it has anything to try again.
    pub fn has_work(&self) -> bool {
        locked(&self.0).iter().any(Entry::is_left)
    }

    /// Tries to save whatever has no owner any more.
    pub fn retry(&self) {
        locked(&self.0).retain_mut(|entry| !(entry.is_left() && (entry.work.save)()));
    }

    /// What to say if a game that has left the board is in no file.
    pub fn warning(&self) -> Option<Message> {
        let is_lost = |entry: &Entry| entry.is_left() && entry.work.record.is_some();
        let words = message!("unsaved-earlier");
        locked(&self.0).iter().any(is_lost).then_some(words)
    }

    /// The games that no file holds, as one file.
    pub fn records(&self) -> Option<String> {
        let entries = locked(&self.0);
        let records = Vec::from_iter(entries.iter().filter_map(|it| it.work.record.as_deref()));
        (!records.is_empty()).then(|| records.join("\n"))
    }

    /// Tries everything for the last time, as the program ends. Returns what to say of each part
    /// that is still not saved, with its record.
    pub fn give_up(&self) -> Vec<Message> {
        let mut entries = std::mem::take(&mut *locked(&self.0));
        entries.retain_mut(|entry| !(entry.work.save)());
        let farewell = |Entry { work, .. }| match work.record {
            Some(record) => message!("unsaved-record", name = work.name, record),
            None => message!("unsaved", name = work.name),
        };
        entries.into_iter().map(farewell).collect()
    }
}
