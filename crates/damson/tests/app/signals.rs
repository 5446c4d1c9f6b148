//! Signals that the program was started to ignore, and those that it was not.

use crate::support::{Program::Fission, Sandbox};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

/// A game that waits for its first move, in a program that was started to ignore `signals`.
fn ignoring(sandbox: &Sandbox, signals: &str) -> Child {
    let script = format!("trap '' {signals}; exec \"$0\" 4 4");
    let mut shell = sandbox.other_command("sh");
    shell.args(["-c", &script, Fission.path()]);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut game = shell.spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("move:")));
    game
}

fn send(game: &Child, signal: Signal) {
    kill(Pid::from_raw(game.id() as i32), signal).unwrap();
}

#[test]
fn a_game_goes_on_to_its_end_through_every_signal_that_it_is_to_ignore() {
    let sandbox = Sandbox::new();
    let mut game = ignoring(&sandbox, "HUP INT TERM USR2");
    for name in ["SIGHUP", "SIGINT", "SIGTERM", "SIGUSR2"] {
        send(&game, name.parse().unwrap());
    }
    writeln!(game.stdin.as_mut().unwrap(), "resign").unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.ends_with(b"Blue wins\n"));
}

/// Signals that wait together are taken lowest first, so the ignored one would decide the status.
#[test]
fn the_signals_that_it_is_not_to_ignore_still_end_it() {
    for (ignored, heard) in [
        ("HUP", Signal::SIGINT),
        ("HUP", Signal::SIGTERM),
        ("INT", Signal::SIGTERM),
        ("USR2", Signal::SIGTERM),
    ] {
        let sandbox = Sandbox::new();
        let mut game = ignoring(&sandbox, ignored);
        let _open_input = game.stdin.take();
        send(&game, format!("SIG{ignored}").parse().unwrap());
        send(&game, heard);
        assert_eq!(game.wait().unwrap().code(), Some(128 + heard as i32));
    }
}
