//! Ends a game that both players call level.

use damson_core::Outcome;
use damson_engine::Score;
use damson_text::message;

/// Counts the latest plies on which the mover saw no lead for either side.
pub(crate) struct DrawAdjudicator {
    /// The move from which it may draw the game, if it may at all.
    from_move: Option<u16>,
    level_plies: usize,
}

impl DrawAdjudicator {
    /// The largest lead, in points, that counts as none.
    const LEVEL: u32 = 15;
    /// The moves in a row on which each player must call the game level.
    const MOVES: usize = 6;

    pub(crate) fn new(from_move: Option<u16>) -> Self {
        Self {
            from_move,
            level_plies: 0,
        }
    }

    /// Hears the mover's score. A player that gives none agrees to nothing.
    pub(crate) fn hear(&mut self, score: Option<Score>) {
        let is_level = matches!(score, Some(Score::Points(it)) if it.unsigned_abs() <= Self::LEVEL);
        self.level_plies = if is_level { self.level_plies + 1 } else { 0 };
    }

    /// The draw, if it is due after `plies` plies.
    pub(crate) fn outcome(&self, plies: usize) -> Option<Outcome> {
        let is_late = plies >= 2 * usize::from(self.from_move?);
        let reason = || message!("arena-level", moves = Self::MOVES);
        (is_late && self.level_plies >= 2 * Self::MOVES).then(|| Outcome::new(None, reason()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_needs_twelve_level_scores_in_a_row_and_its_move() {
        let points = |points| Some(Score::Points(points));
        for doubt in [None, points(16), points(-16), Some(Score::WinsIn(9))] {
            let mut adjudicator = DrawAdjudicator::new(Some(20));
            for score in [&[points(0); 11][..], &[doubt], &[points(-15); 11]].concat() {
                adjudicator.hear(score);
                assert_eq!(adjudicator.outcome(40), None);
            }
            adjudicator.hear(points(15));
            assert_eq!(adjudicator.outcome(39), None);
            assert_eq!(adjudicator.outcome(40).map(|draw| draw.winner), Some(None));
        }
    }
}
