//! Whole games.

use crate::{checkers, every_game, play};
use damson_core::{GameState, Outcome, Side};
use damson_engine::{Control, Decision, Level, Opponent};

/// Plays `game` to its end, between the first mover's and the second mover's `levels`.
fn finish(game: &mut GameState, levels: [u8; 2], seed: Option<u64>) -> Outcome {
    let mut players = levels.map(|level| Opponent::new(Level::new(level).unwrap(), seed));
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let player = &mut players[game.side_to_move().index()];
        match player.decide(game, &Control::default()).unwrap() {
            Decision::Play(turn) => assert_eq!(game.play(&turn.path), Ok(turn)),
            Decision::Claim(draw) => return game.claim().filter(|due| *due == draw).unwrap(),
        }
        assert!(game.plies() < 5_000, "{game:?}");
    }
}

#[test]
fn two_computers_finish_every_game() {
    for (seed, game) in every_game().into_iter().enumerate() {
        for levels in [[1, 1], [2, 3], [6, 4]] {
            finish(&mut game.clone(), levels, Some(seed as u64));
        }
    }
}

#[test]
fn a_seed_repeats_a_game_and_without_one_games_vary() {
    let end = |seed| {
        let mut game = checkers("english", None);
        finish(&mut game, [4, 7], seed);
        (game.plies(), game.key())
    };
    assert_eq!(end(Some(1)), end(Some(1)));
    assert_ne!(end(Some(1)), end(Some(2)));
    assert!((0..5).any(|_| end(None) != end(None)));
}

#[test]
fn a_high_level_beats_the_lowest_from_either_side() {
    for rules in ["casual", "english", "international"] {
        for (levels, side) in [([8, 1], Side::First), ([1, 8], Side::Second)] {
            let outcome = finish(&mut checkers(rules, None), levels, Some(5));
            assert_eq!(outcome.winner, Some(side), "{rules}");
        }
    }
}

#[test]
fn it_claims_a_draw_unless_it_expects_to_win() {
    let mut game = checkers("casual", Some("W:WK29,K30,K31:BK1"));
    play(&mut game, &"29-25 1-5 25-29 5-1 ".repeat(2));
    let decide = |game: &GameState| {
        Opponent::new(Level::default(), Some(1)).decide(game, &Control::default())
    };
    assert!(game.claim().is_some());
    assert!(matches!(decide(&game), Some(Decision::Play(_))));
    play(&mut game, "29-25");
    assert_eq!(decide(&game), game.claim().map(Decision::Claim));
}

#[test]
fn it_accepts_a_draw_when_it_is_no_better_but_not_at_the_start() {
    let accepts = |position| {
        let (game, opponent) = (
            checkers("english", position),
            Opponent::new(Level::LOWEST, None),
        );
        Side::BOTH.map(|side| opponent.accepts_draw(&game, side, &Control::default()))
    };
    assert_eq!(accepts(None), [false, false]);
    assert_eq!(accepts(Some("W:WK29,K30,K31:BK1")), [true, false]);
    assert_eq!(accepts(Some("B:WK29,K30,K31:BK1")), [true, false]);
    assert_eq!(accepts(Some("W:WK32:BK1")), [true, true]);
}

#[test]
fn a_level_is_a_number_from_one_to_ten() {
    assert_eq!(" 10 ".parse(), Ok(Level::HIGHEST));
    for text in ["0", "11", "-1", "", "easy", "256"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}

#[test]
fn after_an_undo_it_plays_as_it_did_the_first_time() {
    let mut game =
        damson_core::Family::open(&damson_draughts::Checkers, &Default::default()).unwrap();
    let mut opponent = Opponent::new(Level::new(9).unwrap(), Some(1));
    let mut play_out = |game: &mut GameState| {
        game.rewind(0);
        for _ in 0..30 {
            if let Some(Decision::Play(turn)) = opponent.decide(game, &Control::default()) {
                game.play(&turn.path).unwrap();
            }
        }
        game.position_text()
    };
    assert_eq!(play_out(&mut game), play_out(&mut game));
}
