//! Which model of its game each oracle is searched with.

use super::defence::Defence;
use crate::endgames::EndgameOracle;
use crate::model::Plain;
use crate::oracle::Oracle;
use crate::stones::StoneOracle;
use damson_core::Game;
use damson_draughts::{Draughts, Layout};
use damson_fission::Fission;

/// An oracle for whose game a defence can be searched for.
pub(super) trait Defends<G: Game>: Oracle<G> + Sized {
    fn defence<'a>(&'a self, game: &'a G) -> Box<dyn Defence<G> + 'a> {
        Box::new(Plain { game, oracle: self })
    }
}

impl<L: Layout> Defends<Draughts<L>> for EndgameOracle<L> {}

impl Defends<Fission> for StoneOracle {
    fn defence<'a>(&'a self, game: &'a Fission) -> Box<dyn Defence<Fission> + 'a> {
        match self.bitboards() {
            Some(bitboards) => Box::new(bitboards),
            None => Box::new(Plain { game, oracle: self }),
        }
    }
}
