//! One thread's walk of the game tree.

use crate::{Game, History, Perft};

/// The buffers of one ply, reused so that the walk allocates nothing once they have grown.
struct Ply<G: Game> {
    moves: [Vec<G::Move>; 2],
    child: G::Position,
}

/// Counts the leaves under lines that start from one position.
pub(super) struct Counter<'a, G: Game> {
    history: &'a History<G>,
    by_path: bool,
    position: G::Position,
    plies: Vec<Ply<G>>,
}

impl<'a, G: Game> Counter<'a, G> {
    pub(super) fn new(history: &'a History<G>, perft: Perft) -> Self {
        let ply = |_| Ply {
            moves: [Vec::new(), Vec::new()],
            child: history.position().clone(),
        };
        Self {
            history,
            by_path: perft.count_paths,
            position: history.position().clone(),
            plies: (0..perft.depth).map(ply).collect(),
        }
    }

    pub(super) fn moves_after(&mut self, line: &[G::Move]) -> Vec<G::Move> {
        self.follow(line);
        let mut moves = Vec::new();
        let game = self.history.game();
        list(game, self.by_path, &self.position, &mut moves);
        moves
    }

    pub(super) fn leaves_after(&mut self, line: &[G::Move]) -> u64 {
        // Following a line copies the position, which can be a megabyte.
        if line.len() == self.plies.len() {
            return 1;
        }
        self.follow(line);
        let plies = &mut self.plies[line.len()..];
        leaves(self.history.game(), self.by_path, &self.position, plies)
    }

    fn follow(&mut self, line: &[G::Move]) {
        self.position.clone_from(self.history.position());
        for chosen in line {
            self.history.game().play(&mut self.position, *chosen);
        }
    }
}

#[inline(always)]
fn list<G: Game>(game: &G, by_path: bool, position: &G::Position, moves: &mut Vec<G::Move>) {
    if by_path {
        game.moves_by_path(position, moves);
    } else {
        game.moves(position, moves);
    }
}

/// The leaves as many plies below `position` as there are `plies`.
#[inline(always)]
fn leaves<G: Game>(game: &G, by_path: bool, position: &G::Position, plies: &mut [Ply<G>]) -> u64 {
    match plies {
        [] => 1,
        [ply] if !by_path => game.count_moves(position, &mut ply.moves[0]),
        [ply] => game.count_paths(position, &mut ply.moves[0]),
        [ply, _] if !by_path => game.count_replies(position, &mut ply.moves, &mut ply.child),
        [ply, deeper @ ..] => leaves_of_each(game, by_path, position, ply, deeper),
    }
}

/// The leaves as many plies below each move of `position` as are `deeper`.
fn leaves_of_each<G: Game>(
    game: &G,
    by_path: bool,
    position: &G::Position,
    Ply { moves, child }: &mut Ply<G>,
    deeper: &mut [Ply<G>],
) -> u64 {
    list(game, by_path, position, &mut moves[0]);
    let below = |chosen: &G::Move| {
        child.clone_from(position);
        game.play(child, *chosen);
        leaves(game, by_path, child, deeper)
    };
    moves[0].iter().map(below).sum()
}
