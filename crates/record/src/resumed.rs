//! Picks a game up from its file.

use crate::save::shown;
use crate::{Encoding, Entry, Fault, Reader, Record, SaveFile};
use damson_core::{Family, Request};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Why there is no game to go on with. It displays as a clause that names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// The file cannot be read.
    #[error("cannot read {}: {}", shown(.0), .1)]
    Io(PathBuf, io::Error),
    /// There is no game in it.
    #[error("{} holds no game", shown(.0))]
    Empty(PathBuf),
    /// Its last game does not replay.
    #[error("{}", .1.in_file(&shown(.0)))]
    Faulty(PathBuf, Fault),
}

/// The last game of a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Resumed {
    /// The game. [`Record::with_play`] carries its notes on.
    pub record: Record,
    /// Where it goes on being saved, if the file holds one game of ours and nothing else.
    pub file: Option<SaveFile>,
    /// The number of games in the file.
    pub games: usize,
    /// The rules that were chosen for it, if neither its tags nor the caller named any.
    pub inferred: Option<String>,
}

impl Resumed {
    /// Reads the file at `path`. The rules and size of `request` override the record's.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, holds no game, or ends with one that does not replay.
    pub fn open(path: &Path, family: &dyn Family, request: &Request) -> Result<Self, ResumeError> {
        Self::open_in(path, None, family, request)
    }

    /// As [`Resumed::open`], and in `encoding` if that is given.
    ///
    /// # Errors
    ///
    /// As for [`Resumed::open`].
    pub fn open_in(
        path: &Path,
        encoding: Option<Encoding>,
        family: &dyn Family,
        request: &Request,
    ) -> Result<Self, ResumeError> {
        let failed = |error| ResumeError::Io(path.to_owned(), error);
        let (head, rest) = Self::read_head(path).map_err(failed)?;
        let reader = Reader::new(head.chain(rest), family);
        let mut reader = reader.under(request).in_encoding(encoding);
        let last = reader.by_ref().try_fold(None, |_, entry| entry.map(Some));
        let last = last.map_err(failed)?;
        let mut resumed = Self::of(last.ok_or(ResumeError::Empty(path.to_owned()))?, path)?;
        let alone = resumed.games == 1 && !reader.has_skipped_text();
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

    fn of(entry: Entry, path: &Path) -> Result<Self, ResumeError> {
        match entry.record {
            Ok(record) => Ok(Self {
                record,
                file: None,
                games: entry.number,
                inferred: entry.inferred,
            }),
            Err(mut rejected) => Err(ResumeError::Faulty(path.into(), rejected.faults.remove(0))),
        }
    }
}
