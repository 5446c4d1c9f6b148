//! A game in progress.

mod choice;
mod visits;

use crate::{Draws, Game, Outcome};
use visits::Visits;

/// What is remembered of each position on the way. The positions themselves can be megabytes.
#[derive(Clone, Copy, Debug)]
struct Footprint<Clock> {
    key: u64,
    clock: Clock,
    /// Plies since the last one that made progress.
    quiet: usize,
}

impl<Clock: Copy> Footprint<Clock> {
    /// Plays `chosen` in `position`, whose footprint this is, and returns the new one.
    fn after<G>(self, game: &G, position: &mut G::Position, chosen: G::Move) -> Self
    where
        G: Game<Clock = Clock>,
    {
        let progress = game.is_progress(position, chosen);
        game.play(position, chosen);
        Self {
            key: game.key(position),
            clock: game.tick(self.clock, chosen, position),
            quiet: if progress { 0 } else { self.quiet + 1 },
        }
    }
}

/// A start position and the moves played from it, with the draws that depend on them.
///
/// Only cloning takes time in proportion to the length of the game.
#[derive(Clone)]
pub struct History<G: Game> {
    game: G,
    /// The start, and the position after every [`History::stride`] plies.
    milestones: Vec<G::Position>,
    position: G::Position,
    moves: Vec<G::Move>,
    /// One for the start and one for each move.
    footprints: Vec<Footprint<G::Clock>>,
    /// The positions that a move without progress has left. No others can come again.
    visits: Visits,
}

impl<G: Game> History<G> {
    /// The occurrence of one position that draws.
    const REPETITIONS: usize = 3;
    /// The fewest plies between two positions that are kept whole.
    const SHORTEST_STRIDE: usize = 32;

    /// A game that starts in `start`, which must be a position of `game`.
    pub fn new(game: G, start: G::Position) -> Self {
        let footprint = Footprint {
            key: game.key(&start),
            clock: game.start_clock(&start),
            quiet: game.start_quiet(&start),
        };
        Self {
            game,
            position: start.clone(),
            milestones: vec![start],
            moves: Vec::new(),
            footprints: vec![footprint],
            visits: Visits::default(),
        }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The position that the game started in.
    pub fn start(&self) -> &G::Position {
        &self.milestones[0]
    }

    /// The position now.
    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// The moves played, in order.
    pub fn played(&self) -> &[G::Move] {
        &self.moves
    }

    /// The legal moves now. A draw by repetition or count does not empty the list.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::new();
        self.game.moves(&self.position, &mut moves);
        moves
    }

    /// The clock now.
    pub fn clock(&self) -> G::Clock {
        self.footprint().clock
    }

    /// The plies since the last one that made progress, with any that the start position gave.
    pub fn quiet_plies(&self) -> usize {
        self.footprint().quiet
    }

    /// The keys of the positions since the last progress, oldest first and the present one last.
    pub fn recent_keys(&self) -> impl ExactSizeIterator<Item = u64> {
        let oldest = self.moves.len().saturating_sub(self.quiet_plies());
        self.footprints[oldest..].iter().map(|seen| seen.key)
    }

    /// How often the position with `key` stood before the present one, and was left by a move that
    /// made no progress.
    #[inline]
    pub fn earlier_visits(&self, key: u64) -> usize {
        self.visits.of(key)
    }

    /// Plays `chosen`, which must be legal.
    ///
    /// # Panics
    /// It may, if `chosen` is not legal.
    pub fn play(&mut self, chosen: G::Move) {
        let before = self.footprint();
        let after = before.after(&self.game, &mut self.position, chosen);
        if after.quiet > 0 {
            self.visits.add(before.key);
        }
        self.moves.push(chosen);
        self.footprints.push(after);
        if self.moves.len().is_multiple_of(self.stride()) {
            self.milestones.push(self.position.clone());
        }
    }

    /// It grows with the board, so that the milestones cost a few bytes for each ply.
    fn stride(&self) -> usize {
        let size = self.game.profile().size;
        (size.width * size.height / 4).max(Self::SHORTEST_STRIDE)
    }

    /// Takes back every move after the first `plies`. With no more than that, it does nothing.
    pub fn rewind(&mut self, plies: usize) {
        let plies = plies.min(self.moves.len());
        let steps = self.footprints[plies..].windows(2);
        for step in steps.filter(|step| step[1].quiet > 0) {
            self.visits.remove(step[0].key);
        }
        self.moves.truncate(plies);
        self.footprints.truncate(plies + 1);
        let (last, stride) = (plies / self.stride(), self.stride());
        self.milestones.truncate(last + 1);
        self.position.clone_from(&self.milestones[last]);
        for chosen in &self.moves[last * stride..] {
            self.game.play(&mut self.position, *chosen);
        }
    }

    /// The result, if the rules have ended the game. A win comes before a draw on the same move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_of(&self.position, self.footprint())
    }

    /// What [`History::outcome`] would be after `chosen`, which must be legal.
    ///
    /// # Panics
    /// It may, if `chosen` is not legal.
    pub fn outcome_after(&self, chosen: G::Move) -> Option<Outcome> {
        let mut position = self.position.clone();
        let footprint = self.footprint().after(&self.game, &mut position, chosen);
        self.outcome_of(&position, footprint)
    }

    fn outcome_of(&self, position: &G::Position, now: Footprint<G::Clock>) -> Option<Outcome> {
        let draw = |reason| Outcome::new(None, reason);
        let on_the_board = self.game.outcome(position);
        let outcome = on_the_board.or_else(|| self.game.drawn_by(now.clock).map(draw));
        match self.game.profile().draws {
            Draws::Automatic => outcome.or_else(|| self.repetition(now)),
            Draws::ByClaim => outcome,
        }
    }

    /// The draw that the player to move may claim, in a game that has draws by claim.
    pub fn claim(&self) -> Option<Outcome> {
        if self.game.profile().draws != Draws::ByClaim {
            return None;
        }
        let stalled = self.quiet_plies() >= 2 * Outcome::CLAIM_MOVES;
        let repetition = self.repetition(self.footprint());
        repetition.or_else(|| stalled.then(Outcome::no_progress))
    }

    fn repetition(&self, now: Footprint<G::Clock>) -> Option<Outcome> {
        let occurrences = self.earlier_visits(now.key) + 1;
        (occurrences >= Self::REPETITIONS).then(Outcome::repetition)
    }

    fn footprint(&self) -> Footprint<G::Clock> {
        self.footprints[self.moves.len()]
    }
}
