//! `tables` and `solve`.

use crate::support::{Program, Sandbox};

#[test]
fn solve_ends_with_the_value() {
    for (program, args, value) in [
        (Program::Fission, "4 4", "Draw"),
        (Program::Fission, "--position 'R2B/4/4/1R2 r'", "Red wins"),
        (Program::Fission, "--position 'RB2/BB2/4/4 r'", "Blue wins"),
        (
            Program::Checkers,
            "--rules english --position W:WK1,K2:BK32",
            "White wins",
        ),
        (
            Program::Checkers,
            "--rules international --position W:WK1,K2:BK46",
            "Draw",
        ),
        (
            Program::Checkers,
            "--rules international --time 0.2",
            "Unknown",
        ),
        (Program::Fission, "200 200 --time 0.2", "Unknown"),
    ] {
        let run = program.run(&format!("solve {args}"), "");
        assert_eq!((run.status, run.last_line()), (0, value), "{run:?}");
    }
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
fn tables_says_what_it_cannot_do() {
    for (program, args, cause) in [
        (
            Program::Checkers,
            "tables 8 --pieces 9",
            "from 2 to 5 pieces",
        ),
        (Program::Checkers, "tables --position W:W28:B1", "try solve"),
        (Program::Fission, "tables", "for Checkers"),
    ] {
        let run = program.run(args, "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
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
