//! A game in one line.

use damson_core::excerpt;
use damson_record::Entry;

/// The players, event, date and result of `entry`, as far as its tags give them.
pub(super) fn title(entry: &Entry) -> String {
    let tag = |name| entry.tags().get(name).filter(|value| is_telling(value));
    let players: Vec<String> = players(entry).map(excerpt).collect();
    let mut parts = Vec::from_iter((!players.is_empty()).then(|| players.join(" - ")));
    parts.extend(
        ["Event", "Date", "Result"]
            .into_iter()
            .filter_map(tag)
            .map(excerpt),
    );
    parts.push(match &entry.record {
        Ok(record) => match record.line.plies.len().div_ceil(2) {
            0 => "no moves".to_owned(),
            1 => "1 move".to_owned(),
            moves => format!("{moves} moves"),
        },
        Err(_) => "has errors".to_owned(),
    });
    parts.join(", ")
}

/// The names that `entry` gives its players, the first mover's first where that is known.
pub(super) fn players(entry: &Entry) -> impl Iterator<Item = &str> {
    let tagged = |tags: [&str; 2]| tags.into_iter().find_map(|tag| entry.tags().get(tag));
    let names = match entry.playable() {
        Some(record) => damson_core::Side::BOTH.map(|side| record.player(side)),
        None => [["White", "P1"], ["Black", "P2"]].map(tagged),
    };
    names.into_iter().flatten().filter(|name| is_telling(name))
}

fn is_telling(value: &str) -> bool {
    value.contains(char::is_alphanumeric)
}
