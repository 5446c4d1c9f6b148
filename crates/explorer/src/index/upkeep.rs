//! Finds the volumes that are up to date, and makes the others.

use super::{Index, Slot};
use crate::builder::Builder;
use crate::volume::Volume;
use crate::{Cache, Corpus, MemoryCache};
use damson_text::{Message, Worded, message};
use std::cell::Cell;
use std::io;

impl<'a> Index<'a> {
    /// Opens what `cache` has of `corpus`, and reads no document yet. Whenever any are read,
    /// `progress` is told the bytes that are indexed so far, and those of the whole corpus.
    pub fn open(
        corpus: &'a Corpus<'a>,
        cache: &'a dyn Cache,
        progress: &'a dyn Fn(u64, u64),
    ) -> Self {
        let slot = |(place, documents)| {
            let name = corpus.name(&documents);
            let open = |basis: String| Volume::open(cache.open(&name)?, &basis, place).ok();
            let volume = corpus.basis(&documents).and_then(open);
            Slot { documents, volume }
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
        let total = self.slots.iter().map(length).sum();
        (indexed.map(length).sum(), total)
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
        let kept = self.make_cached(place).unwrap_or_else(|error| {
            self.trouble = Some(error.message());
            None
        });
        let is_kept = kept.is_some();
        self.slots[place].volume = Some(kept.map_or_else(|| self.make_fleeting(place), Ok)?);
        Ok(is_kept)
    }

    /// `None` if a document has no stamp, or could not be read and may be readable next time.
    fn make_cached(&self, place: usize) -> io::Result<Option<Volume>> {
        let documents = &self.slots[place].documents;
        let Some(basis) = self.corpus.basis(documents) else {
            return Ok(None);
        };
        let draft = self.cache.create(&self.corpus.name(documents))?;
        let mut builder = Builder::new(self.corpus, draft);
        if !self.fill(&mut builder, place)? {
            return Ok(None);
        }
        Volume::open(builder.finish(&basis)?, &basis, place).map(Some)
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
