//! The command line, `perft` and `completions`.

use crate::support::Program::{self, Checkers, Fission};
use crate::support::Sandbox;

/// Each row of `table` is arguments, a `|`, and what the error must say.
fn assert_wrong(program: Program, table: &str) {
    for (args, cause) in table.lines().filter_map(|row| row.split_once('|')) {
        let run = program.run(args, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{args}");
        assert!(run.err.contains(cause.trim()), "{args}: {}", run.err);
        assert!(run.err.contains("For example: ") && !run.err.contains('\x1b'));
    }
}

#[test]
fn a_wrong_checkers_call_names_the_cause() {
    let table = "
                                     | too few arguments
        8 8                          | too many arguments
        9                            | 8x8, 10x10 or 12x12, not 9x9
        -8                           | is not a size
        99999999999999999999999      | too large
        --rules \x1b[2Jturkish       | it has casual, english
        8 --position W:WK4,55:B      | 55 is off
        8 --color sometimes          | sometimes
        8 --\x1b[2J                  | unexpected argument
        8 --computer blue            | red, white, both or none
        8 --level 11                 | 11
        8 --save a --html ./a        | both the record and the HTML
        perft                        | perft --depth 6
        8 perft --depth 1            | perft must come first
        --rules pool perft           | perft must come first";
    assert_wrong(Checkers, table);
}

#[test]
fn rules_that_make_no_game_are_refused_with_the_reason() {
    let table = "
        8 --rules frisian                               | frisian is played on 10x10 only, not 8x8
        8 --with huffing                                | no house rule called \"huffing\"
        8 --with=                                       | need the name of a house rule
        --rules turkish --without flying-kings          | on the diagonals alone
        --with longest-capture --without forced-capture | longest-capture needs forced-capture";
    assert_wrong(Checkers, table);
}

#[test]
fn a_wrong_fission_call_names_the_cause() {
    let table = "
                                      | too few arguments
        8                             | the height is missing
        8 8 8                         | too many arguments
        8 8 --with flying-kings       | Fission has no house rules
        7 6                           | must be even
        2 2                           | at least 4
        6 8                           | at least the height
        250002 4                      | at most 1000000 squares
        1002 1000                     | at most 1000000 squares
        4 1002                        | at least the height
        9000000000 9000000000         | at most 1000000 squares
        6 4 --position '4/4/4/RRBB r' | the position is 4x4, but the board is 6x4
        perft --depth 1 --count-paths | is for Checkers";
    assert_wrong(Fission, table);
}

#[test]
fn a_long_board_is_played_saved_and_resumed() {
    let sandbox = Sandbox::new();
    sandbox.run(Fission, "1002 4 --save long.pdn", "alm3 aln3\n");
    let resumed = sandbox.run(Fission, "--resume long.pdn", "position\n");
    assert!(resumed.out.contains("RB1R/1RBR"), "{}", resumed.err);
    assert_eq!(sandbox.run(Fission, "check long.pdn", "").status, 0);
}

#[test]
fn a_rule_set_answers_to_its_usual_names_and_is_saved_under_its_own() {
    for (typed, name) in [
        ("AMERICAN", "english"),
        ("English draughts", "english"),
        ("american-pool-checkers", "pool"),
        ("Polish", "international"),
        ("Шашки", "russian"),
    ] {
        let sandbox = Sandbox::new();
        let run = |args: &str| sandbox.run(Checkers, &format!("--rules '{typed}' {args}"), "");
        assert!(
            run("--save g.pdn --computer both --level 1")
                .out
                .contains(name)
        );
        assert!(!sandbox.read("g.pdn").contains(typed));
        assert_eq!(run("--resume g.pdn").status, 0, "{typed}");
    }
}

#[test]
fn a_fen_alone_is_played_on_the_smallest_board_that_holds_it() {
    let fens = [
        "W:W32:B1",
        "W:W33:B1",
        "W:Wj10:Ba1",
        "B:W51:B1",
        "B:WKl12:Ba1",
    ];
    for (fen, side) in fens.into_iter().zip([8, 10, 10, 12, 12]) {
        for call in ["", "analyze --depth 1"] {
            let run = Checkers.run(&format!("{call} --position {fen}"), "");
            assert!(run.out.contains(&format!("{side}x{side}")), "{run:?}");
        }
    }
}

#[test]
fn a_wrong_fen_is_not_moved_to_a_board_that_would_take_it() {
    let table = "
        --position B:W33:B50           | crown
        --position W:W73:B1            | 73 is off the 12x12 board
        --position W:W50:B1 8          | 50 is off the 8x8 board
        --position W:W50:B1 --rules us | 50 is off the 8x8 board";
    assert_wrong(Checkers, table);
}

#[test]
fn black_is_red_where_red_plays_white() {
    let play = |side| Checkers.run(&format!("--rules english --seed 1 --computer {side}"), "");
    let (black, red) = (play("Black"), play("red"));
    assert_eq!((black.status, black.out), (0, red.out));
    assert_wrong(Fission, "8 8 --computer black | red, blue, both or none");
}

#[test]
fn perft_prints_the_count_alone_or_divided() {
    assert_eq!(Checkers.run("perft 10 --depth 3", "").out, "793\n");
    assert_eq!(
        Fission.run("perft 6x4 --depth 5 --threads 2", "").out,
        "1198594\n"
    );
    assert_eq!(Checkers.run("perft --depth 0", "").out, "1\n");
    let ring = "perft --rules international --position W:WK2:B7,8,17,18 --depth 1";
    assert_eq!(
        Checkers.run(&format!("{ring} --count-paths"), "").out,
        "2\n"
    );
    let divided = Checkers
        .run("perft --rules english --depth 2 --divide", "")
        .out;
    assert!(divided.contains("11-15 7\n") && divided.ends_with("\n49\n"));
}

#[test]
fn help_and_completions_know_the_game() {
    assert!(Checkers.run("--help", "").out.contains("brazilian"));
    assert!(Fission.run("--help", "").out.contains("WIDTH HEIGHT"));
    for shell in ["bash", "zsh", "fish"] {
        let script = Checkers.run(&format!("completions {shell}"), "").out;
        assert!(
            script.contains("perft") && script.contains("russian"),
            "{shell}"
        );
    }
}
