//! What the engine has been asked, and what it has said.

use super::game::Game;
use super::tree::NodeId;
use damson_core::{Path, Side};
use damson_engine::{Remark, Report};

/// A piece of work for the engine, on the position that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// Answers an offer of a draw, as this side.
    Answer(Side),
    Reply(NodeId),
    Hint(NodeId),
    /// Reviews the game that ends here.
    Review(NodeId),
    Analyse(NodeId),
}

/// A hint, or the answer to an offer.
pub(super) struct Advice {
    pub(super) path: Option<Path>,
    pub(super) words: String,
}

/// What the engine has found so far.
#[derive(Default)]
pub(super) struct Work<T> {
    pub(super) found: T,
    pub(super) is_done: bool,
}

/// The engine's part in one game. Each item lasts while the position that it is about does.
#[derive(Default)]
pub(super) struct Coaching {
    /// The cursor and the end of the game that the items are about, and whether it was over.
    about: Option<(NodeId, NodeId, bool)>,
    pub(super) wants_hint: bool,
    pub(super) advice: Option<Advice>,
    pub(super) analysis: Work<Option<Report>>,
    pub(super) review: Option<Work<Vec<Remark>>>,
    /// Set if the computer could not move, so that it does not try for ever.
    pub(super) is_stuck: bool,
}

impl Coaching {
    /// Drops whatever is no longer about `game` as it stands.
    pub(super) fn follow(&mut self, game: &Game) {
        let now = (
            game.cursor(),
            game.live(),
            game.referee().outcome().is_some(),
        );
        let before = self.about.replace(now).unwrap_or(now);
        if before != now {
            let review = self.review.take().filter(|_| before.1 == now.1);
            *self = Self::default();
            (self.about, self.review) = (Some(now), review);
        }
    }

    pub(super) fn say(&mut self, words: Option<String>) {
        self.advice = words.map(|words| Advice { path: None, words });
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_done)
    }

    /// The one thing that the engine should be doing.
    pub(super) fn task(&self, game: &Game) -> Option<Task> {
        let answerer = game.answerer().filter(|side| game.computer.plays(*side));
        let replies = game.is_computers_turn() && !self.is_stuck;
        let analyses = game.is_analysing() && !self.analysis.is_done;
        let reviews = game.is_analysing() && self.is_reviewing();
        (answerer.map(Task::Answer))
            .or(replies.then_some(Task::Reply(game.live())))
            .or(self.wants_hint.then_some(Task::Hint(game.cursor())))
            .or(reviews.then_some(Task::Review(game.live())))
            .or(analyses.then_some(Task::Analyse(game.cursor())))
    }
}
