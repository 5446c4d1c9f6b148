//! What a solver is asked to do.

use crate::Appraisal;
use damson_core::Side;
use damson_engine::Score;

/// What a solver is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win.
    Win,
    /// Draw.
    Hold,
    /// Find one move that is about as good as the best.
    Best,
}

impl Goal {
    /// The chances that a move must not lose, as a review would call it an inaccuracy.
    const TOLERANCE: f64 = 0.09;
    /// The points that it may lose, which count where the chances are too lopsided to tell.
    const HALF_A_PIECE: i32 = Score::PIECE / 2;
    /// With this score the solver wins, or holds, however much better the best move was.
    const AMPLE: [Score; 2] = [Score::Points(150), Score::Points(-25)];

    /// Whether a move of `solver`'s will do, from the appraisals `before` and `after` it.
    pub fn accepts(self, solver: Side, before: &Appraisal, after: &Appraisal) -> bool {
        let (best, kept) = (before.score_of(solver), after.score_of(solver));
        let reaches = |ample: Score| kept.chances() >= ample.chances();
        match self {
            Self::Win | Self::Hold if after.is_exact => !self.is_ruled_out(solver, after),
            Self::Win => reaches(Self::AMPLE[0]) || Self::is_close(best, kept),
            Self::Hold => reaches(Self::AMPLE[1]) || Self::is_close(best, kept),
            Self::Best => Self::is_close(best, kept),
        }
    }

    /// Whether `appraisal` proves that `solver` cannot reach it.
    pub fn is_ruled_out(self, solver: Side, appraisal: &Appraisal) -> bool {
        match (self, appraisal.score_of(solver)) {
            (Self::Best, _) | (_, Score::WinsIn(_)) | (Self::Hold, Score::Points(_)) => false,
            (Self::Win | Self::Hold, Score::LosesIn(_)) => true,
            (Self::Win, Score::Points(_)) => appraisal.is_exact,
        }
    }

    fn is_close(best: Score, kept: Score) -> bool {
        let drops_piece = match (best, kept) {
            (Score::Points(best), Score::Points(kept)) => best - kept >= Self::HALF_A_PIECE,
            (Score::Points(_), Score::LosesIn(_)) => true,
            (Score::WinsIn(_) | Score::LosesIn(_), _) | (_, Score::WinsIn(_)) => false,
        };
        best.chances() - kept.chances() < Self::TOLERANCE && !drops_piece
    }
}
