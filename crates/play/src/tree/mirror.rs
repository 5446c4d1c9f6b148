//! Makes a tree the same as another, by changing only what differs.

use super::{GameTree, NodeId};

impl GameTree {
    /// Takes on the moves and notes of `other`, which must have the same start. Returns its own name
    /// for the position that `other` calls `end`.
    pub(crate) fn mirror(&mut self, other: &Self, end: NodeId) -> NodeId {
        let (mut pairs, mut own_end) = (vec![(Self::ROOT, Self::ROOT)], Self::ROOT);
        while let Some((own, theirs)) = pairs.pop() {
            if self[own].notes != other[theirs].notes {
                self.notes_mut(own).clone_from(&other[theirs].notes);
            }
            if theirs == end {
                own_end = own;
            }
            let moves = &other[theirs].children;
            let plies = moves.iter().filter_map(|id| other[*id].ply.clone());
            let children = Vec::from_iter(plies.map(|ply| self.add(own, ply)));
            self.keep_only(own, &children);
            pairs.extend(children.into_iter().zip(moves.iter().copied()));
        }
        own_end
    }

    /// Leaves `parent` with just these of its `children`, in this order.
    fn keep_only(&mut self, parent: NodeId, children: &[NodeId]) {
        let mut others = self[parent].children.clone();
        others.retain(|id| !children.contains(id));
        for other in others {
            self.remove(other);
        }
        if self[parent].children != children {
            self.edit(parent).children = children.to_vec();
        }
    }
}
