//! Turns a file's bytes into text, whatever its encoding and line endings.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use std::io::{self, Read};

enum Scheme {
    Unknown,
    Utf16(encoding_rs::Decoder),
    /// UTF-8, with this encoding for any bytes that are not. Collections are often pasted together.
    Mixed(&'static Encoding),
}

/// A stream of text in which every line ends in `\n`.
pub(super) struct Decoder<'a> {
    input: Box<dyn Read + 'a>,
    scheme: Scheme,
    /// Bytes that are read and not yet decoded.
    bytes: Vec<u8>,
    after_return: bool,
}

impl<'a> Decoder<'a> {
    const CHUNK: u64 = 1 << 16;
    /// A zero among this many first bytes marks an archive, an image or the like.
    const SIGNATURE: usize = 16;

    pub(super) fn new(input: Box<dyn Read + 'a>) -> Self {
        Self {
            input,
            scheme: Scheme::Unknown,
            bytes: Vec::new(),
            after_return: false,
        }
    }

    /// Appends some more to `text`, and tells whether the input goes on.
    pub(super) fn read(&mut self, text: &mut String) -> io::Result<bool> {
        let count = (&mut self.input)
            .take(Self::CHUNK)
            .read_to_end(&mut self.bytes)?;
        let goes_on = count as u64 == Self::CHUNK;
        if matches!(self.scheme, Scheme::Unknown) {
            self.scheme = self.sniff()?;
        }
        let chunk = self.decode(goes_on);
        let fresh = chunk.strip_prefix('\n').filter(|_| self.after_return);
        text.push_str(
            &fresh
                .unwrap_or(&chunk)
                .replace("\r\n", "\n")
                .replace('\r', "\n"),
        );
        self.after_return = chunk.ends_with('\r');
        Ok(goes_on)
    }

    fn sniff(&self) -> io::Result<Scheme> {
        let marked = Encoding::for_bom(&self.bytes).map(|(encoding, _)| encoding);
        let encoding = match (marked, &self.bytes[..]) {
            (Some(encoding), _) => encoding,
            (None, [1..=0x7f, 0, 1..=0x7f, 0, ..] | [_, 4, _, 4, ..]) => UTF_16LE,
            (None, [0, 1..=0x7f, 0, 1..=0x7f, ..] | [4, _, 4, _, ..]) => UTF_16BE,
            _ => UTF_8,
        };
        if encoding != UTF_8 {
            return Ok(Scheme::Utf16(encoding.new_decoder()));
        }
        if self
            .bytes
            .iter()
            .take(Self::SIGNATURE)
            .any(|byte| *byte == 0)
        {
            let cause = "it is not a text file (if it is an archive, unpack it first)";
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
        Ok(Scheme::Mixed(WINDOWS_1252))
    }

    fn decode(&mut self, goes_on: bool) -> String {
        let mut text = String::new();
        let used = match &mut self.scheme {
            Scheme::Unknown => 0,
            Scheme::Utf16(decoder) => {
                text.reserve(
                    decoder
                        .max_utf8_buffer_length(self.bytes.len())
                        .unwrap_or(0),
                );
                decoder.decode_to_string(&self.bytes, &mut text, !goes_on).1
            }
            Scheme::Mixed(legacy) => decode_mixed(&self.bytes, legacy, goes_on, &mut text),
        };
        self.bytes.drain(..used);
        text
    }
}

/// Returns the number of bytes used, which leaves out a character that the chunk may have cut.
fn decode_mixed(
    bytes: &[u8],
    legacy: &mut &'static Encoding,
    goes_on: bool,
    text: &mut String,
) -> usize {
    if looks_cyrillic(bytes) {
        *legacy = WINDOWS_1251;
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if goes_on && used + chunk.invalid().len() == bytes.len() {
            break;
        }
        text.push_str(&legacy.decode_without_bom_handling(chunk.invalid()).0);
        used += chunk.invalid().len();
    }
    used
}

/// Five such bytes in a row are a word in Windows-1251, but five accented letters in Latin-1.
fn looks_cyrillic(bytes: &[u8]) -> bool {
    let (word, first_letter) = (5, 0xc0);
    let is_word = |run: &[u8]| run.iter().all(|byte| *byte >= first_letter) && run[0] != run[1];
    !bytes.is_ascii() && bytes.windows(word).any(is_word)
}
