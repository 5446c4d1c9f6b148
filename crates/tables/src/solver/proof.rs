//! The file of positions that are proved, which is both a store to go on from and a proof to check.
//!
//! After a heading, each line has a position that the side to move cannot win, by way of earlier
//! lines. Positions that rest on each other share a line. So every whole line can be kept, whenever
//! the program is killed.

use crate::stop::Stop;
use damson_core::Game;
use damson_text::{Message, Worded, message};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// Why a proof cannot be kept. It displays as a clause that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Worded)]
#[worded("proof")]
pub enum ProofError {
    /// Proofs are kept only for plain Fission on at most 64 squares.
    OtherGame,
    /// The file cannot be used.
    Unusable {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: Message,
    },
}

/// An open file, which no other solver may add to meanwhile.
pub(super) struct ProofFile {
    path: PathBuf,
    out: BufWriter<File>,
    /// The first write that failed. It stops the solver, and nothing is written after it.
    fault: Option<io::Error>,
    stop: Stop,
}

impl ProofFile {
    const SEPARATOR: &str = ",";
    /// No more is read of a file to see whether it is a proof.
    const LONGEST_HEADING: u64 = 1 << 10;

    /// Opens the file at `path`, or begins it. A file that is not a proof of `game` is left alone.
    pub(super) fn open(path: &Path, game: &impl Game, stop: Stop) -> Result<Self, ProofError> {
        let profile = game.profile();
        let heading = format!("Damson proof 1 {} {}", profile.size, profile.rules);
        let file = Self::begin(path, &heading).map_err(|cause| unusable(path, cause))?;
        Ok(Self {
            path: path.to_owned(),
            out: BufWriter::new(file),
            fault: None,
            stop,
        })
    }

    /// The file, locked and read up to the end of its heading.
    fn begin(path: &Path, heading: &str) -> Result<File, Message> {
        let mut options = File::options();
        let opened = options.read(true).write(true).create(true).open(path);
        let mut file = opened.map_err(worded)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => message!("proof-locked"),
            TryLockError::Error(error) => worded(error),
        })?;
        match Self::first_line(&file).map_err(worded)? {
            line if line.is_empty() => writeln!(file, "{heading}").map_err(worded)?,
            line if line.ends_with('\n')
                && line.trim_start_matches('\u{feff}').trim() == heading => {}
            _ => return Err(message!("proof-foreign")),
        }
        Ok(file)
    }

    /// Leaves `file` at the end of it.
    fn first_line(mut file: &File) -> io::Result<String> {
        let mut line = Vec::new();
        BufReader::new(file.take(Self::LONGEST_HEADING)).read_until(b'\n', &mut line)?;
        file.seek(SeekFrom::Start(line.len() as u64))?;
        Ok(String::from_utf8_lossy(&line).into_owned())
    }

    pub(super) fn bytes(&self) -> u64 {
        self.out.get_ref().metadata().map_or(0, |it| it.len())
    }

    /// Calls `visit` with each position, and drops a last line that was cut short. It must come
    /// before anything is appended.
    pub(super) fn read<G: Game>(
        &mut self,
        game: &G,
        mut visit: impl FnMut(G::Position),
    ) -> Result<(), ProofError> {
        let read_line = |line: &[u8]| {
            for text in str::from_utf8(line)
                .ok()?
                .trim()
                .split_terminator(Self::SEPARATOR)
            {
                visit(game.read_position(text).ok()?);
            }
            Some(())
        };
        let read = self.each_line(read_line);
        read.map_err(|cause| unusable(&self.path, cause))
    }

    fn each_line(&mut self, mut read: impl FnMut(&[u8]) -> Option<()>) -> Result<(), Message> {
        let (mut reader, mut text) = (BufReader::new(self.out.get_ref()), Vec::new());
        for line in (2_u64..).take_while(|_| !self.stop.is_requested()) {
            text.clear();
            reader.read_until(b'\n', &mut text).map_err(worded)?;
            if !text.ends_with(b"\n") {
                return Self::cut(self.out.get_ref(), text.len()).map_err(worded);
            }
            read(&text).ok_or_else(|| message!("proof-damaged", line))?;
        }
        Ok(())
    }

    /// Drops the last `bytes` of `file`, and goes to its end.
    fn cut(mut file: &File, bytes: usize) -> io::Result<()> {
        let end = file.seek(SeekFrom::End(-(bytes as i64)))?;
        if bytes > 0 { file.set_len(end) } else { Ok(()) }
    }

    /// Adds `positions`, which have been proved together.
    pub(super) fn append(&mut self, positions: impl Iterator<Item = String>) {
        let line = Vec::from_iter(positions).join(Self::SEPARATOR);
        if line.is_empty() || self.fault.is_some() {
            return;
        }
        if let Err(error) = writeln!(self.out, "{line}") {
            self.fault = Some(error);
            self.stop.request();
        }
    }

    /// Writes what is left, and says whether all was written.
    pub(super) fn finish(mut self) -> Result<(), ProofError> {
        let written = self.fault.take().map_or_else(|| self.out.flush(), Err);
        written.map_err(|error| unusable(&self.path, worded(error)))
    }
}

fn worded(error: io::Error) -> Message {
    error.message()
}

fn unusable(path: &Path, cause: Message) -> ProofError {
    let path = path.to_owned();
    ProofError::Unusable { path, cause }
}
