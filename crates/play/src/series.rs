//! Games that follow one another.

use damson_core::Outcome;
use damson_record::Tags;

/// How the next game differs from the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    /// In no way.
    Same,
    /// The players exchange colours.
    Swap,
    /// The computer is one level stronger.
    Harder,
    /// The computer is one level weaker.
    Easier,
}

/// The running score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// The wins of whoever has each side in the present game.
    pub wins: [u32; 2],
    /// The draws.
    pub draws: u32,
}

impl Series {
    /// The tag in which a game of the library keeps the score of the games before it.
    pub const TAG: &'static str = "DamsonSeries";

    /// The score that `tags` give, or else that of no games.
    pub fn of(tags: &Tags) -> Self {
        let counts = tags.get(Self::TAG).unwrap_or_default().split(' ');
        let counts: Option<Vec<u32>> = counts.map(|count| count.parse().ok()).collect();
        let counts = counts.and_then(|it| <[u32; 3]>::try_from(it).ok());
        counts.map(Self::from).unwrap_or_default()
    }

    /// It as the value of that tag, unless it has no games.
    pub fn tag(self) -> Option<String> {
        let [first, second, draws] = self.into();
        (self.games() > 0).then(|| format!("{first} {second} {draws}"))
    }

    pub(crate) fn games(self) -> u64 {
        <[u32; 3]>::from(self).map(u64::from).iter().sum()
    }

    /// The score after one more game, if that has an `outcome`.
    #[must_use]
    pub fn after(mut self, outcome: Option<&Outcome>) -> Self {
        let count = match outcome.map(|outcome| outcome.winner) {
            Some(Some(side)) => &mut self.wins[side.index()],
            Some(None) => &mut self.draws,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// As files have it: each side's wins, and then the draws.
impl From<[u32; 3]> for Series {
    fn from([first, second, draws]: [u32; 3]) -> Self {
        let wins = [first, second];
        Self { wins, draws }
    }
}

impl From<Series> for [u32; 3] {
    fn from(Series { wins, draws }: Series) -> Self {
        [wins[0], wins[1], draws]
    }
}
