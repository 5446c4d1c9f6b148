//! The games to explore.

use crate::format::Contents;
use damson_core::{Family, Request, printable};
use damson_record::Encoding;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

/// A file of games, or anything else that reads like one.
pub trait Document {
    /// What tells it from every other document, such as its whole path.
    fn id(&self) -> &str;

    /// What to call it, safe to print.
    fn name(&self) -> String {
        printable(self.id())
    }

    /// What changes whenever its contents do. With `None` it is read once, and never cached.
    fn stamp(&self) -> Option<&str>;

    /// Its size in bytes, as far as that is known.
    fn length(&self) -> u64;

    /// Its contents.
    ///
    /// # Errors
    /// If it cannot be read.
    fn open(&self) -> io::Result<Box<dyn Read + '_>>;
}

/// Some documents, and how to read them.
pub struct Corpus<'a> {
    /// The documents, in the order in which their games are listed.
    pub documents: Vec<Box<dyn Document + 'a>>,
    /// The game that they are of.
    pub family: Arc<dyn Family>,
    /// The rules and size to replay under, instead of those that are tagged or inferred.
    pub request: Request,
    /// The encoding of text that is not UTF-8, instead of a guess.
    pub encoding: Option<Encoding>,
}

impl<'a> Corpus<'a> {
    /// A document of this size is worth a volume of its own.
    const LARGE_BYTES: u64 = 256 << 10;
    /// How many small documents share a volume, on average.
    const USUAL_GROUP: u64 = 128;

    /// `documents` of `family`, under their own rules and in a guessed encoding.
    pub fn new(documents: Vec<Box<dyn Document + 'a>>, family: Arc<dyn Family>) -> Self {
        Self {
            documents,
            family,
            request: Request::default(),
            encoding: None,
        }
    }

    /// The documents of each volume. Where one ends depends on the documents there and not on a
    /// count, so that a game that is added or deleted leaves the other volumes as they were.
    pub(crate) fn volumes(&self) -> Vec<Range<usize>> {
        let groups = self.documents.chunk_by(|before, after| {
            !(Self::stands_alone(&**before) || Self::starts_volume(&**after))
        });
        let mut start = 0;
        let range = |group: &[_]| {
            start += group.len();
            start - group.len()..start
        };
        groups.map(range).collect()
    }

    fn stands_alone(document: &dyn Document) -> bool {
        document.length() >= Self::LARGE_BYTES || document.stamp().is_none()
    }

    fn starts_volume(document: &dyn Document) -> bool {
        let mut hasher = DefaultHasher::new();
        document.id().hash(&mut hasher);
        Self::stands_alone(document) || hasher.finish().is_multiple_of(Self::USUAL_GROUP)
    }

    /// What a cache calls the volume of `documents`. A newer one of the same name replaces it.
    pub(crate) fn name(&self, documents: &Range<usize>) -> String {
        let (game, first) = (self.family.about().name, &self.documents[documents.start]);
        let Request { rules, size, .. } = &self.request;
        let encoding = self.encoding.map(|named| named.to_string());
        format!("{game} {rules:?} {size:?} {encoding:?} {}", first.id())
    }

    /// All that the volume of `documents` depends on, unless it cannot be cached.
    pub(crate) fn basis(&self, documents: &Range<usize>) -> Option<String> {
        let (format, release) = (Contents::VERSION, env!("CARGO_PKG_VERSION"));
        let mut basis = format!("{format} {release} {}", self.name(documents));
        for document in &self.documents[documents.clone()] {
            basis.extend(["\n", document.id(), "\n", document.stamp()?]);
        }
        Some(basis)
    }

    pub(crate) fn length(&self, documents: &Range<usize>) -> u64 {
        let documents = self.documents[documents.clone()].iter();
        documents.map(|document| document.length()).sum()
    }
}
