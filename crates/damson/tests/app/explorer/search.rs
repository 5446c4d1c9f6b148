//! `find` by pattern and by tags.

use super::with_club;
use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;

#[test]
fn a_pattern_is_listed_where_it_first_stands_from_an_index_and_from_a_pipe() {
    let (sandbox, sought) = (with_club(), "--pattern W20:B13,15:E9 --event club");
    let run = sandbox.run(Checkers, &format!("find club.pdn {sought}"), "");
    let expected = "club.pdn:1: game 1: Ann Řeh - Bo, Club night, 1-0, 3 moves; after 2. 9-13\n\
        club.pdn:8: game 2: Bo - Reh, Ann, Club night, 1/2-1/2, 2 moves; after 2. 11-15\n";
    assert_eq!((run.status, &*run.out), (0, expected));
    assert!(run.err.ends_with("Found 2 of 5 games.\n"), "{run:?}");
    let call = format!("find - {sought}");
    let piped = sandbox.run(Checkers, &call, sandbox.read("club.pdn"));
    assert_eq!(piped.out.replace("standard input", "club.pdn"), expected);
}

#[test]
fn tags_find_a_game_that_cannot_be_set_up_with_an_index_too() {
    let sandbox = Sandbox::new();
    let game = |tag| format!("[Date \"1995.03.28\"]\n[Result \"1-1\"]\n{tag}\n1. 32-28 *\n\n");
    sandbox.write("old.pdn", game("[GameType \"31\"]") + &game(""));
    let find = || sandbox.run(Checkers, "find old.pdn --date -1995 --result draw", "");
    let without = find().out;
    assert_eq!(without.lines().count(), 2);
    sandbox.run(Checkers, "explore old.pdn", "");
    assert_eq!(find().out, without);
}

#[test]
fn collections_and_the_users_own_games_are_searched() {
    let sandbox = with_club();
    sandbox.run(Checkers, "collections --add Club club.pdn", "");
    let run = sandbox.run(Checkers, "find --collection club --only 10x10 --to fen", "");
    assert!(
        run.out.starts_with("W:W28,31,") && run.out.lines().count() == 1,
        "{run:?}"
    );
    let game = "[Damson \"1\"][DamsonGame \"Fission\"][DamsonSize \"4x4\"] 1. b3-a3 *";
    std::fs::create_dir_all(sandbox.path("data/damson/games/fission")).unwrap();
    sandbox.write("data/damson/games/fission/1.pdn", game);
    let run = sandbox.run(Fission, "find --mine --pattern Ra3:Eb3 --result none", "");
    assert!(run.out.ends_with("; after 1. b3-a3\n"), "{run:?}");
    let run = sandbox.run(Fission, "find --mine --pattern Rl10", "");
    assert!(
        run.status == 0 && run.err.contains("l10 is off the 4x4 board"),
        "{run:?}"
    );
}

#[test]
fn what_is_wrong_or_ambiguous_is_named() {
    let sandbox = with_club();
    for (args, cause) in [
        ("--pattern W99", "square 99 is off"),
        ("--pattern W27:X3", "B, E or W"),
        ("--date 3.4.1995", "1995.03.04 or 1995.04.03"),
        ("--result win", "the winner's colour"),
        ("--result 1-0 --mine", "only one of them"),
    ] {
        let run = sandbox.run(Checkers, &format!("find club.pdn {args}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
        assert_eq!(run.out, "");
    }
}
