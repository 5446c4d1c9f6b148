//! How long a win really takes.
//!
//! A table's length leaves the move counts aside, and the quickest such win may run into one. The
//! counts only ever help the loser, so the length is a lower bound. A search with the real counts
//! tries each number of plies from there up, and the tables cut off all but a sliver of it.

use super::cache::TableCache;
use crate::Verdict;
use damson_core::{Game, Side};
use damson_draughts::{Clock, Layout, Move, Position};
use std::collections::{HashMap, HashSet};

/// All that the length of a win depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stage<B> {
    pub(super) position: Position<B>,
    pub(super) clock: Clock,
    /// The plies since the last capture or move of a man.
    pub(super) quiet: usize,
}

/// What has been shown of the plies that a win takes.
#[derive(Clone, Copy)]
struct Bounds {
    least: u16,
    most: u16,
}

/// The search for one side's quickest win. Each answer is `None` if it has to give up.
pub(super) struct Distance<'a, L: Layout> {
    cache: &'a TableCache<L>,
    winner: Side,
    shown: HashMap<Stage<L::Bits>, Bounds>,
    /// Whether the position being expanded has met one that is not won only for want of plies.
    was_hurried: bool,
    /// Asked before each position is expanded.
    may_go_on: &'a mut dyn FnMut() -> bool,
}

impl<'a, L: Layout> Distance<'a, L> {
    /// No longer win is looked for, which bounds the stack.
    const LONGEST: u16 = 300;
    /// The plies of a win that there is not.
    const NEVER: u16 = u16::MAX;

    /// `None` unless the tables show that one side wins `root`, move counts aside.
    pub(super) fn new(
        cache: &'a TableCache<L>,
        root: Stage<L::Bits>,
        may_go_on: &'a mut dyn FnMut() -> bool,
    ) -> Option<Self> {
        let mover = cache.game().side_to_move(&root.position);
        let winner = match Self::verdict(cache, root)? {
            Verdict::Win(_) | Verdict::SlowWin(_) => mover,
            Verdict::Loss(_) | Verdict::SlowLoss(_) => mover.opponent(),
            Verdict::Draw => return None,
        };
        Some(Self {
            cache,
            winner,
            shown: HashMap::new(),
            was_hurried: false,
            may_go_on,
        })
    }

    /// The plies of the quickest win from `root` against the longest defence.
    pub(super) fn plies(&mut self, root: Stage<L::Bits>) -> Option<u16> {
        for plies in (self.length(root)?..Self::LONGEST).step_by(2) {
            if self.wins(root, plies)? {
                return Some(plies);
            }
        }
        None
    }

    /// The moves of that win.
    pub(super) fn line(&mut self, mut stage: Stage<L::Bits>) -> Option<Vec<Move<L::Bits>>> {
        let mut line = Vec::new();
        for left in (0..self.plies(stage)?).rev() {
            let (chosen, next) = self.step(stage, left)?;
            line.push(chosen);
            stage = next;
        }
        Some(line)
    }

    /// The moves of a win that is in time, chosen by their lengths with no search. They stop short
    /// where there is no answer.
    pub(super) fn plain_line(&mut self, root: Stage<L::Bits>) -> Vec<Move<L::Bits>> {
        let (mut stage, mut seen) = (root, HashSet::from([root.position]));
        let step = || {
            let children = self.children(stage)?;
            let is_known = |(_, child): &Child<_>| self.length(*child).is_some();
            if !self.is_in_time(stage) || !children.iter().all(is_known) {
                return None;
            }
            let suits = |(_, it): &Child<_>| self.is_in_time(*it) && !seen.contains(&it.position);
            let (chosen, child) = children.into_iter().find(suits)?;
            seen.insert(child.position);
            stage = child;
            Some(chosen)
        };
        std::iter::from_fn(step).collect()
    }

    /// Whether the tables promise the win before any count runs out.
    fn is_in_time(&self, stage: Stage<L::Bits>) -> bool {
        let verdict = Self::verdict(self.cache, stage);
        let is_decided = matches!(verdict, Some(Verdict::Win(_) | Verdict::Loss(_)));
        is_decided && self.length(stage) != Some(Self::NEVER)
    }

    /// A move after which the win takes just `left` plies. It takes one more from `stage`.
    fn step(&mut self, stage: Stage<L::Bits>, left: u16) -> Option<Child<L::Bits>> {
        for (chosen, child) in self.children(stage)? {
            if self.wins(child, left)? && (left < 2 || !self.wins(child, left - 2)?) {
                return Some((chosen, child));
            }
        }
        None
    }

    fn wins(&mut self, stage: Stage<L::Bits>, plies: u16) -> Option<bool> {
        let mut bounds = self.bounds(stage)?;
        if (bounds.least..bounds.most).contains(&plies) {
            let was_hurried = std::mem::take(&mut self.was_hurried);
            match self.expand(stage, plies)? {
                true => bounds.most = plies,
                false if self.was_hurried => bounds.least = plies + 1,
                false => bounds.least = Self::NEVER,
            }
            self.shown.insert(stage, bounds);
            self.was_hurried = was_hurried;
        }
        self.was_hurried |= plies < bounds.least && bounds.least != Self::NEVER;
        Some(plies >= bounds.most)
    }

    fn expand(&mut self, stage: Stage<L::Bits>, plies: u16) -> Option<bool> {
        let attacks = self.cache.game().side_to_move(&stage.position) == self.winner;
        for (_, child) in self.children(stage)? {
            if self.wins(child, plies - 1)? == attacks {
                return Some(attacks);
            }
        }
        Some(!attacks)
    }

    fn bounds(&self, stage: Stage<L::Bits>) -> Option<Bounds> {
        let length = self.length(stage)?;
        let exactly = |plies| Bounds {
            least: plies,
            most: plies,
        };
        if length == Self::NEVER || self.cache.is_sure(length, stage.clock, stage.quiet) {
            return Some(exactly(length));
        }
        if self.cache.room(stage.clock, stage.quiet) == 0 {
            return Some(exactly(Self::NEVER));
        }
        let open = Bounds {
            least: length,
            most: Self::NEVER,
        };
        Some(self.shown.get(&stage).copied().unwrap_or(open))
    }

    /// What each move leads to, the likeliest choice of the side to move first.
    fn children(&mut self, stage: Stage<L::Bits>) -> Option<Vec<Child<L::Bits>>> {
        if !(self.may_go_on)() {
            return None;
        }
        let (game, mut moves) = (self.cache.game(), Vec::new());
        game.moves(&stage.position, &mut moves);
        let child = |chosen| (chosen, self.after(stage, chosen));
        let mut children: Vec<_> = moves.into_iter().map(child).collect();
        children.sort_by_cached_key(|(_, child)| (self.length(*child), child.quiet));
        if game.side_to_move(&stage.position) != self.winner {
            children.reverse();
        }
        Some(children)
    }

    fn after(&self, stage: Stage<L::Bits>, chosen: Move<L::Bits>) -> Stage<L::Bits> {
        let (game, mut position) = (self.cache.game(), stage.position);
        let progress = game.is_progress(&position, chosen);
        game.play(&mut position, chosen);
        Stage {
            position,
            clock: game.tick(stage.clock, chosen, &position),
            quiet: if progress { 0 } else { stage.quiet + 1 },
        }
    }

    /// The plies of the winner's win with the counts aside, if it has one.
    fn length(&self, stage: Stage<L::Bits>) -> Option<u16> {
        let attacks = self.cache.game().side_to_move(&stage.position) == self.winner;
        let (plies, is_won) = match Self::verdict(self.cache, stage)? {
            Verdict::Win(plies) | Verdict::SlowWin(plies) => (plies, attacks),
            Verdict::Loss(plies) | Verdict::SlowLoss(plies) => (plies, !attacks),
            Verdict::Draw => (0, false),
        };
        Some(if is_won { plies } else { Self::NEVER })
    }

    fn verdict(cache: &TableCache<L>, stage: Stage<L::Bits>) -> Option<Verdict> {
        cache.verdict_of(&stage.position, stage.clock, stage.quiet)
    }
}

/// A move, and what it leads to.
type Child<B> = (Move<B>, Stage<B>);
