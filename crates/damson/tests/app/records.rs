//! The records commands.

mod replay;
mod samples;

use crate::support::{Program, Run, Sandbox};

/// A small collection, whose second game has an illegal move on line 8.
struct Club;

impl Club {
    const GAMES: &'static str = "\
[White \"Müller, Ann\"][Black \"Bo\"][Event \"Spring\"]
{Opening words} 1. 32-28 19-23 {A trade} (1... 18-23 2. 38-32 (2. 33-29))
2. 28x19! 14x23 2-0

[White \"Bo\"]
[Black \"Cy\"]
1. 32-28 19-23
2. 28-22 *

[White \"Cy\"][Black \"Ann Müller\"][FEN \"B:W28,K50:B19\"] 1... 19-23 28x19 *
";

    fn run(args: &str, input: &str) -> Run {
        let sandbox = Sandbox::new();
        sandbox.write("club.pdn", Self::GAMES);
        sandbox.write("empty.pdn", "");
        sandbox.write("notes.txt", "just words");
        std::fs::create_dir(sandbox.path("bare")).unwrap();
        sandbox.run(Program::Checkers, args, input)
    }
}

#[test]
fn check_names_each_fault_and_counts() {
    let run = Club::run("check club.pdn", "");
    assert!(
        run.out.starts_with("club.pdn:8: game 2, move 2. 28-22: "),
        "{run:?}"
    );
    assert_eq!((run.status, run.last_line()), (1, "3 games, 1 with errors"));
    assert_eq!(run.err.matches("read as international").count(), 1);
}

#[test]
fn check_reads_standard_input() {
    for args in ["check", "check -", "check - empty.pdn"] {
        let run = Club::run(args, "1. 11-15 *");
        assert_eq!((run.status, &*run.out), (0, "1 game, 0 with errors\n"));
    }
}

#[test]
fn an_empty_file_gets_a_warning() {
    let run = Club::run("convert empty.pdn", "");
    assert_eq!(
        (run.status, &*run.err),
        (0, "warning: empty.pdn is empty\n")
    );
}

#[test]
fn a_bad_file_hides_no_other() {
    let run = Club::run("check missing.pdn notes.txt bare -", "1. 11-15 *");
    assert_eq!((run.status, &*run.out), (1, "1 game, 0 with errors\n"));
    for part in [
        "read missing.pdn",
        "notes.txt: it holds text, but no game",
        "read bare: it holds no file that ends in .pdn",
    ] {
        assert!(run.err.contains(part), "{run:?}");
    }
}

#[test]
fn a_folder_stands_for_the_records_in_it() {
    let sandbox = Sandbox::new();
    for folder in ["club/old", "club/.bin"] {
        std::fs::create_dir_all(sandbox.path(folder)).unwrap();
    }
    let files = ["b.PDN", "a.pdn", "old/c.pgn", ".bin/d.pdn", "notes.txt"];
    for file in files {
        sandbox.write(&format!("club/{file}"), "[White \"Ann\"] 1. 32-28 *");
    }
    let run = sandbox.run(Program::Checkers, "find club --player ann", "");
    let found = Vec::from_iter(run.out.lines().flat_map(|line| line.split(':').next()));
    assert_eq!(found, ["club/a.pdn", "club/b.PDN", "club/old/c.pgn"]);
}

#[test]
fn convert_keeps_a_game_whose_only_fault_is_in_a_variation() {
    let run = Club::run("convert", "1. 32-28 (1. 33-30) 19-23 *");
    assert!(run.out.contains("1. 32-28 {(1. 33-30)} 19-23 *"), "{run:?}");
    assert!(run.status == 1 && run.err.contains("move 1. 33-30"));
}

#[test]
fn rules_and_size_can_be_given() {
    let run = Club::run("convert 10 - --rules english --to fen", "1. 16-21");
    assert!(
        run.out.ends_with(",15,17,18,19,20,21\n") && run.err.is_empty(),
        "{run:?}"
    );
}

#[test]
fn wrong_calls() {
    let calls = [
        "check",
        "check club.pdn --rules chess",
        "check 9 club.pdn",
        "convert club.pdn --to xml",
        "convert club.pdn --encoding klingon",
        "find club.pdn",
        "find club.pdn --position W:W99:B1",
        "replay club.pdn --game 0",
        "replay club.pdn --position W:W31:B1",
    ];
    for args in calls {
        let run = Club::run(args, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{args}");
    }
}

#[test]
fn convert_gives_final_positions_and_sets_bad_games_aside() {
    let run = Club::run("convert club.pdn --to fen", "");
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert_eq!(run.last_line(), "B:W19,K50:B");
    assert!(run.err.contains("club.pdn:8: game 2"));
}

#[test]
fn converted_pdn_is_clean_and_stays_as_it_is() {
    let clean = Club::run("convert club.pdn --to pdn", "").out;
    assert_eq!(clean.matches("[GameType \"20,W,10,10,N2,0\"]").count(), 2);
    let again = Club::run("convert - --to pdn", &clean);
    assert_eq!((again.status, again.out, &*again.err), (0, clean, ""));
}

#[test]
fn fission_checks_and_converts_its_own_records() {
    let game = "[DamsonSize \"4x4\"] 1. b3-a3 *";
    let run = Program::Fission.run("convert --to fen", game);
    assert_eq!((run.status, &*run.out), (0, "4/R1B1/1BR1/4 b\n"));
    let found = Program::Fission.run("find --position '4/R1B1/1BR1/4 b'", game);
    assert!(found.out.ends_with("; after 1. b3-a3\n"), "{found:?}");
    assert_eq!(
        Program::Fission
            .run("check", game.replace("a3", "b2"))
            .status,
        1
    );
}

fn found(options: &str) -> Vec<String> {
    let run = Club::run(&format!("find club.pdn {options}"), "");
    assert_eq!(run.status, 0);
    let game = |line: &str| line.split(": ").nth(1).unwrap().to_owned();
    run.out.lines().map(game).collect()
}

#[test]
fn find_by_player() {
    assert_eq!(found("--player 'ann MÜLLER'"), ["game 1", "game 3"]);
    assert_eq!(found("--player muller"), ["game 1", "game 3"]);
    assert_eq!(found("--player bo"), ["game 1", "game 2"]);
    assert_eq!(found("--player ann --player cy"), ["game 3"]);
    assert!(found("--player Spring").is_empty());
}

#[test]
fn find_by_position() {
    assert_eq!(
        found("--position B:W28,31,33-50:B1-20"),
        ["game 1", "game 2"]
    );
    assert!(found("--position W:W28,31,33-50:B1-20").is_empty());
    assert_eq!(found("--position ?:WK50,28:B19"), ["game 3"]);
    assert!(found("--position ?:WK50,28:B19 --player bo").is_empty());
    let games = Club::run("find club.pdn --position B:W19,K50:B --to pdn", "");
    assert!(games.out.starts_with("[White \"Cy\"]") && games.out.ends_with("28x19 *\n\n"));
}

#[test]
fn a_file_cannot_drive_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a\u{1b}.pdn",
        "[White \"\u{1b}[2Jx\"] 32-28 {\u{1b}c} * 1. 33-28 2. \u{1b}c *",
    );
    for command in ["check", "convert", "find --player x", "replay"] {
        let run = sandbox.run(
            Program::Checkers,
            &format!("{command} a\u{1b}.pdn"),
            "2\n1\n\n",
        );
        assert!(run.out.contains("\\u{1b}") && !(run.out + &run.err).contains('\u{1b}'));
    }
}
