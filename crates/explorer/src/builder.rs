//! Replays documents into the blocks of a volume.

mod postings;

use crate::format::{Block, Contents, Report, append};
use crate::trail::TrailWriter;
use crate::walk::Walk;
use crate::{Blocks, Card, Corpus, Document, Draft, Notice, Notices, Variant};
use damson_record::{Entry, Reader, Record};
use damson_text::Worded;
use postings::Postings;
use std::io::{self, Read};
use std::mem::{replace, take};
use std::sync::Arc;

/// Makes one volume, in memory that does not grow with the games.
pub(crate) struct Builder<'a> {
    corpus: &'a Corpus<'a>,
    draft: Box<dyn Draft + 'a>,
    contents: Contents,
    postings: Postings,
    /// The games so far that could be set up. No others are kept.
    games: usize,
    /// The blocks that are being filled.
    cards: Vec<u8>,
    records: Vec<u8>,
    trails: Vec<u8>,
    notices: Vec<u8>,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(corpus: &'a Corpus<'a>, draft: Box<dyn Draft + 'a>) -> Self {
        Self {
            corpus,
            draft,
            contents: Contents::default(),
            postings: Postings::starting_at(0),
            games: 0,
            cards: Vec::new(),
            records: Vec::new(),
            trails: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Adds the games of `document`, and tells `on_read` of each run of its bytes. An error is the
    /// draft's; one of the document's goes into the report that is returned.
    pub(crate) fn add(
        &mut self,
        document: &dyn Document,
        on_read: &dyn Fn(u64),
    ) -> io::Result<Report> {
        let (mut report, mut notices) = (Report::default(), Vec::new());
        match document.open() {
            Ok(input) => notices = self.read(Watched { input, on_read }, &mut report)?,
            Err(error) => report.error = Some(error.message()),
        }
        append(&notices, &mut self.notices);
        self.contents.reports.push(report.clone());
        Ok(report)
    }

    fn read(&mut self, input: Watched, report: &mut Report) -> io::Result<Vec<Notice>> {
        let corpus = self.corpus;
        let mut notices = Notices::default();
        let mut told = Vec::new();
        let reader = Reader::new(input, &*corpus.family).under(&corpus.request);
        let mut reader = reader.in_encoding(corpus.encoding);
        while let Some(entry) = report.unless_failed(reader.next()) {
            told.extend(notices.news(&entry, reader.guessed_encoding()));
            told.extend(Notice::faults(&entry));
            report.count(&entry);
            self.add_game(&entry)?;
        }
        report.has_skipped_text = reader.has_skipped_text();
        Ok(told)
    }

    fn add_game(&mut self, entry: &Entry) -> io::Result<()> {
        let Some(record) = entry.playable() else {
            return Ok(());
        };
        self.replay(entry, record);
        let document = self.contents.reports.len();
        append(&(document, Card::of(entry)), &mut self.cards);
        append(&record.to_string(), &mut self.records);
        self.games += 1;
        if self.games.is_multiple_of(Block::BATCH) {
            self.end_batch()?;
        }
        if self.postings.is_full() {
            self.end_segment()?;
        }
        Ok(())
    }

    fn replay(&mut self, entry: &Entry, record: &Record) {
        let variant = self.count(Variant::of(record.start().profile()));
        let mut poster = self.postings.add(entry, record, variant);
        let mut trail = TrailWriter::new(record);
        Walk::through(record, &mut |visit| {
            poster.note(visit);
            trail.note(visit);
        });
        trail.finish(&mut self.trails);
    }

    /// Counts a game of `variant`, and returns the place of that among the volume's.
    fn count(&mut self, variant: Variant) -> usize {
        let variants = &mut self.contents.variants;
        let known = variants.iter().position(|(known, _)| *known == variant);
        let place = known.unwrap_or(variants.len());
        variants.extend(known.is_none().then_some((variant, 0)));
        variants[place].1 += 1;
        place
    }

    fn end_batch(&mut self) -> io::Result<()> {
        let batch = (self.games - 1) / Block::BATCH;
        let mut put = |block: Block, bytes| self.draft.put(block.number(), &take::<Vec<_>>(bytes));
        put(Block::Cards(batch), &mut self.cards)?;
        put(Block::Records(batch), &mut self.records)?;
        put(Block::Trails(batch), &mut self.trails)
    }

    fn end_segment(&mut self) -> io::Result<()> {
        let full = replace(&mut self.postings, Postings::starting_at(self.games));
        let segment = full.write(self.contents.segments.len(), &mut *self.draft)?;
        self.contents.segments.push(segment);
        Ok(())
    }

    /// Ends the volume, which is up to date for as long as its documents have this `basis`.
    pub(crate) fn finish(mut self, basis: &str) -> io::Result<Arc<dyn Blocks>> {
        if !self.cards.is_empty() {
            self.end_batch()?;
        }
        self.end_segment()?;
        let mut contents = Vec::new();
        append(&self.contents, &mut contents);
        self.draft.put(Block::Contents.number(), &contents)?;
        self.draft.put(Block::Notices.number(), &self.notices)?;
        self.draft.put(Block::Basis.number(), basis.as_bytes())?;
        self.draft.finish()
    }
}

struct Watched<'a> {
    input: Box<dyn Read + 'a>,
    on_read: &'a dyn Fn(u64),
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        (self.on_read)(count as u64);
        Ok(count)
    }
}
