//! Reviews.

use crate::{careless_game, checkers, fission, play};
use damson_core::{GameState, Side};
use damson_engine::{Control, Engine, Fault, Limits, Remark, Review, ReviewEffort, Score, Tables};

fn review(game: &GameState) -> Review {
    let limits = Limits::default().nodes(20_000);
    Engine::new(1, 1).review(game, limits, &Control::default(), &mut |_, _| {})
}

fn quick(engine: &mut Engine, game: &GameState) -> Review {
    engine.review(
        game,
        ReviewEffort::Quick,
        &Control::default(),
        &mut |_, _| {},
    )
}

#[test]
fn a_review_marks_a_blunder_with_the_better_line() {
    let mut game = checkers("english", None);
    play(&mut game, "11-15 23-19 15-18 22x15 9-14");
    let review = review(&game);
    let faults: Vec<_> = review.remarks.iter().map(|remark| remark.fault).collect();
    assert_eq!(faults[..4], [None, None, Some(Fault::Blunder), None]);
    let blunder = &review.remarks[2];
    assert!(blunder.better[0] != blunder.turn && blunder.purpose.is_some());
    let [red, white] = Side::BOTH.map(|side| review.summary(side));
    assert_eq!((red.moves, red.faults[2]), (3, 1));
    assert_eq!((white.moves, white.faults[2]), (2, 0));
    assert_eq!(
        Side::BOTH.map(|side| review.costliest(side)),
        [Some(2), None]
    );
    assert_eq!(review.turning_point(), Some(2));
}

#[test]
fn a_review_scores_the_last_move_by_the_result() {
    let mut game = checkers("casual", Some("W:WK29:BK25"));
    play(&mut game, "29x22");
    assert_eq!(review(&game).remarks[0].after, Score::WinsIn(0));
    assert_eq!(review(&fission(4, 4)).remarks, []);
}

#[test]
fn a_stopped_review_keeps_what_it_has_finished() {
    let mut game = checkers("english", None);
    play(&mut game, "11-15 23-19 8-11 22-17");
    let (limits, control) = (Limits::default().depth(4), Control::default());
    let review = Engine::new(1, 1).review(&game, limits, &control, &mut |_, _| control.stop());
    assert_eq!((review.skipped, review.remarks.len()), (3, 1));
    assert_eq!(review.remarks[0].turn.path, game.paths()[3]);
}

#[test]
fn a_review_marks_a_man_given_away_in_a_game_that_is_already_lost() {
    let position = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,13";
    let mut game = checkers("english", Some(position));
    play(&mut game, "13-17");
    let remark = &review(&game).remarks[0];
    assert!(remark.loss() < 0.05 && remark.punishment.is_some());
    assert_eq!(remark.fault, Some(Fault::Mistake), "{remark:?}");
}

#[test]
fn a_review_is_the_same_whatever_the_engine_has_seen_and_whatever_tables_it_has() {
    let game = careless_game(checkers("english", Some("B:W18,K22,30:B3,7,K9")), 3, 12);
    let mut used = Engine::default().with_tables(Some(Tables::default()));
    used.search(&game, Limits::default().depth(12), &Control::default());
    let fresh = quick(&mut Engine::default().with_tables(None), &game);
    assert_eq!(
        (fresh.remarks.len(), quick(&mut used, &game)),
        (game.plies(), fresh)
    );
}

#[test]
fn the_remarks_come_from_the_end_and_the_last_word_on_each_move_is_the_reviews() {
    let game = careless_game(checkers("english", None), 1, 24);
    let mut told = std::collections::BTreeMap::new();
    let mut hear = |ply: usize, remark: &Remark| {
        assert!(ply + 1 + told.len() >= game.plies());
        told.insert(ply, remark.clone());
    };
    let review =
        Engine::default().review(&game, ReviewEffort::Quick, &Control::default(), &mut hear);
    assert_eq!(Vec::from_iter(told.into_values()), review.remarks);
    let most = 4 * ReviewEffort::Quick.mean_nodes() * game.plies() as u64;
    assert!(review.nodes < most, "{}", review.nodes);
}

#[test]
fn a_move_that_the_search_chooses_is_marked_once_the_game_has_shown_that_it_loses() {
    let limits = Limits::default().depth(1);
    let mut blind_spots = 0;
    for seed in 0..40 {
        let game = careless_game(checkers("english", None), seed, 30);
        let review = Engine::new(1, 1).review(&game, limits, &Control::default(), &mut |_, _| {});
        for (ply, remark) in review.remarks.iter().enumerate() {
            let fall = remark.before.chances() - remark.after.chances();
            assert!(remark.fault.is_some() || fall < 0.09, "{seed}: {remark:?}");
            let mut before = game.clone();
            before.rewind(ply);
            let chosen = || crate::search(&before, limits.analysis()).best().clone();
            blind_spots += usize::from(remark.fault.is_some() && chosen() == remark.turn);
        }
    }
    assert!(blind_spots > 0);
}

#[test]
fn a_forced_capture_is_not_searched_and_does_not_count_for_accuracy() {
    let mut game = checkers("english", Some("W:WK29:BK25"));
    play(&mut game, "29x22");
    let review = review(&game);
    assert_eq!(
        (review.nodes, review.remarks[0].before),
        (0, Score::WinsIn(1))
    );
    assert_eq!(review.summary(Side::Second).accuracy(), None);
}

/// A review of quiet moves, in which the first mover's points are `points` from the start on.
fn with_scores(points: &[i32]) -> Review {
    let mut game = checkers("english", None);
    play(&mut game, "9-13 24-20 5-9 28-24 1-5 32-28");
    game.rewind(points.len() - 1);
    let mut review = review(&game);
    for (remark, pair) in review.remarks.iter_mut().zip(points.windows(2)) {
        let own = |points| Score::Points(points).seen_by(remark.turn.side, Side::First);
        (remark.before, remark.after) = (own(pair[0]), own(pair[1]));
        remark.better = vec![remark.turn.clone()];
        let loss = remark.loss();
        remark.fault = Fault::ALL.into_iter().rfind(|it| loss >= it.least_loss());
    }
    review
}

#[test]
fn the_game_turns_on_the_fault_that_was_never_made_good() {
    let turn = |points: &[i32]| with_scores(points).turning_point();
    assert_eq!(turn(&[0, -200, 0, -60, -60, -90, -90]), Some(2));
    assert_eq!(turn(&[200, 0, 0]), Some(0));
    assert_eq!(turn(&[0, -100, 0]), Some(1));
    assert_eq!(turn(&[0, -10, -10, -20]), None);
}

#[test]
fn accuracy_is_the_mean_of_the_moves_made_while_the_game_is_open() {
    let review = with_scores(&[0, -32, -32, -300, -300, -900, -900]);
    let accuracy = Side::BOTH.map(|side| review.summary(side).accuracy());
    assert_eq!(accuracy, [Some(24), Some(100)]);
}

#[test]
fn a_large_board_takes_fewer_nodes() {
    let game = careless_game(fission(48, 48), 1, 2);
    let review = quick(&mut Engine::default(), &game);
    assert!(
        review.remarks.len() == 2 && review.nodes < 30_000,
        "{review:?}"
    );
}
