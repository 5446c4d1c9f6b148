//! Principal variation search. One node goes through these steps:
//!
//! 1. With no depth left, drop into quiescence.
//! 2. Take the static evaluation, unless a capture is due or threatened. Meanwhile the table's
//!    entry arrives from memory.
//! 3. Probe the transposition table, which may cut a null window off.
//! 4. Prune a null window: by mate distance, by reverse futility, and by ProbCut.
//! 5. Try the table's move, and then the rest by their scores. An only move is extended.
//! 6. Skip a late quiet move if it is futile, or else reduce it.
//! 7. Search each move but the first in a null window, and again in full if it beats alpha.
//! 8. Update the history table, and store the result.

use super::domain::{Move, SearchDomain, Threats};
use super::order::{HistoryTable, Queue};
use super::progress::Node;
use super::search_thread::SearchThread;
use super::table::Entry;
use super::value::{Value, Window};
use damson_core::Game;

impl<U: SearchDomain> SearchThread<'_, U> {
    /// The value of the position at `ply`. If that is outside `window`, it is only a bound.
    #[inline(always)]
    pub(super) fn value(&mut self, ply: usize, depth: i32, window: Window) -> Value {
        let threats = self.look_ahead(ply, depth);
        self.value_with(threats, ply, depth, window)
    }

    /// The threats at `ply`. Meanwhile its table entry is on its way, if `depth` will need that.
    #[inline(always)]
    fn look_ahead(&self, ply: usize, depth: i32) -> Threats {
        if depth > 0 {
            self.search.table.prefetch(self.key(ply));
        }
        self.domain.threats(self.position(ply))
    }

    #[inline(always)]
    fn value_with(&mut self, threats: Threats, ply: usize, depth: i32, window: Window) -> Value {
        if depth > 0 {
            self.expand(threats, ply, depth, window)
        } else {
            self.horizon(threats, ply, window)
        }
    }

    fn expand(&mut self, threats: Threats, ply: usize, depth: i32, window: Window) -> Value {
        self.has_expanded = true;
        let static_eval = self.static_eval(threats, ply, window);
        let entry = self.search.table.probe(self.key(ply));
        if let Some(value) = entry.and_then(|entry| self.table_cutoff(entry, ply, depth, window)) {
            return value;
        }
        let mut node = Node::new(ply, depth, window, static_eval);
        if let Some(value) = self.prune(threats, &node) {
            return value;
        }
        let table_move = entry.and_then(Entry::best);
        self.try_moves(&mut node, table_move);
        if !self.halted {
            let entry = Entry::new(node.best, window, depth, ply);
            let entry = entry.with_move(node.best_move.or(table_move));
            self.search.table.store(self.key(ply), entry);
        }
        node.best
    }

    /// The value in the table's `entry`, if it spares a null window its search.
    #[inline(always)]
    fn table_cutoff(&self, entry: Entry, ply: usize, depth: i32, window: Window) -> Option<Value> {
        if window.is_open() {
            return None;
        }
        let known = entry.settles(depth, window, ply);
        known.filter(|value| !self.comes_too_late(*value, ply))
    }

    /// Searches every move one ply deep, for a position whose evaluation is not to be trusted.
    pub(super) fn answer_threat(&mut self, ply: usize, window: Window) -> Value {
        let mut node = Node::new(ply, 0, window, None);
        self.try_moves(&mut node, None);
        node.best
    }

    /// A bound outside a null window, if the position is very unlikely to be inside it.
    #[inline(always)]
    fn prune(&mut self, threats: Threats, node: &Node) -> Option<Value> {
        let window = node.window;
        if window.is_open() {
            return None;
        }
        if window.beta.is_decisive() {
            return Self::mate_distance(node.ply, window);
        }
        if let Some(value) = node.standing_value(&self.tuning) {
            return Some(value);
        }
        node.deserves_probcut(&self.tuning)
            .then(|| self.probcut(threats, node))?
    }

    /// A bound outside `window`, if even the soonest win or loss at `ply` is.
    #[inline(always)]
    fn mate_distance(ply: usize, window: Window) -> Option<Value> {
        let soonest = Value::win(ply);
        if soonest <= window.alpha {
            return Some(soonest);
        }
        (-soonest >= window.beta).then_some(-soonest)
    }

    /// The evaluation at `ply`, if no capture is due or threatened and `window` asks for no win.
    #[inline(always)]
    fn static_eval(&mut self, threats: Threats, ply: usize, window: Window) -> Option<Value> {
        (!threats.are_sharp() && !window.alpha.is_decisive()).then(|| self.evaluate(ply))
    }

    /// A bound above the window of `node`, if a shallower search beats it by a margin.
    #[inline(always)]
    fn probcut(&mut self, threats: Threats, node: &Node) -> Option<Value> {
        let margin = self.tuning.probcut_margin * node.depth;
        let raised = Window::above(node.window.alpha.plus(margin));
        let value = self.expand(threats, node.ply, node.depth * 2 / 5, raised);
        (value >= raised.beta).then(|| value.plus(-margin))
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node, table_move: Option<usize>) {
        let frame = &mut self.frames[node.ply];
        self.domain.game().moves(&frame.position, &mut frame.moves);
        self.pay_for_moves(node.ply);
        match self.frames[node.ply].moves.len() {
            0 => node.best = self.result(node.ply),
            // An only move costs no depth.
            1 => {
                node.depth += i32::from(node.depth > 0);
                self.try_move(node, 0);
            }
            count => {
                self.try_in_order(node, table_move.filter(|index| *index < count));
                self.update_history(node);
            }
        }
    }

    #[inline(always)]
    fn try_in_order(&mut self, node: &mut Node, table_move: Option<usize>) {
        if let Some(index) = table_move
            && self.try_move(node, index)
        {
            return;
        }
        self.enqueue(node.ply);
        while let Some((index, move_score)) = self.frames[node.ply].queue.pop() {
            let is_late = node.tried > 0 && node.depth > 0 && !HistoryTable::gains(move_score);
            let ends = match is_late {
                _ if Some(index) == table_move => continue,
                true => self.try_or_defer(node, index, move_score == Queue::DEFERRED),
                false => self.try_move(node, index),
            };
            if ends {
                return;
            }
        }
    }

    /// Queues the moves that are listed at `ply`.
    #[inline(always)]
    pub(super) fn enqueue(&mut self, ply: usize) {
        let (domain, side) = (self.domain, self.side(ply));
        let frame = &mut self.frames[ply];
        let move_score = |chosen: &Move<U>| {
            let gain = domain.gain(&frame.position, *chosen);
            self.experience
                .history
                .move_score(side, domain.label(*chosen), gain)
        };
        frame
            .queue
            .fill(frame.moves.iter().map(move_score).enumerate());
    }

    /// Searches one move in full, and returns whether that ends the node.
    #[inline(always)]
    fn try_move(&mut self, node: &mut Node, index: usize) -> bool {
        let chosen = self.frames[node.ply].moves[index];
        let reduction = (node.tried > 0).then_some(0);
        let value = self.value_of(node.ply, chosen, node.depth, node.window, reduction);
        self.note(node, index, value)
    }

    /// As [`SearchThread::try_late_move`], unless another thread is busy with the move and it can wait.
    #[inline(always)]
    fn try_or_defer(&mut self, node: &mut Node, index: usize, was_deferred: bool) -> bool {
        let is_shared = node.depth >= self.tuning.shared_depth && !was_deferred;
        let claim = match &self.search.claims {
            Some(claims) if is_shared => Some(claims.claim(self.key(node.ply), index)),
            _ => None,
        };
        if let Some(None) = claim {
            self.frames[node.ply].queue.defer(index);
            return false;
        }
        self.try_late_move(node, index)
    }

    /// Searches a move that gains nothing and is not the first, so that it may get less.
    #[inline(always)]
    fn try_late_move(&mut self, node: &mut Node, index: usize) -> bool {
        let ended = self.make_move(node.ply, self.frames[node.ply].moves[index]);
        let value = ended.unwrap_or_else(
            #[inline(always)]
            || self.value_of_late(node),
        );
        self.note(node, index, value)
    }

    /// The value of the late move that has just been made at `node`.
    #[inline(always)]
    fn value_of_late(&mut self, node: &Node) -> Value {
        let next = node.ply + 1;
        let threats = self.look_ahead(next, node.depth - 1);
        if !threats.are_sharp()
            && let Some(value) = node.futility_value(&self.tuning)
        {
            return value;
        }
        let extension = match threats.is_threatened {
            true => self.tuning.threat,
            false => 0,
        };
        let plies = (node.reduction(&self.tuning) - extension).max(0);
        self.null_window(threats, next, node.depth - 1, node.window, Some(plies))
    }

    /// Takes in the `value` of a move, and returns whether that ends the node.
    #[inline(always)]
    fn note(&mut self, node: &mut Node, index: usize, value: Value) -> bool {
        let chosen = self.frames[node.ply].moves[index];
        if let Some(label) = node.labels.get_mut(node.tried) {
            *label = self.domain.label(chosen) as u32;
        }
        node.tried += 1;
        node.best = node.best.max(value);
        if value > node.window.alpha {
            if node.window.is_open() {
                self.update_pv(node.ply, chosen);
            }
            node.best_move = Some(index);
            node.window.alpha = value;
        }
        value >= node.window.beta || self.halted
    }

    /// The mover's value for `chosen`, in a search of `ply` to `depth`. Given a `reduction`, it
    /// first tries to show cheaply that the move is no better than alpha.
    #[inline(always)]
    pub(super) fn value_of(
        &mut self,
        ply: usize,
        chosen: Move<U>,
        depth: i32,
        window: Window,
        reduction: Option<i32>,
    ) -> Value {
        match self.make_move(ply, chosen) {
            Some(value) => value,
            None if depth == 0 => -self.quiesce(ply + 1, 0, -window),
            None => {
                let threats = self.look_ahead(ply + 1, depth - 1);
                self.null_window(threats, ply + 1, depth - 1, window, reduction)
            }
        }
    }

    /// The value of the position at `ply` for the side that moved into it, whose `window` it is.
    #[inline(always)]
    fn null_window(
        &mut self,
        threats: Threats,
        ply: usize,
        depth: i32,
        window: Window,
        reduction: Option<i32>,
    ) -> Value {
        if let Some(plies) = reduction.filter(|plies| *plies > 0 || window.is_open()) {
            let narrow = -Window::above(window.alpha);
            let value = -self.value_with(threats, ply, depth - plies, narrow);
            if value <= window.alpha {
                return value;
            }
        }
        -self.value_with(threats, ply, depth, -window)
    }

    /// Raises the merit of the best move, and lowers that of the moves tried before it.
    #[inline(always)]
    fn update_history(&mut self, node: &Node) {
        let Some(index) = node.best_move else { return };
        let side = self.side(node.ply);
        let best = self.domain.label(self.frames[node.ply].moves[index]);
        self.experience.history.learn(side, best, true, node.depth);
        let tried = node.labels.iter().take(node.tried);
        let labels = tried.map(|label| *label as usize);
        for label in labels.take_while(|label| *label != best) {
            self.experience
                .history
                .learn(side, label, false, node.depth);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domains::{Job, Kit, Learner, dispatch};
    use crate::search::{Experience, Manner, Search, Table};
    use crate::{Control, Limits};
    use damson_core::{Family, History, Request};

    /// Whether a move is taken to win, when the table has it winning in so many plies.
    struct Believes(usize);

    impl Job for Believes {
        type Output = bool;

        fn run<U: Learner>(self, domain: &U, history: &History<U::Game>) -> bool {
            let (mut table, control) = (Table::new(1), Control::default());
            let search = Search::new(&mut table, Limits::default(), &control, Manner::default());
            let mut experience = Experience::default();
            let mut thread = SearchThread::new((&search, domain, history), &mut experience);
            let chosen = history.legal_moves()[0];
            thread.make_move(0, chosen);
            search.table.store(
                thread.key(1),
                Entry::new(-Value::win(self.0), Window::FULL, 9, 1),
            );
            let value = thread.value_of(0, chosen, 2, Window::above(Value::DRAW), None);
            value.is_decisive()
        }
    }

    #[test]
    fn a_remembered_win_counts_only_if_it_comes_before_the_five_move_draw() {
        let request = Request::new(Some("russian"), None, Some("W:WKb8,Kd8:BKg1"));
        let game = damson_draughts::Checkers.open(&request).unwrap();
        let believes = |plies| dispatch(&game, Kit::default(), Believes(plies)).unwrap();
        assert_eq!([9, 11].map(believes), [true, false]);
    }
}
