//! A game's moves with their variations.

mod mirror;
mod read;
mod write;

use crate::notes::{Commentary, Notes};
use damson_core::Path;
use damson_record::Ply;
use std::ops::Index;

/// Names a position of a [`GameTree`]. A name is never given out twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NodeId(pub usize);

/// A position, and the move that led to it.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// The position before. The root has none.
    pub parent: Option<NodeId>,
    /// The positions after, the main continuation first.
    pub children: Vec<NodeId>,
    /// The number of moves from the start.
    pub depth: usize,
    /// The move, without its notes. The root has none.
    pub ply: Option<Ply>,
    /// What is said about it.
    pub notes: Notes,
    is_removed: bool,
}

impl Node {
    /// People's comments on it: those after its move, or at the start those before the first.
    pub fn commentary(&self) -> Commentary<'_> {
        match self.ply {
            Some(_) => Commentary(&self.notes.comments),
            None => self.notes.preamble(),
        }
    }
}

/// Every line of one game. Indexing panics for a name that it never gave out.
#[derive(Clone, Debug)]
pub struct GameTree {
    /// A node comes after its parent, and stays here when it is removed.
    nodes: Vec<Node>,
    /// Each node that has changed, oldest change first.
    changes: Vec<NodeId>,
    /// What each change replaced, for [`GameTree::revert`].
    journal: Vec<(NodeId, Node)>,
}

impl Index<NodeId> for GameTree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl GameTree {
    /// The start position.
    pub const ROOT: NodeId = NodeId(0);

    /// Whether `id` names a position that is in the tree now.
    pub fn contains(&self, id: NodeId) -> bool {
        self.nodes.get(id.0).is_some_and(|node| !node.is_removed)
    }

    /// Every position, the root first.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> {
        let all = (0..self.nodes.len()).map(NodeId);
        all.filter(|id| self.contains(*id))
    }

    /// A number that grows with each change.
    pub fn version(&self) -> usize {
        self.changes.len()
    }

    /// The positions that have been added or changed since `version`, unless it never had that.
    pub fn changed_since(&self, version: usize) -> Option<Vec<NodeId>> {
        let mut changed = self.changes.get(version..)?.to_vec();
        // What is said of a move may mention its alternatives.
        let neighbours = changed.iter().flat_map(|id| self.siblings(*id));
        changed.extend(neighbours.copied().collect::<Vec<_>>());
        changed.retain(|id| self.contains(*id));
        changed.sort();
        changed.dedup();
        Some(changed)
    }

    /// `id` and the positions before it, back to the one after the first move.
    pub fn backward(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |id| self[*id].parent).take(self[id].depth)
    }

    /// The positions from the one after the first move to `id`.
    pub fn route(&self, id: NodeId) -> Vec<NodeId> {
        let mut route: Vec<NodeId> = self.backward(id).collect();
        route.reverse();
        route
    }

    /// `id`, and then each main continuation.
    pub fn onward(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |id| self[*id].children.first().copied())
    }

    /// The move of `id` and its alternatives, the main one first. The root has none.
    pub fn siblings(&self, id: NodeId) -> &[NodeId] {
        self[id].parent.map_or(&[], |parent| &self[parent].children)
    }

    pub(crate) fn parent(&self, id: NodeId) -> NodeId {
        self[id].parent.unwrap_or(Self::ROOT)
    }

    /// The position after `path` is played at `parent`, if the tree has it.
    pub(crate) fn find(&self, parent: NodeId, path: &Path) -> Option<NodeId> {
        let is_same = |id: &NodeId| self[*id].ply.as_ref().is_some_and(|ply| ply.path == *path);
        self[parent].children.iter().copied().find(is_same)
    }

    /// The position after `ply`, which must have no notes, is played at `parent`.
    pub(crate) fn add(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        if let Some(known) = self.find(parent, &ply.path) {
            return known;
        }
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node {
            parent: Some(parent),
            depth: self[parent].depth + 1,
            ply: Some(ply),
            is_removed: true,
            ..Node::default()
        });
        self.edit(id).is_removed = false;
        self.edit(parent).children.push(id);
        id
    }

    /// Makes the move of `id` the main one among its alternatives.
    pub(crate) fn prefer(&mut self, id: NodeId) {
        if self.siblings(id).first().is_some_and(|main| *main != id) {
            let siblings = &mut self.edit(self.parent(id)).children;
            siblings.sort_by_key(|sibling| *sibling != id);
        }
    }

    /// Deletes `id`, which must not be the root, with all that follows it.
    pub(crate) fn remove(&mut self, id: NodeId) {
        let siblings = &mut self.edit(self.parent(id)).children;
        siblings.retain(|sibling| *sibling != id);
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            self.edit(id).is_removed = true;
            doomed.extend(&self[id].children);
        }
    }

    /// Whether anything is written on the move of `id`, or on any after it.
    pub(crate) fn has_words_from(&self, id: NodeId) -> bool {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            if self[id].notes.has_words() {
                return true;
            }
            pending.extend(&self[id].children);
        }
        false
    }

    pub(crate) fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.edit(id).notes
    }

    /// The present state, for [`GameTree::revert`].
    pub(crate) fn mark(&self) -> usize {
        self.journal.len()
    }

    /// Undoes every change since `mark`, which must be later than the last [`GameTree::settle`].
    pub(crate) fn revert(&mut self, mark: usize) {
        for (id, old) in self.journal.drain(mark..).rev() {
            self.nodes[id.0] = old;
            self.changes.push(id);
        }
    }

    /// Makes the changes so far final.
    pub(crate) fn settle(&mut self) {
        self.journal.clear();
    }

    fn edit(&mut self, id: NodeId) -> &mut Node {
        self.changes.push(id);
        self.journal.push((id, self[id].clone()));
        &mut self.nodes[id.0]
    }
}
