//! Says which rule a path breaks.

mod walk;

use crate::generator::Route;
use crate::{Bits, Draughts, Layout, Move, Position};
use damson_core::{Game, Notation, Path, Square};
use damson_text::{Message, message};
use std::collections::HashSet;
use walk::Walk;

/// The case against paths that fit no legal move of one position.
pub(crate) struct Objection<'a, L: Layout> {
    game: &'a Draughts<L>,
    position: &'a Position<L::Bits>,
    notation: Notation,
    /// The captures that the player must choose from: none if capturing is optional.
    due: Vec<Move<L::Bits>>,
}

impl<'a, L: Layout> Objection<'a, L> {
    const MOST_OFFERED: usize = 6;

    pub(crate) fn new(
        game: &'a Draughts<L>,
        position: &'a Position<L::Bits>,
        notation: Notation,
    ) -> Self {
        let mut due = Vec::new();
        if game.rules().compulsory {
            game.captures(position, &mut due);
        }
        Self {
            game,
            position,
            notation,
            due,
        }
    }

    pub(crate) fn to(&self, path: &Path) -> Message {
        self.bar(path).unwrap_or_else(|| self.fault(path))
    }

    /// What forbids a move that the pieces could make: the end of the game, or Frisian's limit.
    fn bar(&self, path: &Path) -> Option<Message> {
        if self.game.is_won_by_crowning(self.position) {
            return Some(message!("checkers-over"));
        }
        let (king, rule) = self.tired_king()?;
        (king == path.start()).then_some(rule)
    }

    /// The king that Frisian's limit holds still, with that rule. A capture that is due comes first.
    pub(crate) fn tired_king(&self) -> Option<(Square, Message)> {
        let spent = self.position.streaks[0].spent::<L::Bits>();
        if !spent.any() || !self.due.is_empty() {
            return None;
        }
        let king = self.game.square(spent.first());
        let name = self.game.profile().write_square(king, self.notation);
        Some((king, message!("checkers-tired-king", name)))
    }

    fn fault(&self, path: &Path) -> Message {
        let routes = self.game.routes(self.position, self.position.own);
        let board = self.game.unpack(self.position);
        let walk = Walk::new(self.game.rules(), self.game.profile(), board, self.notation);
        let has_ends =
            |route: &&Route<_>| self.game.ends(route.capture) == (path.start(), path.end());
        let mut alike = routes.iter().filter(has_ends);
        let abbreviated = alike.find(|route| path.abbreviates(&self.game.path_of(route)));
        let rule = match (abbreviated, walk.follow(path, self.position.side)) {
            (Some(route), _) => self.priority_broken(route, &routes),
            (None, Err(fault)) if self.due.is_empty() => return fault,
            (None, Err(fault)) => message!("checkers-fault-and-duty", fault),
            (None, Ok(0)) => message!("checkers-compulsory"),
            (None, Ok(_)) => self.unfinished(path, &routes),
        };
        message!("checkers-rule-and-offers", rule, offers = self.offers())
    }

    /// The first priority by which `typed`, a finished capture, loses to the legal ones.
    fn priority_broken(&self, typed: &Route<L::Bits>, routes: &[Route<L::Bits>]) -> Message {
        let due: HashSet<_> = self.due.iter().collect();
        let legal = routes.iter().filter(|route| due.contains(&route.capture));
        let broken = self.game.rules().priorities.iter().find(|priority| {
            let best = legal.clone().map(|route| priority.score(route.haul)).max();
            Some(priority.score(typed.haul)) < best
        });
        match broken {
            Some(demand) => message!("checkers-priority", demand),
            None => message!("checkers-duty"),
        }
    }

    /// Why a capture whose every hop is sound may not stop where `path` does.
    fn unfinished(&self, path: &Path, routes: &[Route<L::Bits>]) -> Message {
        let goes_on = |route| {
            let whole = self.game.path_of(route);
            whole.squares().starts_with(path.squares())
        };
        if routes.iter().any(goes_on) {
            message!("checkers-unfinished")
        } else {
            message!("checkers-wrong-landing")
        }
    }

    fn offers(&self) -> Message {
        let offered = &self.due[..self.due.len().min(Self::MOST_OFFERED)];
        let paths = self.game.first_paths(self.position, offered);
        let write = |path| self.game.profile().write_path(path, true, self.notation);
        let offers: Vec<String> = paths.iter().map(write).collect();
        match self.due.len() - offers.len() {
            0 => Message::choice_of(offers),
            more => message!("checkers-more-offers", offers = offers.join(", "), more),
        }
    }
}
