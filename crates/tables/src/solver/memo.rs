//! What the searches remember.

use super::question::{Answer, Measure, Question};
use super::size::ProofSize;

/// What is known of one side's claim to win one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    key: u64,
    /// The plies of the quickest win that is proved, or one of the two constants.
    proof: u16,
    /// The packed size of the proof that there is no win, or [`Note::UNSIZED`].
    size: u16,
    /// The index of the move that mattered most.
    pub(super) best: u8,
    /// For each measure, one more than the greatest depth that left it open.
    tried: [u8; 2],
    /// The bits in the number of nodes that it took.
    work: u8,
}

impl Note {
    const UNPROVED: u16 = u16::MAX;
    const REFUTED: u16 = u16::MAX - 1;
    const UNSIZED: u16 = u16::MAX;
    pub(super) const NO_MOVE: u8 = u8::MAX;

    const fn blank(key: u64) -> Self {
        Self {
            key,
            proof: Self::UNPROVED,
            size: Self::UNSIZED,
            best: Self::NO_MOVE,
            tried: [0; 2],
            work: 0,
        }
    }

    #[inline]
    pub(super) fn size(&self) -> Option<ProofSize> {
        (self.size != Self::UNSIZED).then(|| ProofSize::unpack(self.size))
    }

    /// The answer to `question` at `depth`, if there is no need to search.
    pub(super) fn answer(&self, question: Question, depth: u8) -> Option<Answer> {
        let is_in_time = question.measure != Measure::Plies || self.proof <= depth.into();
        match self.proof {
            Self::REFUTED => Some(Answer::No),
            plies if plies != Self::UNPROVED && is_in_time => Some(Answer::Yes(plies)),
            _ => (self.tried[question.measure as usize] > depth).then_some(Answer::Open),
        }
    }

    pub(super) fn record(&mut self, question: Question, depth: u8, answer: Answer, nodes: u64) {
        match answer {
            Answer::Yes(plies) => self.proof = plies,
            Answer::No => self.proof = Self::REFUTED,
            Answer::Open => self.tried[question.measure as usize] = depth + 1,
        }
        self.charge(nodes);
    }

    fn charge(&mut self, nodes: u64) {
        self.work = self.work.max((u64::BITS - nodes.leading_zeros()) as u8);
    }
}

/// Four notes fill one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Note; 4]);

/// A hash table that forgets the cheapest notes first.
pub(crate) struct Memo(Vec<Bucket>);

impl Memo {
    /// The bytes for one note.
    pub(super) const NOTE_BYTES: u64 = size_of::<Note>() as u64;
    /// How many times more work a finished defence counts for, as it is sure to be of use.
    const HELD_WORTH: u64 = 32;
    const BLANK: Bucket = Bucket([Note::blank(0); 4]);

    pub(super) fn new() -> Self {
        Self(vec![Self::BLANK])
    }

    /// Doubles in size, keeping its notes, for as long as that stays within `bytes`.
    pub(super) fn grow(&mut self, bytes: u64) {
        while 2 * size_of_val(&self.0[..]) as u64 <= bytes {
            let half = self.0.len();
            self.0.extend_from_within(..);
            for (index, bucket) in self.0.iter_mut().enumerate() {
                let is_stray = |note: &&mut Note| (note.key as usize ^ index) & half != 0;
                for note in bucket.0.iter_mut().filter(is_stray) {
                    *note = Note::blank(0);
                }
            }
        }
    }

    /// Forgets that searches failed, since new tables or proofs may let them succeed.
    pub(super) fn reopen(&mut self) {
        for note in self.0.iter_mut().flat_map(|bucket| &mut bucket.0) {
            note.tried = [0; 2];
            if note.size() != Some(ProofSize::HELD) {
                note.size = Note::UNSIZED;
            }
        }
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    /// Starts to bring the note for `key` from memory.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.0, self.place(key));
    }

    /// Notes the `size` of a defence, which has taken `nodes`.
    pub(super) fn put_size(&mut self, key: u64, size: ProofSize, nodes: u64) {
        let mut note = self.get(key);
        note.size = size.pack();
        note.charge(match size == ProofSize::HELD {
            true => nodes.saturating_mul(Self::HELD_WORTH),
            false => nodes,
        });
        self.put(note);
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Note {
        let mut notes = self.0[self.place(key)].0.iter();
        let found = notes.find(|note| note.key == key);
        found.copied().unwrap_or(Note::blank(key))
    }

    #[inline]
    pub(super) fn put(&mut self, note: Note) {
        let place = self.place(note.key);
        let slots = self.0[place].0.iter_mut();
        if let Some(slot) = slots.min_by_key(|old| (old.key != note.key, old.work)) {
            *slot = note;
        }
    }
}
