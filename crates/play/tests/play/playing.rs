//! Moves, undo, draws and rematches.

use crate::support::{english, moves, play, read, start, work};
use damson_core::Side::{First, Second};
use damson_draughts::Checkers;
use damson_play::{Controller, Play, Refusal, Rematch, Seating};

fn against_white(position: &str) -> Controller {
    let mut record = start("casual", Some(position));
    let (computer, level) = ([false, true], "9".parse().unwrap());
    Seating {
        computer,
        level,
        engine: None,
        wants_coach: false,
    }
    .sign(&mut record);
    Controller::new(record)
}

#[test]
fn undo_after_the_computers_claim_gives_the_person_the_move() {
    let text = "[DamsonGame \"Checkers\"] [DamsonRules \"casual\"] [DamsonSize \"8x8\"] \
                [Computer \"White\"] [FEN \"W:WKh8:BKa1,Kc1\"] \
                1... h8-g7 2. a1-b2 g7-h8 3. b2-a1 h8-g7 4. a1-b2 g7-h8 *";
    let mut controller = read(text, &Checkers);
    play(&mut controller, "b2-a1");
    work(&mut controller);
    let saved = controller.record().to_string();
    assert!(saved.contains("three times"));
    for mut controller in [read(&saved, &Checkers), controller] {
        controller.apply(Play::Undo).unwrap();
        work(&mut controller);
        assert!(controller.view().lock.is_none() && moves(&controller).ends_with("g7-h8 *"));
    }
}

#[test]
fn undo_after_a_resignation_takes_back_no_move() {
    let mut controller = english("1. 11-15 *");
    controller.apply(Play::Resign(Some(First))).unwrap();
    assert_eq!(controller.view().outcome.unwrap().winner, Some(Second));
    controller.apply(Play::Undo).unwrap();
    assert!(controller.view().outcome.is_none() && moves(&controller) == "1. 11-15 *");
}

#[test]
fn an_offer_outlasts_the_offerers_move_and_not_the_answer() {
    let mut controller = english("*");
    controller.apply(Play::Draw(None)).unwrap();
    play(&mut controller, "11-15");
    assert_eq!(controller.view().offer, Some(First));
    play(&mut controller, "23-19");
    assert_eq!(controller.apply(Play::Accept), Err(Refusal::NoOffer));
    controller.apply(Play::Draw(Some(Second))).unwrap();
    controller.apply(Play::Draw(Some(First))).unwrap();
    assert_eq!(controller.view().outcome.unwrap().winner, None);
}

#[test]
fn a_problems_result_does_not_end_it() {
    let controller = english("[FEN \"W:W18,K30:B14\"] [Result \"1-0\"] *");
    assert!(controller.view().outcome.is_none() && controller.view().lock.is_none());
    assert!(controller.record().to_string().contains("1-0"));
}

#[test]
fn the_computers_first_move_is_not_the_users_work() {
    let mut controller = against_white("W:W21-32:B1-12");
    work(&mut controller);
    assert!(!controller.is_changed() && controller.view().game.turns().len() == 1);
    play(&mut controller, "a3-b4");
    assert!(controller.is_changed());
}

#[test]
fn a_rematch_carries_each_players_score_to_their_new_colour() {
    let mut first = against_white("B:Wd4:Bc3");
    assert_eq!(
        first.rematch(Rematch::Swap).unwrap_err(),
        Refusal::GameNotOver
    );
    play(&mut first, "c3xe5");
    let second = Controller::start(first.rematch(Rematch::Swap).unwrap());
    assert_eq!(second.view().seating.challenger(), Some(Second));
    assert_eq!(second.score().unwrap().wins, [0, 1]);
    let mut hardest = Controller::start(first.rematch(Rematch::Harder).unwrap());
    play(&mut hardest, "c3xe5");
    assert_eq!(hardest.score().unwrap().wins, [2, 0]);
    assert!(matches!(
        hardest.rematch(Rematch::Harder),
        Err(Refusal::LastLevel(_))
    ));
}

#[test]
fn a_level_that_is_set_after_the_end_is_for_the_next_game() {
    let mut controller = against_white("B:Wd4:Bc3");
    play(&mut controller, "c3xe5");
    let (record, level) = (controller.record(), "2".parse().unwrap());
    controller.apply(Play::Level(level)).unwrap();
    assert_eq!(controller.record(), record);
    assert_eq!(controller.again().seating.level, level);
}
