//! What a match counts as evidence, and what its records carry.

use super::contest::play;
use crate::support::{Program, Sandbox, one_line};

#[test]
fn two_games_played_over_and_over_are_one_pair() {
    let game = "--rules english --position B:W21-24:B9-12 --player 10 --player 10 --nodes 200";
    let run = play(&Sandbox::new(), &format!("{game} --games 40"));
    assert!(run.out.contains("19 of 20 pairs repeated"), "{run:?}");
    assert!(run.out.contains("points: 0 0 1 0 0;"));
    assert!(run.last_line().ends_with("Elo +0 +/- 954"));
    let run = play(&Sandbox::new(), &format!("{game} --sprt 0,10"));
    assert!(run.out.contains("20 of 21 pairs") && run.out.contains("undecided"));
}

#[test]
fn a_test_stops_when_it_decides_and_says_which_way() {
    for (players, finding) in [
        ("--player 5 --player 1", "SPRT -50,50: H1 accepted"),
        ("--player 1 --player 5", "SPRT -50,50: H0 accepted"),
        ("--player 1 --player 5 --games 2", "SPRT -50,50: undecided"),
    ] {
        let args = format!("--rules english {players} --sprt -50,50 --seed 1 --concurrency 1");
        let run = play(&Sandbox::new(), &args);
        assert!(
            run.out.contains(finding) && run.last_line().contains("score"),
            "{run:?}"
        );
        assert!(run.err.matches("Game ").count() < 100);
    }
}

#[test]
fn a_record_carries_the_terms_of_its_match_and_each_score() {
    let (sandbox, hub) = (Sandbox::new(), Program::Checkers.path());
    let players = format!("--player 3 --player \"'{hub}' hub\" --param 2:hash=2");
    let game = "--position W:W28,K46:B18 --depth 9 --games 2 --seed 77 --draw-from 9";
    play(&sandbox, &format!("{game} {players} --concurrency 1"));
    let records = one_line(&sandbox.read("match.pdn"));
    let tags = r#"[MatchLimit "depth 9"] [MatchSeed "77"] [MatchOpenings "0 random plies"] [MatchDrawFrom "9"] [MatchParameters "2:hash=2"]"#;
    assert_eq!(records.matches(tags).count(), 2, "{records}");
    let is_move = |word: &&str| word.contains(['-', 'x']) && !word.contains(['"', '[', ']']);
    let moves = records.split(' ').filter(is_move).count();
    assert_eq!(records.matches("{[%eval ").count(), moves, "{records}");
    assert!(
        !records.contains("[%eval -") && !records.contains("#-"),
        "White leads"
    );
    assert!(records.contains("[%eval #1]") && !records.contains("%clk"));
}

#[test]
fn a_record_of_a_match_on_the_clock_has_the_times() {
    let sandbox = Sandbox::new();
    let game = "--rules international --position W:W28:B33 --clock 60+1830";
    play(&sandbox, &format!("{game} --player 1 --player 1 --games 1"));
    let record = one_line(&sandbox.read("match.pdn"));
    assert!(record.contains("[TimeControl \"3600+1830\"]"), "{record}");
    assert!(record.contains("1. 28x39 {[%eval #1] [%clk 1:30:"));
    assert_eq!(
        sandbox.run(Program::Checkers, "check match.pdn", "").status,
        0
    );
}
