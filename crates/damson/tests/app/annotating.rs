//! The words that annotate a game, on the line and in the full screen.

use crate::full_screen::{showing, start};
use crate::support::Program::{Checkers, Fission};
use crate::support::{Sandbox, one_line};
use crate::terminal::Terminal;

fn with_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("g.pdn", "1. 32-28 {Usual.} 19-23 *");
    sandbox
}

#[test]
fn replay_annotates_a_game_and_shows_its_notes() {
    let sandbox = with_game();
    let words = "next|mark !?|mark +=|paragraph And good.|arrow 19-23 red|arrow 17-21|circle 28 Blue|\
        erase 17-21|figure|circle 5|revert|save out.pdn|handout|";
    sandbox.run(Checkers, "replay g.pdn", words.replace('|', "\n"));
    let written = "1. 32-28!? $14 {Usual.\n\nAnd good.} {[%csl B28] [%cal R1923]} {[%diagram]}";
    assert!(sandbox.read("out.pdn").contains(written));
    assert!(sandbox.read("handout-1.html").contains("<g class=\"blue\""));
    let shown = "1. 32-28 !? +=\nUsual.\n\nAnd good.\nArrows: 19 (g7) to 23 (f6) in red.\n\
        Circled: 28 (e5) in blue.\nThe handout has a diagram here.\n";
    let again = sandbox.run(Checkers, "replay out.pdn", "next\n").out;
    assert!(again.contains(shown), "{again}");
}

#[test]
fn a_game_on_the_line_is_annotated_as_it_is_played() {
    let sandbox = Sandbox::new();
    let words = "notes\ntag\ntag red Ann \"A\"\ntag date 2026-3-1\nb1-b4\nmark ?!\narrow a4 f4\n";
    let run = sandbox.run(Fission, "--position 'B5/6/5B/1R3R r' --save g.pdn", words);
    for said in [
        "draw an arrow",
        "Red: Ann \"A\" · Date: 2026.03.01",
        "a4 to f4 in green",
    ] {
        assert!(run.out.contains(said), "{said}: {run:?}");
    }
    assert!(one_line(&sandbox.read("g.pdn")).contains("?! {[%cal Ga4f4]}"));
}

#[test]
fn a_word_that_comes_to_nothing_says_why() {
    let table = "mark ! > this is the start of the game
        mark good > which are !! ! !? ?! ? ?? +- +/- += = ~ =+ -/+ -+
        arrow > write a move after the word
        arrow 32-28 pink > which are green, red, blue and yellow
        circle 51 > square 51
        tag colour x > which are white, black, event, site, round and date
        tag date 1/2/2024 > give the year first
        handout g.pdn > a file g.pdn already";
    let cases = table.lines().map(|line| line.split_once(" > ").unwrap());
    let (words, causes): (Vec<_>, Vec<_>) = cases.unzip();
    let run = with_game().run(Checkers, "replay g.pdn", words.join("\n"));
    let mut answers = run.out.split("Replay 0/2>").skip(1);
    for cause in causes {
        let answer = answers.next().unwrap();
        assert!(answer.to_lowercase().contains(cause), "{cause}: {answer}");
    }
}

#[test]
fn a_terminal_shows_an_arrow_on_the_board_whichever_way_round() {
    let sandbox = with_game();
    let mut line = Terminal::start(&sandbox, Checkers, "replay g.pdn");
    line.expect("Replay 0/2>")
        .send("arrow 32-23\r")
        .expect("23↗");
    let mut full = start(&sandbox, Checkers, "8");
    showing(full.send("analysis\rarrow c3-e5 red\r"), "d4", '↗').expect("Arrows: c3 to e5 in red.");
    showing(full.send("circle g3\r"), "g3", '{');
    showing(full.send("flip\r"), "e5", '↙');
    full.send("tag event Cup\r").expect("Event: Cup");
    full.send("undo\rundo\r")
        .until(|it| !it.screen().contents().contains("Circled"));
}
