//! The search of one position's moves as it goes, and how much the next of them deserves.

use super::Tuning;
use super::value::{Value, Window};

pub(super) struct Node {
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) window: Window,
    /// Its evaluation, if that is to be trusted.
    pub(super) static_eval: Option<Value>,
    pub(super) best: Value,
    /// The index of the move that last raised alpha.
    pub(super) best_move: Option<usize>,
    /// The labels of the first moves tried.
    pub(super) labels: [u32; Node::LABELS],
    pub(super) tried: usize,
}

impl Node {
    const LABELS: usize = 16;

    #[inline(always)]
    pub(super) fn new(ply: usize, depth: i32, window: Window, static_eval: Option<Value>) -> Self {
        Self {
            ply,
            depth,
            window,
            static_eval,
            best: Value::LOWEST,
            best_move: None,
            labels: [0; Self::LABELS],
            tried: 0,
        }
    }

    /// A bound above the window, if the evaluation is too far above it for a search to close the gap.
    #[inline(always)]
    pub(super) fn standing_value(&self, tuning: &Tuning) -> Option<Value> {
        let value = self.static_eval?.plus(-tuning.futility_margin * self.depth);
        (value >= self.window.beta && self.depth <= tuning.futility_depth).then_some(value)
    }

    /// Whether a shallower search has a fair chance of standing in for this one.
    #[inline(always)]
    pub(super) fn deserves_probcut(&self, tuning: &Tuning) -> bool {
        let is_far = |it: Value| it.plus(tuning.probcut_reach) < self.window.beta;
        self.depth >= tuning.probcut_depth && !self.static_eval.is_some_and(is_far)
    }

    /// The plies to take off the next move, if it gains nothing at once.
    #[inline(always)]
    pub(super) fn reduction(&self, tuning: &Tuning) -> i32 {
        let after = |moves: i32| i32::from(self.tried as i32 >= moves);
        let is_behind = |it: Value| it.plus(tuning.behind) < self.window.alpha;
        let for_lag = i32::from(self.static_eval.is_some_and(is_behind));
        if self.depth < tuning.reduction_depth {
            0
        } else if self.window.is_open() {
            for_lag + after(tuning.open_late)
        } else {
            let for_depth = i32::from(self.depth >= tuning.deep) * after(tuning.late + 1);
            for_lag + for_depth + after(tuning.late) + after(tuning.later)
        }
    }

    /// A value that the next move is taken to have unsearched, if it offers and threatens nothing.
    /// It is an estimate, so a position is never proved lost by a move that was dropped.
    #[inline(always)]
    pub(super) fn futility_value(&self, tuning: &Tuning) -> Option<Value> {
        let is_shallow = self.depth <= tuning.drop_depth && !self.window.is_open();
        let is_late = self.tried as i32 >= tuning.kept + self.depth;
        (self.static_eval).filter(|it| is_shallow && is_late && *it <= self.window.alpha)
    }
}
