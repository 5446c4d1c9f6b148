//! One pass over a collection.

use super::collection::Collection;
use super::meter::Meter;
use damson_core::Request;
use damson_explorer::{Notices, Report};
use damson_native::{Context, Input};
use damson_record::{Entry, Reader};
use damson_store::{Done, Failure};
use damson_text::Worded;
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

/// Reads each game once, and owns the output so that it keeps clear of the progress bar.
pub(crate) struct Pass<'a> {
    collection: &'a Collection,
    inputs: Vec<Input>,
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
        let inputs = collection.inputs()?;
        let total = inputs.iter().map(Input::length).sum();
        Ok(Self {
            collection,
            inputs,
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
        for input in &self.inputs {
            let mut report = Report::default();
            match self.read(input, visit, &mut report) {
                Err(Unread::File(cause)) => report.error = Some(cause.message()),
                Err(Unread::Stopped(failure)) => return Err(failure),
                Ok(()) => {}
            }
            self.conclude(&input.name(), &report);
        }
        let is_idle = self.games.get() == 0 && !self.has_bad_file.get();
        if is_idle && self.collection.named_files().next().is_none() {
            return Err(Collection::no_file());
        }
        Ok(())
    }

    /// Counts the games of a `file` that has been read, and tells if it was of no use.
    pub(crate) fn conclude(&self, file: &str, report: &Report) {
        self.games.update(|games| games + report.games);
        self.rejected.update(|games| games + report.rejected);
        if let Some(cause) = report.failure() {
            self.has_bad_file.set(true);
            let failure = Failure::unreadable(Path::new(file), cause);
            self.meter.suspend(|| self.context.report(&failure));
        } else if report.games == 0 {
            self.notice(format!("warning: {file} is empty"));
        }
    }

    /// Moves the bar, for one who reads the files in another way.
    pub(crate) fn show_progress(&self, done: u64, total: u64) {
        self.meter.bar.set(done, total);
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
        self.meter
            .suspend(|| self.context.notice(message.to_string()));
    }

    /// Tells on standard error what is wrong with the game of `entry`, if anything.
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

    fn reader(&self, input: &Input) -> io::Result<Reader<'_>> {
        let reader = Reader::new(self.meter.watch(input.open()?), &*self.context.family);
        Ok(reader
            .under(&self.request)
            .in_encoding(self.collection.encoding))
    }

    fn read(&self, input: &Input, visit: Visit, report: &mut Report) -> Result<(), Unread> {
        let mut reader = self.reader(input)?;
        let (file, mut notices) = (input.name(), Notices::default());
        while let Some(entry) = reader.next().transpose()? {
            for notice in notices.news(&entry, reader.guessed_encoding()) {
                self.notice(notice.in_file(&file));
            }
            report.count(&entry);
            visit(&file, &entry).map_err(Unread::Stopped)?;
        }
        report.has_skipped_text = reader.has_skipped_text();
        Ok(())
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
