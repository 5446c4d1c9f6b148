//! Picks the games by a rule.

use crate::Done;
use damson_draughts::Checkers;
use damson_record::{Reader, Record};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;

/// Up to `most` games of each rule set, in the order of their last position's hash. The rule sets
/// take turns, so that any first part is a fair sample.
pub(super) fn decisive_games(files: &[PathBuf], most: usize) -> Done<Vec<Record>> {
    let mut by_rules = BTreeMap::<_, BTreeMap<_, _>>::new();
    for path in files {
        let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
        for entry in Reader::new(file, &Checkers) {
            if let Some(record) = entry?.record.ok().filter(is_fit) {
                let games = by_rules.entry(record.start().profile().rules.clone());
                games.or_default().insert(record.end().key(), record);
            }
        }
    }
    let ranked = |games: BTreeMap<_, _>| games.into_values().take(most).enumerate();
    let mut games = Vec::from_iter(by_rules.into_values().flat_map(ranked));
    games.sort_by_key(|(rank, _)| *rank);
    Ok(games.into_iter().map(|(_, record)| record).collect())
}

/// Whether it was won, and is a whole game and no fragment.
fn is_fit(record: &Record) -> bool {
    let fewest_plies = 30;
    let is_decisive = record.outcome().is_some_and(|it| it.winner.is_some());
    let is_whole = record.start().custom_start().is_none();
    is_decisive && is_whole && record.line.plies.len() >= fewest_plies
}
