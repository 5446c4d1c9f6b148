//! The `replay` command.

use super::Club;
use crate::support::{Program, Sandbox};

/// What game 1 shows in answer to the last of `words`, without its board.
fn answer(words: &str) -> String {
    let out = Club::run(
        "replay club.pdn --game 1",
        &(words.replace(',', "\n") + "\n"),
    )
    .out;
    let is_prompt = |line: &&str| line.ends_with('>');
    let last = out
        .lines()
        .rev()
        .skip(1)
        .take_while(|line| !is_prompt(line));
    let mut lines =
        Vec::from_iter(last.filter(|line| !line.contains('|') && !line.starts_with("  ")));
    lines.reverse();
    lines.join("\n")
}

#[test]
fn it_lists_the_games_and_asks_until_one_is_chosen() {
    let run = Club::run("replay club.pdn", "x\n7\n2\ngames\n3\ngames\n1\n");
    let expected = [
        "   1. Müller, Ann - Bo, Spring, 2-0, 2 moves",
        "   2. Bo - Cy, has errors",
        "\"x\" is not a number",
        "has games 1 to 3",
        "club.pdn:8: game 2",
        "Game 3: Cy",
        "Opening words",
    ];
    for part in expected {
        assert!(run.out.contains(part), "{part}: {run:?}");
    }
    assert_eq!(run.status, 0);
}

#[test]
fn it_steps_and_jumps() {
    assert_eq!(answer(""), "1. 32-28");
    assert!(answer("n,NEXT").starts_with("1... 19-23\nA trade\nVariation 1: 1... 18-23"));
    assert_eq!(answer("end,back"), "2. 28x19 !");
    assert_eq!(answer("2"), "2. 28x19 !");
    assert!(answer("2...").ends_with("White wins."));
    assert_eq!(answer("end,start"), "Opening words\nWhite to move.");
}

#[test]
fn it_says_when_there_is_nowhere_to_go() {
    assert_eq!(answer("back"), "This is the start of the game.");
    assert_eq!(answer("end,next"), "There are no more moves.");
    assert_eq!(answer("40"), "There is no move 40. here.");
    assert_eq!(answer("v 2"), "This move has no variation 2.");
    assert!(answer("32-28").contains("type play"));
}

#[test]
fn it_follows_nested_variations() {
    assert!(answer("1...,v,n,v1").starts_with("2. 33-29\nThe variation ends"));
    assert!(answer("1...,v,n,v,up").starts_with("2. 38-32"));
    assert!(answer("1...,v,back,next").starts_with("1... 19-23"));
    assert!(answer("1...,v,position").ends_with("17,19,20,23"));
}

#[test]
fn it_plays_on_from_any_position_and_leaves_the_file_alone() {
    let sandbox = Sandbox::new();
    let game = "[FEN \"B:W28,K50:B19\"] 1... 19-24 2. 50-45 *";
    sandbox.write("one.pdn", game);
    let input = "next\nplay\nundo\n19-23\n28x19\n";
    let run = sandbox.run(Program::Checkers, "replay one.pdn", input);
    assert_eq!((run.status, run.last_line()), (0, "White wins"));
    assert_eq!(sandbox.read("one.pdn"), game);
}

#[test]
fn a_game_that_cannot_be_shown_is_a_failure() {
    for args in ["club.pdn --game 4", "empty.pdn", "missing.pdn"] {
        let run = Club::run(&format!("replay {args}"), "");
        assert_eq!((run.status, &*run.out), (1, ""), "{args}");
    }
}
