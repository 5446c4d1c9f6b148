//! Searches the games of one volume.

use crate::format::{Block, Facts, values};
use crate::period::Fit;
use crate::search::{Reading, Sighting};
use crate::trail::Trail;
use crate::volume::Volume;
use crate::{Hit, Match, Scope, Search};
use std::collections::HashMap;
use std::io;

/// It reads the trails of only those batches in which the tags and the position leave a game.
pub(crate) struct Sieve<'a> {
    volume: &'a Volume,
    search: &'a Search<'a>,
    /// One for each of the volume's variants.
    readings: Vec<Option<&'a Reading>>,
    /// For each game that has the position, the moves after which it first does.
    reached: HashMap<usize, usize>,
}

/// A game that lacks at most the pattern.
struct Candidate<'a> {
    game: usize,
    reading: &'a Reading,
    fit: Fit,
}

/// A game that matches, unless its date is unsure.
pub(crate) type Catch = (Hit, Match, Fit);

impl<'a> Sieve<'a> {
    /// What `search`, which must be prepared for the variants of `volume`, finds there.
    pub(crate) fn run(volume: &'a Volume, search: &'a Search) -> io::Result<Vec<Catch>> {
        let variants = volume.contents.variants.iter();
        let mut sieve = Self {
            volume,
            search,
            readings: variants.map(|(kind, _)| search.reading(kind)).collect(),
            reached: HashMap::new(),
        };
        sieve.look_up_positions()?;
        let mut catches = Vec::new();
        for segment in 0..volume.contents.segments.len() {
            let candidates = sieve.candidates(segment)?;
            for batch in candidates.chunk_by(|a, b| a.game / Block::BATCH == b.game / Block::BATCH)
            {
                sieve.follow(batch, &mut catches)?;
            }
        }
        Ok(catches)
    }

    fn look_up_positions(&mut self) -> io::Result<()> {
        for position in self.readings.iter().flatten().flat_map(|it| &it.positions) {
            for hit in self.volume.find(position, &Scope::default())?.hits {
                let plies = self.reached.entry(hit.game).or_insert(hit.plies);
                *plies = hit.plies.min(*plies);
            }
        }
        Ok(())
    }

    fn candidates(&self, segment: usize) -> io::Result<Vec<Candidate<'a>>> {
        let first_game = self.volume.contents.segments[segment].first_game;
        let refused = self.volume.refused(segment, &self.search.players)?;
        let (bytes, mut candidates) = (self.volume.get(Block::Facts(segment))?, Vec::new());
        for (place, entry) in values::<(usize, Facts)>(&bytes).enumerate() {
            let (variant, facts) = entry?;
            if refused.get(place) != Some(&true) {
                candidates.extend(self.candidate(first_game + place, variant, &facts));
            }
        }
        Ok(candidates)
    }

    fn candidate(&self, game: usize, variant: usize, facts: &Facts) -> Option<Candidate<'a>> {
        let reading = (*self.readings.get(variant)?)?;
        if !reading.allows(self.reached.get(&game).copied()) {
            return None;
        }
        let fit = self.search.fit(facts, reading.ending);
        (fit != Fit::No).then_some(Candidate { game, reading, fit })
    }

    fn follow(&self, batch: &[Candidate], catches: &mut Vec<Catch>) -> io::Result<()> {
        let bytes = self
            .volume
            .get(Block::Trails(batch[0].game / Block::BATCH))?;
        let trails: Vec<Trail> = values(&bytes).collect::<io::Result<_>>()?;
        for Candidate { game, reading, fit } in batch {
            let trail = trails.get(game % Block::BATCH);
            let trail = trail.ok_or(io::ErrorKind::InvalidData)?;
            let sighting = reading.sight(trail, self.reached.get(game).copied())?;
            if let Some(Sighting { plies, place }) = sighting {
                catches.push((self.volume.hit(*game, plies), Match { place }, *fit));
            }
        }
        Ok(())
    }
}
