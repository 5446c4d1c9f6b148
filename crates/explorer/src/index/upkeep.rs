//! Finds the volumes that are up to date, and makes the others.

use super::{Index, Slot};
use crate::builder::Builder;
use crate::volume::Volume;
use crate::{Cache, Corpus, MemoryCache};
use damson_text::{Message, Worded, message};
use std::cell::Cell;
use std::io;
use std::ops::Range;

/// Why a volume is not in the cache.
enum Unkept {
    /// A document has no stamp, or could not be read and may be readable next time.
    Fleeting,
    Cache(io::Error),
}

impl From<io::Error> for Unkept {
    fn from(error: io::Error) -> Self {
        Self::Cache(error)
    }
}

impl<'a> Index<'a> {
    /// Opens what `cache` has of `corpus`, and reads no document yet. Whenever any are read,
    /// `progress` is told the bytes that are indexed so far, and those of the whole corpus.
    pub fn open(
        corpus: &'a Corpus<'a>,
        cache: &'a dyn Cache,
        progress: &'a dyn Fn(u64, u64),
    ) -> Self {
        let slot = |(place, documents)| Slot {
            volume: cached(corpus, cache, &documents, place),
            documents,
        };
        Self {
            corpus,
            cache,
            progress,
            slots: corpus.volumes().into_iter().enumerate().map(slot).collect(),
            trouble: None,
        }
    }

    /// The bytes of the documents that are indexed, and those of them all.
    pub fn coverage(&self) -> (u64, u64) {
        let length = |slot: &Slot| self.corpus.length(&slot.documents);
        let indexed = self.slots.iter().filter(|slot| slot.volume.is_some());
        (
            indexed.map(length).sum(),
            self.slots.iter().map(length).sum(),
        )
    }

    /// Whether no volume is missing.
    pub fn is_complete(&self) -> bool {
        self.slots.iter().all(|slot| slot.volume.is_some())
    }

    /// Makes missing volumes until `is_late` says to stop. That is asked only after one that the
    /// cache has kept, so that a later call always gets further.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn extend(&mut self, is_late: impl Fn() -> bool) -> io::Result<()> {
        while let Some(place) = self.slots.iter().position(|slot| slot.volume.is_none()) {
            if self.make(place)? && is_late() {
                break;
            }
        }
        Ok(())
    }

    /// A clause that says why the cache could not take a volume, if that has happened.
    pub fn trouble(&self) -> Option<Message> {
        let cause = self.trouble.as_ref()?;
        Some(message!("notice-no-index", cause))
    }

    /// Makes the volume at `place`, and says whether the cache has kept it.
    pub(super) fn make(&mut self, place: usize) -> io::Result<bool> {
        self.slots[place].volume = None;
        let kept = self.make_cached(place);
        if let Err(Unkept::Cache(error)) = &kept {
            self.trouble = Some(error.message());
        }
        let is_kept = kept.is_ok();
        self.slots[place].volume = Some(kept.or_else(|_| self.make_fleeting(place))?);
        Ok(is_kept)
    }

    fn make_cached(&self, place: usize) -> Result<Volume, Unkept> {
        let documents = &self.slots[place].documents;
        let basis = self.corpus.basis(documents).ok_or(Unkept::Fleeting)?;
        let draft = self.cache.create(&self.corpus.name(documents))?;
        let mut builder = Builder::new(self.corpus, draft);
        if !self.fill(&mut builder, place)? {
            return Err(Unkept::Fleeting);
        }
        Ok(Volume::open(builder.finish(&basis)?, &basis, place)?)
    }

    fn make_fleeting(&self, place: usize) -> io::Result<Volume> {
        let memory = MemoryCache::default();
        let mut builder = Builder::new(self.corpus, memory.create("")?);
        self.fill(&mut builder, place)?;
        Volume::open(builder.finish("")?, "", place)
    }

    /// Adds the documents of the volume at `place`, and says whether all could be read.
    fn fill(&self, builder: &mut Builder, place: usize) -> io::Result<bool> {
        let (before, total) = self.coverage();
        let (done, mut is_whole) = (Cell::new(before), true);
        let on_read = |bytes| {
            done.update(|done| done + bytes);
            (self.progress)(done.get(), total);
        };
        for document in &self.corpus.documents[self.slots[place].documents.clone()] {
            is_whole &= builder.add(&**document, &on_read)?.error.is_none();
        }
        Ok(is_whole)
    }
}

/// The volume of `documents`, if `cache` has it up to date.
fn cached(
    corpus: &Corpus,
    cache: &dyn Cache,
    documents: &Range<usize>,
    place: usize,
) -> Option<Volume> {
    let basis = corpus.basis(documents)?;
    Volume::open(cache.open(&corpus.name(documents))?, &basis, place).ok()
}
