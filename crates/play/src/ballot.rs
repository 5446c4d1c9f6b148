//! The three-move openings of english tournament play.

use damson_core::{GameState, SetupError};
use damson_record::Tags;
use damson_text::message;
use std::fmt;

/// One of the openings that tournaments draw lots for. It displays as its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballot {
    first_two: &'static str,
    third: &'static str,
}

impl Ballot {
    /// The one rule set that has a ballot.
    pub const RULES: &'static str = "english";
    /// The tag that holds the moves of a game's ballot.
    pub(crate) const TAG: &'static str = "Ballot";
    const COUNT: u64 = 156;
    /// How far apart successive openings are in the deck. It shares no factor with their number, so
    /// a series meets them all.
    const STRIDE: u64 = 97;
    /// The American Checker Federation's deck: the first two moves, and each third that is allowed.
    const DECK: [(&'static str, &'static str); 46] = [
        ("9-13 21-17", "5-9 6-9"),
        ("9-13 22-17", "13x22"),
        ("9-13 22-18", "6-9 10-14 10-15 11-15 11-16 12-16"),
        ("9-13 23-18", "5-9 6-9 10-15 11-15 11-16 12-16"),
        ("9-13 23-19", "5-9 6-9 10-14 10-15 11-16"),
        ("9-13 24-19", "5-9 6-9 10-14 11-15 11-16"),
        ("9-13 24-20", "5-9 6-9 10-14 10-15 11-15 11-16"),
        ("9-14 22-17", "5-9 6-9 11-15 11-16"),
        ("9-14 22-18", "5-9 10-15 11-15 11-16"),
        ("9-14 23-18", "14x23"),
        ("9-14 23-19", "5-9 11-16 14-18"),
        ("9-14 24-19", "5-9 11-15 11-16"),
        ("9-14 24-20", "5-9 10-15 11-15 11-16"),
        ("10-14 22-17", "7-10 9-13 11-15 11-16 14-18"),
        ("10-14 22-18", "6-10 7-10 11-15 11-16 12-16"),
        ("10-14 23-18", "14x23"),
        ("10-14 23-19", "6-10 7-10 11-15 11-16 14-18"),
        ("10-14 24-19", "6-10 7-10 11-16 14-18"),
        ("10-14 24-20", "6-10 7-10 11-15 11-16 14-18"),
        ("10-15 21-17", "6-10 7-10 9-13 11-16 15-18"),
        ("10-15 22-17", "6-10 7-10 9-13 11-16 15-19"),
        ("10-15 22-18", "15x22"),
        ("10-15 23-18", "6-10 7-10 9-14 11-16 12-16"),
        ("10-15 23-19", "6-10 7-10 11-16"),
        ("10-15 24-19", "15x24"),
        ("10-15 24-20", "6-10 7-10 15-19"),
        ("11-15 21-17", "8-11 9-13 9-14 15-19"),
        ("11-15 22-17", "8-11 9-13 15-18 15-19"),
        ("11-15 22-18", "15x22"),
        ("11-15 23-18", "8-11 9-14 10-14 12-16 15-19"),
        ("11-15 23-19", "8-11 9-13 9-14"),
        ("11-15 24-19", "15x24"),
        ("11-15 24-20", "8-11 12-16 15-18"),
        ("11-16 21-17", "7-11 8-11 9-13 9-14 16-20"),
        ("11-16 22-17", "7-11 8-11 9-13 16-20"),
        ("11-16 22-18", "7-11 8-11 16-19 16-20"),
        ("11-16 23-18", "7-11 8-11 9-14 10-14 16-20"),
        ("11-16 23-19", "16x23"),
        ("11-16 24-19", "7-11 8-11 16-20"),
        ("11-16 24-20", "7-11 16-19"),
        ("12-16 21-17", "9-13 9-14 16-19 16-20"),
        ("12-16 22-17", "16-19 16-20"),
        ("12-16 22-18", "16-19 16-20"),
        ("12-16 23-18", "16-19 16-20"),
        ("12-16 24-19", "16-20"),
        ("12-16 24-20", "8-12 10-15"),
    ];

    /// Every opening.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::DECK.into_iter().flat_map(|(first_two, thirds)| {
            thirds
                .split(' ')
                .map(move |third| Self { first_two, third })
        })
    }

    /// The opening that `lot`, which may be any number, falls on.
    #[expect(clippy::missing_panics_doc, reason = "a test counts the deck")]
    pub fn drawn(lot: u64) -> Self {
        let place = lot % Self::COUNT * Self::STRIDE % Self::COUNT;
        Self::all()
            .nth(place as usize)
            .expect("a place in the deck")
    }

    /// That of a record's `tags`.
    pub fn of(tags: &Tags) -> Option<Self> {
        let moves = tags.get(Self::TAG)?;
        Self::all().find(|ballot| ballot.to_string() == moves)
    }

    /// The next opening of a series.
    pub(crate) fn next(self) -> Self {
        let lot = (0..Self::COUNT).find(|lot| Self::drawn(*lot) == self);
        Self::drawn(lot.unwrap_or_default() + 1)
    }

    /// `start` after its moves.
    ///
    /// # Errors
    ///
    /// Unless `start` is the usual start of english.
    pub fn play(self, start: &GameState) -> Result<GameState, SetupError> {
        let (profile, mut game) = (start.profile(), start.clone());
        let unfit = || SetupError::new(message!("ballot-unfit"));
        let is_usual = profile.rules == Self::RULES && start.custom_start().is_none();
        is_usual.then_some(()).ok_or_else(unfit)?;
        for text in self.first_two.split(' ').chain([self.third]) {
            let (path, _) = profile.read_path(text).map_err(|_| unfit())?;
            game.play(&path).map_err(|_| unfit())?;
        }
        Ok(game)
    }
}

impl fmt::Display for Ballot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.first_two, self.third)
    }
}

#[cfg(test)]
mod tests {
    use super::Ballot;
    use damson_core::{Family, Request};
    use std::collections::HashSet;

    #[test]
    fn a_series_meets_156_different_positions() {
        let english = Request::new(Some("english"), None, None);
        let start = damson_draughts::Checkers.open(&english).unwrap();
        let series = std::iter::successors(Some(Ballot::drawn(u64::MAX)), |it| Some(it.next()));
        let keys = series.take(156).map(|it| it.play(&start).unwrap().key());
        assert_eq!(keys.collect::<HashSet<_>>().len(), 156);
        assert_eq!(Ballot::all().count(), 156);
    }
}
