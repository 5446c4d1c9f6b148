//! Tags, moves and comments.

use super::paragraph;
use crate::asked::Asked;
use crate::collection::known;
use damson_core::Side;
use damson_play::{NodeId, Reading, View};
use damson_record::Tags;
use damson_text::Language;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Notes {
    /// All the nodes, or those that have changed since `treeBase`.
    tree: Vec<TreeNode>,
    tree_version: String,
    pub(super) tree_base: Option<String>,
    names: [Option<String>; 2],
    /// The event and date of a record.
    about: String,
}

/// A position, and the move that led to it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct TreeNode {
    id: usize,
    parent: Option<usize>,
    children: Vec<usize>,
    label: String,
    /// Whether the move captures or explodes.
    removes: bool,
    number: String,
    /// Whether it is the second move with that number.
    is_reply: bool,
    side: usize,
    /// What the move left on its player's clock.
    time: Option<String>,
    marks: String,
    /// The comments that come before the move.
    before: String,
    comment: String,
    /// What the review says of the move.
    lesson: String,
}

impl Notes {
    /// `game` names the game among all that any server has shown. A page that knows a version
    /// of the tree gets only what has changed since.
    pub(super) fn of(view: &View, game: &str, asked: &Asked) -> Self {
        let version = asked.known.as_deref();
        let since = version.and_then(|it| it.strip_prefix(game)?.strip_prefix('.')?.parse().ok());
        let changed = since.and_then(|version| view.tree.changed_since(version));
        let tree_base = changed.as_ref().and(version).map(str::to_owned);
        let ids = changed.unwrap_or_else(|| view.tree.ids().collect());
        let name = |side| Some(Tags::telling(view.header.player(side)?)?.to_owned());
        let node = |id| TreeNode::of(id, view, &asked.language);
        Self {
            tree: ids.into_iter().map(node).collect(),
            tree_version: format!("{game}.{}", view.tree.version()),
            tree_base,
            names: Side::BOTH.map(name),
            about: known(&view.header.tags, &["Event", "Site", "Date"]).join(" · "),
        }
    }
}

impl TreeNode {
    fn of(id: NodeId, view: &View, language: &Language) -> Self {
        let (node, record) = (&view.tree[id], view.header);
        let (ply, before) = (node.ply.as_ref(), node.depth.saturating_sub(1));
        let number = record.move_number(before);
        Self {
            id: id.0,
            parent: node.parent.map(|it| it.0),
            children: node.children.iter().map(|it| it.0).collect(),
            label: ply.map(|ply| record.move_text(ply)).unwrap_or_default(),
            removes: ply.is_some_and(|ply| ply.captures),
            number: number.trim_end_matches('.').to_owned(),
            is_reply: number.ends_with("..."),
            side: (record.start().side_to_move().index() + before) % Side::BOTH.len(),
            time: view.time_after(id).map(|time| Reading(time).to_string()),
            marks: node.notes.signs(),
            before: node.notes.prelude(),
            comment: node.notes.comment(),
            lesson: paragraph(view.lesson(id), language),
        }
    }
}
