//! Diagrams, and sheets of problems.

use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;

/// Where each disc is drawn, in squares from the top left, and its colour.
fn discs(svg: &str) -> Vec<(usize, usize, &str)> {
    let pieces = svg.lines().filter(|line| line.contains("<circle"));
    pieces.map(disc).collect()
}

fn disc(line: &str) -> (usize, usize, &str) {
    let words: Vec<&str> = line.split(['(', ' ', ')']).collect();
    let square = |word: &str| word.parse::<usize>().unwrap() / 40;
    let fill = line.split_once("fill=\"").unwrap().1;
    (square(words[2]), square(words[3]), &fill[..7])
}

#[test]
fn pieces_stand_on_their_squares_either_way_round() {
    let draw = |more| {
        Checkers.run(
            &format!("diagram --rules international --position W:WK46:B1 {more}"),
            "",
        )
    };
    let (plain, flipped) = (draw("").out, draw("--flip --numbers").out);
    assert_eq!(discs(&plain), [(1, 0, "#1A1A1A"), (0, 9, "#FFFFFF")]);
    assert_eq!(discs(&flipped), [(8, 9, "#1A1A1A"), (9, 0, "#FFFFFF")]);
    assert!(plain.contains(">White to move<") && !plain.contains(">46<"));
    assert!(flipped.contains(r#"<text x="360" y="0">46<"#), "{flipped}");
    assert_eq!(flipped.matches("<text x").count(), 50 + 1);
}

#[test]
fn fission_has_coordinates_and_its_own_start() {
    let run = Fission.run("diagram --position 'R5/6/6/5B b' --numbers", "");
    assert_eq!(discs(&run.out), [(0, 0, "#C62828"), (5, 3, "#1547A8")]);
    assert!(
        run.out.contains(">f<") && run.out.contains(">4<"),
        "{run:?}"
    );
    assert!(discs(&Fission.run("diagram 8 8", "").out).len() > 2);
}

fn problems() -> &'static str {
    "[Event \"<b>Shot</b>\"][GameType \"21\"][Result \"0-1\"][FEN \"W:W18,27:B10,9\"]\n\
     1... 18-14 {so <i>&</i> [%clk 0:01:00]} 2. 10x17 *\n\n\
     [GameType \"21\"] 1. 11-15 *\n\n\
     [GameType \"21\"][Result \"1/2-1/2\"][FEN \"B:WK32:BK1\"] *\n"
}

#[test]
fn a_sheet_has_its_answers_only_at_the_end() {
    let run = Checkers.run("diagram - --title 'Q & A'", problems());
    let (front, back) = run.out.split_once("<h2>Answers").unwrap();
    assert_eq!((run.status, front.matches("<svg").count()), (0, 2));
    for shown in [
        "Q &amp; A",
        "1. White to move and win",
        "2. Red to move and draw",
    ] {
        assert!(front.contains(shown), "{shown}");
    }
    assert!(!front.contains("18-14") && front.contains("&lt;b&gt;Shot"));
    assert!(
        back.contains("18-14</span> {so &lt;i&gt;&amp;&lt;/i&gt;} 2. 10x17"),
        "{back}"
    );
}

#[test]
fn what_a_sheet_lacks_is_told() {
    let run = Checkers.run("diagram -", problems());
    assert!(run.out.contains("None given") && run.err.contains("analyze --position"));
    assert!(
        run.err.contains("no sound start position of their own: 1"),
        "{run:?}"
    );
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    for (args, status, cause) in [
        ("-", 1, "there is no problem to print"),
        ("missing.pdn", 1, "cannot read missing.pdn"),
        ("- --position B:W32:B1", 2, "not both"),
        ("--position nonsense", 2, "FEN"),
    ] {
        let run = Checkers.run(&format!("diagram {args}"), "1. 32-28 *");
        assert!(run.status == status && run.err.contains(cause), "{run:?}");
        assert_eq!(run.out, "");
    }
}

#[test]
fn the_word_draws_the_board_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pdn", problems());
    let typed = "diagram\nend\ndiagram\ndiagram g.pdn\n";
    let run = sandbox.run(Checkers, "replay g.pdn --game 1", typed);
    let counts = ["diagram-1.svg", "diagram-2.svg"].map(|name| discs(&sandbox.read(name)).len());
    assert_eq!(counts, [4, 3]);
    assert!(run.out.contains("g.pdn already") && sandbox.read("g.pdn") == problems());
}

#[test]
fn the_built_in_puzzles_make_a_sheet_with_bare_answers() {
    let puzzles = Fission.run("train --export", "").out;
    let sheet = Fission.run("diagram -", &puzzles).out;
    let count = puzzles.matches("[Theme ").count();
    assert_eq!(sheet.matches("<figure>").count(), count);
    assert!(count > 0 && !sheet.contains("estimate") && !sheet.contains("None given"));
}
