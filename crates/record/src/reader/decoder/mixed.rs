//! UTF-8 with stretches in one older encoding, as collections that were pasted together are.
//! The libraries take a file to have one encoding, so this gives them a word at a time.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};
use std::borrow::Cow;

#[derive(Default)]
pub(in crate::reader) struct Mixed {
    /// The older encoding, if the caller knows it.
    pub(in crate::reader) named: Option<&'static Encoding>,
    /// The one that was guessed instead, once any text has needed it.
    pub(in crate::reader) guessed: Option<&'static Encoding>,
}

impl Mixed {
    const LONGEST_SAMPLE: usize = 8 << 10;
    /// An ellipsis, quotes, dashes, a hard space, a half and a cross, in Windows-1252.
    const SIGNS: &'static [u8] = b"\x85\x84\x93\x94\x96\x97\xa0\xab\xbb\xbd\xd7";

    /// Takes the text out of `bytes`. If the input `goes_on`, a last word stays, as it may be cut.
    pub(super) fn decode(&mut self, bytes: &mut Vec<u8>, goes_on: bool) -> String {
        let rest = bytes.split_off(if goes_on { whole(bytes) } else { bytes.len() });
        let text = String::from_utf8(std::mem::replace(bytes, rest));
        text.unwrap_or_else(|invalid| self.decode_words(invalid.as_bytes()))
    }

    fn decode_words(&mut self, bytes: &[u8]) -> String {
        if let Some(named) = self.named {
            let words = bytes.split_inclusive(u8::is_ascii_whitespace);
            return words.map(|word| decode_word(word, named)).collect();
        }
        self.guessed = self.guessed.or_else(|| Self::guess(bytes));
        let mut text = String::new();
        for (word, end) in words(bytes) {
            // A wrong guess may garble a name, but must not take a move or a bracket with it.
            text += &match self.guessed {
                Some(guessed) if !Self::is_notation(word) => decode_word(word, guessed),
                _ => decode_word(word, WINDOWS_1252),
            };
            text.extend(end.map(char::from));
        }
        text
    }

    /// What chardetng makes of the words that are neither UTF-8 nor mere signs, if there are any.
    fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
        let is_telling =
            |word: &&[u8]| str::from_utf8(word).is_err() && !Self::has_only_signs(word);
        let telling = words(bytes).map(|(word, _)| word).filter(is_telling);
        let spaced = telling.flat_map(|word| word.iter().chain(b" "));
        let sample = Vec::from_iter(spaced.copied().take(Self::LONGEST_SAMPLE));
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let has_evidence = detector.feed(&sample, false);
        has_evidence.then(|| detector.guess(None, Utf8Detection::Deny))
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

/// `word` as UTF-8 if it is that, and otherwise in the `older` encoding.
fn decode_word<'a>(word: &'a [u8], older: &'static Encoding) -> Cow<'a, str> {
    str::from_utf8(word).map_or_else(|_| older.decode_without_bom_handling(word).0, Cow::from)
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
    if let Some(space) = bytes.iter().rposition(u8::is_ascii_whitespace) {
        return space + 1;
    }
    let last = bytes.utf8_chunks().last();
    bytes.len() - last.map_or(0, |last| last.invalid().len())
}
