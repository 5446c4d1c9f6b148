//! The line front end at a terminal.

use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;
use crate::terminal::Terminal;
use nix::sys::signal::Signal;
use vt100::Color;

pub(crate) fn waiting_for(terminal: &mut Terminal, prompt: &str) {
    terminal.until(|terminal| terminal.screen().contents().trim_end().ends_with(prompt));
}

/// The background of a square of the last 8x8 board on the screen.
fn background(terminal: &Terminal, square: &str) -> Color {
    let (column, rank) = (u16::from(square.as_bytes()[0] - b'a'), &square[1..]);
    let rows = terminal.rows();
    let row = rows
        .iter()
        .rposition(|row| row.starts_with(&format!("{rank} |")));
    let cell = terminal.screen().cell(row.unwrap() as u16, 4 + 4 * column);
    cell.unwrap().bgcolor()
}

#[test]
fn whole_games_of_both_kinds_are_played() {
    let sandbox = Sandbox::new();
    let mut fission = Terminal::start(&sandbox, Fission, "8 8");
    waiting_for(&mut fission, "Red to move:");
    let script = include_str!("../data/classic/8x8-red-wins.in");
    assert_eq!(fission.send(script.replace('\n', "\r")).finish(), 0);
    assert!(
        fission
            .screen()
            .contents()
            .trim_end()
            .ends_with("\nRed wins")
    );
    let mut checkers = Terminal::start(&sandbox, Checkers, "8");
    waiting_for(&mut checkers, "Red to move:");
    let (script, verdict) = crate::text::greedy_game(8);
    assert_eq!(checkers.send(script.replace('\n', "\r")).finish(), 0);
    assert!(checkers.screen().contents().trim_end().ends_with(&verdict));
}

#[test]
fn lines_can_be_edited_and_recalled() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "8");
    waiting_for(&mut terminal, "Red to move:");
    terminal.send("3 d5\x01c\r").expect("not diagonal");
    waiting_for(&mut terminal, "Red to move:");
    terminal.send("\x1b[A\x7f4\r").expect("Red plays c3-d4");
    waiting_for(&mut terminal, "White to move:");
    assert_eq!(terminal.send("\x04").finish(), 0);
}

#[test]
fn the_board_is_black_and_white_but_for_the_last_move_and_its_victim() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "8 --position B:Wd4,b8:Bc3");
    waiting_for(&mut terminal, "Red to move:");
    waiting_for(terminal.send("c3 e5\r"), "White to move:");
    let [light, dark, from, to, victim] =
        ["a8", "a1", "c3", "e5", "d4"].map(|square| background(&terminal, square));
    assert_eq!((light, dark), (Color::Idx(7), Color::Idx(0)));
    assert!(from == to && from != dark && victim != dark && victim != from);
}

#[test]
fn an_interrupt_draws_the_picture_and_restores_the_terminal() {
    let signals = [None, Some(Signal::SIGINT), Some(Signal::SIGTERM)];
    for (signal, status) in signals.into_iter().zip([130, 130, 143]) {
        let (sandbox, reference) = (Sandbox::new(), Sandbox::new());
        let mut terminal = Terminal::start(&sandbox, Fission, "4 4");
        waiting_for(&mut terminal, "Red to move:");
        waiting_for(terminal.send("b3 a3\r"), "Blue to move:");
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("\x03"),
        };
        assert_eq!(terminal.finish(), status);
        reference.run(Fission, "4 4", "b3 a3\n");
        assert_eq!(
            sandbox.read("fission_output.html"),
            reference.read("fission_output.html")
        );
    }
}

#[test]
fn an_interactive_game_survives_a_kill_and_an_unplayed_one_does_not_hide_it() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "--rules russian");
    waiting_for(&mut terminal, "White to move:");
    waiting_for(terminal.send("c3 d4\r"), "Black to move:");
    terminal.signal(Signal::SIGKILL);
    let mut unplayed = Terminal::start(&sandbox, Checkers, "10");
    waiting_for(&mut unplayed, "Red to move:");
    assert_eq!(unplayed.send("quit\r").finish(), 0);
    assert_eq!(sandbox.run(Checkers, "--resume", "f6 e5\n").status, 0);
    let again = sandbox.run(Checkers, "--resume", "");
    assert!(again.out.contains("russian rules"));
    assert_eq!(again.last_line(), "White to move (must capture):");
}

#[test]
fn an_interrupt_during_a_search_loses_no_move() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "12 --level 10 --save game.pdn");
    waiting_for(&mut terminal, "Red to move:");
    terminal.send("c5 d6\r").expect("Captured");
    assert_eq!(terminal.signal(Signal::SIGINT).finish(), 130);
    assert!(sandbox.read("game.pdn").contains("1. c5-d6"));
}
