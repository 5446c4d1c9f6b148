//! `tables` and `solve`.

mod defence;
#[cfg(target_os = "linux")]
mod memory;

use crate::support::{Program, Sandbox};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

fn value(program: Program, args: &str) -> String {
    let run = program.run(&format!("solve {args}"), "");
    assert_eq!(run.status, 0, "{run:?}");
    run.last_line().to_owned()
}

#[test]
fn solve_ends_with_the_value() {
    let fission = |args| value(Program::Fission, args);
    assert_eq!(fission("4 4"), "Draw");
    assert_eq!(fission("6 4"), "Draw");
    assert_eq!(fission("--position 'R2B/4/4/1R2 r'"), "Red wins");
    assert_eq!(fission("--position 'RB2/BB2/4/4 r'"), "Blue wins");
    let kings = |rules| format!("--rules {rules} --position W:WK1,K2:BK32");
    assert_eq!(value(Program::Checkers, &kings("english")), "White wins");
    assert_eq!(value(Program::Checkers, &kings("pool")), "Draw");
}

#[test]
fn a_position_without_rules_is_said_to_be_casual() {
    for command in ["solve --time 0.1", "analyze --depth 2"] {
        let err = |args| Program::Checkers.run(&format!("{command} {args}"), "").err;
        let bare = err("--position W:W22:B18");
        assert!(bare.contains("capturing is optional") && bare.contains("--rules english"));
        assert!(err("10 --position W:W28:B22").contains("--rules international"));
        assert_eq!(err("--rules casual --position W:W22:B18") + &err("8"), "");
        let fission = Program::Fission.run(&format!("{command} --position 'R2B/4/4/1R2 r'"), "");
        assert_eq!(fission.err, "");
    }
}

#[test]
fn solve_gives_up_sooner_than_guess() {
    assert_eq!(value(Program::Checkers, "10 --time 0.2"), "Unknown");
    assert_eq!(value(Program::Fission, "200 200 --time 0.2"), "Unknown");
}

#[test]
fn the_line_of_a_win_can_be_played() {
    let game = "--rules english --position W:WK1,K2:BK32";
    let solved = Program::Checkers.run(&format!("solve {game}"), "");
    let mut lines = solved.out.lines();
    let line = lines.find_map(|line| line.strip_prefix("Best play: "));
    let played = Program::Checkers.run(game, line.unwrap().replace(' ', "\n"));
    assert_eq!(played.last_line(), "White wins");
}

#[test]
fn a_proof_is_kept_in_a_file_and_gone_on_from() {
    let sandbox = Sandbox::new();
    let solve = |size| sandbox.run(Program::Fission, &format!("solve {size} --proof kept"), "");
    assert_eq!(solve("8 4").last_line(), "Draw");
    let kept = sandbox.read("kept");
    assert!(kept.starts_with("Damson proof 1 8x4 standard\n"));
    assert_eq!(solve("8 4").last_line(), "Draw");
    let other = solve("6 6");
    assert!(other.status == 1 && other.err.contains("kept"), "{other:?}");
    assert_eq!(sandbox.read("kept"), kept);
}

#[test]
fn complete_tables_are_counted_or_refused() {
    let run = Program::Fission.run("solve 4 4 --complete", "");
    assert!(run.out.starts_with("Tables: 14,280 positions"), "{run:?}");
    let run = Program::Fission.run("solve 8 8 --complete", "");
    assert!(run.status == 1 && run.err.contains("too large"), "{run:?}");
}

#[test]
fn tables_are_built_once_and_mended() {
    let sandbox = Sandbox::new();
    let build = || sandbox.run(Program::Checkers, "tables --rules english --pieces 3", "");
    let first = build();
    assert!(first.out.contains("3,488") && first.out.contains("98,016"));
    assert_eq!(first.err.matches(" made").count(), 9, "{first:?}");
    let folder = first.last_line().split(" are in ").nth(1).unwrap();
    assert!(std::path::Path::new(folder).starts_with(sandbox.path("")));
    std::fs::write(format!("{folder}/english-8x8/KK-K.table"), "damage").unwrap();
    let second = build();
    assert_eq!(second.out, first.out);
    assert!(second.err.lines().count() == 1 && second.err.contains("KK-K was damaged"));
}

#[test]
fn a_build_that_is_killed_goes_on_from_where_it_was() {
    let (sandbox, args) = (Sandbox::new(), "tables --rules international --pieces 3");
    let mut command = sandbox.command(Program::Checkers, args);
    let mut build = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut news = BufReader::new(build.stderr.take().unwrap()).lines();
    assert!(news.next().unwrap().unwrap().ends_with("K-K made"));
    build.kill().unwrap();
    build.wait().unwrap();
    let resumed = sandbox.run(Program::Checkers, args, "");
    assert!(!resumed.err.contains(" K-K ") && !resumed.err.contains("damaged"));
    let whole = Program::Checkers.run(args, "");
    assert!(resumed.out.lines().take(3).eq(whole.out.lines().take(3)));
}

#[test]
fn tables_says_what_it_cannot_do() {
    for (program, args, cause) in [
        (
            Program::Checkers,
            "tables 8 --pieces 9",
            "from 2 to 6 pieces",
        ),
        (Program::Checkers, "tables --position W:W28:B1", "try solve"),
        (Program::Fission, "tables", "for Checkers"),
    ] {
        let run = program.run(args, "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_a_failure() {
    let sandbox = Sandbox::new();
    for in_the_way in ["cache", "Library"] {
        sandbox.write(in_the_way, "");
    }
    let run = sandbox.run(Program::Checkers, "tables --pieces 2", "");
    assert!(
        run.status == 1 && run.err.contains("cannot write"),
        "{run:?}"
    );
}
