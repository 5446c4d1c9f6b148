//! What listens to the capture walker.

use crate::rules::Haul;
use crate::{Bits, Move};

/// Follows the walker from hop to hop. Squares are bit indices.
pub(super) trait Trail<B> {
    /// Whether to try every square on which a flying king can land between two victims on one
    /// diagonal. They all make the same move, so only paths need them.
    const EVERY_LANDING: bool;

    /// The piece has jumped `victim` and stands on `landing`.
    fn enter(&mut self, _victim: B, _landing: u32) {}

    /// The last hop is taken back.
    fn leave(&mut self) {}

    /// The capture may end here, as `capture`.
    fn finish(&mut self, capture: Move<B>, haul: Haul);
}

/// One path of a capture.
#[derive(Clone, Debug)]
pub(crate) struct Route<B> {
    pub(crate) capture: Move<B>,
    pub(crate) haul: Haul,
    /// The victim and the landing square of each hop.
    pub(crate) hops: Vec<(u32, u32)>,
}

/// Keeps every path.
pub(super) struct Recorder<B> {
    hops: Vec<(u32, u32)>,
    pub(super) routes: Vec<Route<B>>,
}

impl<B> Default for Recorder<B> {
    fn default() -> Self {
        let (hops, routes) = (Vec::new(), Vec::new());
        Self { hops, routes }
    }
}

impl<B: Bits> Trail<B> for Recorder<B> {
    const EVERY_LANDING: bool = true;

    fn enter(&mut self, victim: B, landing: u32) {
        self.hops.push((victim.first(), landing));
    }

    fn leave(&mut self) {
        self.hops.pop();
    }

    fn finish(&mut self, capture: Move<B>, haul: Haul) {
        let hops = self.hops.clone();
        self.routes.push(Route {
            capture,
            haul,
            hops,
        });
    }
}
