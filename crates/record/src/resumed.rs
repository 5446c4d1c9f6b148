//! Picks a game up from its file.

use crate::{Encoding, Entry, Fault, Reader, Record, SaveFile};
use damson_core::{Family, Request};
use damson_text::{Message, message};
use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

/// One game of a file.
#[derive(Debug)]
pub struct Resumed {
    /// The game. [`Record::with_play`] carries its notes on.
    pub record: Record,
    /// Where it goes on being saved, if the file holds one game of ours and nothing else.
    pub file: Option<SaveFile>,
    /// Its number in the file, from 1.
    pub number: usize,
    /// The rules that were chosen for it, if neither its tags nor the caller named any.
    pub inferred: Option<String>,
    /// What is doubtful in it.
    pub warnings: Vec<Fault>,
}

impl Resumed {
    /// Reads the game of this `number`, or else the last, of the file at `path`. The rules and size
    /// of `request` override the record's, and an `encoding` overrides the guess.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or that game is missing or does not replay.
    pub fn open(
        (path, number): (&Path, Option<NonZeroUsize>),
        encoding: Option<Encoding>,
        family: &dyn Family,
        request: &Request,
    ) -> Result<Self, Message> {
        let failed = |error: io::Error| message!("resume-unreadable", path, error);
        let (head, rest) = Self::read_head(path).map_err(failed)?;
        let reader = Reader::new(head.chain(rest), family);
        let mut reader = reader.under(request).in_encoding(encoding);
        let mut entries = reader.by_ref().take(number.map_or(usize::MAX, usize::from));
        let last = entries.try_fold(None, |_, entry| entry.map(Some));
        let mut resumed = Self::of(last.map_err(failed)?, path, number)?;
        let alone = resumed.number == 1 && reader.next().is_none() && !reader.has_skipped_text();
        drop(reader);
        resumed.file = (alone && resumed.record.is_ours()).then(|| SaveFile::holding(path, head));
        Ok(resumed)
    }

    /// As much of the file as one record can be, and the rest.
    fn read_head(path: &Path) -> io::Result<(Vec<u8>, File)> {
        let mut limited = File::open(path)?.take(Reader::LARGEST_RECORD as u64);
        let mut head = Vec::new();
        limited.read_to_end(&mut head)?;
        Ok((head, limited.into_inner()))
    }

    fn of(last: Option<Entry>, path: &Path, wanted: Option<NonZeroUsize>) -> Result<Self, Message> {
        let entry = last.ok_or_else(|| message!("resume-empty", path))?;
        if let Some(wanted) = wanted.filter(|wanted| wanted.get() > entry.number) {
            let (wanted, last) = (wanted.get(), entry.number);
            return Err(message!("resume-too-few", path, wanted, last));
        }
        match entry.record {
            Ok(record) => Ok(Self {
                record,
                file: None,
                number: entry.number,
                inferred: entry.inferred,
                warnings: entry.warnings,
            }),
            Err(rejected) => Err(rejected.faults[0].in_file(path)),
        }
    }
}
