//! Blocks come back as they were put, or not at all.

use damson_blocks::{BlockReader, BlockWriter};
use std::path::Path;

fn blocks() -> Vec<(u64, Vec<u8>)> {
    let block = |number: u64| (number, vec![number as u8; number as usize % 7]);
    [5, 0, 1, u64::MAX, 1 << 56, 3, 40].map(block).into()
}

fn write(path: &Path) -> BlockReader {
    let mut writer = BlockWriter::create(path, "A heading\n").unwrap();
    for (number, bytes) in blocks() {
        writer.put(number, &bytes).unwrap();
    }
    assert!(!path.exists());
    writer.finish().unwrap()
}

#[test]
fn each_block_is_found_by_its_number_under_its_own_heading() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blocks");
    let reader = write(&path);
    for (number, bytes) in blocks() {
        assert_eq!(reader.get(number).unwrap(), bytes);
    }
    assert!([2, 4, 6, 41].iter().all(|it| reader.get(*it).is_err()));
    assert!(BlockReader::open(&path, "B heading\n").is_err());
}

#[test]
fn damage_anywhere_loses_a_block_and_changes_none() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blocks");
    write(&path);
    let sound = std::fs::read(&path).unwrap();
    for place in 0..sound.len() {
        let flipped = [&sound[..place], &[!sound[place]], &sound[place + 1..]].concat();
        for spoilt in [&flipped, &sound[..place]] {
            std::fs::write(&path, spoilt).unwrap();
            let reader = BlockReader::open(&path, "A heading\n").ok();
            let is_right = |(number, bytes)| Some(reader.as_ref()?.get(number).ok()? == bytes);
            let found = Vec::from_iter(blocks().into_iter().map(is_right));
            assert!(found.contains(&None) && !found.contains(&Some(false)));
        }
    }
}
