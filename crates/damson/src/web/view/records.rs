//! Tags, moves and comments as data.

use crate::web::game::Game;
use crate::web::tree::{Node, NodeId};
use damson_core::Side;
use damson_record::{Entry, Mark, Record, Tags};
use serde_json::{Value, json};

pub(super) fn notes(game: &Game) -> Value {
    let record = game.base();
    let nodes = game.tree().nodes();
    json!({
        "tree": nodes.map(|(id, it)| node(record, id, it)).collect::<Value>(),
        "names": Side::BOTH.map(|side| player(record, side)),
        "about": known(&record.tags, &["Event", "Site", "Date"]).join(" · "),
    })
}

/// One line in the list of a collection's games.
pub(in crate::web) fn entry(entry: Entry) -> Value {
    let (tags, record) = (entry.tags(), entry.record.as_ref());
    let players = match record {
        Ok(record) => Side::BOTH
            .iter()
            .flat_map(|it| player(record, *it))
            .collect(),
        Err(_) => known(tags, &["White", "Black"]),
    };
    let mut about = known(tags, &["Event", "Date", "Result"]);
    let title = match (players.is_empty(), known(tags, &["Event"]).is_empty()) {
        (false, _) => players.join(" – "),
        (true, false) => about.remove(0).to_owned(),
        (true, true) => format!("Game {}", entry.number),
    };
    about.extend(record.map(|record| &*record.start().profile().rules));
    let error = record.err().map(|rejected| rejected.faults[0].to_string());
    json!({ "title": title, "about": about.join(" · "), "error": error })
}

fn node(record: &Record, id: NodeId, node: &Node) -> Value {
    let (ply, before) = (node.ply.as_ref(), node.depth.saturating_sub(1));
    let number = record.move_number(before);
    let marks = ply.iter().flat_map(|ply| &ply.marks).map(sign);
    json!({
        "id": id,
        "parent": node.parent,
        "children": node.children,
        "label": ply.map(|ply| record.move_text(ply)).unwrap_or_default(),
        "number": number.trim_end_matches('.'),
        "isReply": number.ends_with("..."),
        "side": (record.start().side_to_move().index() + before) % Side::BOTH.len(),
        "marks": marks.collect::<String>(),
        "before": node.prelude.join(" "),
        "comment": ply.map(|ply| ply.comments.join(" ")).unwrap_or_default(),
    })
}

/// The first six numbered glyphs are the usual signs under other names.
fn sign(mark: &Mark) -> String {
    let (signs, text) = (["", "!", "?", "!!", "??", "!?", "?!"], mark.to_string());
    match text.strip_prefix('$').map(str::parse::<usize>) {
        None => text,
        Some(Ok(number)) if number < signs.len() => signs[number].to_owned(),
        Some(_) => format!(" {text}"),
    }
}

/// PDN calls the side that is not White `Black`, whatever its colour.
fn player(record: &Record, side: Side) -> Option<&str> {
    let profile = record.start().profile();
    let is_black = profile.name(side.opponent()) == "White";
    let tag = if is_black {
        "Black"
    } else {
        profile.name(side)
    };
    known(&record.tags, &[tag]).pop()
}

/// The values of the tags `names`, but for those that stand for "unknown".
fn known<'a>(tags: &'a Tags, names: &[&str]) -> Vec<&'a str> {
    let values = names.iter().filter_map(|name| tags.get(name));
    let trimmed = values.map(|value| value.trim_end_matches(".??"));
    let is_known = |value: &&str| value.contains(char::is_alphanumeric);
    trimmed.filter(is_known).collect()
}
