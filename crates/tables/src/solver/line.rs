//! Plays out a solved position.

use super::defends::Defends;
use super::graph::Graph;
use super::prover::Prover;
use super::question::{Answer, Measure, Question};
use crate::model::Role;
use crate::oracle::Known;
use crate::state::State;
use crate::value::Value;
use damson_core::{Game, History, Side, Turn};

/// Finds moves that keep a proved value.
pub(super) struct Line<'a, G: Game, O> {
    pub(super) prover: &'a mut Prover<G, O>,
    pub(super) graph: Option<&'a Graph>,
    pub(super) winner: Option<Side>,
    /// How a win was proved.
    pub(super) measure: Measure,
}

impl<G: Game, O: Defends<G>> Line<'_, G, O> {
    /// The plies that are shown of a draw that goes on.
    const DRAWN_PLIES: usize = 40;

    /// The moves from `history` until the game ends or repeats, or the prover is spent.
    pub(super) fn play(mut self, mut history: History<G>) -> Vec<Turn> {
        let mut turns = Vec::new();
        let most = self.winner.map_or(Self::DRAWN_PLIES, |_| usize::MAX);
        while history.outcome().is_none() && turns.len() < most {
            let Some(chosen) = self.choose(&history) else {
                break;
            };
            turns.push(history.turn(chosen));
            history.play(chosen);
            let now = history.game().key(history.position());
            if history.earlier_visits(now) > 0 {
                break;
            }
        }
        turns
    }

    fn choose(&mut self, history: &History<G>) -> Option<G::Move> {
        let state = State::new(history.position(), history.clock());
        let mut moves = history.legal_moves();
        moves.sort_by_cached_key(|chosen| self.drawbacks(&state, *chosen));
        let mover = history.game().side_to_move(&state.position);
        if self.value(&state).is_some() {
            return self.by_value(&state, moves);
        }
        match self.winner {
            Some(winner) if winner == mover => self.first_proved(&state, moves, winner),
            Some(winner) => self.most_stubborn(&state, moves, winner),
            None => self.first_held(&state, moves),
        }
    }

    /// Of moves that are worth the same, show one that gives least away and brings the end nearer.
    fn drawbacks(&self, state: &State<G>, chosen: G::Move) -> Option<(i32, bool)> {
        let (game, oracle) = (&self.prover.game, &self.prover.oracle);
        (!self.prover.stop.is_requested()).then(|| {
            let gain = oracle.gain(&state.position, chosen).unwrap_or(0);
            let is_idle = !game.is_progress(&state.position, chosen);
            (self.threat(&state.after(game, chosen)) - gain, is_idle)
        })
    }

    /// The most that the side to move can gain at once.
    fn threat(&self, state: &State<G>) -> i32 {
        let mut moves = Vec::new();
        state.expand(&self.prover.game, &mut moves);
        let gain = |chosen| self.prover.oracle.gain(&state.position, chosen);
        moves.into_iter().filter_map(gain).fold(0, i32::max)
    }

    fn value(&self, state: &State<G>) -> Option<Value> {
        let (oracle, game) = (&self.prover.oracle, &self.prover.game);
        let listed = || self.graph?.value(oracle.key(&state.position, state.clock));
        match oracle.know(&state.position, state.clock) {
            Known::Exactly(value) => Some(value),
            Known::NoWinFor(_) | Known::Nothing => {
                listed().or_else(|| state.expand(game, &mut Vec::new()))
            }
        }
    }

    fn by_value(&self, state: &State<G>, moves: Vec<G::Move>) -> Option<G::Move> {
        let child = |chosen: &G::Move| state.after(&self.prover.game, *chosen);
        let value = |chosen: &G::Move| self.value(&child(chosen)).map(Value::before);
        moves.into_iter().rev().max_by_key(value)
    }

    /// The first move that is proved not to lose, once one is.
    fn first_held(&mut self, state: &State<G>, moves: Vec<G::Move>) -> Option<G::Move> {
        let nodes = self.prover.last_node.saturating_sub(self.prover.nodes);
        self.prover.hold(state, Role::Defender, nodes);
        moves.into_iter().find(|chosen| {
            let child = self.child(state, *chosen);
            child.is_some_and(|child| self.prover.hold(&child, Role::Attacker, 0).is_held)
        })
    }

    /// The first move by which `winner` is found to win, as the search deepens.
    fn first_proved(
        &mut self,
        state: &State<G>,
        moves: Vec<G::Move>,
        winner: Side,
    ) -> Option<G::Move> {
        let question = Question::new(winner, self.measure);
        let trials = |depth| moves.iter().map(move |chosen| (depth, *chosen));
        for (depth, chosen) in (0..=Prover::<G, O>::DEEPEST).flat_map(trials) {
            let child = self.child(state, chosen)?;
            let answer = self.prover.search(&child, question, depth);
            if answer.suits(true) {
                return Some(chosen);
            }
        }
        None
    }

    /// `None` once the solver is stopped. Each is made when needed, as it can be a megabyte.
    fn child(&self, state: &State<G>, chosen: G::Move) -> Option<State<G>> {
        (!self.prover.stop.is_requested()).then(|| state.after(&self.prover.game, chosen))
    }

    fn most_stubborn(
        &mut self,
        state: &State<G>,
        moves: Vec<G::Move>,
        winner: Side,
    ) -> Option<G::Move> {
        let question = Question::new(winner, self.measure);
        let length = |chosen: G::Move| {
            let child = self.child(state, chosen)?;
            match self.prover.deepen(&child, question, &mut 0) {
                Answer::Yes(plies) => Some((chosen, plies)),
                Answer::No | Answer::Open => None,
            }
        };
        let lengths: Vec<_> = moves.into_iter().map(length).collect::<Option<_>>()?;
        let longest = lengths.into_iter().rev().max_by_key(|(_, plies)| *plies);
        longest.map(|(chosen, _)| chosen)
    }
}
