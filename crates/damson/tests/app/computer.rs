//! Playing against the computer.

use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;

#[test]
fn two_computers_finish_and_a_seed_repeats_their_game() {
    for (program, size) in [
        (Checkers, "8"),
        (Checkers, "--rules international"),
        (Fission, "8 8"),
    ] {
        let play = |seed| program.run(&format!("{size} --computer both --level 2 {seed}"), "");
        let game = play("--seed 5");
        assert!(game.last_line() == "Draw" || game.last_line().ends_with(" wins"));
        assert_eq!(game.out, play("--seed 5").out);
        assert_ne!(play("").out, play("").out);
    }
}

#[test]
fn the_person_is_at_the_bottom_and_undo_takes_back_a_pair() {
    let run = Checkers.run(
        "8 --computer RED --seed 1",
        "undo\nposition\nb6 a5\nundo\nposition\nredo\n",
    );
    let first_row = run.out.lines().find(|line| line.contains('|'));
    assert!(first_row.unwrap().starts_with("1 |"));
    let positions: Vec<&str> = run
        .out
        .lines()
        .filter(|line| line.starts_with("W:W"))
        .collect();
    assert_eq!(positions, [positions[0]; 2]);
    assert!(run.out.contains("no move to take back"));
    assert_eq!(run.out.matches("Red plays").count(), 3);
}

#[test]
fn its_hops_are_shown_one_by_one_in_both_formats() {
    let args = "8 --position B:Wd4,f6:Bc3 --computer red --level 9";
    let text = Checkers.run(args, "").out;
    assert!(text.contains("jump 1 of 2") && text.contains("jump 2 of 2"));
    let classic = Checkers.run(&format!("{args} --format classic"), "");
    assert_eq!(
        (classic.out.lines().count(), classic.last_line()),
        (25, "0 wins")
    );
}

#[test]
fn it_takes_a_draw_when_behind_and_not_when_ahead() {
    let offer = |position| Checkers.run(&format!("8 --level 3 --position {position}"), "draw\n");
    assert_eq!(offer("B:W32:B1-8").last_line(), "Draw");
    assert!(
        offer("B:W25-32:B1")
            .out
            .contains("White declines the draw.")
    );
}

#[test]
fn a_hint_names_a_move_and_plays_none() {
    let run = Checkers.run("8 --position B:Wd4,f6,b8:Bc3,a1", "hint\n");
    assert!(run.out.contains("Hint: c3xe5xg7 ") && run.last_line() == "Red to move:");
}

#[test]
fn a_resumed_game_has_the_same_opponent_unless_told_otherwise() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8 --level 2 --save g.pdn", "c3 d4\n");
    let resumed = sandbox.run(Checkers, "--resume g.pdn", "");
    assert!(
        resumed
            .out
            .contains("The computer plays White, at level 2.")
    );
    let alone = sandbox.run(Checkers, "--resume g.pdn --computer none", "a3 b4\n");
    assert_eq!(alone.last_line(), "White to move:");
}
