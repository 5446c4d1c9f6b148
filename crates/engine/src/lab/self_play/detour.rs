//! Lessons from beside a game's line.
//!
//! A game holds only the moves that the network liked. One that learns from games alone forgets
//! why the others were bad, and those are what it mostly judges in a search.

use super::{Lesson, Player};
use crate::domains::Learner;
use damson_core::History;

impl Player<'_> {
    const DETOUR_MOVES: usize = 3;

    /// Learns from a few random moves, and takes them back.
    pub(super) fn make_detour<U: Learner>(&mut self, domain: &U, history: &mut History<U::Game>) {
        if Self::is_forced(domain, history) || history.recent_keys().len() > Self::LULL {
            return;
        }
        let plies = history.played().len();
        for _ in 0..Self::DETOUR_MOVES {
            self.stray(domain, history);
            let points = self.study(domain, history);
            if points.is_none_or(|points| points.abs() > Self::CARELESS) {
                history.rewind(plies);
            }
        }
        history.rewind(plies);
    }

    /// Plays a random move, and any captures that must follow.
    fn stray<U: Learner>(&mut self, domain: &U, history: &mut History<U::Game>) {
        while let Some(chosen) = self.random.choice(history.legal_moves()) {
            history.play(chosen);
            if !Self::is_forced(domain, history) {
                break;
            }
        }
    }

    /// Makes a lesson of a short search's points, and returns them unless the game is over.
    fn study<U: Learner>(&mut self, domain: &U, history: &History<U::Game>) -> Option<i32> {
        let (chosen, value) = self.think(domain, history, self.nodes.div_ceil(2))?;
        let lesson = self
            .seen(domain, history, chosen)
            .map(|(sight, points)| Lesson {
                sight,
                points,
                target: Self::chances(value),
            });
        self.lessons.extend(lesson);
        Some(value.points())
    }
}
