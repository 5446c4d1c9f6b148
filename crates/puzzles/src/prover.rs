//! Proves short wins at Fission by trying every move. It shares nothing with the engine.

use damson_core::{Game, GameState, Side, Turn};
use damson_engine::Control;
use damson_fission::{Fission, Move, Position};

/// Looks for a win for one side, against every defence.
pub(crate) struct Prover<'a> {
    game: &'a Fission,
    winner: Side,
    control: &'a Control,
    /// The positions that it may still visit.
    budget: u64,
    /// Spare buffers for a position's moves and for the position after one of them.
    spare: Vec<(Vec<Move>, Position)>,
}

impl<'a> Prover<'a> {
    const BUDGET: u64 = 3_000_000;
    /// The positions between two looks at the control, which in a browser are slow.
    const STRIDE: u64 = 4_096;

    /// The quickest win of the side to move against a longest defence, if `state` is Fission and has
    /// such a line, of at most `longest` plies, in which no other move is ever as quick.
    pub(crate) fn line(state: &GameState, longest: usize, control: &Control) -> Option<Vec<Turn>> {
        let (history, mut turns) = (state.history::<Fission>()?, Vec::new());
        let mut prover = Prover::new(history.game(), state.side_to_move(), control);
        let plies = (1..=longest).find(|plies| prover.wins(history.position(), *plies))?;
        let mut replay = history.clone();
        for chosen in prover.attack(history.position(), plies)? {
            turns.push(replay.turn(chosen));
            replay.play(chosen);
        }
        (!prover.is_spent()).then_some(turns)
    }

    fn new(game: &'a Fission, winner: Side, control: &'a Control) -> Self {
        Self {
            game,
            winner,
            control,
            budget: Self::BUDGET,
            spare: Vec::new(),
        }
    }

    /// The line from `position`, where the winner moves and needs exactly `plies`.
    fn attack(&mut self, position: &Position, plies: usize) -> Option<Vec<Move>> {
        let mut children = self.children(position);
        children.retain(|(_, child)| self.wins(child, plies - 1));
        let [(chosen, child)] = &children[..] else {
            return None;
        };
        Some([vec![*chosen], self.defend(child, plies - 1)?].concat())
    }

    /// The same where the loser moves.
    fn defend(&mut self, position: &Position, plies: usize) -> Option<Vec<Move>> {
        let mut children = self.children(position).into_iter();
        match plies {
            0 | 1 => Some(children.next().into_iter().map(|it| it.0).collect()),
            _ => children.find_map(|(chosen, child)| {
                (!self.wins(&child, plies - 2)).then_some(())?;
                Some([vec![chosen], self.attack(&child, plies - 1)?].concat())
            }),
        }
    }

    fn children(&self, position: &Position) -> Vec<(Move, Position)> {
        let mut moves = Vec::new();
        self.game.moves(position, &mut moves);
        let child = |chosen| {
            let mut child = position.clone();
            self.game.play(&mut child, chosen);
            (chosen, child)
        };
        moves.into_iter().map(child).collect()
    }

    fn is_spent(&self) -> bool {
        self.budget == 0
    }

    fn wins(&mut self, position: &Position, plies: usize) -> bool {
        if self.is_spent() {
            return false;
        }
        let is_stopped = self.budget.is_multiple_of(Self::STRIDE) && self.control.is_stopped();
        self.budget = if is_stopped { 0 } else { self.budget - 1 };
        let spare = self.spare.pop();
        let (mut moves, mut child) = spare.unwrap_or_else(|| (Vec::new(), position.clone()));
        self.game.moves(position, &mut moves);
        let wins = match moves.is_empty() {
            true => self.game.winner(position) == Some(self.winner),
            false => plies > 0 && self.wins_by(&moves, position, &mut child, plies),
        };
        self.spare.push((moves, child));
        wins
    }

    /// Blasts come first, since they most often settle the question.
    fn wins_by(
        &mut self,
        moves: &[Move],
        position: &Position,
        child: &mut Position,
        plies: usize,
    ) -> bool {
        let attacks = self.game.side_to_move(position) == self.winner;
        let of_kind = |is_quiet| moves.iter().filter(move |it| it.is_quiet() == is_quiet);
        let mut results = of_kind(false).chain(of_kind(true)).map(|chosen| {
            child.clone_from(position);
            self.game.play(child, *chosen);
            self.wins(child, plies - 1)
        });
        match attacks {
            true => results.any(|wins| wins),
            false => results.all(|wins| wins),
        }
    }
}
