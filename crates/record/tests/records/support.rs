//! Short ways to read and make records.

use damson_core::{Family, GameState, Request, Turn};
use damson_draughts::Checkers;
use damson_record::{Entry, Reader, Record};
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn entries_of(family: &dyn Family, text: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::new(text.as_ref(), family)
        .map(Result::unwrap)
        .collect()
}

pub(crate) fn entries(text: impl AsRef<[u8]>) -> Vec<Entry> {
    entries_of(&Checkers, text)
}

/// Every game of `text`, all of which must be sound.
#[track_caller]
pub(crate) fn records(text: impl AsRef<[u8]>) -> Vec<Record> {
    let sound = entries(text).into_iter().map(|entry| entry.record);
    sound.collect::<Result<_, _>>().unwrap()
}

#[track_caller]
pub(crate) fn record(text: impl AsRef<[u8]>) -> Record {
    let [record] = records(text).try_into().unwrap();
    record
}

/// Every fault in `text`, as it is shown.
pub(crate) fn faults(text: impl AsRef<[u8]>) -> Vec<String> {
    let entries = entries(text);
    let faults = entries.iter().flat_map(Entry::faults);
    faults.map(ToString::to_string).collect()
}

/// The one game of `text`, which must be sound and have one warning, that says `part`.
#[track_caller]
pub(crate) fn warned(text: &str, part: &str) -> Record {
    let [entry] = entries(text).try_into().unwrap();
    let warnings = &entry.warnings;
    assert!(
        warnings.len() == 1 && warnings[0].cause.to_string().contains(part),
        "{warnings:?}"
    );
    entry.record.unwrap()
}

#[track_caller]
pub(crate) fn assert_fault(text: impl AsRef<[u8]>, part: &str) {
    let faults = faults(text);
    assert!(faults.len() == 1 && faults[0].contains(part), "{faults:?}");
}

/// The moves and notes of `record` as they are written, on one line.
pub(crate) fn moves_of(record: &Record) -> String {
    let text = record.to_string();
    let (_, moves) = text.split_once("\n\n").unwrap();
    moves.trim_end().replace('\n', " ")
}

pub(crate) fn open(rules: &str) -> GameState {
    Checkers
        .open(&Request::new(Some(rules), None, None))
        .unwrap()
}

/// The turns that `moves` spell, from `start`.
pub(crate) fn turns(start: &GameState, moves: &str) -> Vec<Turn> {
    let mut game = start.clone();
    let play = |text| {
        game.play(&start.profile().read_path(text).unwrap().0)
            .unwrap()
    };
    moves.split_whitespace().map(play).collect()
}

/// Runs a property on the same `cases` every time.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
