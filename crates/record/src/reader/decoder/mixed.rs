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
    const SIGNS: &'static [u8] = b"\x85\x84\x93\x94\x96\x97\xa0\xab\xbb\xbd\xd7";

    /// Appends `bytes` to `text`, and returns how many were used. If the input `goes_on`, that
    /// leaves out a last word, which may have been cut.
    pub(super) fn decode(&mut self, bytes: &[u8], goes_on: bool, text: &mut String) -> usize {
        let bytes = &bytes[..if goes_on { whole(bytes) } else { bytes.len() }];
        if let Ok(valid) = str::from_utf8(bytes) {
            text.push_str(valid);
            return bytes.len();
        }
        match self.named {
            Some(named) => bytes
                .split_inclusive(u8::is_ascii_whitespace)
                .for_each(|word| push(word, named, text)),
            None => self.decode_by_guess(bytes, text),
        }
        bytes.len()
    }

    /// A wrong guess may garble a name, but must not take a move or a bracket with it.
    fn decode_by_guess(&mut self, bytes: &[u8], text: &mut String) {
        self.study(bytes);
        for (word, end) in words(bytes) {
            let guessed = self.guessed.filter(|_| !Self::is_notation(word));
            push(word, guessed.unwrap_or(WINDOWS_1252), text);
            text.extend(end.map(char::from));
        }
    }

    fn study(&mut self, bytes: &[u8]) {
        let is_telling =
            |word: &&[u8]| str::from_utf8(word).is_err() && !Self::has_only_signs(word);
        let telling = words(bytes).map(|(word, _)| word).filter(is_telling);
        let known = self.sample.len();
        let spaced = telling.flat_map(|word| word.iter().chain(b" "));
        self.sample
            .extend(spaced.take(Self::LONGEST_SAMPLE - known));
        if self.sample.len() > known {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.sample, false);
            self.guessed = Some(detector.guess(None, Utf8Detection::Deny));
        }
    }

    fn has_only_signs(word: &[u8]) -> bool {
        word.iter()
            .all(|byte| byte.is_ascii() || Self::SIGNS.contains(byte))
    }

    /// Whether `word` is like `28×19`, `½-½` or `“Ann”`.
    fn is_notation(word: &[u8]) -> bool {
        let is_of_move = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
        Self::has_only_signs(word) && word.iter().any(is_of_move)
    }
}

/// Appends `word` as UTF-8 if it is that, and otherwise in the `older` encoding.
fn push(word: &[u8], older: &'static Encoding, text: &mut String) {
    match str::from_utf8(word) {
        Ok(valid) => text.push_str(valid),
        Err(_) => text.push_str(&older.decode_without_bom_handling(word).0),
    }
}

/// Each word, and the space, quote or bracket that ends it.
fn words(bytes: &[u8]) -> impl Iterator<Item = (&[u8], Option<u8>)> {
    let ends = |byte: &u8| byte.is_ascii_whitespace() || b"\"[]{}()".contains(byte);
    bytes.split_inclusive(ends).map(move |word| match word {
        [word @ .., end] if ends(end) => (word, Some(*end)),
        last => (last, None),
    })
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
