//! The file that a picture goes to.

use damson_core::Family;
use damson_record::{Entry, Reader, SaveError, SaveFile};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Why the file at `path` must not be drawn over. Only an empty file, a picture of ours and an
/// `.html` file that is no record may be.
pub(super) fn objection(path: &Path) -> Option<&'static str> {
    let (mut head, enough) = (Vec::new(), 64 << 10);
    let real = fs::canonicalize(path).ok().filter(|real| real.is_file())?;
    if File::open(&real)
        .and_then(|file| file.take(enough).read_to_end(&mut head))
        .is_err()
    {
        return Some("it cannot be read");
    }
    let ending = real.extension().map(|ending| ending.to_ascii_lowercase());
    let is_html = ending.is_some_and(|ending| ending == "html" || ending == "htm");
    if head.is_empty() || crate::html::is_ours(&head) {
        None
    } else if is_record(&head) {
        Some("it holds a game's record")
    } else {
        (!is_html).then_some("it holds something else, and its name does not end in .html")
    }
}

fn is_record(head: &[u8]) -> bool {
    let is_game = |entry: Entry| {
        entry.tags().iter().len() > 0
            || entry.playable().is_some_and(|it| !it.line.plies.is_empty())
    };
    let families: [&dyn Family; 2] = [
        &damson_draughts::Checkers,
        &damson_fission::Setups::default(),
    ];
    let holds = |family| Reader::new(head, family).map_while(Result::ok).any(is_game);
    !head.trim_ascii_start().starts_with(b"<") && families.into_iter().any(holds)
}

/// Puts `page` at `path`, whole or not at all, or says why not.
pub(super) fn write(path: &Path, page: &[u8]) -> Result<(), String> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        let cause = |error| format!("it is a pipe or a device that nothing is reading ({error})");
        return stream(path, page).map_err(cause);
    }
    objection(path).map_or(Ok(()), Err)?;
    let mut file = SaveFile::new(path);
    file.allow_overwrite();
    file.save_bytes(page).map_err(|error| match error {
        SaveError::Io(_, cause) => cause.to_string(),
        other => other.to_string(),
    })
}

/// Writes to a device or a pipe, and gives up if its reader is missing or has stalled.
fn stream(path: &Path, mut page: &[u8]) -> io::Result<()> {
    let (mut options, patience) = (File::options(), Duration::from_secs(2));
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, nix::libc::O_NONBLOCK);
    let (mut file, mut moved) = (options.write(true).open(path)?, Instant::now());
    while !page.is_empty() {
        match file.write(page) {
            Ok(length) => (page, moved) = (&page[length..], Instant::now()),
            Err(full) if full.kind() == ErrorKind::WouldBlock && moved.elapsed() < patience => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
