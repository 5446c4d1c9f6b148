//! A window on the text of a file.

use super::decoder::Decoder;
use std::io::{self, Read};

/// The text that is still to be read, and the place where it starts.
pub(super) struct Source<'a> {
    pub(super) decoder: Decoder<'a>,
    /// Whether the input has neither ended nor failed.
    goes_on: bool,
    text: String,
    at: usize,
    pub(super) line: usize,
    /// The bytes passed so far.
    pub(super) offset: usize,
    pub(super) error: Option<io::Error>,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: Box<dyn Read + 'a>) -> Self {
        Self {
            decoder: Decoder::new(input),
            goes_on: true,
            text: String::new(),
            at: 0,
            line: 1,
            offset: 0,
            error: None,
        }
    }

    /// The next `length` bytes, rounded up to a whole character, or as many as there are.
    pub(super) fn ahead(&mut self, length: usize) -> &str {
        while self.text.len() - self.at < length && self.goes_on {
            self.fill();
        }
        let rest = &self.text[self.at..];
        &rest[..rest.ceil_char_boundary(length)]
    }

    /// The shortest of ever longer views ahead that `suffices`, or else all up to `limit`.
    pub(super) fn ahead_until(&mut self, limit: usize, suffices: impl Fn(&str) -> bool) -> &str {
        let mut length = 64;
        loop {
            let text = self.ahead(length);
            if length >= limit || text.len() < length || suffices(text) {
                return self.ahead(length);
            }
            length *= 2;
        }
    }

    /// Passes `length` bytes, which must have been looked at.
    pub(super) fn advance(&mut self, length: usize) {
        let passed = &self.text.as_bytes()[self.at..self.at + length];
        self.line += passed.iter().filter(|byte| **byte == b'\n').count();
        self.at += length;
        self.offset += length;
    }

    fn fill(&mut self) {
        self.text.drain(..std::mem::take(&mut self.at));
        let read = self.decoder.read(&mut self.text);
        self.goes_on = matches!(read, Ok(true));
        self.error = read.err();
    }
}
