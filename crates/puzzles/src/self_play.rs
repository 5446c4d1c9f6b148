//! Shallow self-play at Checkers that looks for positions worth examining.

use crate::examiner::Standard;
use crate::material::{Material, after};
use damson_core::{GameState, Goal, Turn};
use damson_engine::{Control, Engine, Limits, Line, Score};
use fastrand::Rng;

/// Plays level games against itself.
pub(crate) struct SelfPlay {
    game: GameState,
    engine: Engine,
    random: Rng,
    control: Control,
}

impl SelfPlay {
    const TABLE_MIB: usize = 2;
    /// For all the moves of a position.
    const NODES: u64 = 6_000;
    /// The points that a move may lose and still be played.
    const SLACK: i32 = 15;
    /// A game is given up once one side leads by this.
    const DECIDED: i32 = 100;
    /// A game is given up after so many moves in a row with nothing captured.
    const STALLED: usize = 24;
    /// The fewest moves that the solver must have to choose from.
    const CHOICES: usize = 3;

    pub(crate) fn new(rules: &GameState, seed: u64, control: &Control) -> Self {
        Self {
            game: rules.clone(),
            engine: Engine::new(Self::TABLE_MIB, 1),
            random: Rng::with_seed(seed),
            control: control.clone(),
        }
    }

    /// Plays a game from the start, and gives `examine` the promising positions at each move.
    pub(crate) fn play(&mut self, examine: &mut dyn FnMut(Vec<GameState>)) -> Option<()> {
        self.game.rewind(0);
        let mut quiet = 0;
        while quiet < Self::STALLED && self.game.outcome().is_none() && !self.control.is_stopped() {
            let turn = self.try_all(examine)?;
            self.game.play(&turn.path).ok()?;
            quiet = if turn.captures() { 0 } else { quiet + 1 };
        }
        Some(())
    }

    /// One search scores every move, and each that loses gives a position. The side that leads may
    /// give its lead back, which keeps the game level.
    fn try_all(&mut self, examine: &mut dyn FnMut(Vec<GameState>)) -> Option<Turn> {
        let mut turns = self.game.legal_turns();
        if turns.len() == 1 {
            return turns.pop();
        }
        let limits = Limits::default().nodes(Self::NODES).lines(turns.len());
        let mut lines = self.engine.search(&self.game, limits, &self.control)?.lines;
        let best = points(&lines[0]).filter(|best| *best > -Self::DECIDED)?;
        self.random.shuffle(&mut lines);
        examine(lines.iter().filter_map(|it| self.punished(it)).collect());
        let is_sound = |line: &Line| points(line).is_some_and(|it| it >= best.min(0) - Self::SLACK);
        lines.into_iter().find(is_sound)?.turns.into_iter().next()
    }

    /// The position after the first move of `line`, if that loses material or the game, but not at once.
    fn punished(&self, line: &Line) -> Option<GameState> {
        let [slip, key, reply, ..] = &line.turns[..] else {
            return None;
        };
        let is_hidden = !key.captures() || reply.captures();
        if !is_hidden || !Standard::QUICK.is_win(-line.score) {
            return None;
        }
        // A puzzle is stored with nothing but its pieces.
        let board = after(&self.game, [slip])?.board();
        let start = self.game.with_board(&board, key.side).ok()?;
        let ends = start.profile().goal != Goal::Capture && points(line).is_none();
        let gains = ends || Material::gain(&start, &line.turns[1..]) > 0;
        let is_level = Material::of(&start).lead() <= 0;
        (gains && is_level && start.legal_turns().len() >= Self::CHOICES).then_some(start)
    }
}

fn points(line: &Line) -> Option<i32> {
    match line.score {
        Score::Points(points) => Some(points),
        Score::WinsIn(_) | Score::LosesIn(_) => None,
    }
}
