//! Iterative deepening over the moves of the position that was asked about.

use super::Experience;
use super::domain::{Move, SearchDomain};
use super::pressure::Pressure;
use super::search_thread::{SearchThread, Task};
use super::value::{Value, Window};
use crate::{Line, Report, Score};
use damson_core::{History, Turn};
use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

struct Candidate<M> {
    chosen: M,
    /// The points by which the search fancies it.
    whim: i32,
    /// Its value when it last led, the whim included.
    rank: Value,
    /// The best play after it, last move first.
    sequel: Vec<M>,
    /// Whether the real length of the table's win or loss that it leads to has been looked for.
    is_measured: bool,
    /// The best play that this found, first move first.
    real_line: Option<Vec<M>>,
}

impl<M> Candidate<M> {
    fn new(chosen: M, guess: Value, whim: i32) -> Self {
        Self {
            chosen,
            whim,
            rank: guess.plus(whim),
            sequel: Vec::new(),
            is_measured: false,
            real_line: None,
        }
    }

    /// Its rank without the whim.
    fn value(&self) -> Value {
        self.rank.plus(-self.whim)
    }
}

/// One thread's search of the root.
pub(super) struct Root<'a, U: SearchDomain> {
    thread: SearchThread<'a, U>,
    /// The best first. There is at least one.
    candidates: Vec<Candidate<Move<U>>>,
    /// The depth of the last iteration that was finished.
    depth: u32,
    /// The positions that may still go on finding real lengths.
    proof_budget: u64,
}

impl<'a, U: SearchDomain> Root<'a, U> {
    const ASPIRATION_GROWTH: i32 = 3;
    const WIDEST_ASPIRATION: i32 = 400;
    const SHALLOWEST_ASPIRATION: u32 = 4;
    /// Reductions can hide a quicker win, so the search goes on this far past twice a win's length.
    const PLIES_PAST_PROOF: u32 = 4;
    /// The first moves, which are never reduced.
    const UNREDUCED: usize = 3;
    /// The root reduces only this much deeper than other positions.
    const UNREDUCED_PLIES: i32 = 2;
    /// Each is kept while its proof lasts, so this is some tens of MiB.
    const PROOF_BUDGET: u64 = 200_000;
    /// The iteration after which it presses.
    const PRESSING_DEPTH: u32 = 3;
    /// The points for the moves that press most. None makes up for a piece, so the iterations that
    /// follow drop a move that they find to lose one.
    const BONUSES: [i32; 6] = [50, 36, 26, 18, 12, 8];
    /// How deep it looks into what a drawing move would be worth if play went on.
    const HEDGING_DEPTH: u32 = 10;

    pub(super) fn new(task: Task<'a, U>, experience: &'a mut Experience) -> Option<Self> {
        let (search, domain, game) = task;
        let mut thread = SearchThread::new(task, experience);
        let mut random = fastrand::Rng::with_seed(search.manner.seed);
        let moves = game.legal_moves();
        let static_eval = moves.first().map(|_| thread.evaluate(0))?;
        let candidate = |chosen| {
            let guess = static_eval.plus(domain.gain(game.position(), chosen));
            Candidate::new(chosen, guess, random.i32(0..=search.manner.whim))
        };
        let candidates = moves.into_iter().map(candidate).collect();
        Some(Self::ranking(thread, candidates))
    }

    fn ranking(thread: SearchThread<'a, U>, mut candidates: Vec<Candidate<Move<U>>>) -> Self {
        candidates.sort_by_cached_key(|candidate| Reverse(candidate.rank));
        Self {
            thread,
            candidates,
            depth: 0,
            proof_budget: Self::PROOF_BUDGET,
        }
    }

    /// Deepens until a limit is reached or the result is proved.
    pub(super) fn lead(&mut self, mut progress: Option<&mut dyn FnMut(&Report)>) {
        let search = self.thread.search;
        while self.depth < search.limits.depth && self.deepen(self.depth + 1) {
            if self.should_hedge() {
                self.hedge();
            }
            if let Some(progress) = &mut progress {
                progress(&self.report());
            }
            if self.is_proved() || search.has_spent_enough(self.depth, self.candidates.len()) {
                break;
            }
            // The constant spares other games the compiling of it.
            if U::IS_DRAWISH && self.should_press() {
                self.press();
            }
        }
    }

    /// Whether the best move may draw only by a count or a repetition.
    fn should_hedge(&self) -> bool {
        // Only moves and captures take a line past its depth.
        let reach = 2 * self.depth as usize;
        let is_level = self.candidates.len() > 1 && self.best().1 == Value::DRAW;
        is_level && self.thread.is_draw_near(reach)
    }

    /// Of the moves that draw, puts first one that also holds if play goes on, or else the one that
    /// does best. Another referee may count otherwise, and an opponent need not claim.
    fn hedge(&mut self) {
        let depth = self.depth.min(Self::HEDGING_DEPTH) as i32;
        let mut best = Value::LOWEST;
        for index in 0..self.candidates.len() {
            let chosen = self.candidates[index].chosen;
            let (alpha, beta) = (best, Value::DRAW);
            let value = (self.thread).value_afresh(chosen, depth, Window { alpha, beta });
            if value > best && (index == 0 || self.lead_if_drawn(index)) {
                best = value;
            }
            if best >= Value::DRAW || self.thread.halted {
                break;
            }
        }
        self.thread.look_at_limits();
    }

    /// Makes the candidate at `index` the leader if it draws too, and returns whether it does.
    fn lead_if_drawn(&mut self, index: usize) -> bool {
        let chosen = self.candidates[index].chosen;
        let window = Window::around(Value::DRAW, 1);
        let value = (self.thread).value_of(0, chosen, self.depth as i32, window, None);
        let draws = value >= Value::DRAW && !self.thread.halted;
        if draws {
            // With the leader's whim, it keeps the lead in the next iteration.
            let Candidate { whim, rank, .. } = self.candidates[0];
            self.candidates[index].whim = whim;
            self.promote(index, 0, rank, true);
        }
        draws
    }

    fn should_press(&self) -> bool {
        let is_level = self.best().1.points().abs() < Pressure::<U>::SLIP;
        let is_affordable = self.candidates.len() <= Pressure::<U>::MOST_MOVES;
        let is_wanted = self.thread.search.presses();
        is_wanted && self.depth == Self::PRESSING_DEPTH && is_level && is_affordable
    }

    /// Fancies the moves that press most. They come to lead only when an iteration finds them sound.
    fn press(&mut self) {
        let (value, thread) = (self.best().1, &mut self.thread);
        let order = Pressure { thread, value }.order(self.candidates.iter().map(|it| it.chosen));
        for (chosen, bonus) in order.into_iter().zip(Self::BONUSES) {
            for candidate in self.candidates.iter_mut().filter(|it| it.chosen == chosen) {
                candidate.whim += bonus;
                candidate.rank = candidate.rank.plus(bonus);
            }
        }
        self.candidates[1..].sort_by_cached_key(|it| Reverse(it.whim));
    }

    /// Fills the table for the leading thread. Every other helper takes two plies at a time, to be
    /// ahead of it.
    pub(super) fn help(mut self, number: usize) {
        self.proof_budget = 0;
        let stride = 1 + number as u32 % 2;
        let deepest = self.thread.search.limits.depth;
        while self.depth < deepest && self.deepen((self.depth + stride).min(deepest)) {}
    }

    fn lines(&self) -> &[Candidate<Move<U>>] {
        &self.candidates[..self.thread.search.limits.lines.min(self.candidates.len())]
    }

    fn is_proved(&self) -> bool {
        let is_sure = |plies| self.depth >= 2 * plies + Self::PLIES_PAST_PROOF;
        let is_known = self.depth >= Self::SHALLOWEST_ASPIRATION && !self.thread.has_expanded;
        let is_hedged = || self.depth >= Self::HEDGING_DEPTH || !self.should_hedge();
        let mut lines = self.lines().iter();
        is_known && is_hedged() || lines.all(|line| line.rank.plies_to_end().is_some_and(is_sure))
    }

    /// Searches every line to `depth`, and returns whether it finished.
    fn deepen(&mut self, depth: u32) -> bool {
        self.thread.has_expanded = false;
        self.thread.needs_lengths |= self.lines().iter().any(|line| line.rank.is_settled());
        self.thread.tuning = self.thread.search.next_tuning(self.best().1);
        for place in 0..self.lines().len() {
            let earlier = self.candidates[place].rank;
            self.aspire(place, depth);
            if self.thread.halted {
                self.withdraw_loss(place, earlier);
                self.thread.look_at_limits();
                return false;
            }
            self.candidates[..=place].sort_by_cached_key(|candidate| Reverse(candidate.rank));
        }
        self.thread.look_at_limits();
        self.depth = depth;
        true
    }

    /// A position is not lost until every move is, so half an iteration must not say that it is.
    fn withdraw_loss(&mut self, place: usize, earlier: Value) {
        let rank = &mut self.candidates[place].rank;
        if place == 0 && rank.is_decisive() && *rank < Value::DRAW {
            *rank = earlier;
        }
    }

    /// Finds the move for `place`, in a narrow window at first.
    fn aspire(&mut self, place: usize, depth: u32) {
        let mut expected = self.candidates[place].rank;
        let mut points = self.thread.tuning.aspiration.max(1);
        while depth >= Self::SHALLOWEST_ASPIRATION && points <= Self::WIDEST_ASPIRATION {
            let window = Window::around(expected, points);
            expected = self.contest(place, depth, window);
            if window.holds(expected) || self.thread.halted {
                return;
            }
            points *= Self::ASPIRATION_GROWTH;
        }
        self.contest(place, depth, Window::FULL);
    }

    /// Searches the candidates from `place` on, moves the best one there, and returns its rank.
    fn contest(&mut self, place: usize, depth: u32, mut window: Window) -> Value {
        let mut best = Value::LOWEST;
        for index in place..self.candidates.len() {
            let rank = self.rank(index, index - place, depth as i32, window);
            if self.thread.halted {
                break;
            }
            best = best.max(rank);
            if rank > window.alpha {
                self.promote(index, place, rank, rank < window.beta);
                window.alpha = rank;
            }
            if rank >= window.beta {
                break;
            }
        }
        best
    }

    /// Searches the candidate at `index`, before which `tried` others were searched.
    fn rank(&mut self, index: usize, tried: usize, depth: i32, window: Window) -> Value {
        let Candidate { chosen, whim, .. } = self.candidates[index];
        let is_deep = depth - Self::UNREDUCED_PLIES >= self.thread.tuning.reduction_depth;
        let is_late = tried >= Self::UNREDUCED && is_deep;
        let reduction = (tried > 0).then_some(is_late.into());
        let window = window.plus(-whim);
        let value = self.thread.value_of(0, chosen, depth, window, reduction);
        let real = self.real_value(index, value, window);
        real.unwrap_or(value).plus(whim)
    }

    /// The value with its real length, if the candidate just searched leads to a table's win or
    /// loss that could matter. The first iteration does without, so that there soon is a move.
    fn real_value(&mut self, index: usize, value: Value, window: Window) -> Option<Value> {
        let is_due = self.depth > 0 && value != Value::DRAW;
        let least = is_due.then(|| self.thread.doubted_length())??;
        let hope = value.max(value.ending_at(1 + least));
        let candidate = &mut self.candidates[index];
        if !candidate.is_measured && hope > window.alpha {
            candidate.is_measured = true;
            candidate.real_line = self.thread.real_line(&mut self.proof_budget);
        }
        Some(value.ending_at(1 + candidate.real_line.as_ref()?.len()))
    }

    /// Moves a candidate up to `place`. A search that ends above its window leaves next to no line,
    /// so the one that the candidate had is kept, unless the new one `is_exact`.
    fn promote(&mut self, index: usize, place: usize, rank: Value, is_exact: bool) {
        let candidate = &mut self.candidates[index];
        candidate.rank = rank;
        if is_exact || candidate.sequel.is_empty() {
            candidate.sequel.clone_from(&self.thread.frames[1].line);
        }
        self.candidates[place..=index].rotate_right(1);
    }

    pub(super) fn best(&self) -> (Move<U>, Value) {
        let leader = &self.candidates[0];
        (leader.chosen, leader.value())
    }

    pub(super) fn report(&self) -> Report {
        let (search, game) = (self.thread.search, self.thread.domain.game());
        let root = History::new(game.clone(), self.thread.position(0).clone());
        let moves: Vec<_> = self.lines().iter().map(|line| line.chosen).collect();
        let turns = root.turn_of_each(&moves).into_iter().enumerate();
        Report {
            depth: self.depth,
            nodes: search.nodes.load(Relaxed),
            lines: turns
                .map(|(place, turn)| self.line(&root, place, turn))
                .collect(),
            elapsed: search.started.elapsed(),
        }
    }

    /// The play after `candidate`. The tables take a win or a loss on from where the search left it.
    fn sequel(&self, candidate: &Candidate<Move<U>>) -> Vec<Move<U>> {
        candidate.real_line.clone().unwrap_or_else(|| {
            let (mut line, value) = (vec![candidate.chosen], candidate.value());
            line.extend(candidate.sequel.iter().rev());
            let ending = (value.is_settled()).then(|| self.thread.table_line(&line, value));
            line.extend(ending.flatten().unwrap_or_default());
            line.split_off(1)
        })
    }

    /// The line at `place`, which starts with `first`. Writing out a thousand lines of huge captures
    /// or on a huge board takes seconds, so when time is up only the best one has its sequel.
    fn line(&self, root: &History<U::Game>, place: usize, first: Turn) -> Line {
        let (candidate, mut turns) = (&self.candidates[place], vec![first]);
        if place == 0 || !self.thread.search.is_overdue() {
            let mut history = root.clone();
            history.play(candidate.chosen);
            for chosen in self.sequel(candidate) {
                turns.push(history.turn(chosen));
                history.play(chosen);
            }
        }
        let score = Score::of(candidate.value());
        Line { score, turns }
    }
}
