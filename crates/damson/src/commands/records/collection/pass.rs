//! One pass over a collection.

use super::Collection;
use crate::commands::records::meter::Meter;
use crate::context::Context;
use crate::failure::{Done, Failure};
use damson_core::{Request, printable};
use damson_record::{Entry, Reader};
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Stdout, Write};
use std::path::Path;

/// Reads each game once, and owns the output so that it keeps clear of the progress bar.
pub(crate) struct Pass<'a> {
    collection: &'a Collection,
    context: &'a Context,
    request: Request,
    meter: Meter,
    out: RefCell<BufWriter<Stdout>>,
    at_terminal: bool,
    pub(crate) games: Cell<usize>,
    /// The games that have errors.
    pub(crate) rejected: Cell<usize>,
    has_bad_file: Cell<bool>,
}

/// What to do with a game, given the printable name of its file.
type Visit<'v> = &'v mut dyn FnMut(&str, &Entry) -> Done;

impl<'a> Pass<'a> {
    /// A pass whose progress bar says what it is `doing`.
    pub(crate) fn new(collection: &'a Collection, doing: &str, context: &'a Context) -> Done<Self> {
        let total = collection.files()?.into_iter().map(length).sum();
        Ok(Self {
            collection,
            context,
            request: collection.request(context)?,
            meter: Meter::new(doing, total),
            out: RefCell::new(BufWriter::new(io::stdout())),
            at_terminal: io::stdout().is_terminal(),
            games: Cell::new(0),
            rejected: Cell::new(0),
            has_bad_file: Cell::new(false),
        })
    }

    /// Has `visit` see every game. A file that cannot be read is reported, and the rest go on.
    pub(crate) fn run(&self, visit: Visit) -> Done {
        for path in self.collection.files()? {
            match self.read(path, visit) {
                Err(Unread::File(cause)) => {
                    self.has_bad_file.set(true);
                    let failure = Failure::file("read", Path::new(&name_of(path)), cause);
                    self.meter.suspend(|| self.context.report(&failure));
                }
                Err(Unread::Stopped(failure)) => return Err(failure),
                Ok(()) => {}
            }
        }
        let is_idle = self.games.get() == 0 && !self.has_bad_file.get();
        if is_idle && self.collection.named_files().next().is_none() {
            return Err(Collection::no_file());
        }
        Ok(())
    }

    /// Writes `line` to standard output.
    pub(crate) fn print(&self, line: impl Display) -> Done {
        let mut out = self.out.borrow_mut();
        if self.at_terminal {
            let print = || writeln!(out, "{line}").and_then(|()| out.flush());
            return Ok(self.meter.suspend(print)?);
        }
        Ok(writeln!(out, "{line}")?)
    }

    pub(crate) fn notice(&self, message: impl Display) {
        self.meter.suspend(|| self.context.notice(message));
    }

    /// Tells on standard error why the game of `entry` is left out, if it is.
    pub(crate) fn notice_faults(&self, file: &str, entry: &Entry) {
        for fault in entry.faults() {
            self.notice(fault.in_file(file));
        }
    }

    /// Ends the output, and fails if a file could not be read.
    pub(crate) fn finish(&self) -> Done {
        self.out.borrow_mut().flush()?;
        (!self.has_bad_file.get())
            .then_some(())
            .ok_or(Failure::Reported)
    }

    /// As [`Pass::finish`], but a game with errors is a failure too.
    pub(crate) fn finish_strictly(&self) -> Done {
        self.finish()?;
        (self.rejected.get() == 0)
            .then_some(())
            .ok_or(Failure::Reported)
    }

    fn read(&self, path: &Path, visit: Visit) -> Result<(), Unread> {
        let input = self.meter.watch(open(path)?);
        let mut reader = Reader::new(input, &*self.context.family).under(&self.request);
        let (file, before) = (name_of(path), self.games.get());
        let mut announced = Vec::new();
        for entry in &mut reader {
            let entry = entry?;
            self.count(&file, &entry, &mut announced);
            visit(&file, &entry).map_err(Unread::Stopped)?;
        }
        if self.games.get() == before {
            if reader.has_skipped_text() {
                return Err(io::Error::other("it holds text, but no game").into());
            }
            self.notice(format!("warning: {file} is empty"));
        }
        Ok(())
    }

    /// Counts `entry`, and gives its warnings and any rules that have not been `announced` yet.
    fn count(&self, file: &str, entry: &Entry, announced: &mut Vec<String>) {
        self.games.update(|games| games + 1);
        self.rejected
            .update(|games| games + usize::from(entry.record.is_err()));
        if let Some(rules) = &entry.inferred
            && entry.record.is_ok()
            && !announced.contains(rules)
        {
            let game = entry.number;
            self.notice(format!(
                "{file}: game {game} names no rules, so it is read as {rules} (--rules overrides this)"
            ));
            announced.push(rules.clone());
        }
        for warning in &entry.warnings {
            self.notice(format!("warning: {}", warning.in_file(file)));
        }
    }
}

/// Why a file was not read to its end.
enum Unread {
    File(io::Error),
    Stopped(Failure),
}

impl From<io::Error> for Unread {
    fn from(error: io::Error) -> Self {
        Self::File(error)
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new(Collection::STANDARD_INPUT)
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path)?))
}

fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        return "standard input".to_owned();
    }
    printable(&path.to_string_lossy())
}

/// The bytes that `path` will give, if that can be known.
fn length(path: &Path) -> Option<u64> {
    match fs::metadata(path) {
        _ if is_standard_input(path) => None,
        Ok(found) => (found.is_file() || found.is_dir()).then_some(found.len()),
        Err(_) => Some(0),
    }
}
