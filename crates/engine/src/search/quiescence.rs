//! Plays out the captures at the end of a line, so that only calm positions are evaluated.

use super::domain::{SearchDomain, Tension};
use super::order::HistoryTable;
use super::value::{Value, Window};
use super::walker::Walker;

impl<U: SearchDomain> Walker<'_, U> {
    /// The value of the position at `ply`, where the search's depth has run out.
    #[inline(never)]
    pub(super) fn horizon(&mut self, ply: usize, window: Window) -> Value {
        if self.search.manner.short_sighted {
            return self.estimate(ply);
        }
        let position = self.position(ply);
        match self.domain.tension(position) {
            Tension::Calm if self.tuning.parry > 0 && self.domain.is_threatened(position) => {
                self.parry(ply, window)
            }
            Tension::Calm => self.estimate(ply),
            tension => self.exchange(ply, 0, window, tension),
        }
    }

    /// The value of the position at `ply`, which is `past` plies into an exchange.
    #[inline(always)]
    pub(super) fn quiesce(&mut self, ply: usize, past: i32, window: Window) -> Value {
        match self.domain.tension(self.position(ply)) {
            Tension::Calm => self.estimate(ply),
            tension => self.exchange(ply, past, window, tension),
        }
    }

    fn exchange(&mut self, ply: usize, past: i32, window: Window, tension: Tension) -> Value {
        let is_forced = tension == Tension::Forced;
        let (mut best, width) = match is_forced {
            true => (Value::LOWEST, i32::MAX),
            false => (self.estimate(ply), self.tuning.optional_width),
        };
        if !is_forced && (best >= window.beta || past >= self.tuning.optional_plies) {
            return best;
        }
        self.enqueue_captures(ply);
        for _ in 0..width {
            let next = self.frames[ply].queue.pop();
            let next = next.filter(|(_, promise)| is_forced || HistoryTable::gains(*promise));
            if next.is_none_or(|(index, _)| self.try_capture(ply, index, past, window, &mut best)) {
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
        let value = match self.descend(ply, chosen) {
            Some(value) => value,
            None => -self.quiesce(ply + 1, past + 1, -Window { alpha, ..window }),
        };
        if value > alpha && window.is_open() {
            self.adopt_line(ply, chosen);
        }
        *best = value.max(*best);
        value >= window.beta || self.halted
    }
}
