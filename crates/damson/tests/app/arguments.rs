//! The command line, `perft` and `completions`.

use crate::support::Program::{self, Checkers, Fission};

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
fn a_wrong_fission_call_names_the_cause() {
    let table = "
                                      | too few arguments
        8                             | the height is missing
        8 8 8                         | too many arguments
        7 6                           | must be even
        2 2                           | at least 4
        6 8                           | at least the height
        1002 4                        | at most 1000
        4000000000 4000000000         | at most 1000
        6 4 --position '4/4/4/RRBB r' | the position is 4x4, but the board is 6x4
        perft --depth 1 --count-paths | is for Checkers";
    assert_wrong(Fission, table);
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
