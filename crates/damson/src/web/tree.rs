//! A game's moves with their variations, in a form that the page can point into.

use damson_core::{Path, Turn};
use damson_record::{Line, Ply};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Index;

/// Names a position of a [`Tree`]. A name is never given out twice.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(usize);

/// A position, and the move that led to it.
#[derive(Debug, Default)]
pub(super) struct Node {
    pub(super) parent: Option<NodeId>,
    /// The main continuation first.
    pub(super) children: Vec<NodeId>,
    /// The moves from the start.
    pub(super) depth: usize,
    /// The move, without its variations, which are this node's siblings. The root has none.
    pub(super) ply: Option<Ply>,
    /// The comments that come before the move.
    pub(super) prelude: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Tree {
    nodes: BTreeMap<NodeId, Node>,
    newest: NodeId,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[&id]
    }
}

impl Tree {
    pub(super) const ROOT: NodeId = NodeId(0);

    /// The tree of a record's main `line`.
    pub(super) fn of(line: &Line) -> Self {
        let mut root = Node::default();
        root.prelude.clone_from(&line.comments);
        let mut tree = Self {
            nodes: BTreeMap::from([(Self::ROOT, root)]),
            newest: Self::ROOT,
        };
        tree.graft(Self::ROOT, line, &[]);
        tree
    }

    pub(super) fn contains(&self, id: NodeId) -> bool {
        self.nodes.contains_key(&id)
    }

    /// Every node, the root first.
    pub(super) fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, &Node)> {
        self.nodes.iter().map(|(id, node)| (*id, node))
    }

    /// The nodes of the moves that lead to `id`, from the first.
    pub(super) fn route(&self, id: NodeId) -> Vec<NodeId> {
        let upward = std::iter::successors(Some(id), |id| self[*id].parent);
        let mut route: Vec<NodeId> = upward.take(self[id].depth).collect();
        route.reverse();
        route
    }

    /// The paths of the moves that lead to `id`.
    pub(super) fn paths(&self, id: NodeId) -> impl Iterator<Item = &Path> {
        let plies = self.route(id).into_iter().flat_map(|id| &self[id].ply);
        plies.map(|ply| &ply.path)
    }

    /// `id`, and then each main continuation.
    pub(super) fn onward(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |id| self[*id].children.first().copied())
    }

    /// The position after so many moves of the main line, or after all that it has.
    pub(super) fn main_line_at(&self, plies: usize) -> NodeId {
        let line = self.onward(Self::ROOT).take(plies.saturating_add(1));
        line.last().unwrap_or(Self::ROOT)
    }

    /// The position after `turn` is played at `parent`, which is added if it is new.
    pub(super) fn add(&mut self, parent: NodeId, turn: &Turn) -> NodeId {
        self.merge(parent, Ply::from(turn))
    }

    /// Makes the moves that lead to `id` the main line.
    pub(super) fn promote(&mut self, id: NodeId) {
        for id in self.route(id) {
            let parent = self[id].parent.unwrap_or(Self::ROOT);
            self.node(parent).children.sort_by_key(|child| *child != id);
        }
    }

    /// Deletes `id`, which must not be the root, with all that follows it.
    pub(super) fn remove(&mut self, id: NodeId) {
        let parent = self[id].parent.unwrap_or(Self::ROOT);
        self.node(parent).children.retain(|child| *child != id);
        let mut doomed = vec![id];
        while let Some(node) = doomed.pop().and_then(|id| self.nodes.remove(&id)) {
            doomed.extend(node.children);
        }
    }

    /// Whether deleting `id` would lose more than its own move.
    pub(super) fn is_annotated(&self, id: NodeId) -> bool {
        let node = &self[id];
        let has_notes = |ply: &Ply| !ply.comments.is_empty() || !ply.marks.is_empty();
        !node.children.is_empty() || node.ply.as_ref().is_some_and(has_notes)
    }

    /// The tree as a record's main line, which stops at `end` unless that is the root.
    ///
    /// A record cannot branch after its last move, so what follows `end` goes into a variation that
    /// repeats that move. [`Tree::of`] joins the two again.
    pub(super) fn line(&self, end: NodeId) -> Line {
        let first = self[Self::ROOT].children.first();
        let mut line = first.map_or_else(Line::default, |first| self.branch(*first, true));
        line.comments.clone_from(&self[Self::ROOT].prelude);
        let played = self[end].depth;
        if (1..line.plies.len()).contains(&played) {
            let mut beyond = Line::default();
            beyond.plies = line.plies[played - 1..].to_vec();
            let again = &mut beyond.plies[0];
            (again.comments, again.marks, again.variations) = Default::default();
            line.plies.truncate(played);
            line.plies[played - 1].variations.push(beyond);
        }
        line
    }

    /// The line that starts with the move of `first`.
    fn branch(&self, first: NodeId, with_siblings: bool) -> Line {
        let mut line = Line::default();
        line.comments.clone_from(&self[first].prelude);
        for id in self.onward(first) {
            let (Some(mut ply), Some(parent)) = (self[id].ply.clone(), self[id].parent) else {
                continue;
            };
            if id != first || with_siblings {
                let others = self[parent].children.iter().skip(1);
                ply.variations = others.map(|other| self.branch(*other, false)).collect();
                ply.comments.splice(0..0, self[id].prelude.clone());
            }
            line.plies.push(ply);
        }
        line
    }

    /// Adds `line` after `start`. Each line goes in before its variations, so that it stays first.
    fn graft(&mut self, start: NodeId, line: &Line, prelude: &[String]) {
        let mut route = vec![start];
        for ply in &line.plies {
            let mut bare = ply.clone();
            bare.variations.clear();
            if route.len() == line.plies.len() {
                bare.comments.extend_from_slice(&line.afterword);
            }
            route.push(self.merge(route[route.len() - 1], bare));
        }
        if let Some(first) = route.get(1) {
            self.node(*first).prelude.extend_from_slice(prelude);
        }
        for (ply, parent) in line.plies.iter().zip(route) {
            for variation in &ply.variations {
                self.graft(parent, variation, &variation.comments);
            }
        }
    }

    fn merge(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let is_same = |id: &&NodeId| self[**id].ply.as_ref().is_some_and(|p| p.path == ply.path);
        let Some(&known) = self[parent].children.iter().find(is_same) else {
            return self.append(parent, ply);
        };
        if let Some(old) = &mut self.node(known).ply {
            old.comments.extend(ply.comments);
            let is_new = |mark: &_| !old.marks.contains(mark);
            let marks: Vec<_> = ply.marks.into_iter().filter(is_new).collect();
            old.marks.extend(marks);
        }
        known
    }

    fn append(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let id = NodeId(self.newest.0 + 1);
        let node = Node {
            parent: Some(parent),
            depth: self[parent].depth + 1,
            ply: Some(ply),
            ..Node::default()
        };
        self.nodes.insert(id, node);
        self.node(parent).children.push(id);
        self.newest = id;
        id
    }

    fn node(&mut self, id: NodeId) -> &mut Node {
        self.nodes.entry(id).or_default()
    }
}
