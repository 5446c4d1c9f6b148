//! `--ballot`, in matches and in play.

use super::contest::play;
use crate::support::{Program, Sandbox};
use std::collections::BTreeMap;

#[test]
fn a_match_plays_every_opening_from_both_sides() {
    let sandbox = Sandbox::new();
    let run = play(&sandbox, "--ballot --player 1 --player 1 --seed 1");
    assert!(run.err.contains("Rules: english 8x8. Games: 312."));
    let (records, mut counts) = (sandbox.read("match.pdn"), BTreeMap::new());
    for line in records.lines().filter(|line| line.starts_with("1. ")) {
        let opening = Vec::from_iter(line.split(' ').take(5)).join(" ");
        *counts.entry(opening).or_insert(0) += 1;
    }
    assert!(counts.into_iter().filter(|(_, count)| *count == 2).count() == 156);
    assert!(records.contains("1. 9-13 22-17 2. 13x22") && !records.contains("1. 9-14 21-17"));
}

#[test]
fn a_game_begins_with_an_opening_that_the_seed_draws() {
    let record = |seed| {
        let (sandbox, args) = (
            Sandbox::new(),
            format!("--ballot --seed {seed} --save game.pdn"),
        );
        let run = sandbox.run(Program::Checkers, &args, "resign\n");
        assert!(
            run.status == 0 && run.err.contains("The ballot is "),
            "{run:?}"
        );
        sandbox.read("game.pdn")
    };
    let first = record(0);
    assert!(first.contains("[Ballot \"9-13 21-17 5-9\"]"), "{first}");
    assert!(first.contains("1. 9-13 21-17 2. 5-9 *") && !record(1).contains("9-13 21-17"));
}

#[test]
fn only_english_has_a_ballot() {
    for command in ["", "match --player 1 --player 2"] {
        for (program, game) in [
            (Program::Checkers, "--rules russian"),
            (Program::Checkers, "10 --rules english"),
            (Program::Fission, "8 8"),
        ] {
            let run = program.run(&format!("{command} {game} --ballot"), "");
            assert!(
                run.status == 2 && run.err.contains("for english"),
                "{run:?}"
            );
        }
    }
}
