//! The most memory that commands ever hold, as Linux counts it.

use crate::support::{Program, Sandbox};
use std::process::Stdio;
use std::time::Duration;

/// The peak of a run, in MiB, as last seen before its end.
fn peak(sandbox: &Sandbox, program: Program, args: &str) -> u64 {
    let mut command = sandbox.command(program, args);
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let (status, mut kib) = (format!("/proc/{}/status", child.id()), 0);
    while child.try_wait().unwrap().is_none() {
        let text = std::fs::read_to_string(&status).unwrap_or_default();
        let line = text.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        kib = line.map_or(kib, |it| it.trim_end_matches("kB").trim().parse().unwrap());
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success() && kib > 0);
    kib >> 10
}

#[test]
fn solve_keeps_to_its_memory_on_the_largest_board() {
    let args = "solve 1000 1000 --memory 64 --time 2";
    let mib = peak(&Sandbox::new(), Program::Fission, args);
    assert!(mib < 64, "{mib} MiB");
}

#[test]
fn a_long_board_takes_at_most_twice_the_memory_of_a_square_one() {
    let start = |size| peak(&Sandbox::new(), Program::Fission, size);
    let [long, square] = ["250000 4", "1000 1000"].map(start);
    assert!(long <= 2 * square, "{long} MiB against {square}");
}

#[test]
fn solve_keeps_to_its_memory_with_tables_cached() {
    let sandbox = Sandbox::new();
    sandbox.run(Program::Checkers, "tables --rules english --pieces 4", "");
    let mib = peak(
        &sandbox,
        Program::Checkers,
        "solve --rules english --memory 32 --time 2",
    );
    assert!(mib < 32, "{mib} MiB");
}

#[test]
fn a_hash_table_takes_only_the_memory_that_a_search_uses() {
    let args = "analyze --hash 4096 --nodes 2000000";
    let mib = peak(&Sandbox::new(), Program::Checkers, args);
    assert!(mib < 100, "{mib} MiB");
}
