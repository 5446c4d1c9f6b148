//! Tables on disk: sound, old, damaged and lost.

use crate::{Bench, game, make};
use damson_core::{Game, History};
use damson_draughts::{Board8, Board10, Draughts};
use damson_tables::{Endgames, Source, Verdict};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, thread, time::Duration};

/// Probes until the background thread has answered.
fn await_verdict(folder: Option<&Path>, text: &str) -> (Verdict, Endgames<Board8>) {
    let game = game::<Board8>("english");
    let tables = Endgames::new(&game, folder.map(Path::to_owned));
    let position = game.read_position(text).unwrap();
    let probe = || tables.probe(&position, game.start_clock(&position), 0);
    assert_eq!(probe(), None);
    let retry = |_| {
        thread::sleep(Duration::from_millis(10));
        probe()
    };
    ((0..6000).find_map(retry).unwrap(), tables)
}

#[test]
fn a_small_table_appears_after_its_first_probe_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let (verdict, _) = await_verdict(Some(folder.path()), "B:W18:B14,1");
    assert_eq!(verdict, Verdict::Win(1));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

fn sources(folder: &Path) -> Vec<Source> {
    let tables = Endgames::new(&game::<Board8>("english"), Some(folder.to_owned()));
    make(&tables, 2).iter().map(|table| table.source).collect()
}

#[test]
fn a_build_keeps_sound_files_and_replaces_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("english-8x8/K-M.table");
    assert_eq!(sources(folder.path()), [Source::Made; 3]);
    let sound = fs::read(&file).unwrap();
    let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat();
    let (version, longer) = ("Damson endgame table ".len(), [&sound[..], &[0]].concat());
    let (cut, late) = (sound[..99].to_vec(), sound.len() - 9);
    for damaged in [flipped(version), flipped(late), cut, longer, Vec::new()] {
        fs::write(&file, damaged).unwrap();
        let expected = [Source::Read, Source::Remade, Source::Read];
        assert_eq!(sources(folder.path()), expected);
        assert_eq!(fs::read(&file).unwrap(), sound);
    }
    fs::remove_file(&file).unwrap();
    let expected = [Source::Read, Source::Made, Source::Read];
    assert_eq!(sources(folder.path()), expected);
}

#[test]
fn a_probe_does_not_believe_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    sources(folder.path());
    let file = folder.path().join("english-8x8/K-K.table");
    let mut bytes = fs::read(&file).unwrap();
    bytes[50..].fill(0);
    fs::write(&file, bytes).unwrap();
    let (verdict, _) = await_verdict(Some(folder.path()), "W:WK29:BK25");
    assert_eq!(verdict, Verdict::Win(1));
}

#[test]
fn a_table_comes_after_the_files_that_it_leads_through() {
    let mut bench = Bench::<Board8>::new("russian", 3);
    let is_long = |verdict| matches!(verdict, Verdict::Win(15..));
    let long =
        (0..100_000).find_map(|_| Some(bench.sample(3)).filter(|it| is_long(bench.verdict(it))));
    let (long, folder) = (long.unwrap(), tempfile::tempdir().unwrap());
    let in_folder = || Endgames::new(&bench.game, Some(folder.path().to_owned()));
    make(&in_folder(), 3);
    let (expected, tables) = (bench.real_length(&long).unwrap(), in_folder());
    while tables.probe(long.position(), long.clock(), 0).is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    let real = tables
        .distance(long.position(), long.clock(), 0, &mut || true)
        .and_then(|mut it| it.plies());
    assert_eq!(real, Some(expected));
}

/// A folder that has a file of the format's `version`.
fn with_sample(version: u8) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let file = folder.path().join("english-8x8/K-M.table");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::copy(data.join(format!("K-M-{version}.table")), file).unwrap();
    folder
}

#[test]
fn a_file_of_an_earlier_version_is_made_again_by_a_build_or_a_probe() {
    for version in [1, 2] {
        assert_eq!(sources(with_sample(version).path())[1], Source::Remade);
        let folder = with_sample(version);
        let (verdict, _) = await_verdict(Some(folder.path()), "B:W18:BK14");
        assert_eq!(verdict, Verdict::Win(1));
        assert_eq!(sources(folder.path())[1], Source::Read);
    }
}

#[test]
fn a_file_of_this_version_says_what_a_new_table_does() {
    let folder = with_sample(3);
    assert_eq!(sources(folder.path())[1], Source::Read);
    let read = Bench::<Board8>::in_folder("english", 2, Some(folder.path()));
    let mut made = Bench::<Board8>::new("english", 2);
    for _ in 0..2000 {
        let sample = made.sample(2);
        assert_eq!(read.verdict(&sample), made.verdict(&sample));
    }
}

#[test]
fn builds_side_by_side_leave_sound_files() {
    let folder = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| sources(folder.path()));
        }
    });
    assert_eq!(sources(folder.path()), [Source::Read; 3]);
}

/// Tables that stay in their files, and what they say of some positions while those are sound.
struct Shelf {
    folder: tempfile::TempDir,
    samples: Vec<(History<Draughts<Board10>>, Verdict)>,
}

impl Shelf {
    /// Men alone make the least work of such tables.
    const RULES: &str = "breakthrough";

    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut bench = Bench::<Board10>::in_folder(Self::RULES, 4, Some(folder.path()));
        let samples = Vec::from_iter((0..300).map(|_| bench.sample(4)));
        let judged = |it: History<_>| {
            Some((
                it.clone(),
                bench.tables.probe(it.position(), it.clock(), 0)?,
            ))
        };
        let samples = samples.into_iter().filter_map(judged).collect();
        bench.check(4);
        Self { folder, samples }
    }

    fn file(&self, name: &str) -> PathBuf {
        let name = format!("{}-10x10/{name}.table", Self::RULES);
        self.folder.path().join(name)
    }

    /// How many samples have an answer if `harm` comes after the files are opened. None is wrong.
    fn answers_after(&self, harm: impl FnOnce()) -> usize {
        let folder = self.folder.path().to_owned();
        let tables = Endgames::new(&game::<Board10>(Self::RULES), Some(folder));
        assert!(make(&tables, 4).iter().all(|it| it.source == Source::Read));
        tables.work_in_place(Arc::new(|| true));
        harm();
        let answer = |(sample, expected): &(History<_>, Verdict)| {
            let found = tables.probe(sample.position(), sample.clock(), 0);
            found.inspect(|found| assert_eq!(found, expected))
        };
        self.samples.iter().filter_map(answer).count()
    }
}

#[test]
fn a_file_that_is_harmed_while_in_use_is_mended_and_never_misleads() {
    let shelf = Shelf::new();
    let (file, all) = (shelf.file("MM-MM"), shelf.samples.len());
    let (sound, other) = (fs::read(&file), fs::read(shelf.file("MMM-M")).unwrap());
    let mut scratched = sound.unwrap();
    let cut = scratched[..scratched.len() / 2].to_vec();
    scratched
        .iter_mut()
        .skip(99)
        .step_by(999)
        .for_each(|byte| *byte ^= 1);
    for harmed in [scratched, cut, other] {
        assert_eq!(
            shelf.answers_after(|| fs::write(&file, harmed).unwrap()),
            all
        );
    }
    let left = shelf.answers_after(|| fs::remove_file(&file).unwrap());
    assert!((1..all).contains(&left), "{left} of {all}");
}

#[test]
fn a_file_made_under_an_earlier_edition_of_the_rules_is_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let source = || {
        let tables = Endgames::new(&game::<Board8>("czech"), Some(folder.path().to_owned()));
        make(&tables, 2)[0].source
    };
    assert_eq!([source(), source()], [Source::Made, Source::Read]);
    let file = folder.path().join("czech-8x8/K-K.table");
    let (heading, edition) = (b"Damson endgame table 3 czech-8x8 K-K", b" edition 2");
    let sound = fs::read(&file).unwrap();
    let entries = sound.strip_prefix(&[&heading[..], edition].concat()[..]);
    fs::write(&file, [heading, entries.unwrap()].concat()).unwrap();
    assert_eq!(source(), Source::Remade);
}
