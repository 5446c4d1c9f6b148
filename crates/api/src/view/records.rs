//! Tags, moves and comments as data.

use crate::collection::known;
use damson_core::Side;
use damson_play::{NodeId, Reading, View};
use damson_record::Tags;
use serde_json::{Value, json};

/// `game` names the game among all that any server has shown. A page that has the tree's version
/// `known` gets only what has changed since.
pub(super) fn notes(view: &View, game: &str, known_version: Option<&str>) -> Value {
    let since = known_version.and_then(|it| it.strip_prefix(game)?.strip_prefix('.')?.parse().ok());
    let changed = since.and_then(|version| view.tree.changed_since(version));
    let base = changed.as_ref().and(known_version);
    let ids = changed.unwrap_or_else(|| view.tree.ids().collect());
    json!({
        "tree": ids.into_iter().map(|id| node(view, id)).collect::<Value>(),
        "treeVersion": format!("{game}.{}", view.tree.version()),
        "treeBase": base,
        "names": Side::BOTH.map(|side| view.header.player(side).and_then(Tags::telling)),
        "about": known(&view.header.tags, &["Event", "Site", "Date"]).join(" · "),
    })
}

fn node(view: &View, id: NodeId) -> Value {
    let (node, record) = (&view.tree[id], view.header);
    let (ply, before) = (node.ply.as_ref(), node.depth.saturating_sub(1));
    let number = record.move_number(before);
    json!({
        "id": id.0,
        "parent": node.parent.map(|it| it.0),
        "children": node.children.iter().map(|it| it.0).collect::<Value>(),
        "label": ply.map(|ply| record.move_text(ply)).unwrap_or_default(),
        "removes": ply.is_some_and(|ply| ply.captures),
        "number": number.trim_end_matches('.'),
        "isReply": number.ends_with("..."),
        "side": (record.start().side_to_move().index() + before) % Side::BOTH.len(),
        "time": view.time_after(id).map(|time| Reading(time).to_string()),
        "marks": node.notes.signs(),
        "before": node.notes.prelude(),
        "comment": node.notes.comment(),
        "lesson": view.lesson(id),
    })
}
