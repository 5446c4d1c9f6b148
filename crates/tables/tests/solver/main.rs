//! The solver's methods against each other, and against a plain analysis of the rules.

mod proofs;

use damson_core::{Board, Family, GameState, Piece, Request, Side, Size};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_tables::{Method, Solution, Solver};
use std::collections::HashMap;
use std::time::Duration;

fn open(family: impl Family, rules: &str, position: &str) -> GameState {
    let request = Request::new(Some(rules), None, Some(position));
    family.open(&request).unwrap()
}

fn solver(complete: bool) -> Solver {
    let mut solver = Solver::new(1 << 28);
    solver.complete = complete;
    solver
}

/// The solution, once its line is seen to lead to its result.
fn solve(solver: &Solver, state: &GameState) -> Solution {
    let (solution, mut end) = (solver.solve(state).unwrap(), state.clone());
    for turn in &solution.line {
        assert_eq!(end.outcome(), None, "{state:?}");
        end.play(&turn.path).unwrap();
    }
    let winner = end.outcome().and_then(|outcome| outcome.winner);
    assert_eq!(winner, solution.winner, "{state:?}");
    assert!(solution.method.is_some(), "{state:?}");
    solution
}

/// The winner and the plies to the end, or `None` for a draw.
fn result(solution: &Solution) -> Option<(Side, usize)> {
    Some((solution.winner?, solution.line.len()))
}

/// A seeded Fission position with `stones` of any kind, the colours in turn.
fn scatter(rules: &str, size: Size, stones: usize, seed: u64) -> GameState {
    let request = Request::new(Some(rules), Some(size), None);
    let start = Setups::default().open(&request).unwrap();
    let (mut random, mut board) = (fastrand::Rng::with_seed(seed), Board::filled(size, None));
    let mut squares: Vec<_> = size.squares().collect();
    random.shuffle(&mut squares);
    for (square, side) in squares[..stones].iter().zip(Side::BOTH.into_iter().cycle()) {
        let kind = random.u8(..start.profile().looks.len() as u8);
        board[*square] = Some(Piece { side, kind });
    }
    let side = Side::BOTH[random.usize(..2)];
    start.with_board(&board, side).unwrap()
}

/// Forward search through the public rules alone.
#[derive(Default)]
struct Plain(HashMap<(u64, Side, usize), bool>);

impl Plain {
    fn wins(&mut self, state: &GameState, side: Side, plies: usize) -> bool {
        if state.outcome().is_some() || plies == 0 {
            return state.outcome().and_then(|outcome| outcome.winner) == Some(side);
        }
        if let Some(known) = self.0.get(&(state.key(), side, plies)) {
            return *known;
        }
        let attacks = state.side_to_move() == side;
        let decides = |turn: &damson_core::Turn| {
            let mut after = state.clone();
            after.play(&turn.path).unwrap();
            self.wins(&after, side, plies - 1) == attacks
        };
        let wins = state.legal_turns().iter().any(decides) == attacks;
        self.0.insert((state.key(), side, plies), wins);
        wins
    }

    fn result(&mut self, state: &GameState, most: usize) -> Option<(Side, usize)> {
        let mut claims = (0..=most).flat_map(|plies| Side::BOTH.map(|side| (side, plies)));
        claims.find(|(side, plies)| self.wins(state, *side, *plies))
    }
}

#[test]
fn fission_tables_agree_with_plain_search() {
    let (mut plain, mut wins) = (Plain::default(), 0);
    for seed in 0..20 {
        let state = scatter("standard", Size::new(4, 4), 5, seed);
        let short = result(&solve(&solver(true), &state)).filter(|(_, plies)| *plies <= 3);
        assert_eq!(short, plain.result(&state, 3), "{state:?}");
        wins += usize::from(short.is_some());
    }
    assert!((1..20).contains(&wins));
}

#[test]
fn search_and_enumeration_agree_with_complete_tables() {
    let mut methods = Vec::new();
    for seed in 0..20 {
        let state = scatter("original", Size::new(4, 4), 5, seed);
        let solution = solve(&solver(false), &state);
        let complete = solve(&solver(true), &state);
        assert_eq!(result(&solution), result(&complete), "{state:?}");
        methods.extend(solution.method);
    }
    assert!(methods.contains(&Method::Search));
}

#[test]
fn boards_without_tables_are_solved_too() {
    let mut plain = Plain::default();
    for seed in 0..4 {
        let state = scatter("standard", Size::new(10, 8), 3, seed);
        let short = result(&solve(&solver(false), &state)).filter(|(_, plies)| *plies <= 3);
        assert_eq!(short, plain.result(&state, 3), "{state:?}");
    }
}

#[test]
fn only_the_standard_rules_count_a_blocked_player_as_lost() {
    let losses = |rules| {
        let state = open(Setups::default(), rules, "RB2/B3/4/3B b");
        solve(&solver(true), &state).tables.losses
    };
    assert!(losses("standard") > losses("original"));
}

#[test]
fn two_kings_beat_one_unless_they_fly() {
    let solved = |rules| solve(&solver(false), &open(Checkers, rules, "B:WK32:BK1,K2")).winner;
    assert_eq!(solved("english"), Some(Side::First));
    assert_eq!(solved("casual"), Some(Side::First));
    assert_eq!(solved("pool"), None);
}

#[test]
fn a_short_win_needs_no_tables() {
    let state = open(Checkers, "russian", "W:Wh6,a1,a3:Bg7,c5,d2");
    let solution = solve(&solver(false), &state);
    assert_eq!(result(&solution), Some((Side::First, 1)));
    assert_eq!(solution.method, Some(Method::Search));
}

#[test]
fn a_stopped_solver_claims_nothing() {
    let (solver, state) = (solver(false), Checkers.open(&Request::default()).unwrap());
    let solution = std::thread::scope(|scope| {
        let work = scope.spawn(|| solver.solve(&state).unwrap());
        std::thread::sleep(Duration::from_millis(200));
        solver.stop();
        work.join().unwrap()
    });
    assert_eq!((solution.method, solution.winner), (None, None));
    assert_eq!(solution.cannot_win, [false; 2]);
}
