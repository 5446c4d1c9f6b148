//! The file that a picture goes to.

use damson_core::Family;
use damson_games::Registry;
use damson_record::{Entry, Reader, SaveFile};
use damson_text::{Message, Worded, message};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Why the file at `path` must not be drawn over. Only an empty file, a picture of ours and an
/// `.html` file that is no record may be.
pub(super) fn objection(path: &Path) -> Option<Message> {
    let (mut head, enough) = (Vec::new(), 64 << 10);
    let real = fs::canonicalize(path).ok();
    let real = real.filter(|real| real.is_file() && !is_stream(path))?;
    let read = File::open(&real).and_then(|file| file.take(enough).read_to_end(&mut head));
    if read.is_err() {
        return Some(message!("picture-unreadable"));
    }
    let ending = real.extension().map(|ending| ending.to_ascii_lowercase());
    let is_html = ending.is_some_and(|ending| ending == "html" || ending == "htm");
    if head.is_empty() || damson_diagram::html::is_ours(&head) {
        None
    } else if is_record(&head) {
        Some(message!("picture-over-record"))
    } else {
        (!is_html).then_some(message!("picture-over-other"))
    }
}

fn is_record(head: &[u8]) -> bool {
    let is_game = |entry: Entry| {
        entry.tags().iter().len() > 0
            || entry.playable().is_some_and(|it| !it.line.plies.is_empty())
    };
    let holds = |family: &Arc<dyn Family>| {
        Reader::new(head, family.as_ref())
            .map_while(Result::ok)
            .any(is_game)
    };
    !head.trim_ascii_start().starts_with(b"<") && Registry::default().all().iter().any(holds)
}

/// Puts what `draw` writes at `path`, whole or not at all, or says why not.
pub(super) fn write(
    path: &Path,
    draw: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Message> {
    if is_stream(path) {
        let cause = |error: io::Error| message!("picture-unread-pipe", error);
        let streamed = Stream::open(path).and_then(|it| draw(&mut BufWriter::new(it)));
        return streamed.map_err(cause);
    }
    objection(path).map_or(Ok(()), Err)?;
    SaveFile::overwrite(path, draw).map_err(|error| error.message())
}

/// The program's own outputs count, even where they lead to a file.
fn is_stream(path: &Path) -> bool {
    let is_own = ["/dev/stdout", "/dev/stderr"]
        .map(Path::new)
        .contains(&path);
    is_own || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// A device or a pipe, which is given up if its reader is missing or has stalled.
struct Stream {
    file: File,
    last_written: Instant,
}

impl Stream {
    const TIMEOUT: Duration = Duration::from_secs(2);
    const PAUSE: Duration = Duration::from_millis(1);

    fn open(path: &Path) -> io::Result<Self> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, nix::libc::O_NONBLOCK);
        let (file, last_written) = (options.append(true).open(path)?, Instant::now());
        Ok(Self { file, last_written })
    }

    fn may_retry(&self, error: &io::Error) -> bool {
        error.kind() == ErrorKind::WouldBlock && self.last_written.elapsed() < Self::TIMEOUT
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        loop {
            match self.file.write(bytes) {
                Err(error) if self.may_retry(&error) => std::thread::sleep(Self::PAUSE),
                written => return written.inspect(|_| self.last_written = Instant::now()),
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
