//! What makes a position a puzzle: one winning move at each turn, up to a gain or the game's end.
//!
//! At Fission a stone's lead nearly always wins in the end, by almost any move. So a puzzle ends as
//! the solver takes the lead, and the [`Prover`] shows that the game is won from there.

use crate::Puzzle;
use crate::material::{Material, after};
use crate::prover::Prover;
use damson_core::{GameState, Goal, Turn};
use damson_engine::{Control, Engine, Limits, Line, Score};
use damson_games::Typed;

/// How deep a search looks, and what it must find.
#[derive(Clone, Copy)]
pub(crate) struct Standard {
    /// For each of the solver's turns.
    nodes: u64,
    /// The fewest points of the winning move.
    wins: i32,
    /// The most points of any other move.
    fails: i32,
}

impl Standard {
    pub(crate) const QUICK: Self = Self {
        nodes: 3_000,
        wins: 90,
        fails: 50,
    };
    /// Mining leaves a margin on either side of the audit's line, since scores drift with depth.
    pub(crate) const MINING: Self = Self {
        nodes: 80_000,
        wins: 105,
        fails: 40,
    };
    const AUDIT: Self = Self {
        nodes: 4 * Self::MINING.nodes,
        wins: Examiner::WINNING,
        fails: Examiner::WINNING - 1,
    };

    pub(crate) fn is_win(self, score: Score) -> bool {
        score.chances() >= Score::Points(self.wins).chances()
    }

    fn is_failure(self, score: Score) -> bool {
        score.chances() <= Score::Points(self.fails).chances()
    }
}

/// Finds a position's solution, or checks a puzzle's. It counts nodes, so its answers repeat.
pub struct Examiner {
    engine: Engine,
    standard: Standard,
    control: Control,
}

impl Examiner {
    /// The fewest points that count as a win: three quarters of a piece.
    pub(crate) const WINNING: i32 = 75;
    const TABLE_MIB: usize = 4;
    const LONGEST_SOLUTION: usize = 15;

    pub(crate) fn new(standard: Standard, control: &Control) -> Self {
        Self {
            engine: Engine::new(Self::TABLE_MIB, 1),
            standard,
            control: control.clone(),
        }
    }

    /// Checks `puzzle` with four times the nodes that mined it.
    ///
    /// # Errors
    /// With the reason, if one of the solver's moves is not the only one that wins, if nothing is
    /// gained, or if a line of Fission is not how the quickest win starts, against the longest defence.
    pub fn audit(puzzle: &Puzzle) -> Result<(), String> {
        let mut auditor = Self::new(Standard::AUDIT, &Control::default());
        let (start, solution) = (&puzzle.start, &puzzle.solution);
        if let Some(played) = auditor.first_doubt(start, solution, 0) {
            return Err(format!("move {} is not the only win", played / 2 + 1));
        }
        let is_whole = match Typed::of(start).fission() {
            None => is_won(start, solution) || ends_in_gain(start, solution),
            Some(_) => auditor.is_proved(start, solution),
        };
        match is_whole {
            true => Ok(()),
            false => Err("the line is not a whole solution".to_owned()),
        }
    }

    /// Whether the quickest win after the first move of `solution` takes the lead with the rest.
    fn is_proved(&self, start: &GameState, solution: &[Turn]) -> bool {
        let line = solution.first().and_then(|key| self.proof(start, key));
        line.is_some_and(|line| line == solution)
    }

    /// The quickest win that starts with `key`, as far as the lead.
    fn proof(&self, start: &GameState, key: &Turn) -> Option<Vec<Turn>> {
        let sequel = Prover::line(&after(start, [key])?, key.side, &self.control)?;
        Some(up_to_lead(start, [vec![key.clone()], sequel].concat()))
    }

    /// The plies before the first of the solver's moves, after `from` plies, that the search does
    /// not confirm.
    fn first_doubt(&mut self, start: &GameState, solution: &[Turn], from: usize) -> Option<usize> {
        let mut confirms = |played: usize| {
            let game = after(start, &solution[..played])?;
            let is_forced = played + 1 < solution.len() && game.legal_turns().len() == 1;
            Some(is_forced || self.only_win(&game)?.turns[0] == solution[played])
        };
        let mut turns = (from..solution.len()).step_by(2);
        turns.find(|played| confirms(*played) != Some(true))
    }

    /// The solution of `start`, if that is a puzzle.
    pub(crate) fn solve(&mut self, start: &GameState) -> Option<Vec<Turn>> {
        match Typed::of(start).fission() {
            None => self.follow(start),
            Some(_) => self.prove(start),
        }
    }

    fn prove(&mut self, start: &GameState) -> Option<Vec<Turn>> {
        let key = self.only_win(start)?.turns.swap_remove(0);
        let solution = self.proof(start, &key)?;
        let doubt = self.first_doubt(start, &solution, 2);
        doubt.is_none().then_some(solution)
    }

    fn follow(&mut self, start: &GameState) -> Option<Vec<Turn>> {
        let mut solution = Vec::new();
        while !is_won(start, &solution) {
            if solution.len() >= Self::LONGEST_SOLUTION {
                return None;
            }
            let line = self.only_win(&after(start, &solution)?)?;
            solution.push(line.turns[0].clone());
            if is_won(start, &solution) || is_gain_safe(start, &solution, &line.turns[1..]) {
                break;
            }
            solution.push(self.defence(&after(start, &solution)?, line.turns.get(1))?);
        }
        Some(solution)
    }

    fn only_win(&mut self, game: &GameState) -> Option<Line> {
        let limits = Limits::default().nodes(self.standard.nodes).lines(2);
        let report = self.engine.search(game, limits.analysis(), &self.control)?;
        let mut lines = report.lines.into_iter();
        let best = lines.next().filter(|it| self.standard.is_win(it.score))?;
        let is_alone = lines.all(|other| self.standard.is_failure(other.score));
        (is_alone && game.outcome().is_none()).then_some(best)
    }

    /// The reply that the search `expected`, or a new search's if its line ended early.
    fn defence(&mut self, game: &GameState, expected: Option<&Turn>) -> Option<Turn> {
        let limits = Limits::default().nodes(self.standard.nodes);
        let mut search = || self.engine.search(game, limits, &self.control);
        expected.cloned().or_else(|| Some(search()?.best().clone()))
    }
}

/// A won `line` of Fission as far as the solver's first move that makes a lead which no blast undoes.
fn up_to_lead(start: &GameState, mut line: Vec<Turn>) -> Vec<Turn> {
    let solver = start.side_to_move();
    let leads = |game: GameState| {
        let lead = || Material::of_side(&game, solver);
        lead().lead() > 0 && game.legal_turns().iter().all(|it| lead().after(it) > 0)
    };
    let mut lengths = (1..line.len()).step_by(2);
    let length = lengths.find(|length| after(start, &line[..*length]).is_some_and(leads));
    line.truncate(length.unwrap_or(line.len()));
    line
}

/// Whether the solver has won, or will have after any reply, as when the last piece must be taken.
fn is_won(start: &GameState, solution: &[Turn]) -> bool {
    let solver = start.side_to_move();
    let has_won = |game: &GameState| game.outcome().is_some_and(|it| it.winner == Some(solver));
    let is_left_no_way = |game: &GameState| {
        let is_due = game.profile().goal == Goal::GiveAway && game.side_to_move() != solver;
        let loses = |reply: &Turn| after(game, [reply]).is_some_and(|it| has_won(&it));
        is_due && game.outcome().is_none() && game.legal_turns().iter().all(loses)
    };
    after(start, solution).is_some_and(|end| has_won(&end) || is_left_no_way(&end))
}

fn ends_in_gain(start: &GameState, solution: &[Turn]) -> bool {
    let is_own_capture = |last: &Turn| last.side == start.side_to_move() && last.captures();
    solution.last().is_some_and(is_own_capture) && Material::gain(start, solution) > 0
}

/// Whether a capture has just made a gain that outlasts the captures with which `sequel` starts.
fn is_gain_safe(start: &GameState, solution: &[Turn], sequel: &[Turn]) -> bool {
    let exchange = sequel.iter().take_while(|turn| turn.captures()).count();
    let lasts = |plies| Material::gain(start, solution.iter().chain(&sequel[..plies])) > 0;
    ends_in_gain(start, solution) && (1..=exchange).all(lasts)
}
