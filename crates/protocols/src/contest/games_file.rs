//! The file of a match's games.

use damson_native::Context;
use damson_record::Record;
use damson_store::{Done, Failure};
use damson_text::message;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A file that gains each game as it ends. It never replaces anything.
pub(super) struct GamesFile {
    path: PathBuf,
    file: File,
    games: usize,
    /// Whether nobody asked for it by name, so that it need not stay if it is empty.
    is_unnamed: bool,
}

impl GamesFile {
    /// The file at `path`, which must be new or empty, or else the first usual name that is free.
    pub(super) fn create(path: Option<&Path>) -> Done<Self> {
        let is_unnamed = path.is_none();
        let (path, file) = match path {
            Some(path) => (path.to_owned(), open_empty(path)),
            None => create_numbered(),
        };
        let file = file.map_err(|cause| Failure::Failed(message!("match-unsaved", path, cause)))?;
        Ok(Self {
            path,
            file,
            games: 0,
            is_unnamed,
        })
    }

    /// Adds the whole of `record`, or none of it. Nothing may be added after a failure.
    pub(super) fn add(&mut self, record: &Record) -> Done {
        let written = self.append(&format!("{record}\n"));
        written.map_err(|cause| Failure::unwritable(&self.path, cause))?;
        self.games += 1;
        Ok(())
    }

    fn append(&mut self, text: &str) -> io::Result<()> {
        let before = self.file.metadata()?;
        let written = self.file.write_all(text.as_bytes());
        if written.is_err() && before.is_file() {
            // Windows does not let a handle that appends shorten its file.
            let file = File::options().write(true).open(&self.path)?;
            file.set_len(before.len())?;
        }
        written
    }

    pub(super) fn close(self, context: &Context) {
        if self.games > 0 {
            context.notice(message!("match-saved", path = self.path));
        } else if self.is_unnamed {
            drop(self.file);
            fs::remove_file(self.path).ok();
        }
    }
}

fn open_empty(path: &Path) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Err(io::Error::other(message!("match-file-taken")));
    }
    File::options().create(true).append(true).open(path)
}

fn create_numbered() -> (PathBuf, io::Result<File>) {
    let mut path = PathBuf::from("match.pdn");
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return (path, file),
        }
        path = format!("match-{number}.pdn").into();
    }
}
