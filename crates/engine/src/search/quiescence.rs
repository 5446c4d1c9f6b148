//! Plays out the captures at the end of a line, so that only calm positions are evaluated.

use super::domain::{SearchDomain, Tension, Threats};
use super::order::HistoryTable;
use super::search_thread::SearchThread;
use super::value::{Value, Window};

impl<U: SearchDomain> SearchThread<'_, U> {
    /// The value of the position at `ply`, where the search's depth has run out.
    #[inline(never)]
    pub(super) fn horizon(&mut self, threats: Threats, ply: usize, window: Window) -> Value {
        if self.search.manner.short_sighted {
            return self.evaluate(ply);
        }
        match threats.tension {
            Tension::Calm if self.tuning.parry > 0 && threats.is_threatened => {
                self.answer_threat(ply, window)
            }
            Tension::Calm => self.evaluate(ply),
            tension => self.exchange(ply, 0, window, tension == Tension::Forced),
        }
    }

    /// The value of the position at `ply`, which is `past` plies into an exchange.
    #[inline(always)]
    pub(super) fn quiesce(&mut self, ply: usize, past: i32, window: Window) -> Value {
        match self.domain.threats(self.position(ply)).tension {
            Tension::Calm => self.evaluate(ply),
            tension => self.exchange(ply, past, window, tension == Tension::Forced),
        }
    }

    fn exchange(&mut self, ply: usize, past: i32, window: Window, is_forced: bool) -> Value {
        let (mut best, mut width) = (Value::LOWEST, i32::MAX);
        if !is_forced {
            (best, width) = (self.evaluate(ply), self.tuning.optional_width);
            if best >= window.beta || past >= self.tuning.optional_plies {
                return best;
            }
        }
        self.enqueue_captures(ply);
        for _ in 0..width {
            let Some((index, score)) = self.frames[ply].queue.pop() else {
                break;
            };
            let is_wanted = is_forced || HistoryTable::gains(score);
            if !is_wanted || self.try_capture(ply, index, past, window, &mut best) {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn enqueue_captures(&mut self, ply: usize) {
        let frame = &mut self.frames[ply];
        self.domain.captures(&frame.position, &mut frame.moves);
        self.pay_for_moves(ply);
        self.enqueue(ply);
    }

    /// Searches one capture to improve on `best`, and returns whether that ends the exchange.
    #[inline(always)]
    fn try_capture(
        &mut self,
        ply: usize,
        index: usize,
        past: i32,
        window: Window,
        best: &mut Value,
    ) -> bool {
        let chosen = self.frames[ply].moves[index];
        let alpha = window.alpha.max(*best);
        let value = match self.make_move(ply, chosen) {
            Some(value) => value,
            None => -self.quiesce(ply + 1, past + 1, -Window { alpha, ..window }),
        };
        if value > alpha && window.is_open() {
            self.update_pv(ply, chosen);
        }
        *best = value.max(*best);
        value >= window.beta || self.halted
    }
}
