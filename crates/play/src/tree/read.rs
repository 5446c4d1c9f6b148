//! From a record's lines to the tree. Lines that start alike are joined.

use super::{GameTree, Node, NodeId};
use crate::notes::Notes;
use damson_record::{Line, Ply};

impl GameTree {
    /// The tree of a record's main `line`, and the position in which that ends.
    pub(crate) fn of(mut line: Line) -> (Self, NodeId) {
        let mut tree = Self {
            nodes: vec![Node::default()],
            changes: Vec::new(),
            journal: Vec::new(),
        };
        tree.nodes[Self::ROOT.0].notes.before = std::mem::take(&mut line.comments);
        let trials = std::mem::take(&mut line.trials);
        let end = tree.graft(Self::ROOT, line);
        for trial in trials {
            tree.graft(Self::ROOT, trial);
        }
        tree.restore_ranks(end);
        (tree.changes, tree.journal) = Default::default();
        (tree, end)
    }

    /// Adds `line` after `start`, and returns its end. It goes in before its variations, so that it
    /// stays first.
    fn graft(&mut self, start: NodeId, line: Line) -> NodeId {
        let (mut end, mut variations) = (start, Vec::new());
        let mut before = line.comments;
        for mut ply in line.plies {
            variations.extend(ply.variations.drain(..).map(|variation| (end, variation)));
            end = self.join(end, ply);
            self.nodes[end.0].notes.before.append(&mut before);
        }
        let notes = &mut self.nodes[end.0].notes;
        match end {
            Self::ROOT => notes.before.extend(line.afterword),
            _ => notes.absorb(Vec::new(), line.afterword),
        }
        for (parent, variation) in variations {
            self.graft(parent, variation);
        }
        end
    }

    fn join(&mut self, parent: NodeId, mut ply: Ply) -> NodeId {
        let (marks, comments) = (ply.marks.split_off(0), ply.comments.split_off(0));
        let id = self.add(parent, ply);
        self.nodes[id.0].notes.absorb(marks, comments);
        self.settle();
        id
    }

    /// Puts each move that says where it belongs back in its place, except on the main line.
    fn restore_ranks(&mut self, end: NodeId) {
        let main_line = self.route(end);
        for id in (0..self.nodes.len()).map(NodeId) {
            let is_main = main_line.get(self[id].depth.wrapping_sub(1)) == Some(&id);
            let comments = &mut self.nodes[id.0].notes.comments;
            let rank = comments.last().and_then(|last| Notes::rank_in(last));
            if !is_main && let Some(rank) = rank {
                comments.pop();
                self.place(id, rank, main_line.get(self[id].depth - 1));
            }
        }
    }

    fn place(&mut self, id: NodeId, rank: usize, main: Option<&NodeId>) {
        let parent = self.parent(id);
        let siblings = &mut self.nodes[parent.0].children;
        siblings.retain(|sibling| *sibling != id);
        let least = usize::from(main.is_some() && siblings.first() == main);
        siblings.insert(rank.clamp(least, siblings.len()), id);
    }
}
