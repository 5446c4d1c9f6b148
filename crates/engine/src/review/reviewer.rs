//! The walk through a game, from its end.
//!
//! 1. Each position gets a short search. The engine still remembers the positions that followed.
//! 2. The move played is worth what the next position is, and the best move what the search says.
//! 3. If they are far apart, the move is in doubt, and both positions get the next stage's search.
//!    That may change the verdict on the next move, so the walk goes back to it.
//!    If the last stage still chooses a move that turned out badly, it looks for the next best.
//! 4. A position is worth the better of the two moves, which is how earlier moves learn of later ones.

use super::effort::Budget;
use super::remark::{Fault, Remark};
use crate::hint::Explainer;
use crate::{Control, Engine, Limits, Line, Score};
use damson_core::{GameState, Turn};

pub(super) struct Reviewer<'a> {
    engine: &'a mut Engine,
    control: &'a Control,
    budget: Budget,
    /// At whichever position was last needed. A copy of each would cost more with every ply.
    game: GameState,
    turns: Vec<Turn>,
    /// One before each turn, and one for the end.
    positions: Vec<Position>,
    /// The last move's first.
    remarks: Vec<Remark>,
    nodes: u64,
}

/// What is known of one position of the game.
struct Position {
    /// Whether its only move is a capture, so that it needs no search.
    is_forced: bool,
    /// The stages of the budget that it has had.
    stages: usize,
    /// The best line that the last of them found.
    line: Option<Line>,
    /// For the side to move.
    score: Score,
    /// Whether that is the score of the game's own move, as none is better.
    follows_game: bool,
}

impl Position {
    fn new(is_forced: bool) -> Self {
        Self {
            is_forced,
            stages: 0,
            line: None,
            score: Score::Points(0),
            follows_game: false,
        }
    }

    /// The search's line, unless the game's own move is as good.
    fn own_line(&self) -> &[Turn] {
        match &self.line {
            Some(line) if !self.follows_game => &line.turns,
            Some(_) | None => &[],
        }
    }

    /// The scores of `turn`, which was played here and left its player with `after`.
    fn remark(&self, turn: Turn, after: Score) -> Remark {
        let better = Some(self.own_line()).filter(|line| line.first() != Some(&turn));
        Remark {
            better: better.unwrap_or_default().to_vec(),
            turn,
            is_forced: self.is_forced,
            before: self.score,
            after,
            fault: None,
            purpose: None,
            punishment: None,
        }
    }
}

impl<'a> Reviewer<'a> {
    /// The most moves of the game itself that a line follows.
    const LONGEST_LINE: usize = 100;
    /// The least falls that leave a move in doubt after the first stage, and after the second.
    const DOUBTS: [f64; 2] = [0.045, 0.075];

    pub(super) fn new(
        engine: &'a mut Engine,
        game: &GameState,
        budget: Budget,
        control: &'a Control,
    ) -> Self {
        let mut reviewer = Self {
            engine,
            control,
            budget: budget.fitted_to(game.profile()),
            game: game.clone(),
            turns: Vec::new(),
            positions: Vec::new(),
            remarks: Vec::new(),
            nodes: 0,
        };
        reviewer.replay();
        reviewer
    }

    fn replay(&mut self) {
        let paths = self.game.paths();
        self.game.rewind(0);
        for path in paths {
            let is_forced = self.game.must_capture() && self.game.legal_turns().len() == 1;
            self.positions.push(Position::new(is_forced));
            self.turns.extend(self.game.play(&path));
        }
        self.positions.push(Position::new(false));
    }

    /// The remarks, the last move's first, and the nodes that they took.
    pub(super) fn run(mut self, progress: &mut dyn FnMut(usize, &Remark)) -> (Vec<Remark>, u64) {
        self.walk(progress);
        (self.remarks, self.nodes)
    }

    /// It is `None` if it was stopped, or cannot search the game.
    fn walk(&mut self, progress: &mut dyn FnMut(usize, &Remark)) -> Option<()> {
        // The position after the move that is next to be judged.
        let mut after = self.turns.len();
        while let Some(ply) = after.checked_sub(1) {
            match self.next_search(ply) {
                Some(wanted) => {
                    self.search(wanted)?;
                    after = (wanted + 1).min(self.turns.len());
                }
                None => {
                    progress(ply, self.judge(ply)?);
                    after = ply;
                }
            }
        }
        Some(())
    }

    /// The position to search before the move at `ply` can be judged, if there is one.
    fn next_search(&self, ply: usize) -> Option<usize> {
        let end = self.turns.len();
        if self.positions[end].stages == 0 {
            return Some(end);
        } else if self.positions[ply].is_forced {
            return None;
        }
        let next = (ply + 1..end).find(|it| !self.positions[*it].is_forced);
        let both = [next.unwrap_or(end), ply].into_iter();
        let lagging = both.min_by_key(|it| self.positions[*it].stages)?;
        let stages = self.positions[lagging].stages;
        (stages == 0 || self.is_in_doubt(ply, stages)).then_some(lagging)
    }

    /// Whether the move at `ply` should get more than so many `stages`.
    fn is_in_doubt(&self, ply: usize, stages: usize) -> bool {
        // The moves that are still to come keep some of their share.
        let shares = (self.turns.len() + self.remarks.len()).div_ceil(2) as u64;
        let has_room = self.nodes < self.budget.ceiling.saturating_mul(shares);
        has_room && stages < self.budget.stages.len() && self.fall(ply) >= Self::DOUBTS[stages - 1]
    }

    /// The chances between the search's line at `ply` and the position that followed.
    fn fall(&self, ply: usize) -> f64 {
        let line = self.positions[ply].line.as_ref();
        line.map_or(0.0, |it| it.score.chances() - self.after(ply).chances())
    }

    /// The score of the player who has made the move at `ply`.
    fn after(&self, ply: usize) -> Score {
        -self.positions[ply + 1].score
    }

    fn go_to(&mut self, ply: usize) {
        self.game.rewind(ply);
        for turn in &self.turns[self.game.plies()..ply] {
            let _ = self.game.play(&turn.path);
        }
    }

    /// Gives the position at `ply` its next stage.
    fn search(&mut self, ply: usize) -> Option<()> {
        self.go_to(ply);
        let limits = self.budget.stages[self.positions[ply].stages];
        self.positions[ply].stages += 1;
        // A record may play on past a draw, so only its last position can have ended the game.
        if let Some(outcome) = self.game.outcome().filter(|_| ply == self.turns.len()) {
            self.positions[ply].score = Score::of_end(&outcome, self.game.side_to_move());
            return Some(());
        }
        let best = self.lines(limits.lines(1))?.swap_remove(0);
        self.positions[ply].score = best.score;
        self.positions[ply].line = Some(best);
        if self.needs_rival(ply) {
            let mut lines = self.lines(limits.lines(2))?.into_iter();
            self.positions[ply].line = lines.find(|it| it.turns[0] != self.turns[ply]);
        }
        Some(())
    }

    /// Whether the last stage still chooses the move at `ply`, though that turned out badly.
    fn needs_rival(&self, ply: usize) -> bool {
        let Position { stages, line, .. } = &self.positions[ply];
        let is_chosen = line.as_ref().map(|it| &it.turns[0]) == self.turns.get(ply);
        let is_last = *stages == self.budget.stages.len();
        is_chosen && is_last && Fault::losing(self.fall(ply)).is_some()
    }

    fn lines(&mut self, limits: Limits) -> Option<Vec<Line>> {
        let report = (self.engine).search(&self.game, limits.analysis(), self.control)?;
        self.nodes += report.nodes;
        (!self.control.is_stopped()).then_some(report.lines)
    }

    /// Settles the score of the position at `ply`, and makes the remark on its move.
    fn judge(&mut self, ply: usize) -> Option<&Remark> {
        let played = self.after(ply).a_move_earlier();
        let position = &mut self.positions[ply];
        let best = position.line.as_ref().map(|it| it.score);
        let best = best.filter(|best| best.rank() > played.rank());
        (position.score, position.follows_game) = (best.unwrap_or(played), best.is_none());
        let remark = self.remark(ply);
        let index = self.turns.len() - 1 - ply;
        if self.control.is_stopped() {
            return None;
        }
        match self.remarks.get_mut(index) {
            Some(earlier) => *earlier = remark,
            None => self.remarks.push(remark),
        }
        self.remarks.get(index)
    }

    fn remark(&mut self, ply: usize) -> Remark {
        let mut remark = self.positions[ply].remark(self.turns[ply].clone(), self.after(ply));
        if remark.may_be_fault() {
            let reply = self.explainer(ply + 1);
            if let Some(better) = self.explainer(ply) {
                remark.assess(&better, reply.as_ref());
            }
        }
        remark
    }

    /// What there is to say of the best line at `ply`, unless the game is over there.
    fn explainer(&mut self, ply: usize) -> Option<Explainer> {
        self.go_to(ply);
        let line = self.line(ply)?;
        let playout = (self.engine).play_out(&self.game, line, Limits::default(), self.control);
        self.nodes += playout.nodes;
        Some(Explainer::new(&self.game, &self.turns[..ply], playout))
    }

    /// The best play at `ply`, which is the game's own for as long as no move is better.
    fn line(&self, ply: usize) -> Option<Line> {
        let onward = self.positions[ply..].iter().take(Self::LONGEST_LINE);
        let parting = ply + onward.take_while(|it| it.follows_game).count();
        let turns = [
            &self.turns[ply..parting],
            self.positions[parting].own_line(),
        ]
        .concat();
        let score = self.positions[ply].score;
        (!turns.is_empty()).then_some(Line { score, turns })
    }
}
