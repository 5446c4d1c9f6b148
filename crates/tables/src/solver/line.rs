//! Plays out a solved position.

use super::graph::Graph;
use super::prover::Prover;
use super::question::{Answer, Measure, Question};
use super::state::State;
use crate::oracle::{Known, Oracle};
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

impl<G: Game, O: Oracle<G>> Line<'_, G, O> {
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
            if history.recent_keys().filter(|key| *key == now).count() > 1 {
                break;
            }
        }
        turns
    }

    fn choose(&mut self, history: &History<G>) -> Option<G::Move> {
        let state = State::new(history.position(), history.clock());
        let child = |chosen: &G::Move| state.after(history.game(), *chosen);
        let mut moves = history.legal_moves();
        // Of moves that are worth the same, show one that gives least away and brings the end nearer.
        moves.sort_by_cached_key(|chosen| {
            let gain = self.prover.oracle.gain(&state.position, *chosen);
            let is_idle = !history.game().is_progress(&state.position, *chosen);
            (self.threat(&child(chosen)) - gain.unwrap_or(0), is_idle)
        });
        let children: Vec<State<G>> = moves.iter().map(child).collect();
        let mover = history.game().side_to_move(&state.position);
        let index = match self.winner {
            _ if self.value(&state).is_some() => self.by_value(&children),
            Some(winner) if winner != mover => self.most_stubborn(&children, winner),
            _ => self.first_proved(&children, mover),
        };
        Some(moves[index?])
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
            _ => listed().or_else(|| state.expand(game, &mut Vec::new())),
        }
    }

    fn by_value(&self, children: &[State<G>]) -> Option<usize> {
        let value = |index: &usize| self.value(&children[*index]).map(Value::before);
        (0..children.len()).rev().max_by_key(value)
    }

    /// The first child in which `mover` is found to keep the value, as the search deepens.
    fn first_proved(&mut self, children: &[State<G>], mover: Side) -> Option<usize> {
        let question = Question {
            claimant: self.winner.unwrap_or(mover.opponent()),
            prover: mover,
            measure: self.measure,
        };
        let keeps_value = |(depth, index): &(u8, usize)| {
            let answer = self.prover.search(&children[*index], question, *depth);
            answer.suits(self.winner.is_some())
        };
        let indices = |depth| (0..children.len()).map(move |index| (depth, index));
        let mut trials = (0..=Prover::<G, O>::DEEPEST).flat_map(indices);
        trials.find(keeps_value).map(|(_, index)| index)
    }

    fn most_stubborn(&mut self, children: &[State<G>], winner: Side) -> Option<usize> {
        let question = Question {
            claimant: winner,
            prover: winner,
            measure: self.measure,
        };
        let length = |child| match self.prover.deepen(child, question, &mut 0) {
            Answer::Yes(plies) => Some(plies),
            _ => None,
        };
        let lengths: Vec<u16> = children.iter().map(length).collect::<Option<_>>()?;
        (0..children.len())
            .rev()
            .max_by_key(|index| lengths[*index])
    }
}
