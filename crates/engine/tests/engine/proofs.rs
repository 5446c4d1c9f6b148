//! The search against exhaustive search, which shares nothing with it but the rules.

use crate::{checkers, fission};
use damson_core::{Game, GameState, History, Side};
use damson_draughts::{Board8, Board10, Draughts, Position};
use damson_engine::{Control, Engine, Limits, Score};
use damson_fission::Fission;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

fn children<G: Game>(game: &G, position: &G::Position) -> Vec<G::Position> {
    let mut moves = Vec::new();
    game.moves(position, &mut moves);
    let after = |chosen| {
        let mut child = position.clone();
        game.play(&mut child, chosen);
        child
    };
    moves.into_iter().map(after).collect()
}

/// Whether `side` can force a win within `plies`.
fn wins<G: Game>(game: &G, position: &G::Position, side: Side, plies: u32) -> bool {
    if game.count_moves(position, &mut Vec::new()) == 0 {
        return game.winner(position) == Some(side);
    }
    let is_won = |child: &G::Position| wins(game, child, side, plies - 1);
    match plies {
        0 => false,
        _ if game.side_to_move(position) == side => children(game, position).iter().any(is_won),
        _ => children(game, position).iter().all(is_won),
    }
}

/// The moves in which the side to move forces a win, if that is at most `longest`.
fn shortest_win<G: Game>(history: &History<G>, longest: u32) -> Option<u32> {
    let (game, position) = (history.game(), history.position());
    let side = game.side_to_move(position);
    (1..=longest).find(|moves| wins(game, position, side, 2 * moves - 1))
}

/// The last positions of random games from `start`, each as a new game.
fn endings(start: &GameState, games: u64) -> impl Iterator<Item = GameState> {
    (0..games).flat_map(|seed| {
        let (mut game, mut random) = (start.clone(), fastrand::Rng::with_seed(seed));
        let mut passed = Vec::new();
        while let Some(turn) = random
            .choice(game.legal_turns())
            .filter(|_| passed.len() < 150)
        {
            passed.push(game.with_board(&game.board(), turn.side).unwrap());
            game.play(&turn.path).unwrap();
        }
        passed.into_iter().rev().take(12)
    })
}

/// Checks every win of up to `longest` moves among the endings, and that there are enough.
fn finds_every_win<G: Game>(start: &GameState, games: u64, longest: u32) {
    let mut lengths = Vec::new();
    for game in endings(start, games) {
        if let Some(moves) = shortest_win::<G>(game.history().unwrap(), longest) {
            let limits = Limits::default();
            finds_win::<G>(game.clone(), moves, limits.nodes(300_000));
            finds_win::<G>(game, moves, limits.depth(2 * moves).analysis());
            lengths.push(moves);
        }
    }
    assert!(
        lengths.len() >= 50 && lengths.contains(&longest),
        "{lengths:?}"
    );
}

fn finds_win<G: Game>(mut game: GameState, moves: u32, limits: Limits) {
    let side = game.side_to_move();
    let report = Engine::new(1, 1)
        .search(&game, limits, &Control::default())
        .unwrap();
    assert_eq!(report.score(), Score::WinsIn(moves), "{game:?}");
    game.play(&report.best().path).unwrap();
    let after: &History<G> = game.history().unwrap();
    assert!(
        wins(after.game(), after.position(), side, 2 * moves - 1),
        "{game:?}"
    );
}

#[test]
fn it_finds_every_short_win_in_checkers() {
    finds_every_win::<Draughts<Board8>>(&checkers("english", None), 60, 4);
    finds_every_win::<Draughts<Board8>>(&checkers("russian", None), 40, 3);
    finds_every_win::<Draughts<Board10>>(&checkers("international", None), 40, 3);
}

#[test]
fn it_finds_every_short_win_in_fission() {
    finds_every_win::<Fission>(&fission(6, 6), 60, 3);
}

/// Two kings of the first mover against one: for each position that they win, in how many plies.
struct TwoKings {
    game: Draughts<Board8>,
    won: HashMap<Position<u64>, u32>,
}

impl TwoKings {
    fn solve() -> Self {
        let game: Draughts<Board8> = checkers("english", None)
            .history()
            .map(History::game)
            .cloned()
            .unwrap();
        let (mut open, won) = (Self::positions(&game), HashMap::new());
        let mut table = Self { game, won };
        for plies in 0..80 {
            let found: Vec<_> = open
                .extract_if(.., |position| table.is_won(position))
                .collect();
            table
                .won
                .extend(found.into_iter().map(|position| (position, plies)));
        }
        table
    }

    /// Every placing of one or two kings against one or none, with either side to move.
    fn positions(game: &Draughts<Board8>) -> Vec<Position<u64>> {
        let squares = game.profile().size.squares();
        let bits: Vec<u64> = squares
            .filter_map(|at| Some(1 << game.index(at)?))
            .collect();
        let pairs = bits
            .iter()
            .flat_map(|a| bits.iter().filter(move |b| a <= *b).map(move |b| a | b));
        let place = |pair: u64| {
            let lone = bits
                .iter()
                .copied()
                .chain([0])
                .filter(move |lone| lone & pair == 0);
            lone.flat_map(move |lone| {
                Side::BOTH.map(|side| Position::new([pair, lone], pair | lone, side))
            })
        };
        pairs.flat_map(place).collect()
    }

    fn is_won(&self, position: &Position<u64>) -> bool {
        let mut children = children(&self.game, position).into_iter();
        match self.game.side_to_move(position) {
            Side::First => children.any(|child| self.won.contains_key(&child)),
            Side::Second => children.all(|child| self.won.contains_key(&child)),
        }
    }

    /// Plays the engine against the longest defence, and returns the winner.
    fn play_out(&self, start: Position<u64>, engine: &mut Engine, limits: Limits) -> Option<Side> {
        let mut history = History::new(self.game.clone(), start);
        while history.outcome().is_none() {
            let chosen = match self.game.side_to_move(history.position()) {
                Side::First => Self::attack(engine, limits, &history),
                Side::Second => self.defend(&history),
            };
            history.play(chosen);
        }
        history.outcome()?.winner
    }

    fn attack(
        engine: &mut Engine,
        limits: Limits,
        history: &History<Draughts<Board8>>,
    ) -> damson_draughts::Move<u64> {
        let game = history.clone().into();
        let report = engine.search(&game, limits, &Control::default()).unwrap();
        history
            .resolve(&report.best().path, game.profile().notation)
            .unwrap()
            .0
    }

    fn defend(&self, history: &History<Draughts<Board8>>) -> damson_draughts::Move<u64> {
        let lengths = children(&self.game, history.position()).into_iter();
        let lengths = lengths.map(|child| self.won.get(&child).copied().unwrap_or(u32::MAX));
        let moves = history.legal_moves().into_iter();
        lengths.zip(moves).max().unwrap().1
    }

    /// Checks one in `stride` of the won positions with all three kings, the longest wins first.
    fn check(&self, stride: usize, limits: Limits) -> usize {
        let is_full = |(position, _): &(&Position<u64>, &u32)| position.kings().count_ones() == 3;
        let mut starts: Vec<_> = self.won.iter().filter(is_full).collect();
        starts.sort_by_key(|(position, plies)| (Reverse(**plies), self.game.key(position)));
        let mut engine = Engine::new(1, 1);
        for (start, _) in starts.iter().step_by(stride) {
            engine.clear();
            let winner = self.play_out(**start, &mut engine, limits);
            assert_eq!(winner, Some(Side::First), "{start:?}");
        }
        starts.len()
    }
}

#[test]
fn two_kings_beat_one_by_a_small_search_without_tables() {
    assert!(TwoKings::solve().check(200, Limits::default().nodes(20_000)) > 25_000);
}

#[test]
fn at_full_strength_two_kings_beat_one_from_every_won_position() {
    let limits = Limits::default().time(Duration::from_secs(2));
    let positions = TwoKings::solve().check(1, limits);
    assert!(positions > 25_000, "{positions}");
}
