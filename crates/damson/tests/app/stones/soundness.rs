//! The solver, the search and hints with the examples' stones, against every position listed.

#[path = "../../../examples/armoured/armoured.rs"]
mod armoured;
#[path = "../../../examples/bomb/bomb.rs"]
mod bomb;
#[path = "../../../examples/short/short.rs"]
mod short;

use damson_core::{Family, GameState, Request, Side};
use damson_engine::{Control, Engine, Limits, Score};
use damson_fission::{Setup, Setups, StoneKind};
use damson_tables::Solver;
use std::collections::HashMap;

/// With two kinds on a small board, the solver would use its tables if the kinds were plain.
fn open(kind: impl StoneKind, position: &str) -> GameState {
    let setups = Setups::starting_with(Setup::original().with_kind(kind, |_| false));
    let request = Request::new(None, None, Some(position));
    setups.open(&request).unwrap()
}

/// Every position that one leads to.
struct Listing {
    /// Each as a new game, with the indices of those that its moves lead to.
    nodes: Vec<(GameState, Vec<usize>)>,
    /// By index: the winner, and the plies that the win takes.
    wins: HashMap<usize, (Side, u32)>,
}

impl Listing {
    fn new(root: GameState) -> Self {
        let mut indices = HashMap::from([(root.key(), 0)]);
        let (mut nodes, mut next) = (vec![(root, Vec::new())], 0);
        while next < nodes.len() {
            for child in children(&nodes[next].0) {
                let index = *indices.entry(child.key()).or_insert(nodes.len());
                nodes.extend((index == nodes.len()).then_some((child, Vec::new())));
                nodes[next].1.push(index);
            }
            next += 1;
        }
        let wins = HashMap::new();
        Self { nodes, wins }.solved()
    }

    fn solved(mut self) -> Self {
        for plies in 0.. {
            let open = (0..self.nodes.len()).filter(|index| !self.wins.contains_key(index));
            let win = |index| Some((index, (self.winner(index)?, plies)));
            let found: Vec<_> = open.filter_map(win).collect();
            if found.is_empty() {
                break;
            }
            self.wins.extend(found);
        }
        self
    }

    /// The winner of a position, as far as the wins that are known show it.
    fn winner(&self, index: usize) -> Option<Side> {
        let (game, children) = &self.nodes[index];
        if children.is_empty() {
            return game.outcome()?.winner;
        }
        let won_by = |side| move |child| self.wins.get(child).is_some_and(|win| win.0 == side);
        let (mover, other) = (game.side_to_move(), game.side_to_move().opponent());
        let won = children.iter().any(won_by(mover)).then_some(mover);
        won.or(children.iter().all(won_by(other)).then_some(other))
    }

    /// Some of the positions that are not over, each with its win.
    fn sample(&self, count: usize) -> impl Iterator<Item = (&GameState, Option<(Side, u32)>)> {
        let spread = (0..self.nodes.len()).step_by(self.nodes.len().div_ceil(count));
        let open = spread.filter(|index| !self.nodes[*index].1.is_empty());
        open.map(|index| (&self.nodes[index].0, self.wins.get(&index).copied()))
    }
}

fn children(game: &GameState) -> Vec<GameState> {
    let child = |turn: damson_core::Turn| {
        let mut after = game.clone();
        after.play(&turn.path).unwrap();
        after
            .with_board(&after.board(), turn.side.opponent())
            .unwrap()
    };
    game.legal_turns().into_iter().map(child).collect()
}

fn is_sound(root: GameState) {
    let listing = Listing::new(root);
    for (game, win) in listing.sample(12) {
        let solution = Solver::new(1 << 28).solve(game).unwrap();
        assert_eq!(solution.winner, win.map(|(side, _)| side), "{game:?}");
    }
    is_searched_rightly(&listing);
}

/// The search must find each short win, and claim none that is not there.
fn is_searched_rightly(listing: &Listing) {
    let mut short_wins = 0;
    for (game, win) in listing.sample(300) {
        let limits = Limits::default().depth(4).analysis();
        let report = Engine::new(1, 1).search(game, limits, &Control::default());
        let own = win.filter(|(side, _)| *side == game.side_to_move());
        let (score, moves) = (report.unwrap().score(), own.map(|win| win.1.div_ceil(2)));
        assert!(
            moves.is_some() || !matches!(score, Score::WinsIn(_)),
            "{game:?}"
        );
        if let Some(moves @ ..=2) = moves {
            assert_eq!(score, Score::WinsIn(moves), "{game:?}");
            short_wins += 1;
        }
    }
    assert!(short_wins >= 10, "{short_wins}");
}

#[test]
fn short_stones_are_solved_and_searched_rightly() {
    is_sound(open(short::Short, "T3/2U1/4/R3 r"));
}

#[test]
fn bombs_are_solved_and_searched_rightly() {
    is_sound(open(bomb::Bomb, "X3/2B1/4/R1RY r"));
}

#[test]
fn armoured_stones_are_solved_and_searched_rightly() {
    is_sound(open(armoured::Armoured, "A3/2V1/4/R2R r"));
}

fn hint(game: &GameState) -> String {
    let hint = Engine::new(1, 1).hint(game, &Control::default()).unwrap();
    let profile = game.profile();
    format!(
        "{} {}",
        profile.write_turn(&hint.turn, profile.notation),
        hint.purpose.words(profile)
    )
}

#[test]
fn a_hint_sees_a_blast_at_the_edge() {
    let game = open(bomb::Bomb, "X5/4BB/6/RR4 r");
    assert_eq!(hint(&game), "a4-f4 wins the game");
}

#[test]
fn a_hint_says_that_a_stone_loses_its_armour() {
    let game = open(armoured::Armoured, "R2V4/2B5/8/7B/7B/8/8/RRR5 r");
    let words = hint(&game);
    assert!(
        words.contains("turns an armoured stone into a regular stone"),
        "{words}"
    );
}
