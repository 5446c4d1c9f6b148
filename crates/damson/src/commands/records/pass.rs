//! One pass over a collection.

use super::collection::Collection;
use damson_core::Request;
use damson_explorer::{Notices, Report};
use damson_native::{Context, Input, Progress};
use damson_record::{Entry, Reader};
use damson_store::{Done, Failure};
use damson_text::{Message, Worded, message};
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

/// Reads each game once, and owns the output so that it keeps clear of the progress bar.
pub(crate) struct Pass<'a> {
    collection: &'a Collection,
    inputs: Vec<Input>,
    pub(super) context: &'a Context,
    request: Request,
    pub(super) bar: Progress,
    out: RefCell<BufWriter<Stdout>>,
    at_terminal: bool,
    /// The last lines of the output, once its first have been written.
    ending: Cell<Option<&'static str>>,
    pub(crate) games: Cell<usize>,
    /// The games that have errors.
    pub(crate) rejected: Cell<usize>,
    has_bad_file: Cell<bool>,
}

/// What to do with a game, given the printable name of its file.
type Visit<'v> = &'v mut dyn FnMut(&str, &Entry) -> Done;

impl<'a> Pass<'a> {
    /// A pass whose progress bar says what it is `doing`.
    pub(crate) fn new(files: &'a Collection, doing: Message, context: &'a Context) -> Done<Self> {
        Self::over(files.inputs()?, files, doing, context)
    }

    /// The same over other `inputs` than those of `files`.
    pub(super) fn over(
        inputs: Vec<Input>,
        files: &'a Collection,
        doing: Message,
        context: &'a Context,
    ) -> Done<Self> {
        Ok(Self {
            collection: files,
            request: files.request(context)?,
            bar: Progress::reading(doing, total_length(&inputs), &context.language),
            inputs,
            context,
            out: RefCell::new(BufWriter::new(io::stdout())),
            at_terminal: io::stdout().is_terminal(),
            ending: Cell::new(None),
            games: Cell::new(0),
            rejected: Cell::new(0),
            has_bad_file: Cell::new(false),
        })
    }

    /// Has `visit` see every game. A file that cannot be read is reported, and the rest go on.
    pub(crate) fn run(&self, visit: Visit) -> Done {
        for input in &self.inputs {
            let (file, mut report) = (input.name(&self.context.language), Report::default());
            match self.read(input, &file, visit, &mut report) {
                Ok(visited) => visited?,
                Err(cause) => report.error = Some(cause.message()),
            }
            self.conclude(&file, &report);
        }
        let is_idle = self.games.get() == 0 && !self.has_bad_file.get();
        if is_idle && !self.collection.names_a_file() {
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
            self.bar.suspend(|| self.context.report(&failure));
        } else if report.games == 0 {
            self.notice(message!("files-empty", file));
        }
    }

    /// Writes `line` to standard output as it is.
    pub(crate) fn print(&self, line: impl Display) -> Done {
        let mut out = self.out.borrow_mut();
        if self.at_terminal {
            let print = || writeln!(out, "{line}").and_then(|()| out.flush());
            return Ok(self.bar.suspend(print)?);
        }
        Ok(writeln!(out, "{line}")?)
    }

    /// Writes the `start` of the output unless that is done, and has it finish with `end`.
    pub(super) fn enclose(&self, start: impl FnOnce() -> String, end: &'static str) -> Done {
        match self.ending.replace(Some(end)) {
            Some(_) => Ok(()),
            None => self.print(start()),
        }
    }

    /// Writes `line` to standard output, in the program's language.
    pub(crate) fn say(&self, line: impl Worded) -> Done {
        self.print(self.context.say(line))
    }

    pub(crate) fn notice(&self, message: impl Worded) {
        self.bar.suspend(|| self.context.notice(message));
    }

    /// Tells on standard error what is wrong with the game of `entry`, if anything.
    pub(crate) fn notice_faults(&self, file: &str, entry: &Entry) {
        for fault in entry.faults() {
            self.notice(fault.in_file(file));
        }
    }

    /// Ends the output, and fails if a file could not be read.
    pub(crate) fn finish(&self) -> Done {
        self.ending.take().map_or(Ok(()), |end| self.print(end))?;
        self.out.borrow_mut().flush()?;
        match self.has_bad_file.get() {
            true => Err(Failure::Reported),
            false => Ok(()),
        }
    }

    /// As [`Pass::finish`], but a game with errors is a failure too.
    pub(crate) fn finish_strictly(&self) -> Done {
        match self.rejected.get() {
            0 => self.finish(),
            _ => self.finish().and(Err(Failure::Reported)),
        }
    }

    /// The outer error is the file's, and the inner one that of `visit`.
    fn read(&self, input: &Input, file: &str, visit: Visit, sum: &mut Report) -> io::Result<Done> {
        let reader = Reader::new(self.bar.watch(input.open()?), &*self.context.family);
        let reader = reader.under(&self.request);
        let mut reader = reader.in_encoding(self.collection.encoding);
        let mut notices = Notices::default();
        while let Some(entry) = reader.next().transpose()? {
            for notice in notices.news(&entry, reader.guessed_encoding()) {
                self.notice(notice.in_file(file));
            }
            sum.count(&entry);
            if let Err(failure) = visit(file, &entry) {
                return Ok(Err(failure));
            }
        }
        sum.has_skipped_text = reader.has_skipped_text();
        Ok(Ok(()))
    }
}

/// In bytes, if each input's is known.
fn total_length(inputs: &[Input]) -> Option<u64> {
    inputs.iter().map(Input::length).sum()
}
