//! A game in progress.

mod choice;

use crate::{Draws, Game, Outcome};

/// What is remembered of each position on the way. The positions themselves can be megabytes.
#[derive(Clone, Copy, Debug)]
struct Footprint<Clock> {
    key: u64,
    clock: Clock,
    /// Plies since the last one that made progress.
    quiet: usize,
}

/// A start position and the moves played from it, with the draws that depend on them.
#[derive(Clone)]
pub struct History<G: Game> {
    game: G,
    start: G::Position,
    position: G::Position,
    moves: Vec<G::Move>,
    /// One for the start and one for each move.
    footprints: Vec<Footprint<G::Clock>>,
}

impl<G: Game> History<G> {
    /// The occurrence of one position that draws.
    const REPETITIONS: usize = 3;
    /// The moves by each player, without progress, after which a draw may be claimed.
    const CLAIM_MOVES: usize = 40;

    /// A game that starts in `start`, which must be a position of `game`.
    pub fn new(game: G, start: G::Position) -> Self {
        let footprint = Footprint {
            key: game.key(&start),
            clock: game.start_clock(&start),
            quiet: 0,
        };
        Self {
            game,
            position: start.clone(),
            start,
            moves: Vec::new(),
            footprints: vec![footprint],
        }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The position that the game started in.
    pub fn start(&self) -> &G::Position {
        &self.start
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

    /// The keys of the positions since the last progress, oldest first and the present one last.
    pub fn recent_keys(&self) -> impl ExactSizeIterator<Item = u64> {
        let oldest = self.moves.len() - self.footprint().quiet;
        self.footprints[oldest..].iter().map(|seen| seen.key)
    }

    /// Plays `chosen`, which must be legal.
    pub fn play(&mut self, chosen: G::Move) {
        let before = self.footprint();
        let progress = self.game.is_progress(&self.position, chosen);
        self.game.play(&mut self.position, chosen);
        self.moves.push(chosen);
        self.footprints.push(Footprint {
            key: self.game.key(&self.position),
            clock: self.game.tick(before.clock, chosen, &self.position),
            quiet: if progress { 0 } else { before.quiet + 1 },
        });
    }

    /// Takes back every move after the first `plies`. It takes time in proportion to `plies`.
    pub fn rewind(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.footprints.truncate(self.moves.len() + 1);
        self.position.clone_from(&self.start);
        for chosen in &self.moves {
            self.game.play(&mut self.position, *chosen);
        }
    }

    /// The result, if the rules have ended the game. A win comes before a draw on the same move.
    pub fn outcome(&self) -> Option<Outcome> {
        let draw = |reason| Outcome::new(None, reason);
        let automatic = self.game.profile().draws == Draws::Automatic;
        let on_the_board = self.game.outcome(&self.position);
        on_the_board
            .or_else(|| self.game.drawn_by(self.clock()).map(draw))
            .or_else(|| self.repetition().filter(|_| automatic).map(draw))
    }

    /// The draw that the player to move may claim, in a game that has draws by claim.
    pub fn claim(&self) -> Option<Outcome> {
        if self.game.profile().draws != Draws::ByClaim {
            return None;
        }
        let moves = Self::CLAIM_MOVES;
        let stalled = self.footprint().quiet >= 2 * moves;
        let stall = || format!("Each side has made {moves} moves without progress");
        let reason = self.repetition().map(str::to_owned);
        Some(Outcome::new(None, reason.or_else(|| stalled.then(stall))?))
    }

    fn repetition(&self) -> Option<&'static str> {
        let now = self.footprint().key;
        let occurrences = self.recent_keys().filter(|key| *key == now).count();
        (occurrences >= Self::REPETITIONS).then_some("The same position has occurred three times")
    }

    fn footprint(&self) -> Footprint<G::Clock> {
        self.footprints[self.moves.len()]
    }
}
