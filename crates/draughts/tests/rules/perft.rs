//! Leaf counts against known figures. The last column of the table says where each comes from.

use damson_core::{Family, Perft, Request, Size};
use damson_draughts::Checkers;

/// Checks every row of at most `most_leaves`, and returns how many there were.
fn check_rows(most_leaves: u64, threads: usize) -> usize {
    let rows = include_str!("../data/perft.tsv").lines().skip(1);
    let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    let rows = rows.filter(|row| row[4].parse::<u64>().unwrap() <= most_leaves);
    rows.map(|row| check(&row, threads)).count()
}

fn check(row: &[&str], threads: usize) {
    let side = row[1].parse().unwrap();
    let position = Some(row[2]).filter(|position| *position != "start");
    let request = Request::new(Some(row[0]), Some(Size::new(side, side)), position);
    let mut perft = Perft::new(row[3].parse().unwrap());
    perft.count_paths = row[5] == "paths";
    perft.threads = threads;
    let count = Checkers.open(&request).unwrap().perft(perft, &|_, _| ());
    assert_eq!(count.leaves.to_string(), row[4], "{row:?}");
}

#[test]
fn quick_rows_match() {
    assert!(check_rows(5_000_000, 1) > 200);
}

#[test]
fn threads_change_no_count() {
    assert!(check_rows(200_000, 3) > 150);
}

#[test]
#[ignore = "counts 79 billion leaves"]
fn every_row_matches() {
    let threads = std::thread::available_parallelism().unwrap().get();
    assert!(check_rows(u64::MAX, threads) > 280);
}
