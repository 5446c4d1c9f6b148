//! Ends a game that both players call level.

use damson_core::Outcome;

/// Counts the latest plies on which the mover saw no lead for either side.
#[derive(Clone, Copy)]
pub(super) struct DrawAdjudicator {
    /// The move from which it may draw the game, if it may at all.
    from_move: Option<u16>,
    level_plies: usize,
}

impl DrawAdjudicator {
    /// The largest lead, in men, that counts as none.
    const LEVEL: f64 = 0.15;
    /// The moves in a row on which each player must call the game level.
    const MOVES: usize = 6;

    pub(super) fn new(from_move: Option<u16>) -> Self {
        Self {
            from_move,
            level_plies: 0,
        }
    }

    /// Hears the mover's score, in men. A player that gives none agrees to nothing.
    pub(super) fn hear(&mut self, score: Option<f64>) {
        let is_level = score.is_some_and(|men| men.abs() <= Self::LEVEL);
        self.level_plies = if is_level { self.level_plies + 1 } else { 0 };
    }

    /// The draw, if it is due after `plies` plies.
    pub(super) fn outcome(self, plies: usize) -> Option<Outcome> {
        let is_late = plies >= 2 * usize::from(self.from_move?);
        let reason = || format!("Both players scored it level for {} moves", Self::MOVES);
        (is_late && self.level_plies >= 2 * Self::MOVES).then(|| Outcome::new(None, reason()))
    }
}

#[cfg(test)]
mod tests {
    use super::DrawAdjudicator;

    #[test]
    fn it_needs_twelve_level_scores_in_a_row_and_its_move() {
        for doubt in [None, Some(0.16), Some(-0.16), Some(f64::NAN)] {
            let mut adjudicator = DrawAdjudicator::new(Some(20));
            for score in [&[Some(0.0); 11][..], &[doubt], &[Some(-0.15); 11]].concat() {
                adjudicator.hear(score);
                assert_eq!(adjudicator.outcome(40), None);
            }
            adjudicator.hear(Some(0.15));
            assert_eq!(adjudicator.outcome(39), None);
            assert_eq!(adjudicator.outcome(40).map(|draw| draw.winner), Some(None));
        }
    }
}
