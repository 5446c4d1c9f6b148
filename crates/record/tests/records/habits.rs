//! What other programs write.

use crate::support::{assert_fault, entries, entries_of, moves_of, record, records, warned};
use damson_core::{Request, Side};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_record::{Heading, Reader, Record};

fn rules_of(record: &Record) -> &str {
    &record.start().profile().rules
}

fn ends(text: &str) -> Vec<String> {
    records(text)
        .iter()
        .map(|game| game.end().position_text())
        .collect()
}

#[test]
fn a_variant_names_the_rules_in_a_sites_own_words() {
    for (variant, rules) in [
        ("American/English", "english"),
        ("american checkers", "english"),
        ("American Pool", "pool"),
        ("Russian draughts", "russian"),
    ] {
        let [entry] = entries(format!("[Variant \"{variant}\"] 1. c3-d4"))
            .try_into()
            .unwrap();
        assert_eq!(
            (rules_of(entry.playable().unwrap()), &entry.inferred),
            (rules, &None)
        );
    }
    let lidraughts = record("[GameType \"99\"][Variant \"From Position\"] 1. 32-28");
    assert_eq!(rules_of(&lidraughts), "international");
}

#[test]
fn a_variant_that_we_lack_is_refused_by_name() {
    for name in ["Russian antidraughts", "Dameo", "Thai draughts", "Zorbo"] {
        assert_fault(format!("[Variant \"{name}\"] 1. 32-28"), name);
        assert_fault(
            format!("[GameType \"20\"][Variant \"{name}\"] 1. 32-28"),
            name,
        );
    }
    assert_fault("[GameType \"41\"] 1. 32-28", "Spantsiretti");
}

#[test]
fn an_unknown_variant_gives_way_to_rules_that_are_given_exactly() {
    let game = "[Variant \"Bristol\"] 1. 11-16";
    warned(
        &format!("[GameType \"21,B,8,8,N1,0\"]{game}"),
        "Bristol is unknown",
    );
    let english = Request::new(Some("english"), None, None);
    let entry = Reader::new(game.as_bytes(), &Checkers)
        .under(&english)
        .next();
    assert!(entry.unwrap().unwrap().record.is_ok());
}

#[test]
fn where_two_tags_name_different_rules_the_moves_decide_aloud() {
    let game = |tags| warned(&format!("{tags} 1. c3-d4 f6-g5"), "the tags name both");
    assert_eq!(
        rules_of(&game("[GameType \"27\"][Variant \"Pool\"]")),
        "pool"
    );
    assert_eq!(
        rules_of(&game("[GameType \"26\"][Variant \"Russian\"]")),
        "brazilian"
    );
}

#[test]
fn p1_moves_first_whatever_its_colour() {
    let text =
        "[P1 \"Ann\"][P2 \"Bo\"][P1Elo \"1500\"][Variant \"English\"][Result \"*\"] 1. 11-15";
    let game = record(text);
    let tags = ["Black", "White", "BlackElo", "P1"].map(|name| game.tags.get(name));
    assert_eq!(tags, [Some("Ann"), Some("Bo"), Some("1500"), None]);
    assert_eq!(
        Heading::read(text.as_bytes(), &Checkers).unwrap().tags,
        game.tags
    );
}

#[test]
fn algebraic_pool_has_white_first_and_stays_so() {
    // White takes one man where it could take two, which brazilian would not allow.
    let game =
        record("[White \"Ann\"][GameType \"23,W,8,8,A0,0\"][FEN \"W:Wd4:Bc3,e5,g7\"] 1. d4xb2");
    assert_eq!(
        (rules_of(&game), game.player(Side::First)),
        ("pool", Some("Ann"))
    );
    assert_eq!(game.start().profile().name(Side::First), "White");
    assert!(game.to_string().contains("[GameType \"23,W,8,8,A0,0\"]"));
    assert_eq!(moves_of(&game), "1. d4xb2 *");
    assert_eq!(record(game.to_string()), game);
}

#[test]
fn no_tags_make_fission_open_pool() {
    let text = "[DamsonGame \"Fission\"][GameType \"23,W\"] *";
    assert!(entries_of(&Setups::default(), text)[0].playable().is_none());
}

#[test]
fn the_first_move_settles_an_open_side_to_move() {
    assert_eq!(ends("[FEN \"?:W33:B2\"] 2-8"), ["W:W33:B8"]);
    assert_eq!(ends("[FEN \"?:W33:B2\"] 33-28"), ["B:W28:B2"]);
    assert_eq!(
        ends("[GameType \"21\"][FEN \"?:W22:B9\"] 22-18"),
        ["B:W18:B9"]
    );
}

#[test]
fn each_position_on_a_line_of_its_own_is_a_game() {
    let list = "Problems\nW:W33:B2\nB:W33, 34:BK2. {hard}\n\nW:W45:B1\n1. 45-40\n?:W:B7";
    assert_eq!(
        ends(list),
        ["W:W33:B2", "B:W33,34:BK2", "B:W40:B1", "W:W:B7"]
    );
    assert_eq!(ends("[Event \"a\"]\nW:W33:B2\n1. 33-28 *"), ["B:W28:B2"]);
    let grids = ["5R/2RB2/2BR2/B5 b", "4/R1B1/1BR1/4 r"];
    let read = entries_of(&Setups::default(), grids.join("\n"));
    let read = read
        .into_iter()
        .map(|entry| entry.record.unwrap().end().position_text());
    assert_eq!(Vec::from_iter(read), grids);
}

#[test]
fn a_setup_before_the_first_move_is_the_start() {
    let [entry] = entries("/FEN \"W:W31-50:B1-20\"/\n/FEN \"B:W33:B2\"/ 7... 2-8")
        .try_into()
        .unwrap();
    assert!(entry.warnings.is_empty());
    assert_eq!(entry.record.unwrap(), record("[FEN \"B:W33:B2\"] 7... 2-8"));
}

#[test]
fn a_later_setup_turns_the_moves_before_it_into_a_comment() {
    let game = warned(
        "[FEN \"W:W33:B2\"] {a} 1. 33-28 /FEN \"W::\"/ 2. 28-22",
        "starts again",
    );
    assert_eq!(moves_of(&game), "{a} {From W:W33:B2: 1. 33-28} 2. 28-22 *");
    assert_eq!(game.end().position_text(), "B:W22:B2");
    assert_fault("1. 32-22 /FEN \"W:W33:B2\"/ 33-28", "move 1. 32-22");
}

#[test]
fn a_variation_with_a_setup_is_kept_as_text() {
    let game = warned(
        "1. 32-28 (/FEN \"W:W45:B1\"/ 1. 45-40) 19-23",
        "only as a comment",
    );
    assert_eq!(
        moves_of(&game),
        "1. 32-28 {(FEN W:W45:B1 1. 45-40)} 19-23 *"
    );
}
