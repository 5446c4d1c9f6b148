//! One person's place at a game.

use crate::coaching::Coaching;
use crate::doubt::Doubt;
use crate::referee::Referee;
use damson_core::Side;

/// What a viewer may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Acts for everyone, as when the players share one screen.
    Both,
    /// Plays this side.
    Player(Side),
    /// Only looks.
    Watcher,
}

impl Seat {
    /// The one side that it plays.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Player(side) => Some(side),
            Self::Both | Self::Watcher => None,
        }
    }
}

/// How a game is being looked at. A record does not keep this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// See [`View::is_flipped`](crate::View::is_flipped).
    pub is_flipped: bool,
    /// See [`View::is_analysing`](crate::View::is_analysing).
    pub is_analysing: bool,
    /// Whether it was opened to be analysed, so that moves after its last one go on its main line.
    pub is_study: bool,
}

/// A seat, with a board of its own. It belongs to one [`LiveGame`](crate::LiveGame), and
/// another game needs a new one.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub(crate) seat: Seat,
    /// At the position on the board, unless that is the game's.
    pub(crate) browsing: Option<Referee>,
    pub(crate) viewpoint: Viewpoint,
    pub(crate) coaching: Coaching,
    /// Their move, while the coach holds it.
    pub(crate) doubt: Option<Doubt>,
}

impl Viewer {
    /// One who follows the game as it stands, with their own side at the bottom.
    pub fn new(seat: Seat) -> Self {
        let viewer = Self {
            seat,
            browsing: None,
            viewpoint: Viewpoint::default(),
            coaching: Coaching::default(),
            doubt: None,
        };
        viewer.facing(seat.side().unwrap_or(Side::First))
    }

    /// What they may do.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The same, with `side` at the bottom.
    #[must_use]
    pub fn facing(mut self, side: Side) -> Self {
        self.viewpoint.is_flipped = side == Side::Second;
        self
    }
}
