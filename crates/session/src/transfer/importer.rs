//! Adds records to the library of one kind of game.

use super::Fate;
use crate::context::Context;
use damson_core::Family;
use damson_record::Record;
use damson_store::{DataFolder, Done, Failure, Library};
use damson_text::message;
use std::collections::HashMap;
use std::path::PathBuf;

pub(super) struct Importer {
    data: DataFolder,
    library: Library,
    /// How many of its games with each text are yet to be met in the file.
    unmatched: HashMap<Vec<u8>, usize>,
    /// The time in the last file's name, which keeps games of one date in the file's order.
    named_at: u128,
    unwritten: Vec<(PathBuf, Vec<u8>)>,
}

impl Importer {
    /// The games that go to the disk together.
    const BATCH: usize = 2000;

    pub(super) fn new(context: &Context, family: &dyn Family) -> Self {
        let (data, mut unmatched) = (context.data.clone(), HashMap::new());
        let library = Library::of(&data, &family.about().name);
        let files = library.files();
        for text in files.iter().filter_map(|it| data.contents(&it.path)) {
            *unmatched.entry(text).or_default() += 1;
        }
        Self {
            data,
            library,
            unmatched,
            named_at: damson_store::since_epoch().as_micros(),
            unwritten: Vec::new(),
        }
    }

    /// Adds `record` if it is new. It may be on the disk only after [`Importer::write`].
    pub(super) fn add(&mut self, record: &Record) -> Done<Fate> {
        let text = record.to_string().into_bytes();
        let dated = Self::with_unknown_date(record);
        if self.take_twin(&text) || dated.as_ref().is_some_and(|it| self.take_twin(it)) {
            return Ok(Fate::Known);
        }
        let path = (self.library).fresh_path(record.start().profile(), &mut self.named_at);
        let path = path.ok_or_else(Library::homeless)?;
        self.unwritten.push((path, dated.unwrap_or(text)));
        if self.unwritten.len() >= Self::BATCH {
            self.write()?;
        }
        Ok(Fate::Added)
    }

    pub(super) fn write(&mut self) -> Done {
        let files = std::mem::take(&mut self.unwritten);
        self.library.forget_latest();
        let failure = |error: std::io::Error| Failure::failed(message!("import-unsaved", error));
        self.data.create_all(&files).map_err(failure)
    }

    /// With no date at all, a game of ours would count as played when its file was made.
    fn with_unknown_date(record: &Record) -> Option<Vec<u8>> {
        record.tags.get("Date").is_none().then(|| {
            let mut record = record.clone();
            record.tags.set("Date", "????.??.??");
            record.to_string().into_bytes()
        })
    }

    fn take_twin(&mut self, text: &[u8]) -> bool {
        let Some(twins @ 1..) = self.unmatched.get_mut(text) else {
            return false;
        };
        *twins -= 1;
        true
    }
}
