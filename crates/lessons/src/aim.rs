//! What a lesson asks for, and why a try falls short of it.

use damson_core::{GameState, Side, Square, Turn};
use damson_text::Worded;

/// What a lesson asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// End the move on a star.
    Star,
    /// Capture so many pieces.
    Jump(usize),
    /// Blow up so many of the other side's stones, and lose only the mover.
    Blast(usize),
    /// Move where nothing can be captured.
    Safe,
    /// Take more than is lost, in two moves.
    Gain,
    Win,
    /// Have the reply capture all that one has.
    GiveAway,
    Draw,
}

/// A position that a lesson has come to.
pub(crate) struct Trial<'a> {
    pub(crate) start: &'a GameState,
    pub(crate) stars: &'a [Square],
    pub(crate) game: &'a GameState,
    pub(crate) last: &'a Turn,
}

/// Why a legal move is not what was asked for.
#[derive(Worded)]
#[worded("miss")]
pub(crate) enum Miss {
    Star,
    NoCapture,
    Stopped,
    FarRow,
    Unsafe,
    NoGain,
    Kept,
    GoesOn,
    Lost,
    NoBlast,
    SmallBlast,
    OwnStone,
}

impl Aim {
    /// The moves of both sides within which it must be reached.
    pub(crate) fn plies(self) -> usize {
        match self {
            Self::Gain => 3,
            Self::GiveAway => 2,
            Self::Star | Self::Jump(_) | Self::Blast(_) | Self::Safe | Self::Win | Self::Draw => 1,
        }
    }

    pub(crate) fn ends_game(self) -> bool {
        matches!(self, Self::Win | Self::GiveAway | Self::Draw)
    }

    pub(crate) fn is_reached(self, trial: &Trial) -> bool {
        let [lost, taken] = trial.losses();
        match self {
            Self::Star => trial.stars.contains(&trial.last.path.end()),
            Self::Jump(count) => taken >= count,
            Self::Blast(count) => taken >= count && lost == 1,
            Self::Safe => trial.capture().is_none(),
            Self::Gain => taken > lost,
            Self::Win | Self::GiveAway => trial.winner() == Some(Some(Side::First)),
            Self::Draw => trial.winner() == Some(None),
        }
    }

    /// Why it can no longer be reached after the learner's move of `trial`.
    pub(crate) fn miss(self, trial: &Trial) -> Miss {
        let [lost, taken] = trial.losses();
        match self {
            _ if trial.winner() == Some(Some(Side::Second)) => Miss::Lost,
            Self::Star | Self::Win if trial.has_stars_on_far_row() => Miss::FarRow,
            Self::Star => Miss::Star,
            Self::Gain if trial.game.plies() == 1 => Miss::NoGain,
            Self::Jump(_) | Self::Gain if taken == 0 => Miss::NoCapture,
            Self::Jump(_) | Self::Gain => Miss::Stopped,
            Self::Blast(_) if taken == 0 => Miss::NoBlast,
            Self::Blast(_) if lost > 1 => Miss::OwnStone,
            Self::Blast(_) => Miss::SmallBlast,
            Self::Safe => Miss::Unsafe,
            Self::GiveAway => Miss::Kept,
            Self::Win | Self::Draw => Miss::GoesOn,
        }
    }
}

impl Trial<'_> {
    /// A capture that the side to move has.
    pub(crate) fn capture(&self) -> Option<Turn> {
        self.game.legal_turns().into_iter().find(Turn::captures)
    }

    /// The pieces that each side has lost.
    fn losses(&self) -> [usize; 2] {
        let (before, now) = (self.start.board(), self.game.board());
        Side::BOTH.map(|side| {
            let [had, has] = [&before, &now].map(|it| it.pieces().filter(|it| it.1.side == side));
            had.count() - has.count()
        })
    }

    /// Who has won, if the game is over.
    fn winner(&self) -> Option<Option<Side>> {
        self.game.outcome().map(|it| it.winner)
    }

    fn has_stars_on_far_row(&self) -> bool {
        self.start.profile().has_jumps() && self.stars.iter().any(|star| star.row == 0)
    }
}
