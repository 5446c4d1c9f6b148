//! The example that adds a third kind of stone.

use crate::support::{Program, Sandbox};
use std::path::{Path, PathBuf};

/// `cargo test` builds examples beside the programs, unless it is asked for one test program.
fn example() -> PathBuf {
    let name = format!("examples/shield{}", std::env::consts::EXE_SUFFIX);
    let path = Path::new(Program::Fission.path()).with_file_name(name);
    assert!(
        path.exists(),
        "build it first: cargo build --example shield"
    );
    path
}

fn run(sandbox: &Sandbox, args: &[&str], input: &str) -> String {
    let mut command = assert_cmd::Command::new(example());
    command
        .args(args)
        .current_dir(sandbox.path(""))
        .envs(sandbox.environment());
    let output = command.write_stdin(input).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_shield_survives_a_hit_and_is_drawn_and_saved() {
    let sandbox = Sandbox::new();
    let args = ["--position", "R2Z/2B1/4/RR2 r", "--save", "g.pdn"];
    let out = run(&sandbox, &args, "rules\na4 c4\n");
    assert!(out.contains("the shield stays") && out.contains("Stones: Red 2, Blue 2"));
    assert!(run(&sandbox, &["--resume", "g.pdn"], "position\n").contains("\n3Z/2B1/4/RR2 b\n"));
    let page = sandbox.read("fission_output.html");
    assert_eq!(page.matches("g.arc(70, 10,").count(), 3);
}

#[test]
fn shields_start_on_the_board_and_the_computer_plays_with_them() {
    let args = [
        "8",
        "8",
        "--computer",
        "both",
        "--level",
        "3",
        "--seed",
        "1",
    ];
    let out = run(&Sandbox::new(), &args, "");
    assert!(out.contains("5 | . | S | b | R | B | r | Z |   | 5"));
    assert!(out.ends_with(" wins\n") || out.ends_with("\nDraw\n"));
}
