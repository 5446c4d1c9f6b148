//! Shares the time between tables, search and enumeration.

use super::defends::Defends;
use super::graph::Graph;
use super::line::Line;
use super::memo::Memo;
use super::proof::{ProofError, ProofFile};
use super::prover::Prover;
use super::question::{Answer, Measure, Question};
use super::shares::Shares;
use super::{Method, Solution, Solver};
use crate::model::Role;
use crate::oracle::{Cost, Known};
use crate::state::State;
use crate::value::Value;
use damson_core::{Game, History, Side, Turn};

/// The work on one position. It goes in rounds, each with twice the effort of the last, so that
/// whichever method suits the position is never held up for long by the others.
pub(super) struct Attempt<'a, G: Game, O> {
    solver: &'a Solver,
    history: &'a History<G>,
    root: State<G>,
    prover: Prover<G, O>,
    graph: Option<Graph>,
    /// The depth that the search for each side's win has come to.
    depths: [u8; 2],
    /// That of the tables is what is left for more of them.
    shares: Shares,
    solution: Solution,
}

impl<'a, G: Game, O: Defends<G>> Attempt<'a, G, O> {
    /// The nodes for each search in the first round.
    const FIRST_EFFORT: u64 = 1 << 14;
    /// The nodes that a line may take, at least.
    const LINE_EFFORT: u64 = 1 << 22;
    /// The positions of tables that a round makes for each node of one search.
    const TABLES_PER_NODE: u64 = 4;
    /// The searches of a round: for each side, a win and a defence.
    const SEARCHES: u64 = 4;
    /// How many times a defence is given a round's effort, if it makes headway all along.
    const MOST_SPELLS: u32 = 64;
    /// The nodes of a defence for each note that the memo should have room for.
    const NODES_PER_NOTE: u64 = 4;
    /// The most positions that one table can number.
    const LARGEST_TABLE: u64 = u32::MAX as u64;

    pub(super) fn new(solver: &'a Solver, history: &'a History<G>, oracle: O) -> Self {
        let game = history.game().clone();
        let shares = Shares::new(solver.memory, game.profile().size, solver.complete);
        Self {
            solver,
            history,
            root: State::new(history.position(), history.clock()),
            prover: Prover::new(game, oracle, solver.stop.clone(), shares.path),
            graph: None,
            depths: [0; 2],
            shares,
            solution: Solution::default(),
        }
    }

    /// `None` if complete tables are asked for and cannot be had.
    pub(super) fn run(mut self) -> Option<Solution> {
        if self.solver.complete {
            self.work_to_root()?;
            self.add_tables(u64::MAX);
        }
        self.solve();
        Some(self.solution)
    }

    /// Goes on from `proof` and adds to it. Only a defence can be written down, so a draw must be
    /// proved by that alone, and the memo has the memory of the tables and the list.
    pub(super) fn run_with(mut self, mut proof: ProofFile) -> Result<Solution, ProofError> {
        self.shares = self.shares.for_search();
        let Prover {
            game, oracle, memo, ..
        } = &mut self.prover;
        memo.grow(proof.bytes().saturating_mul(2).min(self.shares.memo));
        let defence = oracle.defence(game);
        proof.read(game, |position| {
            defence.learn(&State::new(&position, game.start_clock(&position)), memo);
        })?;
        drop(defence);
        self.prover.proof = Some(proof);
        self.solve();
        self.prover.proof.map_or(Ok(()), ProofFile::finish)?;
        Ok(self.solution)
    }

    fn solve(&mut self) {
        let mut effort = Self::FIRST_EFFORT;
        self.look_up();
        while self.is_open() {
            self.round(effort);
            effort = effort.saturating_mul(2);
        }
        self.solution.nodes = self.prover.nodes;
        if self.solution.method.is_some() {
            self.find_line();
        }
        self.solution.tables = self.prover.oracle.census();
    }

    fn is_open(&self) -> bool {
        self.solution.method.is_none() && !self.solver.stop.is_requested()
    }

    fn round(&mut self, effort: u64) {
        self.add_tables(effort.saturating_mul(Self::TABLES_PER_NODE));
        self.look_up();
        self.grow_memo(effort);
        for claimant in Side::BOTH {
            self.seek_win(claimant, effort);
        }
        for attacker in Side::BOTH {
            self.seek_defence(attacker, effort);
        }
        self.enumerate(effort);
    }

    fn grow_memo(&mut self, effort: u64) {
        // Searches that keep ending early need no more room, however much effort they may take.
        let likely = effort.min(Self::FIRST_EFFORT + Self::SEARCHES * self.prover.nodes);
        let notes = likely * Self::SEARCHES;
        let notes = notes.max(self.prover.nodes / Self::NODES_PER_NOTE);
        let bytes = notes.saturating_mul(Memo::NOTE_BYTES);
        self.prover.memo.grow(bytes.min(self.shares.memo));
    }

    /// The tables that there is room for, the next first.
    fn affordable(&self) -> Vec<Cost> {
        let pay = |room: &mut u64, cost: Cost| {
            *room = room.checked_sub(cost.bytes)?;
            (cost.work <= Self::LARGEST_TABLE).then_some(cost)
        };
        let costs = self.prover.oracle.costs();
        costs.into_iter().scan(self.shares.tables, pay).collect()
    }

    /// The work that is left until the tables hold the position itself, if they ever can.
    fn work_to_root(&self) -> Option<u64> {
        let (costs, oracle) = (self.affordable(), &self.prover.oracle);
        let reach = oracle.reaches_root() && costs.len() == oracle.costs().len();
        reach.then(|| costs.iter().map(|cost| cost.work).sum())
    }

    fn add_tables(&mut self, work: u64) {
        let mut done = 0;
        for cost in self.affordable() {
            done += cost.work;
            if done > work || !self.is_open() {
                break;
            }
            self.prover.oracle.grow();
            self.prover.memo.reopen();
            self.shares.tables -= cost.bytes;
            self.depths = [0; 2];
        }
    }

    fn settle(&mut self, value: Value, method: Method) {
        let mover = self.prover.game.side_to_move(&self.root.position);
        self.solution.settle(value.winner(mover), method);
    }

    fn look_up(&mut self) {
        let root = &self.root;
        let known = self.prover.oracle.know(&root.position, root.clock);
        if let Known::Exactly(value) = known {
            self.settle(value, Method::Tables);
        }
    }

    fn may_win(&self, side: Side) -> bool {
        self.is_open() && !self.solution.cannot_win[side.index()]
    }

    fn rule_out(&mut self, side: Side) {
        self.solution.cannot_win[side.index()] = true;
        if self.solution.cannot_win == [true; 2] {
            self.solution.settle(None, Method::Search);
        }
    }

    fn seek_win(&mut self, claimant: Side, effort: u64) {
        if !self.may_win(claimant) {
            return;
        }
        let question = Question::new(claimant, Measure::QuietMoves);
        self.prover.last_node = self.prover.nodes.saturating_add(effort);
        let depth = &mut self.depths[claimant.index()];
        match self.prover.deepen(&self.root, question, depth) {
            Answer::Yes(_) => self.solution.settle(Some(claimant), Method::Search),
            Answer::No if self.prover.proof.is_none() => self.rule_out(claimant),
            Answer::No | Answer::Open => {}
        }
    }

    /// The part of the side to move at the root, in a defence against `attacker`.
    fn role(&self, attacker: Side) -> Role {
        match self.prover.game.side_to_move(&self.root.position) == attacker {
            true => Role::Attacker,
            false => Role::Defender,
        }
    }

    fn seek_defence(&mut self, attacker: Side, effort: u64) {
        let role = self.role(attacker);
        for _ in 0..Self::MOST_SPELLS {
            if !self.may_win(attacker) {
                break;
            }
            self.grow_memo(effort);
            let tally = self.prover.hold(&self.root, role, effort);
            if tally.is_held {
                self.rule_out(attacker);
            } else if tally.is_out_of_reach {
                // That depends on the path, and what has been proved since makes the lines shorter.
                self.prover.memo.reopen();
                break;
            } else if !tally.makes_headway() {
                break;
            }
        }
    }

    fn enumerate(&mut self, effort: u64) {
        let size = self.prover.game.profile().size;
        let bytes = Graph::MOVE_BYTES + (size.width * size.height) as u64;
        let most = self.shares.list / bytes;
        if !self.is_open() || effort / 2 > most {
            return;
        }
        let (game, oracle) = (&self.prover.game, &self.prover.oracle);
        let limits = (effort.min(most) as usize, &self.solver.stop);
        self.graph = Graph::solve(game, oracle, &self.root, limits);
        let key = oracle.key(&self.root.position, self.root.clock);
        if let Some(value) = self.graph.as_ref().and_then(|graph| graph.value(key)) {
            self.settle(value, Method::Enumeration);
        }
    }

    /// Whether the quickest win of `winner` turns up in about `most` nodes.
    fn finds_quickest(&mut self, winner: Side, most: u64) -> bool {
        let question = Question::new(winner, Measure::Plies);
        let efforts = std::iter::successors(Some(Self::FIRST_EFFORT), |effort| Some(2 * effort));
        let mut depth = 0;
        efforts.take_while(|effort| *effort < most).any(|effort| {
            self.grow_memo(effort);
            self.prover.last_node = self.prover.nodes + effort;
            self.prover.deepen(&self.root, question, &mut depth) != Answer::Open
        })
    }

    fn find_line(&mut self) {
        let (line, is_shortest) = self.follow_values();
        let is_trusted = line.len() < self.prover.oracle.trusted_plies();
        let real = (!is_trusted).then(|| self.real_line()).flatten();
        self.solution.is_shortest = real.is_some() || is_shortest && is_trusted;
        self.solution.line = real.unwrap_or(line);
    }

    /// A line that keeps the value, and whether it is the shortest by the distances known.
    fn follow_values(&mut self) -> (Vec<Turn>, bool) {
        let effort = self.prover.nodes.max(Self::LINE_EFFORT);
        let is_listed = self.solution.method != Some(Method::Search);
        let winner = self.solution.winner;
        let is_shortest = winner.is_some_and(|side| is_listed || self.finds_quickest(side, effort));
        self.prover.last_node = self.prover.nodes + effort * Self::SEARCHES;
        let line = Line {
            prover: &mut self.prover,
            graph: self.graph.as_ref(),
            winner,
            measure: if is_shortest {
                Measure::Plies
            } else {
                Measure::QuietMoves
            },
        };
        (line.play(self.history.clone()), is_shortest)
    }

    /// The quickest win under the move counts, if the tables hold the position.
    fn real_line(&self) -> Option<Vec<Turn>> {
        let (oracle, mut history) = (&self.prover.oracle, self.history.clone());
        let moves = oracle.real_line(&self.root.position, self.root.clock, self.shares.list)?;
        let turn = |chosen| {
            let turn = history.turn(chosen);
            history.play(chosen);
            turn
        };
        Some(moves.into_iter().map(turn).collect())
    }
}
