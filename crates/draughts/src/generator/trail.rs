//! What listens to the capture walker.

use crate::rules::Haul;
use crate::{Bits, Move};

/// Follows the walker from hop to hop. Squares are bit indices.
pub(super) trait Trail<B: Bits> {
    /// Whether to try every square on which a flying king can land between two victims on one
    /// diagonal. They all make the same move, so only paths need them.
    const EVERY_LANDING: bool;

    /// Whether it wants every path of a move, and not just one or more.
    #[inline(always)]
    fn wants_every_path(&self) -> bool {
        true
    }

    /// The pieces whose capture is worth following. Another's still forbids stopping short of it.
    #[inline(always)]
    fn prey(&self) -> B {
        !B::NONE
    }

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

/// Shows each path to `visit`, which copies those that it wants: there can be a million.
pub(super) struct Recorder<B, F> {
    prey: B,
    /// It lends its hops to each route in turn.
    hops: Vec<(u32, u32)>,
    visit: F,
}

impl<B, F> Recorder<B, F> {
    pub(super) fn new(prey: B, visit: F) -> Self {
        let hops = Vec::new();
        Self { prey, hops, visit }
    }
}

impl<B: Bits, F: FnMut(&Route<B>)> Trail<B> for Recorder<B, F> {
    const EVERY_LANDING: bool = true;

    fn prey(&self) -> B {
        self.prey
    }

    fn enter(&mut self, victim: B, landing: u32) {
        self.hops.push((victim.first(), landing));
    }

    fn leave(&mut self) {
        self.hops.pop();
    }

    fn finish(&mut self, capture: Move<B>, haul: Haul) {
        let route = Route {
            capture,
            haul,
            hops: std::mem::take(&mut self.hops),
        };
        (self.visit)(&route);
        self.hops = route.hops;
    }
}
