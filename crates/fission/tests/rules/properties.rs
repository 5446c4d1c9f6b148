//! The real generator against a naive one, on random positions.

use damson_core::{Board, Family, GameState, Path, Perft, Piece, Request, Side, Size, Square};
use damson_fission::Setups;
use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn scatter(random: &mut Rng) -> GameState {
    let height = 2 * random.usize(2..6);
    let size = Size::new(height + 2 * random.usize(..8), height);
    let start = Setups::default().open(&Request::new(None, Some(size), None));
    let (mut board, crowding) = (Board::filled(size, None), random.f32());
    for square in size.squares() {
        let (side, kind) = (Side::BOTH[random.usize(..2)], random.u8(..2));
        board[square] = (random.f32() < crowding).then_some(Piece { side, kind });
    }
    start
        .unwrap()
        .with_board(&board, Side::BOTH[random.usize(..2)])
        .unwrap()
}

fn next(board: &Board, at: Square, way: (isize, isize)) -> Option<Square> {
    let square = Square::new(
        at.row.checked_add_signed(way.0)?,
        at.column.checked_add_signed(way.1)?,
    );
    board.get(square).map(|_| square)
}

fn ways() -> impl Iterator<Item = (isize, isize)> {
    (-1..=1).flat_map(|rows| (-1..=1).map(move |columns| (rows, columns)))
}

/// The slide from `from` and the board after it, if the stone can go that way.
fn slide(board: &Board, from: Square, way: (isize, isize)) -> Option<(Path, Board)> {
    let ray = std::iter::successors(next(board, from, way), |at| next(board, *at, way));
    let to = ray.take_while(|at| board[*at].is_none()).last()?;
    let mut after = board.clone();
    after[to] = after[from].take();
    let cleared = match next(board, to, way) {
        None => vec![],
        Some(struck) if board[struck]?.kind == 1 => vec![to, struck],
        Some(_) => ways().filter_map(|way| next(board, to, way)).collect(),
    };
    cleared.into_iter().for_each(|square| after[square] = None);
    Some((Path::between(from, to), after))
}

fn naive_slides(board: &Board, mover: Side) -> Vec<(Path, Board)> {
    let count = |side| board.pieces().filter(|(_, p)| p.side == side).count();
    let over = matches!(Side::BOTH.map(count), [0, _] | [_, 0] | [1, 1]);
    let own = board
        .pieces()
        .filter(|(_, piece)| piece.side == mover && !over);
    let slides = own.flat_map(|(from, _)| ways().filter_map(move |way| slide(board, from, way)));
    slides.collect()
}

fn check(game: &GameState) {
    let expected = naive_slides(&game.board(), game.side_to_move());
    assert_eq!(game.legal_turns().len(), expected.len(), "{game:?}");
    let counts = game.perft(Perft::new(2), &|_, _| ()).by_move;
    for (path, board) in expected {
        let mut after = game.clone();
        after.play(&path).unwrap();
        let fresh = game.with_board(&board, after.side_to_move()).unwrap();
        assert_eq!(
            (after.board(), after.key()),
            (board, fresh.key()),
            "{game:?}"
        );
        let counted = counts.iter().find(|(turn, _)| turn.path == path).unwrap().1;
        assert_eq!(counted, after.legal_turns().len() as u64, "{after:?}");
    }
}

#[test]
fn slides_and_their_effects_are_the_naive_ones() {
    let mut config = Config::with_cases(200);
    (config.rng_seed, config.failure_persistence) = (RngSeed::Fixed(7), None);
    let case = |seed| {
        check(&scatter(&mut Rng::with_seed(seed)));
        Ok(())
    };
    TestRunner::new(config)
        .run(&proptest::num::u64::ANY, case)
        .unwrap();
}
