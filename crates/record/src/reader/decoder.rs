//! Turns a file's bytes into text, whatever its encoding and line endings.

mod mixed;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use mixed::Mixed;
use std::io::{self, Read};

enum Scheme {
    /// Nothing has been read yet.
    Unknown,
    /// An encoding in which not even ASCII reads as itself, such as UTF-16.
    Wide(encoding_rs::Decoder),
    Mixed,
}

/// A stream of text in which every line ends in `\n`.
pub(super) struct Decoder<'a> {
    input: Box<dyn Read + 'a>,
    scheme: Scheme,
    pub(super) mixed: Mixed,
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
            mixed: Mixed::default(),
            bytes: Vec::new(),
            after_return: false,
        }
    }

    /// Appends some more to `text`, and tells whether the input goes on.
    pub(super) fn read(&mut self, text: &mut String) -> io::Result<bool> {
        let mut next = (&mut self.input).take(Self::CHUNK);
        let goes_on = next.read_to_end(&mut self.bytes)? as u64 == Self::CHUNK;
        if matches!(self.scheme, Scheme::Unknown) {
            self.scheme = self.sniff()?;
        }
        let chunk = self.decode(goes_on);
        let fresh = chunk.strip_prefix('\n').filter(|_| self.after_return);
        match fresh.unwrap_or(&chunk) {
            dos if dos.contains('\r') => {
                text.push_str(&dos.replace("\r\n", "\n").replace('\r', "\n"))
            }
            unix => text.push_str(unix),
        }
        self.after_return = chunk.ends_with('\r');
        Ok(goes_on)
    }

    fn sniff(&self) -> io::Result<Scheme> {
        let encoding = self.outer_encoding();
        if encoding != UTF_8 {
            return Ok(Scheme::Wide(encoding.new_decoder()));
        }
        if self.bytes[..Self::SIGNATURE.min(self.bytes.len())].contains(&0) {
            let cause = "it is not a text file (if it is an archive, unpack it first)";
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
        Ok(Scheme::Mixed)
    }

    /// The encoding of the file as a whole. UTF-8 stands for all those that agree on ASCII.
    fn outer_encoding(&self) -> &'static Encoding {
        let marked = Encoding::for_bom(&self.bytes).map(|(encoding, _)| encoding);
        let named = self
            .mixed
            .named
            .filter(|named| !named.is_ascii_compatible());
        match (marked.or(named), &self.bytes[..]) {
            (Some(encoding), _) => encoding,
            (None, [1..=0x7f, 0, 1..=0x7f, 0, ..] | [_, 4, _, 4, ..]) => UTF_16LE,
            (None, [0, 1..=0x7f, 0, 1..=0x7f, ..] | [4, _, 4, _, ..]) => UTF_16BE,
            (None, _) => UTF_8,
        }
    }

    fn decode(&mut self, goes_on: bool) -> String {
        let mut text = String::new();
        let used = match &mut self.scheme {
            Scheme::Unknown => 0,
            Scheme::Wide(decoder) => {
                let room = decoder.max_utf8_buffer_length(self.bytes.len());
                text.reserve(room.unwrap_or(0));
                decoder.decode_to_string(&self.bytes, &mut text, !goes_on).1
            }
            Scheme::Mixed => self.mixed.decode(&self.bytes, goes_on, &mut text),
        };
        self.bytes.drain(..used);
        text
    }
}
