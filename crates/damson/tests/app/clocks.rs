//! Timed games in the front ends. A test waits for a flag to fall, but never for one not to.

use crate::support::Program::{self, Checkers, Fission};
use crate::support::{Sandbox, one_line};
#[cfg(unix)]
use crate::terminal::Terminal;
#[cfg(unix)]
use nix::sys::signal::Signal;
use std::io::{Read, Write};
use std::process::Stdio;

/// The output of `program`, which must end though its input stays open after `typed`.
fn left_waiting(sandbox: &Sandbox, program: Program, args: &str, typed: &str) -> String {
    let mut command = sandbox.command(program, args);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let (mut child, mut out) = (piped.spawn().unwrap(), String::new());
    let (mut keyboard, mut screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    keyboard.write_all(typed.as_bytes()).unwrap();
    screen.read_to_string(&mut out).unwrap();
    assert!(child.wait().unwrap().success());
    out
}

/// The second mover's seconds, as `record` has them exactly.
pub(crate) fn seconds_saved(record: &str) -> f64 {
    let tag = record.split_once("[DamsonClock \"").unwrap().1;
    tag.split([' ', '"']).nth(2).unwrap().parse().unwrap()
}

#[test]
fn a_flag_falls_on_a_pipe_that_has_sent_half_a_line() {
    let (sandbox, args) = (Sandbox::new(), "8 --clock 0.2s+3 --save game.pdn");
    let out = left_waiting(&sandbox, Checkers, args, "c3d4\nb6");
    assert!(out.ends_with("Time forfeit.\nRed wins\n"), "{out}");
    let record = sandbox.read("game.pdn");
    assert!(record.contains("[TimeControl \"0.2+3\"]"), "{record}");
    assert!(record.contains("[Termination \"Time forfeit\"]"));
    assert!(record.contains("1. c3-d4 {[%clk 0:00:03]} *"));
}

#[test]
fn a_flag_falls_in_the_classic_format_after_the_computers_first_move() {
    let args = "10 8 --clock 0.2s --computer red --format classic";
    let out = left_waiting(&Sandbox::new(), Fission, args, "");
    assert!(out.ends_with("PLAYER 1\n0 wins\n"), "{out}");
}

#[cfg(unix)]
#[test]
fn a_flag_falls_at_a_terminal_and_leaves_it_as_it_was() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "8 --clock 0.3s");
    terminal.expect("Red to move:").send("c3d4\r");
    assert_eq!(terminal.finish(), 0);
    let screen = terminal.screen().contents();
    assert!(screen.trim_end().ends_with("Red wins"), "{screen}");
}

#[cfg(unix)]
#[test]
fn after_a_loss_on_time_the_next_line_answers_the_offer_of_a_rematch() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "8 --clock 0.3s --computer red");
    terminal.expect("Time forfeit.").expect("new or quit:");
    terminal.send("rematch\r").expect("Red to move:");
    assert_eq!(terminal.send("quit\r").finish(), 0);
}

#[test]
fn a_paused_game_takes_no_move_and_resumes_as_it_was() {
    let sandbox = Sandbox::new();
    let run = |args, typed| sandbox.run(Checkers, args, typed).out;
    let first = run("8 --clock 90+30 --save game.pdn", "c3d4\npause\nb6a5\n");
    assert!(first.contains("Clock: Red 1:30:30, White 1:"), "{first}");
    assert!(first.contains("Refused: the clock is paused"));
    let paused = sandbox.read("game.pdn");
    assert!(run("--resume game.pdn --clock 90+30", "").contains("Type resume"));
    assert_eq!(sandbox.read("game.pdn"), paused);
    let undone = run("--resume game.pdn", "resume\nb6a5\nundo\npause\nundo\n");
    assert!(
        undone.contains("Clock: Red 1:30:00, White 1:30:00"),
        "{undone}"
    );
}

#[cfg(unix)]
#[test]
fn a_kill_keeps_the_time_that_a_turn_has_used() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "8 --clock 60 --save game.pdn");
    terminal.expect("Red to move:").send("c3d4\r");
    terminal.expect("White to move:");
    let has_run =
        |record: String| record.contains("DamsonClock") && seconds_saved(&record) < 3599.5;
    terminal.until_outside(|| has_run(sandbox.read("game.pdn")));
    terminal.signal(Signal::SIGKILL);
    let killed = seconds_saved(&sandbox.read("game.pdn"));
    sandbox.run(Checkers, "--resume game.pdn", "quit\n");
    assert!(seconds_saved(&sandbox.read("game.pdn")) <= killed);
}

#[test]
fn a_resumed_game_may_gain_a_clock_but_not_change_it() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8 --save game.pdn", "c3d4\n");
    sandbox.run(Checkers, "--resume game.pdn --clock 5+3", "b6a5\n");
    let record = one_line(&sandbox.read("game.pdn"));
    assert!(
        record.contains("1. c3-d4 b6-a5 {[%clk 0:05:03]}"),
        "{record}"
    );
    let changed = sandbox.run(Checkers, "--resume game.pdn --clock 1+0", "");
    assert!(changed.status == 2 && changed.err.contains("clock of 5+3"));
    let unread = Checkers.run("8 --clock soon", "");
    assert!(unread.status == 2 && unread.err.contains("as in 5+3"));
}

#[test]
fn the_computer_finishes_a_game_against_itself_with_next_to_no_time() {
    for (program, size) in [(Checkers, "8"), (Fission, "6 4")] {
        let run = program.run(
            &format!("{size} --computer both --level 9 --clock 0.2s"),
            "",
        );
        assert!(run.status == 0 && !run.out.contains("forfeit"));
        assert!(run.last_line() == "Draw" || run.last_line().ends_with("wins"));
    }
}

#[test]
fn replay_shows_the_times_and_convert_can_leave_them_out() {
    let sandbox = Sandbox::new();
    let moves = "1. 32-28 {[%clock w0:04:57 B0:05:00]} 19-23 {Solid [%clock W0:04:57 b0:00:01]} *";
    sandbox.write("export.pdn", format!("[TimeControl \"300+0\"]\n{moves}"));
    let shown = sandbox.run(Checkers, "replay export.pdn", "\n\n").out;
    assert!(
        shown.contains("32-28\nClock: White 4:57, Black 5:00"),
        "{shown}"
    );
    assert!(shown.contains("19-23\nClock: White 4:57, Black 0:01\nSolid"));
    let convert = |args| one_line(&sandbox.run(Checkers, args, "").out);
    assert!(convert("convert export.pdn").ends_with(moves));
    assert!(convert("convert export.pdn --no-clocks").ends_with("1. 32-28 19-23 {Solid} *"));
}

#[cfg(unix)]
#[test]
fn the_full_screen_offers_a_clock_that_ticks_and_pauses() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Checkers, "--tui");
    terminal
        .expect("New game")
        .send("jjjjjh")
        .expect("< 30+20 >");
    terminal.send("\r").expect("30:00").send("c3d4\r");
    terminal.expect("30:20").expect("29:").send("=");
    terminal.expect("paused").send("=").expect("White to move");
    assert_eq!(terminal.send("q").finish(), 0);
}

#[cfg(unix)]
#[test]
fn a_flag_falls_in_the_full_screen() {
    let sandbox = Sandbox::new();
    let args = "10 8 --tui --clock 0.3s --computer red";
    let mut terminal = Terminal::start(&sandbox, Fission, args);
    terminal.expect("Time forfeit. Red wins.").expect("0:00");
    assert_eq!(terminal.send("q").finish(), 0);
}

#[test]
fn a_match_takes_the_same_control_and_a_bare_number_as_seconds() {
    let run = |clock| {
        let args = format!("match 8 --player 1 --player 1 --games 1 --clock {clock}");
        Checkers.run(&args, "")
    };
    assert!(run("5+3").err.contains("300 s a game and 3 s a move"));
    assert!(
        run("5 --increment 3")
            .err
            .contains(" 5 s a game and 3 s a move")
    );
    assert_eq!(run("5+3 --increment 1").status, 2);
}
