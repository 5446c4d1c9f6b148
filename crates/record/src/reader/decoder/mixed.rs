//! UTF-8 with stretches in one older encoding, as collections that were pasted together are.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

#[derive(Default)]
pub(in crate::reader) struct Mixed {
    /// The older encoding, if the caller knows it.
    pub(in crate::reader) named: Option<&'static Encoding>,
    /// The one that was guessed instead, once any text has needed it.
    pub(in crate::reader) guessed: Option<&'static Encoding>,
    /// The first words in the older encoding.
    sample: Vec<u8>,
}

impl Mixed {
    const LONGEST_SAMPLE: usize = 8 << 10;
    /// An ellipsis, quotes, dashes, a hard space, a half and a cross, in Windows-1252.
    const SIGNS: &'static [u8] = b"\x85\x84\x93\x94\x96\x97\xa0\xbd\xd7";

    /// Appends `bytes` to `text`, and returns how many were used. If the input `goes_on`, that
    /// leaves out a last word, which may have been cut.
    pub(super) fn decode(&mut self, bytes: &[u8], goes_on: bool, text: &mut String) -> usize {
        let bytes = &bytes[..if goes_on { whole(bytes) } else { bytes.len() }];
        if let Ok(valid) = str::from_utf8(bytes) {
            text.push_str(valid);
            return bytes.len();
        }
        let older = self.named.or_else(|| self.guess(bytes));
        for word in words(bytes) {
            let is_known = self.named.is_none() && Self::is_notation(word);
            let encoding = older.filter(|_| !is_known).unwrap_or(WINDOWS_1252);
            match str::from_utf8(word) {
                Ok(valid) => text.push_str(valid),
                Err(_) => text.push_str(&encoding.decode_without_bom_handling(word).0),
            }
        }
        bytes.len()
    }

    fn guess(&mut self, bytes: &[u8]) -> Option<&'static Encoding> {
        let is_older = |word: &&[u8]| str::from_utf8(word).is_err() && !Self::is_notation(word);
        let known = self.sample.len();
        let room = Self::LONGEST_SAMPLE - known;
        self.sample
            .extend(words(bytes).filter(is_older).flatten().take(room));
        if self.sample.len() > known {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.sample, false);
            self.guessed = Some(detector.guess(None, Utf8Detection::Deny));
        }
        self.guessed
    }

    /// Whether `word` is like `28×19` or `½-½`. A wrong guess may garble a name, but not a move.
    fn is_notation(word: &[u8]) -> bool {
        let is_plain = |byte: &u8| byte.is_ascii() || Self::SIGNS.contains(byte);
        let is_telling = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
        word.iter().all(is_plain) && word.iter().any(is_telling)
    }
}

/// Each word with the space after it. No encoding has a space inside a character.
fn words(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(u8::is_ascii_whitespace)
}

/// The length of `bytes` up to their last space, or with none, up to their last character.
fn whole(bytes: &[u8]) -> usize {
    let after_space = bytes
        .iter()
        .rposition(u8::is_ascii_whitespace)
        .map(|at| at + 1);
    let cut = || {
        bytes
            .utf8_chunks()
            .last()
            .map_or(0, |last| last.invalid().len())
    };
    after_space.unwrap_or_else(|| bytes.len() - cut())
}
