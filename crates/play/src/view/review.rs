//! What a review says of the game.

use super::View;
use crate::findings::{Statement, Verdict};
use crate::review::name_of;
use crate::tree::{GameTree, NodeId};
use damson_core::Side;
use damson_text::{Message, message};

impl<'a> View<'a> {
    /// Whether each move of the game has been reviewed.
    pub fn is_reviewed(&self) -> bool {
        self.tree.is_reviewed_to(self.game.node())
    }

    /// Those of the review that is running, or else of the record's, on a run of the game's moves.
    /// That starts late if the review is unfinished, and ends early if the game has gone on since.
    pub fn verdicts(&self) -> Vec<(NodeId, &'a Verdict)> {
        let (tree, length) = (self.tree, self.game.turns().len());
        let nodes = || tree.onward(GameTree::ROOT).skip(1).take(length);
        let recorded = nodes().map(|id| Some((id, tree[id].notes.verdict()?)));
        match self.reviewing {
            Some(running) => nodes()
                .skip(length - running.done())
                .zip(running.verdicts())
                .collect(),
            None => recorded
                .skip_while(Option::is_none)
                .map_while(|it| it)
                .collect(),
        }
    }

    /// The accuracy of `side` in per cent, if a finished review has given one.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        self.summary().iter().find_map(|it| it.accuracy(side))
    }

    /// The move on which a finished review says that the game turned, and its sentence.
    pub fn turning_point(&self) -> Option<(NodeId, Message)> {
        let mut statements = self.summary().iter();
        let (name, statement) = statements.find_map(|it| Some((it.turning_move()?, it)))?;
        let faults = self
            .verdicts()
            .into_iter()
            .filter(|(_, it)| it.fault.is_some());
        let is_named = |id: &NodeId| name_of(*id, self.tree, self.header).as_deref() == Some(name);
        faults
            .map(|(id, _)| id)
            .find(is_named)
            .zip(statement.message(self.profile()))
    }

    fn summary(&self) -> &'a [Statement] {
        match (self.reviewing, self.verdicts().last()) {
            (None, Some((last, _))) => &self.tree[*last].notes.findings.summary,
            (Some(_), _) | (_, None) => &[],
        }
    }

    /// What the review says punishes the move of `id`, and what was better.
    pub fn lesson(&self, id: NodeId) -> Vec<Message> {
        let verdict = self.tree[id].notes.verdict();
        let Some(verdict) = verdict.filter(|it| it.fault.is_some()) else {
            return Vec::new();
        };
        let better = self.tree.siblings(id).iter().find_map(|other| {
            let node = &self.tree[*other];
            let suggestion = node.notes.findings.suggestion.as_ref()?;
            let purpose = suggestion.purpose.purpose(self.profile());
            let name = self.header.move_text(node.ply.as_ref()?);
            (*other != id).then(|| message!("review-better-is", name, purpose))
        });
        let punishment = verdict.punishment.message(self.profile());
        punishment.into_iter().chain(better).collect()
    }
}
