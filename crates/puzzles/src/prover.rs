//! Proves short wins at Fission by trying every move. It shares nothing with the engine.

use crate::memo::Memo;
use damson_core::{Game, GameState, Side, Turn};
use damson_engine::Control;
use damson_fission::{Fission, Move, Position};
use damson_games::Typed;

/// What the winner must bring about before the plies run out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Win,
    /// A lead in stones. Only blasts are tried in the last [`Prover::EXCHANGE`] plies.
    Lead,
}

/// Looks for what one side can force, against every defence.
pub(crate) struct Prover<'a> {
    game: &'a Fission,
    winner: Side,
    aim: Aim,
    control: &'a Control,
    /// The positions that it may still visit.
    budget: u64,
    memo: Memo,
    /// Spare buffers for a position's moves and for the position after one of them.
    spare: Vec<(Vec<Move>, Position)>,
}

impl<'a> Prover<'a> {
    const BUDGET: u64 = 1_000_000;
    /// The positions between two looks at the control, which in a browser are slow.
    const STRIDE: u64 = 4_096;
    const EXCHANGE: usize = 4;
    /// The most plies of a win.
    const LONGEST: usize = 13;
    const SPARSE: u32 = 8;

    /// The quickest win of `winner` against a longest defence, if `state` is Fission and the game is
    /// won within [`Prover::LONGEST`] plies of its start.
    pub(crate) fn line(state: &GameState, winner: Side, control: &Control) -> Option<Vec<Turn>> {
        let (history, mut turns) = (Typed::of(state).fission()?, Vec::new());
        let longest = Self::LONGEST.checked_sub(state.plies())?;
        let mut prover = Prover::new(history.game(), winner, control);
        prover.memo = Memo::new(longest);
        let plies = (0..=longest).find(|plies| prover.forces(history.position(), *plies))?;
        let mut replay = history.clone();
        for left in (1..=plies).rev() {
            let chosen = prover.best(replay.position(), left)?;
            turns.push(replay.turn(chosen));
            replay.play(chosen);
        }
        (prover.budget > 0).then_some(turns)
    }

    fn new(game: &'a Fission, winner: Side, control: &'a Control) -> Self {
        Self {
            game,
            winner,
            aim: Aim::Win,
            control,
            budget: Self::BUDGET,
            memo: Memo::default(),
            spare: Vec::new(),
        }
    }

    /// One that is asked about leads.
    pub(crate) fn of_leads(game: &'a Fission, control: &'a Control) -> Self {
        Self {
            aim: Aim::Lead,
            ..Self::new(game, Side::First, control)
        }
    }

    /// Whether the side to move has a blast that makes a lead which no blast undoes.
    pub(crate) fn has_grab(&mut self, position: &Position) -> bool {
        self.winner = self.game.side_to_move(position);
        self.forces(position, 2)
    }

    /// Whether it has none, but can force a lead with one move that leaves few stones, and then
    /// with blasts alone.
    pub(crate) fn has_combination(&mut self, position: &Position) -> bool {
        !self.has_grab(position) && self.forces(position, Self::EXCHANGE + 2)
    }

    /// The best move of `position`, where the winner needs exactly `plies`, at least 1.
    fn best(&mut self, position: &Position, plies: usize) -> Option<Move> {
        let (attacks, mut moves) = (self.attacks(position), Vec::new());
        self.game.moves(position, &mut moves);
        moves.into_iter().find(|chosen| {
            let mut child = position.clone();
            self.game.play(&mut child, *chosen);
            match attacks {
                true => self.forces(&child, plies - 1),
                false => plies == 1 || !self.forces(&child, plies - 2),
            }
        })
    }

    /// Whether there are so few stones that a win can start with a quiet move and still be proved.
    pub(crate) fn is_sparse(position: &Position) -> bool {
        position.stones(Side::First) + position.stones(Side::Second) <= Self::SPARSE
    }

    fn attacks(&self, position: &Position) -> bool {
        self.game.side_to_move(position) == self.winner
    }

    fn forces(&mut self, position: &Position, plies: usize) -> bool {
        if self.budget == 0 {
            return false;
        }
        let is_stopped = self.budget.is_multiple_of(Self::STRIDE) && self.control.is_stopped();
        self.budget = if is_stopped { 0 } else { self.budget - 1 };
        let key = self.game.key(position);
        let known = self.at_sight(position, plies);
        known
            .or_else(|| self.memo.recall(key, plies))
            .unwrap_or_else(|| {
                let is_forced = self.search(position, plies);
                self.memo.note(key, plies, is_forced);
                is_forced
            })
    }

    /// The answer, if it needs no move to be tried.
    fn at_sight(&self, position: &Position, plies: usize) -> Option<bool> {
        let leads = position.stones(self.winner) > position.stones(self.winner.opponent());
        let is_over = || self.game.count_moves(position, &mut Vec::new()) == 0;
        let is_content = plies <= Self::EXCHANGE && leads == self.attacks(position);
        match self.aim {
            Aim::Win => (plies == 0).then(|| self.is_won(position) && is_over()),
            Aim::Lead if plies == Self::EXCHANGE + 1 && !Self::is_sparse(position) => Some(false),
            Aim::Lead => (plies == 0 || is_content).then_some(leads),
        }
    }

    /// Whether the winner has won, if there is no move in `position`.
    fn is_won(&self, position: &Position) -> bool {
        self.game.winner(position) == Some(self.winner)
    }

    fn search(&mut self, position: &Position, plies: usize) -> bool {
        let spare = self.spare.pop();
        let (mut moves, mut child) = spare.unwrap_or_else(|| (Vec::new(), position.clone()));
        self.game.moves(position, &mut moves);
        let is_forced = match moves.is_empty() {
            true => self.is_won(position),
            false => self.forces_by(&moves, position, &mut child, plies),
        };
        self.spare.push((moves, child));
        is_forced
    }

    /// Blasts come first, since they most often settle the question.
    fn forces_by(
        &mut self,
        moves: &[Move],
        position: &Position,
        child: &mut Position,
        plies: usize,
    ) -> bool {
        let attacks = self.attacks(position);
        let slides = self.needs_slides(position, plies).then_some(moves);
        let slides = slides.into_iter().flatten().filter(|it| it.is_quiet());
        let blasts = moves.iter().filter(|it| !it.is_quiet());
        let settles = |chosen: &Move| {
            child.clone_from(position);
            self.game.play(child, *chosen);
            self.forces(child, plies - 1) == attacks
        };
        blasts.chain(slides).any(settles) == attacks
    }

    /// Whether quiet moves can matter. One wins at once only by blocking, and it takes no more than
    /// one move from each stone.
    fn needs_slides(&self, position: &Position, plies: usize) -> bool {
        let may_block = || {
            let (loser, mut slides) = (self.winner.opponent(), 0);
            self.game.each_slide(position, loser, |_| slides += 1);
            slides <= position.stones(loser)
        };
        match self.aim {
            Aim::Win => plies > 1 || !self.attacks(position) || may_block(),
            Aim::Lead => plies > Self::EXCHANGE && Self::is_sparse(position),
        }
    }
}
