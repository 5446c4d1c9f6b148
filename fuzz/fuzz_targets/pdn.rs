//! Any bytes are read without a panic, are safe to show, and survive being written and read again.

#![no_main]

use damson_core::Family;
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_record::{Heading, Reader, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, &Checkers);
    read(bytes, &Setups::default());
});

fn read(bytes: &[u8], family: &dyn Family) {
    Heading::read(bytes, family);
    for entry in Reader::new(bytes, family).flatten() {
        for fault in entry.faults().iter().chain(&entry.warnings) {
            assert!(!fault.to_string().contains(char::is_control));
        }
        if let Some(record) = entry.playable() {
            rewrite(record, family);
        }
    }
}

fn rewrite(record: &Record, family: &dyn Family) {
    let text = record.to_string();
    assert!(!text.contains(|sign: char| sign.is_control() && sign != '\n'));
    assert_eq!(record.end().plies(), record.line.plies.len());
    let mut games = Reader::new(text.as_bytes(), family);
    let again = games
        .next()
        .expect(&text)
        .expect(&text)
        .record
        .expect(&text);
    assert!(games.next().is_none(), "{text}");
    assert!(again == *record, "{text}\n{again}");
    let heading = Heading::read(text.as_bytes(), family).expect(&text);
    assert_eq!(heading.tags, record.tags);
}
