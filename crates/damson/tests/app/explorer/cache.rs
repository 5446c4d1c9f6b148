//! The index on disk.

use super::{explore, rows, with_club};
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use std::fs::{self, File};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::PathBuf;
use std::process::Stdio;

fn cached(sandbox: &Sandbox, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(sandbox.path("cache/damson/explorer"));
    let paths = entries.into_iter().flatten().map(|it| it.unwrap().path());
    Vec::from_iter(paths.filter(|path| path.extension().unwrap() == ending))
}

/// A file that takes long enough to index for another program to come between.
fn with_many() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("many.pdn", include_str!("../../data/club.pdn").repeat(600));
    sandbox
}

fn assert_many(found: &[String]) {
    assert_eq!(found, ["11-15 1800 600 0 600 600", "9-13 600 0 600 0 0"]);
}

#[test]
fn it_is_kept_until_the_file_changes_even_with_its_length_and_time_the_same() {
    let sandbox = with_club();
    let index = || {
        (
            explore(&sandbox, "club.pdn"),
            cached(&sandbox, "index")[0].metadata().unwrap().ino(),
        )
    };
    assert_eq!(index(), index());
    let modified = sandbox.path("club.pdn").metadata().unwrap().modified();
    sandbox.write(
        "club.pdn",
        sandbox.read("club.pdn").replace("1. 9-13", "1. 9-14"),
    );
    let file = File::open(sandbox.path("club.pdn")).unwrap();
    file.set_modified(modified.unwrap()).unwrap();
    assert_eq!(index().0[1], "9-14 1 0 1 0 0");
    assert_eq!(cached(&sandbox, "index").len(), 1);
}

#[test]
fn damage_anywhere_changes_no_answer() {
    let sandbox = with_club();
    let ask = || sandbox.run(Checkers, "explore club.pdn --player bo --games", "");
    let (expected, path) = (ask(), cached(&sandbox, "index").remove(0));
    let sound = fs::read(&path).unwrap();
    let mut spoilt = vec![Vec::new(), sound[..sound.len() / 2].to_vec()];
    for place in (9..sound.len()).step_by(97) {
        spoilt.push([&sound[..place], &[!sound[place]], &sound[place + 1..]].concat());
    }
    for bytes in spoilt {
        fs::write(&path, bytes).unwrap();
        let run = ask();
        assert_eq!(
            (run.status, &run.out, &run.err),
            (0, &expected.out, &expected.err)
        );
    }
}

#[test]
fn a_kill_leaves_nothing_in_the_way() {
    let sandbox = with_many();
    let mut command = sandbox.command(Checkers, "explore many.pdn");
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while cached(&sandbox, "part").is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_many(&explore(&sandbox, "many.pdn"));
    assert_eq!(cached(&sandbox, "part").len(), 0);
}

#[test]
fn programs_index_and_read_at_once() {
    let sandbox = with_many();
    let twice = || (0..2).for_each(|_| assert_many(&explore(&sandbox, "many.pdn")));
    std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(twice)));
    assert_eq!(cached(&sandbox, "index").len(), 1);
}

#[test]
fn with_no_place_for_it_there_is_a_warning_and_the_same_answer() {
    let sandbox = with_club();
    sandbox.write("cache", "");
    let run = sandbox.run(Checkers, "explore club.pdn", "");
    assert_eq!(
        (run.status, rows(&run)),
        (0, explore(&with_club(), "club.pdn"))
    );
    assert!(
        run.err.contains("warning: the index cannot be kept"),
        "{run:?}"
    );
}

#[test]
fn one_that_has_long_been_idle_is_deleted() {
    let sandbox = with_club();
    explore(&sandbox, "club.pdn");
    let idle = cached(&sandbox, "index").remove(0);
    let file = File::open(&idle).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    sandbox.write("other.pdn", "1. 32-28 *");
    explore(&sandbox, "other.pdn");
    assert!(!idle.exists());
}

fn finds(sandbox: &Sandbox) -> Vec<String> {
    let find = |args| {
        let run = sandbox.run(Checkers, &format!("find . {args}"), "");
        format!("{run:?}")
    };
    let calls = [
        "--position W:W20-23,25-32:B1-8,10,12,13,15",
        "--position ?:W21-32:B1-10,12,15 --player bo",
        "--position B:W21-32:B1-12 --to pdn",
        "--position W:W31-50:B1-20 --to fen",
        "--result white --event cup",
    ];
    calls.map(find).into()
}

#[test]
fn find_says_the_same_with_it_and_without() {
    let sandbox = with_club();
    sandbox.write("empty.pdn", "");
    sandbox.write(
        "old.pdn",
        b"[White \"M\xfcller\"]\n[Result \"1-0\"]\n7. 11-15 23-19 0-1",
    );
    let without = finds(&sandbox);
    assert!(cached(&sandbox, "index").is_empty() && without[0].contains("Found 3 of 6"));
    explore(&sandbox, ".");
    assert_eq!(finds(&sandbox), without);
}

#[test]
fn find_reads_it_and_mends_it() {
    let (sandbox, sound) = (with_many(), b"Guests");
    explore(&sandbox, "many.pdn");
    let path = cached(&sandbox, "index").remove(0);
    let seek = |bytes: Vec<u8>| bytes.windows(sound.len()).position(|it| it == sound);
    let place = seek(fs::read(&path).unwrap()).unwrap();
    let file = File::options().write(true).open(&path).unwrap();
    file.write_all_at(b"!", place as u64).unwrap();
    let run = sandbox.run(Checkers, "find many.pdn --position W:W31-50:B1-20", "");
    assert_eq!(run.out.matches("Guests").count(), 600);
    assert_ne!(
        path.metadata().unwrap().ino(),
        file.metadata().unwrap().ino()
    );
}
