//! Proves that one side cannot force a win, by finding one good answer to each of its moves.
//!
//! It is a depth-first proof-number search. The size of a proof is the sum over the attacker's moves
//! of the least size over the defender's answers, where a position that is proved costs nothing. The
//! search takes the hardest move first, tries its cheapest answer, and turns back when another answer
//! has become cheaper, here or further up.

#[cfg(test)]
mod tests;

use super::assumptions::Assumptions;
use super::memo::Memo;
use super::proof::ProofFile;
use super::size::{Guesses, ProofSize};
use crate::model::{Leaf, Model, Role};
use crate::state::State;
use crate::stop::Stop;
use damson_core::Game;

/// What a search may use.
pub(crate) struct Means<'a> {
    pub(super) memo: &'a mut Memo,
    pub(super) proof: Option<&'a mut ProofFile>,
    pub(super) stop: &'a Stop,
    pub(super) nodes: u64,
    /// The most positions that it may assume at once, counting those on its path.
    pub(super) assumptions: usize,
}

/// What a search has done.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(super) is_held: bool,
    /// Whether every answer has led to a line that was too long to follow.
    pub(super) is_out_of_reach: bool,
    /// The positions whose moves it listed.
    pub(super) nodes: u64,
    /// Those with the attacker to move.
    attacks: u64,
    /// Those of them that it proved.
    proved: u64,
}

impl Tally {
    /// A search that ends in a proof proves about one in four of the positions that it tries.
    const TRIES_PER_PROOF: u64 = 16;

    /// Whether it looks as if it is on its way to a proof.
    pub(super) fn makes_headway(self) -> bool {
        self.proved * Self::TRIES_PER_PROOF > self.attacks
    }
}

/// The search on one [`Model`], with the model's types hidden.
pub(crate) trait Defence<G: Game> {
    /// Tries to prove that the attacker cannot win `state`, where the side to move has `role`.
    fn hold(&self, state: &State<G>, role: Role, means: Means) -> Tally;

    /// Notes that the side to move in `state` cannot win.
    fn learn(&self, state: &State<G>, memo: &mut Memo);
}

impl<G: Game, M: Model<G>> Defence<G> for M {
    fn hold(&self, state: &State<G>, role: Role, means: Means) -> Tally {
        let (mut search, root) = (Search::new(self, means), self.node(state, role));
        let size = match role {
            Role::Attacker => search.attack(&root, ProofSize::MOST),
            Role::Defender => search.defend(&root, ProofSize::MOST),
        };
        search.tally.is_held = size == ProofSize::HELD;
        search.tally.is_out_of_reach = size > ProofSize::MOST && size != ProofSize::LOST;
        search.tally
    }

    fn learn(&self, state: &State<G>, memo: &mut Memo) {
        let node = self.node(state, Role::Attacker);
        let work = ProofSize::guess(self.pieces(&node)).0 as u64;
        memo.put_size(self.key(&node), ProofSize::HELD, work);
    }
}

/// A move of either side, with the size of the proof after it.
#[derive(Clone, Copy)]
struct Branch<M> {
    chosen: M,
    size: ProofSize,
}

struct Search<'a, G: Game, M: Model<G>> {
    model: &'a M,
    means: Means<'a>,
    tally: Tally,
    assumptions: Assumptions<M::Node>,
    guesses: Guesses,
    /// The attacker's moves on the path.
    depth: usize,
    /// Those of the position that was last expanded.
    moves: Vec<M::Move>,
    /// The defender's moves that were last weighed, and the key after each.
    answers: Vec<(Branch<M::Move>, u64)>,
}

impl<'a, G: Game, M: Model<G>> Search<'a, G, M> {
    /// It bounds the stack.
    const DEEPEST: usize = 75;
    /// How far an answer may outgrow the next best before that has its turn.
    const PATIENCE: f32 = 1.3;

    fn new(model: &'a M, means: Means<'a>) -> Self {
        Self {
            model,
            means,
            tally: Tally::default(),
            assumptions: Assumptions::new(),
            guesses: Guesses::new(),
            depth: 0,
            moves: Vec::new(),
            answers: Vec::new(),
        }
    }

    fn is_spent(&self) -> bool {
        self.tally.nodes >= self.means.nodes || self.means.stop.is_requested()
    }

    /// Works on `node`, where the attacker moves, until it holds or its size passes `limit`.
    fn attack(&mut self, node: &M::Node, limit: ProofSize) -> ProofSize {
        if let Some(attacker_wins) = self.model.known(node) {
            return ProofSize::settled(attacker_wins);
        }
        let key = self.model.key(node);
        let size = self.recall(key);
        let size = size.unwrap_or_else(|| self.guesses.of(self.model.pieces(node)));
        if size == ProofSize::HELD || size > limit || self.is_spent() {
            return size;
        }
        if self.depth == Self::DEEPEST || self.assumptions.len() >= self.means.assumptions {
            return ProofSize::OUT_OF_REACH;
        }
        self.explore(node, key, limit)
    }

    #[inline]
    fn recall(&mut self, key: u64) -> Option<ProofSize> {
        match self.assumptions.lean_on(key) {
            true => Some(ProofSize::HELD),
            false => self.means.memo.get(key).size(),
        }
    }

    fn explore(&mut self, node: &M::Node, key: u64, limit: ProofSize) -> ProofSize {
        let (mark, before) = (self.assumptions.make(key, node.clone()), self.tally.nodes);
        self.tally.attacks += 1;
        self.depth += 1;
        let size = self.meet_threats(node, limit);
        self.depth -= 1;
        let work = self.tally.nodes - before;
        if size == ProofSize::HELD {
            let proved = self.assumptions.confirm(mark);
            self.keep(&proved, work);
        } else {
            self.assumptions.withdraw(mark);
            self.means.memo.put_size(key, size, work);
        }
        size
    }

    fn keep(&mut self, proved: &[(u64, M::Node)], work: u64) {
        self.tally.proved += proved.len() as u64;
        for (key, _) in proved {
            self.means.memo.put_size(*key, ProofSize::HELD, work);
        }
        if let Some(proof) = &mut self.means.proof {
            proof.append(proved.iter().map(|(_, node)| self.model.write(node)));
        }
    }

    /// Answers the attacker's moves, the hardest first, as that is the likeliest to have no answer.
    fn meet_threats(&mut self, node: &M::Node, limit: ProofSize) -> ProofSize {
        if let Some(size) = self.expand(node) {
            return size;
        }
        let mut threats = self.threats(node, limit);
        loop {
            let total = ProofSize(threats.iter().fold(0.0, |sum, threat| sum + threat.size.0));
            let by_size = |threat: &&mut Branch<_>| threat.size.0.to_bits();
            let is_open = total != ProofSize::HELD && total <= limit && !self.is_spent();
            let Some(hardest) = threats.iter_mut().max_by_key(by_size).filter(|_| is_open) else {
                return total;
            };
            let share = ProofSize(hardest.size.0 + (limit.0 - total.0));
            hardest.size = self.defend(&self.model.after(node, hardest.chosen), share);
        }
    }

    /// Lists the moves, or else gives the size of a position that has none to search.
    #[inline]
    fn expand(&mut self, node: &M::Node) -> Option<ProofSize> {
        self.tally.nodes += 1;
        Some(match self.model.expand(node, &mut self.moves)? {
            Leaf::Over(attacker_wins) => ProofSize::settled(attacker_wins),
            Leaf::TooWide => ProofSize::OUT_OF_REACH,
        })
    }

    /// The listed moves that still lack an answer. The list ends early once it passes `limit`.
    fn threats(&mut self, node: &M::Node, limit: ProofSize) -> Vec<Branch<M::Move>> {
        let (mut threats, mut total) = (Vec::with_capacity(self.moves.len()), 0.0);
        for (_, chosen) in self.by_gain(node) {
            let size = self.survey(&self.model.after(node, chosen), false);
            if size != ProofSize::HELD {
                threats.push(Branch { chosen, size });
                total += size.0;
            }
            if total > limit.0 {
                break;
            }
        }
        threats
    }

    /// The attacker's listed moves, those that leave the defender furthest behind first.
    fn by_gain(&self, node: &M::Node) -> Vec<(i64, M::Move)> {
        let lead = |[attacker, defender]: [u32; 2]| i64::from(defender) - i64::from(attacker);
        let rank = |chosen: &M::Move| match self.model.is_capture(node, *chosen) {
            true => lead(self.model.pieces(&self.model.after(node, *chosen))),
            false => lead(self.model.pieces(node)),
        };
        let mut ranked: Vec<_> = self.moves.iter().map(|it| (rank(it), *it)).collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked
    }

    /// Works on `node`, where the defender moves, until it holds or its size passes `limit`.
    fn defend(&mut self, node: &M::Node, limit: ProofSize) -> ProofSize {
        let mut size = self.survey(node, true);
        let mut answers: Vec<_> = self.answers.iter().map(|(answer, _)| *answer).collect();
        while size != ProofSize::HELD && size <= limit && !self.is_spent() {
            let (best, second) = Self::cheapest(&answers);
            let share = limit.min(ProofSize(second.0 * Self::PATIENCE));
            let child = self.model.after(node, answers[best].chosen);
            answers[best].size = self.attack(&child, share);
            size = answers[best].size.min(second);
        }
        size
    }

    /// The place of the cheapest of `answers`, and the size of the next.
    fn cheapest(answers: &[Branch<M::Move>]) -> (usize, ProofSize) {
        let (mut best, mut second) = (0, ProofSize::LOST);
        for (place, answer) in answers.iter().enumerate().skip(1) {
            if answer.size < answers[best].size {
                (best, second) = (place, answers[best].size);
            } else {
                second = second.min(answer.size);
            }
        }
        (best, second)
    }

    /// The size of the defender's cheapest answer, without a search. Unless it `is_thorough`, a good
    /// trade saves looking up the quiet moves, which are many and seldom better.
    fn survey(&mut self, node: &M::Node, is_thorough: bool) -> ProofSize {
        self.answers.clear();
        let known = self.model.known(node).map(ProofSize::settled);
        if let Some(size) = known.or_else(|| self.expand(node)) {
            return size;
        }
        let trade = self.weigh(node, true);
        let is_good = trade < self.guesses.of(self.model.pieces(node));
        if trade == ProofSize::HELD || is_good && !is_thorough {
            return trade;
        }
        trade.min(self.weigh(node, false))
    }

    /// Adds the listed moves that are `captures`, or the others, to the answers. Returns their least
    /// size. All their notes are sent for before any is read.
    #[inline]
    fn weigh(&mut self, node: &M::Node, captures: bool) -> ProofSize {
        let (model, first) = (self.model, self.answers.len());
        let is_wanted = |chosen: &M::Move| model.is_capture(node, *chosen) == captures;
        for chosen in self.moves.iter().copied().filter(is_wanted) {
            let child = model.after(node, chosen);
            match model.known(&child) {
                Some(false) => return ProofSize::HELD,
                Some(true) => continue,
                None => {}
            }
            let (key, size) = (model.key(&child), self.guesses.of(model.pieces(&child)));
            self.means.memo.prefetch(key);
            self.answers.push((Branch { chosen, size }, key));
        }
        self.look_up(first)
    }

    /// Replaces the guesses from the answer at `first` on with what is remembered.
    #[inline]
    fn look_up(&mut self, first: usize) -> ProofSize {
        let mut least = ProofSize::LOST;
        for place in first..self.answers.len() {
            if let Some(size) = self.recall(self.answers[place].1) {
                self.answers[place].0.size = size;
            }
            least = least.min(self.answers[place].0.size);
            if least == ProofSize::HELD {
                break;
            }
        }
        least
    }
}
