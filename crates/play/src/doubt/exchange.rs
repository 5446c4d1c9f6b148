//! Plays out the captures that follow a move, with the best choices for both sides.
//!
//! A side that need not capture may stop. Otherwise it makes a move that gains material or, while
//! it has tries left, one that ends the game or makes the other side capture.

use damson_core::{GameState, Goal, Mark, Piece, Square, Turn};
use std::cmp::Reverse;

/// An alpha-beta search in which only material and the end of the game count.
pub(super) struct Exchange {
    game: GameState,
    king_worth: i32,
    /// Where the men are that it has crowned. They count as the men that they were.
    crowned: Vec<Square>,
    /// What is left of [`Exchange::MOST_STEPS`], times the squares of a usual board.
    work: usize,
}

/// Some turns, and what they come to for the side that makes the first.
pub(super) struct Line {
    worth: i32,
    pub(super) turns: Vec<Turn>,
}

/// How the search stands, for the side to move.
#[derive(Clone, Copy)]
struct Node {
    /// What it has gained so far.
    balance: i32,
    alpha: i32,
    beta: i32,
    /// The turns in which it, and then the other side, may yet try a move that gains nothing.
    tries: [u8; 2],
}

impl Line {
    /// Less the length of the game, so that the quickest win is the best.
    const WIN: i32 = 1 << 30;
    /// Any line that is worth less has lost the game.
    const DEFEAT: i32 = -Self::WIN / 2;

    fn stopped(worth: i32) -> Self {
        let turns = Vec::new();
        Self { worth, turns }
    }

    pub(super) fn is_defeat(&self) -> bool {
        self.worth < Self::DEFEAT
    }
}

impl Node {
    /// Before a move after which its player has so many `tries`, and the other side one.
    fn root(alpha: i32, beta: i32, tries: u8) -> Self {
        Self {
            balance: 0,
            alpha,
            beta,
            tries: [tries + 1, 1],
        }
    }

    fn after(self, gain: i32) -> Self {
        Self {
            balance: -(self.balance + gain),
            alpha: -self.beta,
            beta: -self.alpha,
            tries: [self.tries[1], self.tries[0].saturating_sub(1)],
        }
    }
}

impl Exchange {
    const PIECE_WORTH: i32 = 2;
    /// A king that steps, and one that flies.
    pub(super) const KING_WORTHS: [i32; 2] = [3, 6];
    /// The tries in which a combination may win back what its first move gives up.
    const COMBINATION: u8 = 3;
    /// The most moves that are played on 8x8. A larger board has fewer, as each takes longer.
    const MOST_STEPS: usize = 60_000;
    /// Listing a position's moves counts as playing so many.
    const LISTING_STEPS: usize = 10;

    pub(super) fn new(game: &GameState, king_worth: i32) -> Self {
        Self {
            game: game.clone(),
            king_worth,
            crowned: Vec::new(),
            work: Self::MOST_STEPS * 8 * 8,
        }
    }

    /// The exchange that starts with `turn`, if it is a loss and another move ends better.
    pub(super) fn avoidable_loss(mut self, turn: &Turn) -> Option<Line> {
        let tries = match self.game.profile().goal {
            Goal::Capture | Goal::Crown => Self::COMBINATION,
            Goal::Outlast | Goal::GiveAway | Goal::Other => 1,
        };
        let line = self.follow(turn, Node::root(-Line::WIN, 0, tries))?;
        (line.worth < 0).then_some(())?;
        let bar = line.worth.max(Line::DEFEAT);
        for other in self.turns()? {
            if self.follow(&other, Node::root(bar, bar + 1, 0))?.worth > bar {
                return Some(line);
            }
        }
        None
    }

    /// The best line that starts with `turn`. Like the rest, it is `None` once the work is spent.
    fn follow(&mut self, turn: &Turn, node: Node) -> Option<Line> {
        let next = node.after(self.gain(turn));
        let mut line = self.after(turn, |it| it.search(next))??;
        line.worth = -line.worth;
        line.turns.insert(0, turn.clone());
        Some(line)
    }

    fn search(&mut self, mut node: Node) -> Option<Line> {
        if let Some(worth) = self.final_worth(node) {
            return Some(Line::stopped(worth));
        }
        let must_go_on = self.game.must_capture();
        let mut best = Line::stopped(if must_go_on { -Line::WIN } else { node.balance });
        if best.worth >= node.beta {
            return Some(best);
        }
        for turn in self.turns()? {
            node.alpha = node.alpha.max(best.worth);
            if node.alpha < node.beta && (must_go_on || self.is_forcing(&turn, node)?) {
                let line = self.follow(&turn, node)?;
                best = std::cmp::max_by_key(line, best, |it| it.worth);
            }
        }
        Some(best)
    }

    /// What the game comes to for the side to move, if it is over.
    fn final_worth(&self, node: Node) -> Option<i32> {
        let win = Line::WIN - 1 - self.game.plies() as i32;
        Some(match self.game.outcome()?.winner {
            Some(winner) if winner == self.game.side_to_move() => win,
            Some(_) => -win,
            None => node.balance,
        })
    }

    fn is_forcing(&mut self, turn: &Turn, node: Node) -> Option<bool> {
        match (self.gain(turn), node.tries[0]) {
            (1.., _) => Some(true),
            (_, 0) => Some(false),
            _ => self.after(turn, |it| {
                it.game.must_capture() || it.game.outcome().is_some()
            }),
        }
    }

    /// What `look` finds in the position after `turn`.
    fn after<T>(&mut self, turn: &Turn, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.spend(1)?;
        let plies = self.game.plies();
        self.game.play(&turn.path).ok()?;
        let crowned = self.crowned_after(turn);
        let before = std::mem::replace(&mut self.crowned, crowned);
        let found = look(self);
        self.crowned = before;
        self.game.rewind(plies);
        Some(found)
    }

    fn crowned_after(&self, turn: &Turn) -> Vec<Square> {
        let (from, mut crowned) = (turn.path.start(), self.crowned.clone());
        let is_crowned = crowned.contains(&from) || turn.hops.iter().any(|hop| hop.crowns);
        crowned.retain(|at| *at != from && turn.removed().all(|(square, _)| square != *at));
        crowned.extend(is_crowned.then_some(turn.path.end()));
        crowned
    }

    /// The legal moves, those that gain most first.
    fn turns(&mut self) -> Option<Vec<Turn>> {
        self.spend(Self::LISTING_STEPS)?;
        let mut turns = self.game.legal_turns();
        turns.sort_by_cached_key(|turn| Reverse(self.gain(turn)));
        Some(turns)
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        let size = self.game.profile().size;
        self.work = self.work.checked_sub(steps * size.width * size.height)?;
        Some(())
    }

    /// What the pieces that `turn` removes are worth to its player.
    fn gain(&self, turn: &Turn) -> i32 {
        let gain = |(square, piece): (Square, Piece)| match piece.side == turn.side {
            true => -self.worth(square, piece),
            false => self.worth(square, piece),
        };
        turn.removed().map(gain).sum()
    }

    /// What `piece`, on `square`, is worth to its owner.
    fn worth(&self, square: Square, piece: Piece) -> i32 {
        let profile = self.game.profile();
        match profile.goal {
            Goal::Other => 0,
            Goal::GiveAway => -Self::PIECE_WORTH,
            _ if self.crowned.contains(&square) => Self::PIECE_WORTH,
            _ if profile.look(piece).mark == Some(Mark::Crown) => self.king_worth,
            _ => Self::PIECE_WORTH,
        }
    }
}
