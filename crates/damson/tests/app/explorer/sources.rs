//! The user's own games, and the collections that they add.

use super::{explore, with_club};
use crate::support::Program::Checkers;
use crate::support::Sandbox;

#[test]
fn with_no_games_it_says_what_to_do() {
    let run = Checkers.run("explore", "");
    assert!(run.status == 1 && run.out.is_empty(), "{run:?}");
    assert!(run.err.contains("play some, or name a file"), "{run:?}");
}

#[test]
fn own_games_are_followed_as_they_come_change_and_go() {
    let sandbox = Sandbox::new();
    sandbox.keep(
        "1.pdn",
        "[Damson \"1\"][GameType \"21\"][Result \"1-0\"] 11-15 *",
    );
    assert_eq!(explore(&sandbox, ""), ["11-15 1 1 0 0 0"]);
    sandbox.keep("2.pdn", "[Damson \"1\"][GameType \"21\"] 11-16 *");
    assert_eq!(explore(&sandbox, "").len(), 2);
    sandbox.keep("2.pdn", "[Damson \"1\"][GameType \"21\"] 11-15 23-19 *");
    sandbox.keep("3.pdn", "[Damson \"1\"][GameType \"25\"] c3-d4 *");
    assert_eq!(explore(&sandbox, ""), ["11-15 2 1 0 0 1"]);
    assert_eq!(explore(&sandbox, "--rules russian"), ["c3-d4 1 0 0 0 1"]);
    std::fs::remove_file(sandbox.path("data/damson/games/checkers/2.pdn")).unwrap();
    assert_eq!(explore(&sandbox, "--rules english"), ["11-15 1 1 0 0 0"]);
}

#[test]
fn a_collection_is_added_followed_and_removed() {
    let sandbox = with_club();
    let collections = |args: &str| sandbox.run(Checkers, &format!("collections {args}"), "");
    assert_eq!(
        collections("--add Club club.pdn").out,
        "Added Club, with 5 games.\n"
    );
    assert!(collections("").out.starts_with("Club: /"));
    sandbox.write("club.pdn", "1. 31-27 *");
    assert_eq!(explore(&sandbox, "--collection CLUB"), ["31-27 1 0 0 0 1"]);
    assert_eq!(collections("--remove club").status, 0);
    assert_eq!(collections("").out, "");
    sandbox.write("letter.pdn", "Dear Ann");
    assert_eq!(collections("--add Letter letter.pdn").status, 1);
    assert_eq!(
        (collections("--add Nothing").status, &*collections("").out),
        (2, "")
    );
}

#[test]
fn a_list_of_version_1_opens_and_a_newer_or_damaged_one_is_left_alone() {
    let (sandbox, list) = (with_club(), "data/damson/collections/checkers/list.json");
    let sample = include_str!("../../data/collections-1.json");
    std::fs::create_dir_all(sandbox.path(list).parent().unwrap()).unwrap();
    sandbox.write(list, sample);
    assert_eq!(explore(&sandbox, "--collection Club").len(), 2);
    for unusable in [&sample.replace(": 1,", ": 2,"), &sample[..40]] {
        sandbox.write(list, unusable);
        let run = sandbox.run(Checkers, "collections --add More club.pdn", "");
        assert!(run.status == 1 && run.err.contains("list.json"), "{run:?}");
        assert_eq!(sandbox.read(list), unusable);
    }
}
