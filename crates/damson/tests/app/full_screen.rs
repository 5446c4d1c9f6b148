//! `--tui`, by reading its screen.

use crate::support::Program::{self, Checkers, Fission};
use crate::support::Sandbox;
use crate::terminal::Terminal;
use nix::sys::signal::Signal;

pub(crate) fn start(sandbox: &Sandbox, program: Program, args: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox, program, &format!("--tui {args}"));
    terminal.expect("? help");
    terminal
}

/// The row and column of the middle of a square, found from the labels round the board.
fn place(terminal: &Terminal, square: &str) -> Option<(usize, usize)> {
    let (letter, rank) = square.split_at(1);
    let rows = terminal.rows();
    let starts_with = |row: &str, word| row.split_whitespace().next() == Some(word);
    let letters = rows
        .iter()
        .find(|row| starts_with(row, "a") || starts_with(row, "h"))?;
    let row = rows.iter().position(|row| starts_with(row, rank))?;
    Some((row, letters.find(letter)?))
}

/// The five characters across the middle of a square.
fn square(terminal: &Terminal, name: &str) -> String {
    let text = |(row, column): (usize, usize)| {
        terminal.rows()[row]
            .chars()
            .skip(column - 2)
            .take(5)
            .collect()
    };
    place(terminal, name).map(text).unwrap_or_default()
}

pub(crate) fn showing<'a>(terminal: &'a mut Terminal, name: &str, sign: char) -> &'a mut Terminal {
    terminal.until(|terminal| square(terminal, name).contains(sign))
}

/// Sends one mouse report: `0M` presses the button, `0m` releases it, and `35M` only points.
fn mouse<'a>(terminal: &'a mut Terminal, report: &str, name: &str) -> &'a mut Terminal {
    let ((row, column), (button, end)) = (
        place(terminal, name).unwrap(),
        report.split_at(report.len() - 1),
    );
    terminal.send(format!("\x1b[<{button};{};{}{end}", column + 1, row + 1))
}

fn click<'a>(terminal: &'a mut Terminal, name: &str) -> &'a mut Terminal {
    mouse(mouse(terminal, "0M", name), "0m", name)
}

#[test]
fn moves_are_made_by_keys_and_by_typing() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, Checkers, "8");
    showing(&mut terminal, "a3", '[').send("\x1b[Cl\r");
    showing(&mut terminal, "b4", '●');
    showing(&mut terminal, "d4", '●')
        .send("kl ")
        .expect("1. c3-d4");
    terminal.send("h6 g5\r").expect("h6-g5");
    terminal
        .send("d4 d5\r")
        .expect("Refused: pieces move diagonally");
    showing(terminal.send("u"), "h6", 'w');
    showing(terminal.send("r"), "g5", 'w');
    assert_eq!(terminal.send("q").finish(), 0);
    assert!(terminal.screen().contents().contains("--resume"));
}

#[test]
fn a_chain_of_jumps_is_dragged_hop_by_hop_and_may_stop_early() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, Checkers, "8 --position B:Wd4,f6:Bc3");
    mouse(mouse(&mut terminal, "0M", "c3"), "0m", "e5").expect("stop here");
    assert!(square(&terminal, "e5").contains('r') && square(&terminal, "d4").contains('×'));
    click(&mut terminal, "e5")
        .expect("could have gone on")
        .expect("Red 1");
    showing(terminal.send("u"), "c3", 'r');
    for name in ["c3", "e5", "g7"] {
        click(&mut terminal, name);
    }
    terminal.expect("White has no pieces left. Red wins.");
    assert_eq!(terminal.send("q").finish(), 0);
    let left = terminal.screen().contents();
    assert!(left.trim_end().ends_with("Red wins"));
}

#[test]
fn a_due_capture_is_marked_and_a_refusal_names_the_rule() {
    let sandbox = Sandbox::new();
    let mut terminal = start(
        &sandbox,
        Checkers,
        "--rules english --position B:Wd4:Bc3,g3",
    );
    terminal.expect("must capture").send("j");
    showing(&mut terminal, "c3", '!');
    click(click(&mut terminal, "g3"), "h4").expect("capturing is compulsory");
}

#[test]
fn a_blast_is_previewed_and_the_picture_is_drawn() {
    let (sandbox, reference) = (Sandbox::new(), Sandbox::new());
    let mut terminal = start(&sandbox, Fission, "--position '8/8/R2B3B/2B4R/8/8/8/8 r'");
    showing(click(&mut terminal, "a6"), "c6", '●');
    showing(mouse(&mut terminal, "35M", "c6"), "d6", '×');
    showing(&mut terminal, "c5", '×');
    assert!(!square(&terminal, "h6").contains('×'));
    click(&mut terminal, "c6").expect("Each player has one stone left. Draw.");
    assert_eq!(terminal.send("q").finish(), 0);
    reference.run(Fission, "--position '8/8/7B/7R/8/8/8/8 b'", "");
    assert_eq!(
        sandbox.read("fission_output.html"),
        reference.read("fission_output.html")
    );
}

#[test]
fn the_menu_starts_another_game_against_the_computer() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, Fission, "--seed 1");
    terminal.expect("New game").send("ljljjll");
    terminal.expect("the computer and you (White)").send("\r");
    terminal.expect("Checkers on 8x8, english rules");
    terminal.expect("White to move");
    assert!(place(&terminal, "a1") < place(&terminal, "a8"));
    terminal.send("t").expect("Hint: ");
    terminal
        .send("?")
        .expect("suggest a move")
        .send("J")
        .expect("Capturing is compulsory");
    terminal
        .send("x:resign\r")
        .expect("White resigns. Red wins.");
}

#[test]
fn the_evaluation_finds_a_win() {
    let sandbox = Sandbox::new();
    start(&sandbox, Checkers, "8 --position B:Wd4,f6:Bc3")
        .until(|it| !it.screen().contents().contains("Evaluation"))
        .send("w")
        .expect("Red wins in 1");
}

#[test]
fn it_follows_a_resize_and_scrolls_a_large_board() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, Fission, "100 100");
    let has_rank = |rank| {
        move |terminal: &Terminal| {
            terminal
                .rows()
                .iter()
                .any(|row| row.trim_start().starts_with(rank))
        }
    };
    terminal.until(has_rank("100 "));
    assert!(!has_rank("1 ")(&terminal));
    terminal.send("J".repeat(13)).until(has_rank("1 "));
    assert!(!has_rank("40 ")(&terminal));
    terminal.resize(50, 120).until(has_rank("40 "));
    terminal.resize(8, 30).expect("48x12");
    assert_eq!(terminal.send("q").finish(), 0);
}

#[test]
fn the_terminal_is_restored_after_an_interrupt() {
    let sandbox = Sandbox::new();
    assert_eq!(start(&sandbox, Checkers, "8").send("\x03").finish(), 130);
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let mut thinking = start(&sandbox, Fission, "8 8 --computer both --level 10");
        assert_eq!(thinking.signal(signal).finish(), 130);
    }
    assert!(sandbox.path("fission_output.html").exists());
}

#[test]
fn it_refuses_a_pipe() {
    let run = Checkers.run("8 --tui", "");
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("needs a terminal"));
}

#[test]
fn a_key_is_not_taken_back_past_moves_by_the_mouse() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, Checkers, "8 --save g.pdn");
    terminal.send("u").expect("no move to take back");
    click(click(&mut terminal, "c3"), "d4").expect("1. c3-d4");
    terminal.send("n").expect("New game");
    assert!(sandbox.read("g.pdn").contains("1. c3-d4"));
}
