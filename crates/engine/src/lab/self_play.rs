//! Games against itself, as lessons for a network.

mod detour;

use super::Recipe;
use crate::domains::{Job, Kit, Learner, dispatch};
use crate::network::{Network, Sight};
use crate::search::{Experience, Manner, Move, Search, Table, Tension, Value};
use crate::{Control, Limits};
use damson_core::{Game, GameState, History, Side};

/// A calm position, and what it proved to be worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    /// The position.
    pub sight: Sight,
    /// Its hand-written evaluation.
    pub points: i16,
    /// The share of the game's point to expect: a mean of its own search's, the later searches' and
    /// the result, the nearest weightiest. One that is off the game's line has only its own.
    pub target: f32,
}

/// Plays `games` games from `start` with `nodes` for each move, and returns their lessons.
/// There are none unless `start` is Checkers or Fission, on a board that a network can see.
#[inline] // So that only a program which calls it compiles it.
pub fn self_play(
    recipe: &Recipe,
    start: &GameState,
    nodes: u64,
    games: usize,
    seed: u64,
) -> Vec<Lesson> {
    let network = recipe.network(start);
    let (network, tables) = (network.as_deref(), recipe.tables.as_ref());
    let player = Player {
        recipe,
        table: Table::new(1),
        experience: Experience::default(),
        random: fastrand::Rng::with_seed(seed),
        nodes,
        games,
        lessons: Vec::new(),
    };
    dispatch(start, Kit { network, tables }, player).unwrap_or_default()
}

/// One searched move.
struct Step {
    /// The first mover's share of the point, by the search.
    share: f32,
    /// The position, if it is one to learn from, with its hand-written evaluation.
    seen: Option<(Sight, i16)>,
}

struct Player<'a> {
    recipe: &'a Recipe,
    table: Table,
    experience: Experience,
    random: fastrand::Rng,
    nodes: u64,
    games: usize,
    lessons: Vec<Lesson>,
}

impl Job for Player<'_> {
    type Output = Vec<Lesson>;

    fn run<U: Learner>(mut self, domain: &U, start: &History<U::Game>) -> Vec<Lesson> {
        for _ in 0..self.games {
            let mut history = start.clone();
            for _ in 0..self.random.usize(Self::OPENING_PLIES) {
                self.wander(domain, &mut history);
            }
            let steps = self.play_out(domain, &mut history);
            let result = Self::result(&history, &steps);
            self.lessons.extend(Self::lessons(&steps, result));
        }
        self.lessons
    }
}

impl Player<'_> {
    const OPENING_PLIES: std::ops::RangeInclusive<usize> = 6..=16;
    /// A random move is taken back if it costs more, except one time in [`Player::RECKLESS`].
    const CARELESS: i32 = 70;
    const RECKLESS: u8 = 16;
    /// No detour starts where a side leads by this much.
    const LOPSIDED: i32 = 150;
    const QUICK_NODES: u64 = 100;
    /// A game is won when the search has been sure of that for so many plies.
    const SURE_PLIES: usize = 6;
    /// The doubt that a search which is sure of a win has left.
    const DOUBT: f32 = 0.002;
    /// A game is drawn after this many plies without progress, as it teaches little more.
    const LONGEST_LULL: usize = 30;
    /// After this many such plies, only one position in so many is learned from.
    const LULL: usize = 4;
    /// How much of a position's target is that of the next position, and not its own search's.
    const LAMBDA: f32 = 0.7;
    const EVEN: f32 = 0.5;

    /// Plays a random move, unless that throws a piece away.
    fn wander<U: Learner>(&mut self, domain: &U, history: &mut History<U::Game>) {
        let Some(chosen) = self.random.choice(history.legal_moves()) else {
            return;
        };
        history.play(chosen);
        let reply = self.think(domain, history, Self::QUICK_NODES);
        let is_sound = reply.is_some_and(|(_, value)| value.points() <= Self::CARELESS);
        if !is_sound && self.random.u8(..Self::RECKLESS) > 0 {
            history.rewind(history.played().len() - 1);
        }
    }

    fn think<U: Learner>(
        &mut self,
        domain: &U,
        history: &History<U::Game>,
        nodes: u64,
    ) -> Option<(Move<U>, Value)> {
        let (limits, control) = (Limits::default().nodes(nodes), Control::default());
        let mut search = Search::new(&mut self.table, limits, &control, Manner::default());
        search.tuning = self.recipe.tuning(U::TUNING);
        search.best(domain, history, &mut self.experience)
    }

    fn play_out<U: Learner>(&mut self, domain: &U, history: &mut History<U::Game>) -> Vec<Step> {
        let mut steps = Vec::new();
        while !Self::is_over(history, &steps) {
            let Some((chosen, value)) = self.think(domain, history, self.nodes) else {
                break;
            };
            let mover = domain.game().side_to_move(history.position());
            steps.push(Step {
                share: Self::share_of(mover, Self::chances(value)),
                seen: self.seen(domain, history, chosen),
            });
            if value.points().abs() < Self::LOPSIDED {
                self.make_detour(domain, history);
            }
            history.play(chosen);
        }
        steps
    }

    /// The mover's share of the point, if its search has found `value`.
    fn chances(value: Value) -> f32 {
        1.0 / (1.0 + (-value.points() as f32 / Network::<f32>::POINTS).exp())
    }

    fn seen<U: Learner>(
        &mut self,
        domain: &U,
        history: &History<U::Game>,
        chosen: Move<U>,
    ) -> Option<(Sight, i16)> {
        let position = history.position();
        let is_new =
            history.recent_keys().len() <= Self::LULL || self.random.usize(..Self::LULL) == 0;
        if Self::is_forced(domain, history) || !is_new || domain.gain(position, chosen) > 0 {
            return None;
        }
        Some((domain.sight(position)?, domain.judge(position) as i16))
    }

    fn is_forced<U: Learner>(domain: &U, history: &History<U::Game>) -> bool {
        domain.threats(history.position()).tension == Tension::Forced
    }

    fn is_over<G: Game>(history: &History<G>, steps: &[Step]) -> bool {
        let has_stalled = history.recent_keys().len() > Self::LONGEST_LULL;
        has_stalled || Self::is_won(steps) || history.claim().or(history.outcome()).is_some()
    }

    /// Whether the last searches agree on a winner.
    fn is_won(steps: &[Step]) -> bool {
        let Some(last) = steps.last_chunk::<{ Player::SURE_PLIES }>() else {
            return false;
        };
        let is_sure = |share: f32| last.iter().all(|it| (it.share - share).abs() < Self::DOUBT);
        is_sure(0.0) || is_sure(1.0)
    }

    /// The first mover's share of a game that is over.
    fn result<G: Game>(history: &History<G>, steps: &[Step]) -> f32 {
        let winner = history.outcome().and_then(|outcome| outcome.winner);
        let on_the_board = winner.map(|side| Self::share_of(side, 1.0));
        let is_sure = |share: &f32| (share - share.round()).abs() < Self::DOUBT;
        let foreseen = steps.last().map(|step| step.share).filter(is_sure);
        on_the_board.or(foreseen).unwrap_or(Self::EVEN)
    }

    /// Turns the first mover's `share` into that of `side`, or back.
    fn share_of(side: Side, share: f32) -> f32 {
        match side {
            Side::First => share,
            Side::Second => 1.0 - share,
        }
    }

    /// The lessons of a game in which the first mover took `share`, the last first.
    fn lessons(steps: &[Step], mut share: f32) -> impl Iterator<Item = Lesson> {
        steps.iter().rev().filter_map(move |step| {
            share = step.share + Self::LAMBDA * (share - step.share);
            step.seen.map(|(sight, points)| Lesson {
                sight,
                points,
                target: Self::share_of(sight.mover, share),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_the_movers_mean_of_its_search_and_what_followed() {
        let step = |share, mover| Step {
            share,
            seen: Some((Sight::new([1, 2, 0, 0], mover, 2), 0)),
        };
        let steps = [step(0.5, Side::First), step(0.6, Side::Second)];
        let targets: Vec<f32> = Player::lessons(&steps, 1.0).map(|it| it.target).collect();
        let percents: Vec<_> = targets.iter().map(|it| (it * 100.0).round()).collect();
        assert_eq!(percents, [12.0, 77.0]);
    }
}
