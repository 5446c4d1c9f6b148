//! From the tree to a record's lines.
//!
//! A reader limits how deep variations may nest. Past half of that, each line goes on with its
//! largest branch and not its first, so that a further level at least halves what is left to write.
//! A comment gives such a move's true rank.

use super::{GameTree, NodeId};
use crate::notes::Notes;
use damson_record::{Line, Ply};

/// Puts a move's notes on it: [`Notes::onto`] for a record.
type Annotate<'a> = &'a dyn Fn(&Notes, Ply) -> Ply;

impl GameTree {
    /// The tree as a record's main line, which stops at `end`.
    ///
    /// A record cannot branch after its last move, so what follows `end` goes into a variation that
    /// repeats that move.
    pub(crate) fn line(&self, end: NodeId, annotate: Annotate) -> Line {
        let (writer, mut line) = (Writer::of(self, annotate), Line::default());
        line.comments.clone_from(&self[Self::ROOT].notes.before);
        let main_line = self.route(end).into_iter();
        line.plies = main_line.filter_map(|id| writer.fork(id, 0)).collect();
        let sequels = &self[end].children;
        match (line.plies.last_mut(), self[end].ply.clone()) {
            (Some(last), Some(again)) if !sequels.is_empty() => {
                last.variations.push(writer.line(Some(again), end, 1));
            }
            (Some(_), _) => {}
            (None, _) => line.trials = sequels.iter().map(|id| writer.variation(*id, 1)).collect(),
        }
        line
    }

    /// The line that starts with the move of `first`, which must not be the root.
    pub(crate) fn variation(&self, first: NodeId, annotate: Annotate) -> Line {
        Writer::of(self, annotate).variation(first, 0)
    }
}

struct Writer<'a> {
    tree: &'a GameTree,
    annotate: Annotate<'a>,
    /// The number of moves that follow each node.
    sizes: Vec<usize>,
}

impl<'a> Writer<'a> {
    const FREE_NESTING: usize = 50;

    fn of(tree: &'a GameTree, annotate: Annotate<'a>) -> Self {
        let mut sizes = vec![0; tree.nodes.len()];
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            sizes[index] = node.children.iter().map(|child| sizes[child.0] + 1).sum();
        }
        Self {
            tree,
            annotate,
            sizes,
        }
    }

    fn variation(&self, first: NodeId, nesting: usize) -> Line {
        let node = &self.tree[first];
        let annotate = |ply| (self.annotate)(&node.notes, ply);
        let mut line = self.line(node.ply.clone().map(annotate), first, nesting);
        line.comments.clone_from(&node.notes.before);
        line
    }

    /// The move `first`, which leads to `after`, and all that follows.
    fn line(&self, first: Option<Ply>, after: NodeId, nesting: usize) -> Line {
        let next = |id: &NodeId| {
            let mut children = self.tree[*id].children.iter().copied();
            match nesting < Self::FREE_NESTING {
                true => children.next(),
                false => children.rev().max_by_key(|child| self.sizes[child.0]),
            }
        };
        let rest = std::iter::successors(next(&after), next).map(|id| self.fork(id, nesting));
        Line::of(std::iter::once(first).chain(rest).flatten().collect())
    }

    /// The move of `id` within a line, with its alternatives.
    fn fork(&self, id: NodeId, nesting: usize) -> Option<Ply> {
        let (node, siblings) = (&self.tree[id], self.tree.siblings(id));
        let mut ply = (self.annotate)(&node.notes, node.ply.clone()?);
        ply.comments.splice(..0, node.notes.before.iter().cloned());
        let rank = siblings.iter().position(|sibling| *sibling == id)?;
        ply.comments
            .extend((rank > 0).then(|| Notes::rank_comment(rank)));
        let others = siblings.iter().filter(|sibling| **sibling != id);
        ply.variations = others.map(|id| self.variation(*id, nesting + 1)).collect();
        Some(ply)
    }
}
