//! How long a win really takes.
//!
//! A table's length leaves the move counts aside, and the quickest such win may run into one. The
//! counts only ever help the loser, so the length is a lower bound. A search with the real counts
//! tries each number of plies from there up, and the tables cut off all but a sliver of it.

use super::cache::TableCache;
use super::entry::Entry;
use crate::Verdict;
use damson_core::{Game, Side};
use damson_draughts::{Clock, Layout, Move, Position};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Asked at each position of some work, whether that may go on.
pub type Permit<'a> = &'a mut dyn FnMut() -> bool;

/// All that the length of a win depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stage<B> {
    position: Position<B>,
    clock: Clock,
    /// The plies since the last capture or move of a man.
    quiet: usize,
}

impl<B> Stage<B> {
    pub(super) fn new(position: Position<B>, clock: Clock, quiet: usize) -> Self {
        Self {
            position,
            clock,
            quiet,
        }
    }
}

/// The search for one side's quickest win, with every move count. It gives up if its [`Permit`]
/// says so, which it asks before each position that it expands and keeps, or if a table is missing.
pub struct Distance<'a, L: Layout> {
    cache: &'a TableCache<L>,
    root: Stage<L::Bits>,
    winner: Side,
    /// The least and the most plies that each win has been shown to take.
    shown: HashMap<Stage<L::Bits>, Range<u16>>,
    /// Whether the position being expanded has met one that is not won only for want of plies.
    was_hurried: bool,
    may_go_on: Permit<'a>,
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
        may_go_on: Permit<'a>,
    ) -> Option<Self> {
        let mover = cache.game.side_to_move(&root.position);
        let winner = match Self::verdict(cache, root)? {
            Verdict::Win(_) | Verdict::SlowWin(_) => mover,
            Verdict::Loss(_) | Verdict::SlowLoss(_) => mover.opponent(),
            Verdict::Draw => return None,
        };
        Some(Self {
            cache,
            root,
            winner,
            shown: HashMap::new(),
            was_hurried: false,
            may_go_on,
        })
    }

    /// The plies of the quickest win against the longest defence, be it slow or not.
    pub fn plies(&mut self) -> Option<u16> {
        for plies in (self.length(self.root)?..Self::LONGEST).step_by(2) {
            if self.wins(self.root, plies)? {
                return Some(plies);
            }
        }
        None
    }

    /// The moves of that win.
    pub fn line(mut self) -> Option<Vec<Move<L::Bits>>> {
        let (mut stage, mut line) = (self.root, Vec::new());
        for left in (0..self.plies()?).rev() {
            let (chosen, next) = self.step(stage, left)?;
            line.push(chosen);
            stage = next;
        }
        Some(line)
    }

    /// The moves of a win that is in time, chosen by their lengths with no search. That is best
    /// play only if [the length is sure](crate::Endgames::is_length_sure). They stop short where it
    /// gives up, or could only go on by repeating a position.
    pub fn plain_line(mut self) -> Vec<Move<L::Bits>> {
        let (mut stage, mut seen) = (self.root, HashSet::from([self.root.position]));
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
        if bounds.contains(&plies) {
            let was_hurried = std::mem::take(&mut self.was_hurried);
            match self.expand(stage, plies)? {
                true => bounds.end = plies,
                false if self.was_hurried => bounds.start = plies + 1,
                false => bounds.start = Self::NEVER,
            }
            self.shown.insert(stage, bounds.clone());
            self.was_hurried = was_hurried;
        }
        self.was_hurried |= plies < bounds.start && bounds.start != Self::NEVER;
        Some(plies >= bounds.end)
    }

    fn expand(&mut self, stage: Stage<L::Bits>, plies: u16) -> Option<bool> {
        let attacks = self.cache.game.side_to_move(&stage.position) == self.winner;
        for (_, child) in self.children(stage)? {
            if self.wins(child, plies - 1)? == attacks {
                return Some(attacks);
            }
        }
        Some(!attacks)
    }

    fn bounds(&self, stage: Stage<L::Bits>) -> Option<Range<u16>> {
        let length = self.length(stage)?;
        if length == Self::NEVER || self.cache.is_sure(length, stage.clock, stage.quiet) {
            return Some(length..length);
        }
        if self.cache.room(stage.clock, stage.quiet) == 0 {
            return Some(Self::NEVER..Self::NEVER);
        }
        let shown = self.shown.get(&stage).cloned();
        Some(shown.unwrap_or(length..Self::NEVER))
    }

    /// What each move leads to, the likeliest choice of the side to move first.
    fn children(&mut self, stage: Stage<L::Bits>) -> Option<Vec<Child<L::Bits>>> {
        if !(self.may_go_on)() {
            return None;
        }
        let (game, mut moves) = (&self.cache.game, Vec::new());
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
        let (game, mut position) = (&self.cache.game, stage.position);
        let progress = game.is_progress(&position, chosen);
        game.play(&mut position, chosen);
        let quiet = if progress { 0 } else { stage.quiet + 1 };
        Stage::new(position, game.tick(stage.clock, chosen, &position), quiet)
    }

    /// The plies of the winner's win with the counts aside, if it has one.
    fn length(&self, stage: Stage<L::Bits>) -> Option<u16> {
        let attacks = self.cache.game.side_to_move(&stage.position) == self.winner;
        let (plies, is_won) = match Self::verdict(self.cache, stage)? {
            Verdict::Win(plies) | Verdict::SlowWin(plies) => (plies, attacks),
            Verdict::Loss(plies) | Verdict::SlowLoss(plies) => (plies, !attacks),
            Verdict::Draw => (0, false),
        };
        Some(if is_won { plies } else { Self::NEVER })
    }

    /// A move of the tables leaves them only by ending the game.
    fn verdict(cache: &TableCache<L>, stage: Stage<L::Bits>) -> Option<Verdict> {
        match cache.scope.material(&stage.position) {
            Some(material) => cache.verdict(material, &stage.position, stage.clock, stage.quiet),
            None => Some(Entry::over(cache.end()).verdict(0, cache.surplus)),
        }
    }
}

/// A move, and what it leads to.
type Child<B> = (Move<B>, Stage<B>);
