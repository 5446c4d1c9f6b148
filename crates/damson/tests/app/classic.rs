//! The format for scripts, and Fission's HTML file.

use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;
use std::fs;
use std::path::{Path, PathBuf};

fn samples() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/classic");
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|file| file.extension().unwrap() == "in")
        .collect()
}

#[test]
fn every_sample_game_matches_byte_for_byte() {
    assert_eq!(samples().len(), 9);
    for input in samples() {
        let expected = |ending| fs::read_to_string(input.with_extension(ending)).unwrap();
        let name = input.file_name().unwrap().to_str().unwrap();
        let size = name.split('-').next().unwrap().replace('x', " ");
        let (classic, text) = (Sandbox::new(), Sandbox::new());
        let run = classic.run(Fission, &format!("{size} --format classic"), expected("in"));
        assert_eq!((run.status, &*run.err), (0, ""));
        assert_eq!(run.out, expected("out"), "{name}");
        let drawn = classic.read("fission_output.html");
        assert_eq!(drawn, expected("html"), "{name}");
        text.run(Fission, &size, expected("in"));
        assert_eq!(text.read("fission_output.html"), expected("html"), "{name}");
    }
}

#[test]
fn checkers_prints_a_board_for_each_hop() {
    let run = Checkers.run(
        "8 --format classic --position B:Wd4,f6:Bc3",
        "5 2 3 4 1 6\n",
    );
    assert_eq!(run.last_line(), "0 wins");
    assert_eq!(run.out.lines().count(), 3 * 8 + 2);
}

#[test]
fn lines_that_are_not_pairs_are_invalid_and_the_rest_illegal() {
    let cases = [
        ("quit", "invalid input"),
        ("", "invalid input"),
        ("1 3 0 3 0 0", "invalid input"),
        ("1 3 0 3.0", "invalid input"),
        ("1 3 0 99999999999999999999999", "illegal move"),
    ];
    for (line, answer) in cases {
        let run = Fission.run("8 8 --format classic", format!("{line}\n"));
        assert!(
            run.out
                .ends_with(&format!("PLAYER 0\n{answer}\nPLAYER 0\n")),
            "{line}"
        );
    }
}
