//! The real generator against a naive one, on random positions.

use crate::invented::Invented;
use crate::naive::Naive;
use damson_core::{Board, Game, GameState, History, Path, Perft, Piece, Side, Size};
use damson_fission::{Fission, Setup};
use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::collections::HashSet;

fn for_seeds(cases: u32, check: impl Fn(u64)) {
    let mut config = Config::with_cases(cases);
    (config.rng_seed, config.failure_persistence) = (RngSeed::Fixed(7), None);
    let case = |seed| {
        check(seed);
        Ok(())
    };
    TestRunner::new(config)
        .run(&proptest::num::u64::ANY, case)
        .unwrap();
}

fn invented(seed: u64) -> Setup {
    let add = |setup: Setup, number| setup.with_kind(Invented { number, seed }, |_| false);
    (0..Invented::COUNT).fold(Setup::standard(), add)
}

fn scatter(setup: Setup, size: Size, random: &mut Rng) -> History<Fission> {
    let game = Fission::new(setup, size).unwrap();
    let kinds = game.kinds().count() as u8;
    let (mut board, crowding) = (Board::filled(size, None), random.f32());
    for square in size.squares() {
        let (side, kind) = (Side::BOTH[random.usize(..2)], random.u8(..kinds));
        board[square] = (random.f32() < crowding).then_some(Piece { side, kind });
    }
    let start = game.pack(&board, Side::BOTH[random.usize(..2)]).unwrap();
    History::new(game, start)
}

fn check_position(setup: Setup, seed: u64) {
    let mut random = Rng::with_seed(seed);
    let height = 2 * random.usize(2..6);
    let size = Size::new(height + 2 * random.usize(..8), height);
    let history = scatter(setup, size, &mut random);
    let game = GameState::from(history.clone());
    let (kinds, board) = (history.game().kinds().collect(), game.board());
    let expected = Naive { kinds, board }.slides(game.side_to_move());
    assert_eq!(game.legal_turns().len(), expected.len(), "{game:?}");
    let counts = game.perft(Perft::new(2), &|_, _| ()).by_move;
    for (path, board) in expected {
        let after = check_slide(&game, &path, &board);
        let counted = counts.iter().find(|(turn, _)| turn.path == path).unwrap().1;
        assert_eq!(counted, after.legal_turns().len() as u64, "{after:?}");
    }
}

/// Checks the position, its key and the hops that show it, and returns the game after `path`.
fn check_slide(game: &GameState, path: &Path, expected: &Board) -> GameState {
    let (mut after, mut shown) = (game.clone(), game.board());
    let turn = after.play(path).unwrap();
    turn.hops.iter().for_each(|hop| hop.apply(&mut shown));
    let fresh = game.with_board(expected, after.side_to_move()).unwrap();
    let found = (&after.board(), &shown, after.key());
    assert_eq!(
        found,
        (expected, expected, fresh.key()),
        "{game:?} {path:?}"
    );
    after
}

#[test]
fn slides_and_their_effects_are_the_naive_ones() {
    for_seeds(200, |seed| check_position(Setup::standard(), seed));
}

#[test]
fn any_kinds_of_stone_move_as_their_answers_say() {
    for_seeds(200, |seed| check_position(invented(seed), seed));
}

#[test]
fn no_position_comes_again_after_progress() {
    for_seeds(300, |seed| {
        let mut random = Rng::with_seed(seed);
        let mut history = scatter(invented(seed), Size::new(4, 4), &mut random);
        let mut gone = HashSet::new();
        while let Some(chosen) = random.choice(history.legal_moves())
            && history.played().len() < 200
        {
            if history.game().is_progress(history.position(), chosen) {
                gone.extend(history.recent_keys());
            }
            history.play(chosen);
            assert!(!gone.contains(&history.game().key(history.position())));
        }
    });
}
