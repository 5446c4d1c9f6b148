//! The result of a match.

use std::fmt;

/// The half-points that one player took from each pair of games, in each game.
pub(super) struct Standing(pub(super) Vec<[u8; 2]>);

impl Standing {
    pub(super) const LOSS: u8 = 0;
    pub(super) const DRAW: u8 = 1;
    pub(super) const WIN: u8 = 2;
    /// The standard errors to each side of a 95% interval.
    const CONFIDENCE: f64 = 1.96;

    fn pairs(&self) -> impl Iterator<Item = f64> {
        let share = |pair: &[u8; 2]| f64::from(pair[0] + pair[1]) / f64::from(2 * Self::WIN);
        self.0.iter().map(share)
    }

    /// The same with the other player's half-points, for each pair that `wanted` says so of.
    pub(super) fn exchanged(&self, wanted: impl Iterator<Item = bool>) -> Self {
        let pair = |(pair, is_wanted): (&[u8; 2], bool)| match is_wanted {
            true => pair.map(|points| Self::WIN - points),
            false => *pair,
        };
        Self(self.0.iter().zip(wanted).map(pair).collect())
    }

    /// The share of the points.
    pub(super) fn score(&self) -> f64 {
        self.pairs().sum::<f64>() / self.0.len() as f64
    }

    /// Half of the score's 95% interval. A pair counts as one trial, as its games share an opening.
    pub(super) fn error(&self) -> f64 {
        let (mean, count) = (self.score(), self.0.len() as f64);
        let squares: f64 = self.pairs().map(|pair| (pair - mean).powi(2)).sum();
        Self::CONFIDENCE * (squares / (count - 1.0).max(1.0) / count).sqrt()
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |result| self.0.iter().flatten().filter(|it| **it == result).count();
        let [wins, draws, losses] = [Self::WIN, Self::DRAW, Self::LOSS].map(count);
        let (score, error) = (100.0 * self.score(), 100.0 * self.error());
        write!(
            formatter,
            "+{wins} ={draws} -{losses}, {score:.1}% ± {error:.1}"
        )
    }
}

#[test]
fn a_standing_counts_games_and_takes_its_error_from_pairs() {
    assert_eq!(
        Standing(vec![[2, 0], [1, 1]]).to_string(),
        "+1 =2 -1, 50.0% ± 0.0"
    );
    assert_eq!(
        Standing(vec![[2, 2], [1, 1]]).to_string(),
        "+2 =2 -0, 75.0% ± 49.0"
    );
}

#[test]
fn exchanging_a_pair_gives_the_other_players_points() {
    let standing = Standing(vec![[2, 1], [2, 1]]).exchanged([true, false].into_iter());
    assert_eq!(standing.0, [[0, 1], [2, 1]]);
}
