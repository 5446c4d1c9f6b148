//! Files of proofs: written, checked by the second program, damaged, and gone on from.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/check_proof.rs"]
mod checker;

use crate::{open, scatter, solve, solver};
use damson_core::{Family, GameState, Request, Size};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_tables::{Method, ProofError, Solution, Solver};
use std::fs;

fn start(rules: &str, width: usize, height: usize) -> GameState {
    let request = Request::new(Some(rules), Some(Size::new(width, height)), None);
    Setups::default().open(&request).unwrap()
}

/// The result of going on from a file that holds `text`, and what it holds afterward.
fn prove(state: &GameState, text: &str) -> (Result<Solution, ProofError>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let solution = Solver::new(1 << 31).prove(state, file.path());
    (solution, fs::read_to_string(&file).unwrap())
}

fn check(proof: &str, root: Option<&str>) -> Result<u64, String> {
    checker::check(proof.as_bytes(), root).map_err(|error| error.to_string())
}

#[test]
fn the_small_boards_have_small_proofs_that_pass() {
    for rules in ["standard", "original"] {
        for (width, height) in [(8, 4), (6, 6)] {
            let (solution, proof) = prove(&start(rules, width, height), "");
            let solution = solution.unwrap();
            assert_eq!(solution.method, Some(Method::Search));
            assert_eq!(solution.winner, None);
            assert!((1_000..10_000).contains(&check(&proof, None).unwrap()));
        }
    }
}

#[test]
fn a_defence_whose_first_lines_are_too_long_is_tried_again() {
    for position in ["2r3/6/R5/6/3b2/6 r", "1R2/2B1/3R/1BB1 b"] {
        let request = Request::new(None, None, Some(position));
        let (solution, proof) = prove(&Setups::default().open(&request).unwrap(), "");
        assert_eq!(solution.unwrap().method, Some(Method::Search));
        assert!(check(&proof, Some(position)).is_ok());
    }
}

#[test]
#[ignore = "slow: the proof of 8x6 has millions of positions"]
fn the_larger_boards_are_draws() {
    for (width, height) in [(10, 4), (8, 6)] {
        let proof = prove(&start("standard", width, height), "").1;
        assert!(check(&proof, None).is_ok());
    }
}

#[test]
fn a_proof_with_a_gap_is_rejected() {
    let proof = prove(&start("standard", 6, 4), "").1;
    let without = |is_dropped: &dyn Fn(usize) -> bool| {
        let kept = proof.lines().enumerate().filter(|it| !is_dropped(it.0));
        check(&Vec::from_iter(kept.map(|it| it.1)).join("\n"), None)
    };
    assert!(without(&|_| false).is_ok());
    let holed = without(&|line| line % 20 == 1).unwrap_err();
    assert!(holed.starts_with("no answer in"), "{holed}");
    let short = without(&|line| line > 100).unwrap_err();
    assert!(short.contains("does not claim"), "{short}");
    let headless = without(&|line| line == 0).unwrap_err();
    assert!(headless.contains("not a proof"), "{headless}");
}

#[test]
fn a_win_cannot_be_passed_off_as_a_draw() {
    let won = "R2B/4/4/1R2 r";
    let (state, mut proof) = (open(Setups::default(), "standard", won), String::new());
    for turn in state.legal_turns() {
        let mut after = state.clone();
        after.play(&turn.path).unwrap();
        proof += &format!("{},{won}\n", after.position_text());
    }
    let verdict = check(&format!("Damson proof 1 4x4 standard\n{proof}"), Some(won));
    assert!(verdict.unwrap_err().starts_with("no answer in"));
}

#[test]
fn a_search_alone_agrees_with_the_tables_and_its_draws_pass() {
    let mut draws = 0;
    for seed in 0..20 {
        let state = scatter("original", Size::new(4, 4), 4, seed);
        let (solution, proof) = prove(&state, "");
        let winner = solve(&solver(true), &state).winner;
        assert_eq!(solution.unwrap().winner, winner, "{state:?}");
        let passes = check(&proof, Some(&state.position_text())).is_ok();
        assert_eq!(passes, winner.is_none(), "{state:?}");
        draws += usize::from(passes);
    }
    assert!((1..20).contains(&draws));
}

#[test]
fn a_proof_goes_on_from_wherever_it_was_cut() {
    let state = start("standard", 8, 4);
    let (first, whole) = prove(&state, "");
    let cut = &whole[..whole[..whole.len() * 3 / 4].rfind('/').unwrap()];
    let (second, mended) = prove(&state, cut);
    assert!(mended.starts_with(&cut[..=cut.rfind('\n').unwrap()]));
    assert!(second.unwrap().nodes < first.unwrap().nodes);
    assert!(check(&mended, None).is_ok());
    let untidy = format!("\u{feff}{}\r\n", whole.replace('\n', "\r\n"));
    assert_eq!(prove(&state, &untidy).0.unwrap().cannot_win, [true; 2]);
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_left_alone() {
    let state = start("standard", 4, 4);
    for (text, cause) in [
        ("notes", "it is not a proof for these rules and this board"),
        ("Damson proof 1 4x4 original\n", "it is not a proof"),
        ("Damson proof 1 4x4 standard\n4/4 r\n4", "line 2 is damaged"),
    ] {
        let (solution, after) = prove(&state, text);
        assert!(solution.unwrap_err().to_string().contains(cause), "{text}");
        assert_eq!(after, text);
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().lock().unwrap();
    let refusal = solver(false).prove(&state, file.path()).unwrap_err();
    assert!(refusal.to_string().ends_with("keeps it locked"));
}

#[test]
fn other_games_have_no_file() {
    let checkers = Checkers.open(&Request::default()).unwrap();
    for state in [checkers, start("standard", 10, 8)] {
        let (solution, text) = prove(&state, "");
        assert_eq!((solution.unwrap_err(), &*text), (ProofError::OtherGame, ""));
    }
}
