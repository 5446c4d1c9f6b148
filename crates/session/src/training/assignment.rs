//! What goes on the board next.

use crate::open_game::OpenGame;
use damson_play::Controller;

pub(super) enum Assignment {
    Drill(Box<Controller>),
    /// A game of the library, to be reviewed for its mistakes.
    Review(Box<OpenGame>),
}

impl From<Controller> for Assignment {
    fn from(drill: Controller) -> Self {
        Self::Drill(Box::new(drill))
    }
}
