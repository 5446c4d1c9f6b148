//! The progress in training as the first lines of an export, which other programs pass over.

use crate::training::Progresses;
use damson_store::{Done, Failure};
use damson_text::message;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

struct Lines;

impl Lines {
    /// A line of PDN that starts with `%` is a comment.
    const START: &'static str = "%DamsonProgress ";
}

/// JSON, a line to each value, so that none is long. There is none if there is no progress.
pub(super) fn write(progress: &Progresses) -> Option<Vec<u8>> {
    let json = serde_json::to_string_pretty(progress).ok()?;
    let lines = json
        .lines()
        .map(|it| [Lines::START, it.trim(), "\n"].concat());
    (!progress.is_empty()).then(|| lines.collect::<String>().into_bytes())
}

/// `bytes` with those lines left empty, and what they hold. Exports may have been pasted together.
pub(super) fn take(bytes: &[u8]) -> Done<(Vec<u8>, Progresses)> {
    let bytes = from_utf16(bytes)?;
    let (mut games, mut json) = (Vec::with_capacity(bytes.len()), Vec::new());
    let is_break = |byte: &u8| b"\r\n".contains(byte);
    for line in bytes.split_inclusive(is_break) {
        let bare = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        match bare.strip_prefix(Lines::START.as_bytes()) {
            Some(part) => {
                json.extend(part);
                games.extend(line.last().copied().filter(is_break));
            }
            None => games.extend(line),
        }
    }
    Ok((games, parse(&json)?))
}

/// An editor may have saved the file so. Other bytes pass as they are.
fn from_utf16(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let (mut builder, mut plain) = (DecodeReaderBytesBuilder::new(), Vec::new());
    builder
        .utf8_passthru(true)
        .build(bytes)
        .read_to_end(&mut plain)?;
    Ok(plain)
}

fn parse(json: &[u8]) -> Done<Progresses> {
    let parts = serde_json::Deserializer::from_slice(json).into_iter::<Progresses>();
    let cause = message!("import-damaged");
    let damaged = |_| Failure::failed(&cause);
    let parts: Vec<Progresses> = parts.collect::<Result<_, _>>().map_err(damaged)?;
    Ok(parts.concat())
}
