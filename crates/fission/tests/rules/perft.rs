//! Leaf counts from the start position.

use damson_core::{Family, Perft, Request, Size};
use damson_fission::Setups;

/// Checks every row of at most `most_leaves`, and returns how many there were.
fn check_rows(most_leaves: usize) -> usize {
    let numbers = |row: &str| row.split('\t').map(|n| n.parse().unwrap()).collect();
    let rows = include_str!("../data/perft.tsv")
        .lines()
        .skip(1)
        .map(numbers);
    let check = |row: Vec<usize>| {
        let request = Request::new(None, Some(Size::new(row[0], row[1])), None);
        let game = Setups::default().open(&request).unwrap();
        let count = game.perft(Perft::new(row[2]), &|_, _| ());
        assert_eq!(count.leaves, row[3] as u64, "{row:?}");
    };
    rows.filter(|row: &Vec<usize>| row[3] <= most_leaves)
        .map(check)
        .count()
}

#[test]
fn quick_rows_match() {
    assert_eq!(check_rows(5_000_000), 20);
}

#[test]
#[ignore = "counts a billion leaves"]
fn every_row_matches() {
    assert_eq!(check_rows(usize::MAX), 24);
}
