//! Marks, drawings, paragraphs and the details of a game, as a record has them.

use crate::support::{english, moves, read, work};
use damson_core::Side;
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_play::{Ask, Browse, Controller, Detail, Edit, Ink, Note, Refusal, Shape, Step};
use damson_record::Sign;

fn note(controller: &mut Controller, note: Note) {
    let here = controller.view().shown.node();
    controller.apply(Edit::Note(here, note)).unwrap();
}

fn mark(controller: &mut Controller, typed: &str) {
    note(controller, Note::Mark(Sign::read(typed).unwrap()));
}

fn draw(controller: &mut Controller, ink: Ink, names: [&str; 2]) {
    let ends = names.map(|name| controller.view().profile().read_square(name).unwrap());
    note(controller, Note::Draw(Shape { ink, ends }));
}

fn signs(controller: &Controller) -> String {
    let view = controller.view();
    view.tree[view.shown.node()].notes.signs()
}

fn drawn(controller: &Controller) -> String {
    let (view, profile) = (controller.view(), controller.view().profile());
    let drawing = view.tree[view.shown.node()].commentary().drawing(profile);
    let sentences = drawing.sentences(|square| profile.write_square(square, profile.notation));
    Vec::from_iter(sentences.iter().map(ToString::to_string)).join(" ")
}

#[test]
fn a_move_has_one_mark_of_each_kind_with_its_strength_first() {
    let mut game = english("1. 11-15 $2 $15 $902 *");
    mark(&mut game, "+/-");
    mark(&mut game, "!?");
    assert_eq!(
        [moves(&game), signs(&game)],
        ["1. 11-15!? $902 $16 *", "!? ±"]
    );
    note(&mut game, Note::Unmark(None));
    assert_eq!(moves(&game), "1. 11-15 $902 *");
}

#[test]
fn a_review_never_overwrites_a_persons_mark() {
    for own in ["!", "?!", "??"] {
        let mut game = english("1. 9-13 24-20 2. 13-17 *");
        mark(&mut game, own);
        for _ in 0..2 {
            game.apply(Ask::REVIEW).unwrap();
            work(&mut game);
            game = read(&game.record().to_string(), &Checkers);
            assert_eq!(signs(&game), own);
        }
        let notes = &game.view().tree[game.view().game.node()].notes;
        assert!(notes.has_sign(Sign::read(own).unwrap()));
        note(&mut game, Note::Unmark(None));
        mark(&mut game, "+-");
        assert_eq!(signs(&game), "?? +−");
    }
}

#[test]
fn squares_are_written_in_two_digits_where_they_can_be_and_else_as_coordinates() {
    let mut game = read("1. 32-28 {[%clk 0:04:57]} *", &Checkers);
    draw(&mut game, Ink::Blue, ["1", "7"]);
    draw(&mut game, Ink::Red, ["19", "19"]);
    draw(&mut game, Ink::Yellow, ["a10", "7"]);
    draw(&mut game, Ink::Green, ["1", "7"]);
    let written = "1. 32-28 {[%clk 0:04:57]} {[%csl R19] [%cal Ya10c9,G0107]} *";
    assert_eq!(moves(&game), written);
    let mut russian = read("[GameType \"25\"] 1. c3-d4 *", &Checkers);
    draw(&mut russian, Ink::Green, ["f6", "e5"]);
    assert_eq!(moves(&russian), "1. c3-d4 {[%cal Gf6e5]} *");
}

#[test]
fn a_wide_board_has_columns_of_two_letters() {
    let tags = "[DamsonGame \"Fission\"][DamsonRules \"original\"][DamsonSize \"30x12\"]";
    let game = read(
        &format!("{tags} {{[%cal Rab10x2][%csl Bb12]}} *"),
        &Setups::default(),
    );
    assert_eq!(
        drawn(&game),
        "Arrows: ab10 to x2 in red. Circled: b12 in blue."
    );
}

#[test]
fn other_programs_drawings_are_read_and_what_is_not_understood_is_kept() {
    let comment = "50[% sure [%CAL g0914, Rc3d4,\nP0913,G914,G0977,Gé,é][%csl Y5,R] so";
    let mut game = english(&format!("1. 11-15 {{{comment}}} *"));
    let words = "Arrows: 9 to 14 in green and 11 to 15 in red. Circled: 5 in yellow.";
    assert_eq!(drawn(&game), words);
    draw(&mut game, Ink::Blue, ["9", "14"]);
    let kept = "{50[% sure so} {[%csl Y5,R] [%cal Rc3d4,P0913,G914,G0977,Gé,é,B0914]}";
    assert_eq!(moves(&game), format!("1. 11-15 {kept} *"));
}

#[test]
fn the_start_takes_a_drawing_and_a_diagram_but_no_mark() {
    let mut game = english("1. 11-15 *");
    game.apply(Browse::Step(Step::First)).unwrap();
    draw(&mut game, Ink::Green, ["11", "15"]);
    note(&mut game, Note::Diagram(true));
    note(&mut game, Note::Comment("One [%csl R19]}".to_owned()));
    let written = "{One [ %csl R19])} {[%cal G1115] [%diagram]} 1. 11-15 *";
    assert_eq!(moves(&game), written);
    let marking = Edit::Note(game.view().shown.node(), Note::Mark(Sign::ALL[0]));
    assert_eq!(game.apply(marking), Err(Refusal::NoMoveToMark));
}

#[test]
fn what_changes_nothing_is_no_change_to_undo() {
    let mut game = english("1. 11-15! *");
    mark(&mut game, "!");
    note(&mut game, Note::Erase(None));
    note(&mut game, Note::Diagram(false));
    assert!(!game.may_revert() && !game.is_changed());
}

fn dated(typed: &str) -> Option<String> {
    let mut game = english("1. 11-15 *");
    let edit = Edit::Details(vec![(Detail::Date, typed.to_owned())]);
    game.apply(edit).ok()?;
    game.record().tags.get("Date").map(str::to_owned)
}

#[test]
fn a_date_starts_with_its_year() {
    for (typed, written) in [
        (" 2024-2-29 ", "2024.02.29"),
        ("1970/04", "1970.04.??"),
        ("1947.??.??", "1947.??.??"),
        ("", "????.??.??"),
    ] {
        assert_eq!(dated(typed).unwrap(), written);
    }
    for wrong in "01/02/2024 01/02/03 2023-02-29 2024-13 2024.1.2.3 May -2024 +202".split(' ') {
        assert_eq!(dated(wrong), None, "{wrong}");
    }
}

#[test]
fn details_change_together_or_not_at_all() {
    let mut game = english("[Event \"Cup\"] 1. 11-15 *");
    let with_event = |event: &str| {
        let name = (Detail::Player(Side::First), "Ann \"the Ace\"]".to_owned());
        Edit::Details(vec![name, (Detail::Event, event.to_owned())])
    };
    assert!(game.apply(with_event(&"é".repeat(101))).is_err() && !game.may_revert());
    game.apply(with_event("")).unwrap();
    let text = game.record().to_string();
    assert!(text.contains(r#"[Black "Ann \"the Ace\"]"]"#) && text.contains(r#"[Event "?"]"#));
    game.apply(Edit::Revert).unwrap();
    let known = Detail::ALL.map(|it| it.of(game.view().header));
    assert_eq!(Vec::from_iter(known.into_iter().flatten()), ["Cup"]);
}
