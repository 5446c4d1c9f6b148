//! Which of the root's drawing moves leave an opponent most ways to go wrong.
//!
//! That opponent sees a ply or two, and plays one of the replies that then seem best. Deeper and
//! deeper searches find those of them that lose. A reply that trades pieces off counts against the
//! move, since the chances to come go with the pieces.

use super::domain::{Move, SearchDomain};
use super::search_thread::SearchThread;
use super::value::{Value, Window};
use damson_core::Game;
use std::cmp::Reverse;

/// A reply that the opponent may well play.
struct Reply<M> {
    chosen: M,
    /// How tempting it is, beside the other replies to the same move.
    appeal: f32,
    /// What it adds to our chance of a win.
    gain: f32,
    /// Whether it needs no more search.
    is_settled: bool,
}

/// A move of the root that has not been seen to lose.
struct Try<M> {
    chosen: M,
    /// The plies that the opponent is taken to see after it.
    sight: i32,
    replies: Vec<Reply<M>>,
}

impl<M> Try<M> {
    /// What it is expected to add to our chance of a win.
    fn expected_gain(&self) -> f32 {
        let gains: f32 = self.replies.iter().map(|it| it.appeal * it.gain).sum();
        let appeals: f32 = self.replies.iter().map(|it| it.appeal).sum();
        gains / appeals.max(f32::MIN_POSITIVE)
    }

    /// That as a whole number, which can be sorted by.
    fn rank(&self) -> i64 {
        (f64::from(self.expected_gain()) * f64::from(u32::MAX)) as i64
    }
}

/// A search for traps, from a root whose `value` is about level.
pub(super) struct Pressure<'a, 'b, U: SearchDomain> {
    pub(super) thread: &'b mut SearchThread<'a, U>,
    pub(super) value: Value,
}

impl<U: SearchDomain> Pressure<'_, '_, U> {
    /// The points by which a value must fall for a move to have lost a piece.
    pub(super) const SLIP: i32 = 60;
    /// The work grows with the cube of the moves, so it is not tried with more.
    pub(super) const MOST_MOVES: usize = 150;
    /// The share of a search's limit at which it ends. The rest goes on seeing that the move is safe.
    const LAST_SHARE: f64 = 0.55;
    /// With more replies than this, the opponent sees one ply and not two.
    const CROWD: usize = 40;
    /// A reply that seems worse by this many points is e times less likely to be played,
    const TASTE: f32 = 4.0;
    /// and one that seems worse than the best by this many is never played.
    const DISTASTE: i32 = 12;
    /// The chance that the opponent overlooks a loss that is only one ply out of sight.
    const OVERSIGHT: f32 = 0.5;
    /// The chance of a win that goes with each piece that is traded off.
    const CHANCE_IN_PIECE: f32 = 0.015;
    const SHALLOWEST: i32 = 2;
    const DEEPEST: i32 = 12;
    /// From this depth on, each looks into half as many moves as the last, down to a few.
    const THINNING_DEPTH: i32 = 5;
    const FEWEST_TRIES: usize = 4;

    /// Those of `moves` that seem to keep the value, the most promising first.
    pub(super) fn order(mut self, moves: impl Iterator<Item = Move<U>>) -> Vec<Move<U>> {
        let mut tries: Vec<_> = moves.filter_map(|chosen| self.open(chosen)).collect();
        for depth in Self::SHALLOWEST..=Self::DEEPEST {
            if depth >= Self::THINNING_DEPTH {
                tries.truncate((tries.len() / 2).max(Self::FEWEST_TRIES));
            }
            tries.retain_mut(|attempt| !self.has_time() || self.deepen(attempt, depth));
            tries.sort_by_cached_key(|it| Reverse(it.rank()));
            if !self.has_time() {
                break;
            }
        }
        tries.iter().map(|attempt| attempt.chosen).collect()
    }

    fn has_time(&mut self) -> bool {
        let goes_on = self.thread.look_at_limits();
        let spent = self.thread.search.spent();
        goes_on && spent.is_some_and(|share| share < Self::LAST_SHARE)
    }

    /// `chosen` with its likely replies, unless it loses at once or ends the game.
    fn open(&mut self, chosen: Move<U>) -> Option<Try<Move<U>>> {
        let is_sound = self.has_time() && !self.slips(0, chosen, Self::SHALLOWEST);
        if !is_sound || self.thread.make_move(0, chosen).is_some() {
            return None;
        }
        let mut moves = Vec::new();
        (self.thread.domain.game()).moves(self.thread.position(1), &mut moves);
        let sight = if moves.len() > Self::CROWD { 1 } else { 2 };
        let tempting = self.tempting(moves, sight).into_iter();
        let replies = tempting.map(|(it, appeal)| self.reply(it, appeal));
        Some(Try {
            chosen,
            sight,
            replies: replies.collect(),
        })
    }

    /// Those of the replies `moves` that seem good within `sight` plies, each with its appeal.
    fn tempting(&mut self, mut moves: Vec<Move<U>>, sight: i32) -> Vec<(Move<U>, f32)> {
        moves.retain(|reply| self.thread.domain.gain(self.thread.position(1), *reply) >= 0);
        let mut window = Window::around(-self.value, Self::SLIP);
        let mut seeming = Vec::new();
        for reply in moves {
            let value = self.thread.value_of(1, reply, sight, window, Some(0));
            let value = value.min(window.beta);
            window.alpha = window.alpha.max(value.plus(-Self::DISTASTE));
            seeming.push((reply, value));
        }
        let lead = |value: Value| (value.points() - window.alpha.points()) as f32;
        let likely = seeming.into_iter().filter(|it| it.1 > window.alpha);
        Vec::from_iter(likely.map(|(reply, value)| (reply, (lead(value) / Self::TASTE).exp())))
    }

    fn reply(&mut self, chosen: Move<U>, appeal: f32) -> Reply<Move<U>> {
        let is_settled = self.thread.make_move(1, chosen).is_some();
        let pieces = |ply| self.thread.domain.pieces(self.thread.position(ply)) as f32;
        let left = if is_settled { 0.0 } else { pieces(2) };
        Reply {
            chosen,
            appeal,
            gain: Self::CHANCE_IN_PIECE * (left - pieces(0)),
            is_settled,
        }
    }

    /// Finds the replies to `attempt` that lose within `depth`. Returns whether it is still sound.
    fn deepen(&mut self, attempt: &mut Try<Move<U>>, depth: i32) -> bool {
        if depth <= attempt.sight {
            return true;
        }
        if self.slips(0, attempt.chosen, depth) {
            return false;
        }
        let is_near = depth == attempt.sight + 1;
        for reply in attempt.replies.iter_mut().filter(|it| !it.is_settled) {
            if self.slips(1, reply.chosen, depth) {
                reply.appeal *= if is_near { Self::OVERSIGHT } else { 1.0 };
                (reply.gain, reply.is_settled) = (1.0, true);
            }
        }
        true
    }

    /// Whether `chosen`, at the root or just after it, loses a piece within `depth`.
    fn slips(&mut self, ply: usize, chosen: Move<U>, depth: i32) -> bool {
        let sound = Window::above([self.value, -self.value][ply].plus(-Self::SLIP));
        self.thread.value_of(ply, chosen, depth, sound, None) < sound.beta
    }
}
