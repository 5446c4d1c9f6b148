//! The real generator against the naive one, on random positions.

use crate::naive::{Line, Naive};
use damson_core::{
    Board, Family, GameState, Notation, Path, Perft, Piece, Request, Side, Size, Square, Turn,
};
use damson_draughts::{Checkers, Rules};
use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs `check` on `cases` random positions for every rule set and size.
fn on_random_positions(cases: u32, check: fn(&GameState, &mut Rng)) {
    for (rules, side) in Rules::ALL
        .iter()
        .flat_map(|rules| [8, 10, 12].map(|side| (rules, side)))
    {
        let request = Request::new(Some(rules.name()), Some(Size::new(side, side)), None);
        let start = Checkers.open(&request).unwrap();
        let mut config = Config::with_cases(cases);
        (config.rng_seed, config.failure_persistence) = (RngSeed::Fixed(7), None);
        let case = |seed| {
            let mut random = Rng::with_seed(seed);
            check(&scatter(&start, &mut random), &mut random);
            Ok(())
        };
        TestRunner::new(config)
            .run(&proptest::num::u64::ANY, case)
            .unwrap();
    }
}

/// From bare to crowded, from no kings to all. Half the positions have the enemy on every second
/// row only, which makes long captures and rings.
fn scatter(start: &GameState, random: &mut Rng) -> GameState {
    let (profile, mover) = (start.profile(), Side::BOTH[random.usize(..2)]);
    let [own, enemy, kings] = [0.3, 0.6, 1.3].map(|most| random.f32() * most);
    let bare_rows = random.usize(..4);
    let mut board = Board::filled(profile.size, None);
    for square in (1..).map_while(|number| profile.numbered(number)) {
        let side = match random.f32() {
            roll if roll < own => mover,
            roll if roll < own + enemy && square.row % 2 != bare_rows => mover.opponent(),
            _ => continue,
        };
        let must_be_king = square.row == side.index() * (profile.size.height - 1);
        let kind = u8::from(must_be_king || random.f32() + 0.3 < kings);
        board[square] = Some(Piece { side, kind });
    }
    start.with_board(&board, mover).unwrap()
}

fn naive_lines(game: &GameState) -> Vec<Line> {
    let (rules, board, side) = (&game.profile().rules, &game.board(), game.side_to_move());
    sorted(Naive { rules, board, side }.lines())
}

fn line_of(turn: &Turn) -> Line {
    Line {
        path: turn.path.squares().to_vec(),
        taken: turn.removed().map(|(square, _)| square).collect(),
        king: turn.hops.last().unwrap().piece.kind == 1,
    }
}

fn sorted(lines: impl IntoIterator<Item = Line>) -> Vec<Line> {
    let mut lines: Vec<Line> = lines.into_iter().collect();
    lines.sort();
    lines
}

#[test]
fn paths_and_moves_are_the_naive_ones() {
    on_random_positions(300, |game, _| {
        let expected = naive_lines(game);
        assert_eq!(
            sorted(game.legal_paths().iter().map(line_of)),
            expected,
            "{game:?}"
        );
        let mut effects = sorted(expected.iter().map(Line::effect));
        effects.dedup();
        let turns = game.legal_turns();
        let listed = turns.iter().map(|turn| line_of(turn).effect());
        assert_eq!(sorted(listed), effects, "{game:?}");
    });
}

#[test]
fn bulk_counts_agree_with_playing_each_move() {
    on_random_positions(40, |game, _| {
        for (turn, counted) in game.perft(Perft::new(2), &|_, _| ()).by_move {
            let (mut after, mut board) = (game.clone(), game.board());
            after.play(&turn.path).unwrap();
            turn.hops.iter().for_each(|hop| hop.apply(&mut board));
            assert_eq!(after.board(), board, "{game:?}");
            assert_eq!(after.legal_turns().len() as u64, counted, "{after:?}");
        }
        let leaves = |game: &GameState, depth| game.perft(Perft::new(depth), &|_, _| ());
        for (turn, counted) in leaves(game, 3).by_move.iter().take(3) {
            let mut after = game.clone();
            after.play(&turn.path).unwrap();
            assert_eq!(leaves(&after, 2).leaves, *counted, "{after:?}");
        }
    });
}

/// A path from one of the mover's pieces that mostly keeps to diagonals.
fn wander(game: &GameState, random: &mut Rng) -> Option<Path> {
    let board = game.board();
    let own = board
        .pieces()
        .filter(|(_, p)| p.side == game.side_to_move());
    let mut squares = vec![random.choice(own.collect::<Vec<_>>())?.0];
    for _ in 0..random.usize(1..4) {
        let (at, distance) = (
            squares[squares.len() - 1],
            [1, 2, 2, 2, 3, 4][random.usize(..6)],
        );
        let mut moved = |place: usize| {
            place.checked_add_signed(if random.bool() { distance } else { -distance })
        };
        let next = Square::new(moved(at.row)?, moved(at.column)?);
        squares.push(board.get(next).map(|_| next)?);
    }
    Path::new(squares)
}

#[test]
fn a_path_is_accepted_only_if_a_legal_one_fits_and_refused_with_a_reason() {
    on_random_positions(40, |game, random| {
        let legal: Vec<Path> = naive_lines(game)
            .into_iter()
            .filter_map(|line| Path::new(line.path))
            .collect();
        for path in (0..30).filter_map(|_| wander(game, random)) {
            match game.resolve(&path, Notation::Coordinates) {
                Ok(turn) => assert!(legal.contains(&turn.path) && path.abbreviates(&turn.path)),
                Err(reason) => {
                    assert!(!legal.contains(&path), "{game:?} {path:?}");
                    assert!(!reason.to_string().ends_with(": "), "{game:?} {path:?}");
                }
            }
        }
    });
}

#[test]
fn a_written_position_reads_back() {
    on_random_positions(20, |game, _| {
        let (profile, fen) = (game.profile(), game.position_text());
        let request = Request::new(Some(&profile.rules), Some(profile.size), Some(&fen));
        let read = Checkers.open(&request).unwrap();
        assert_eq!((read.board(), read.key()), (game.board(), game.key()));
    });
}
