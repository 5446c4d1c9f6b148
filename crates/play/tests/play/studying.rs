//! Variations, notes and reviews.

use crate::support::{english, moves, outline, play, read, start, work};
use damson_draughts::Checkers;
use damson_play::{Ask, Browse, Controller, Edit, Seating, Step};

#[test]
fn moves_tried_before_the_first_are_not_played() {
    let mut controller = english("*").analysed(false);
    play(&mut controller, "11-15 22-18");
    assert_eq!(moves(&controller), "(1. 11-15 22-18) *");
    let again = read(&controller.record().to_string(), &Checkers);
    assert!(again.view().game.turns().is_empty());
    assert_eq!(outline(&again), outline(&controller));
}

#[test]
fn a_whole_variation_becomes_the_main_line_and_the_result_stays() {
    let mut controller =
        english("[Result \"1-0\"] 1. 11-15 (1. 9-13 22-18) 23-19 *").analysed(true);
    play(&mut controller, "9-13");
    controller.apply(Edit::MainLine).unwrap();
    assert_eq!(moves(&controller), "1. 9-13 (1. 11-15 23-19) 22-18 *");
    let view = controller.view();
    assert!(view.is_analysing && view.shown.turns().len() == 1 && view.outcome.is_some());
    let fork = Controller::start(controller.fork(Seating::default()));
    assert!(fork.view().outcome.is_none() && moves(&fork) == "1. 9-13 *");
}

#[test]
fn a_comment_stays_text_and_keeps_the_moves_commands() {
    let mut controller = english("1. 11-15 $14 $1 {old [%clk 0:04:57]} *");
    let notes = |it: &Controller| it.view().tree[it.view().game.node()].notes.clone();
    assert_eq!(
        [notes(&controller).comment(), notes(&controller).signs()],
        ["old", "! +="]
    );
    let text = "a} [%review +1 -1 blunder]\n\u{1b}".to_owned();
    controller.apply(Edit::Comment(text)).unwrap();
    let again = read(&controller.record().to_string(), &Checkers);
    assert_eq!(
        notes(&again).comment(),
        "a) [ %review +1 -1 blunder]\n\n\\u(1b)"
    );
    assert!(notes(&again).verdict().is_none() && moves(&again).contains("[%clk 0:04:57]"));
}

#[test]
fn a_review_is_found_in_comments_that_another_program_has_joined() {
    let mut controller = english("1. 9-13 24-20 2. 13-17 {mine} 22x13 {last} *");
    controller.apply(Ask::Review).unwrap();
    work(&mut controller);
    let joined = english(&moves(&controller).replace("} {", " "));
    assert!(moves(&controller).contains("13-17?? {mine} {Blunder"));
    assert_eq!(outline(&joined), outline(&controller));
}

#[test]
fn branches_at_every_move_are_written_within_the_readers_limit() {
    let mut controller = Controller::new(start("casual", Some("B:WKg7:BKb2"))).analysed(false);
    let side_lines = ["b2-c1", "g7-f8", "", ""].into_iter().cycle();
    for (side_line, onward) in side_lines.zip(["b2-a1", "g7-h8", "a1-b2", "h8-g7"].repeat(1000)) {
        if !side_line.is_empty() {
            play(&mut controller, side_line);
            controller.apply(Browse::Step(Step::Back)).unwrap();
        }
        play(&mut controller, onward);
    }
    let text = controller.record().to_string();
    assert!(text.len() < 200_000, "{}", text.len());
    assert!(outline(&read(&text, &Checkers)) == outline(&controller));
}

#[test]
fn a_review_keeps_notes_that_come_close_to_its_own() {
    let notes = "{Review of my game: not my best, I was tired} \
                 {Mistake: the score goes from +1 to worse}";
    let mut controller = english(&format!("1. 11-15? {notes} *"));
    controller.apply(Ask::Review).unwrap();
    work(&mut controller);
    assert!(moves(&controller).contains(&format!("11-15? {notes}")));
}

#[test]
fn a_main_line_that_ends_on_the_board_has_the_boards_result() {
    let record = "[FEN \"B:WK23:BK14\"] [Result \"1-0\"] 1. 14-9 (1. 14-18 23x14) *";
    let mut controller = english(record).analysed(true);
    play(&mut controller, "14-18");
    controller.apply(Edit::MainLine).unwrap();
    assert_eq!(controller.record().tags.get("Result"), Some("0-1"));
}
