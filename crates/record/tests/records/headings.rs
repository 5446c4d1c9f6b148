//! A heading says what the whole record would.

use crate::support::entries_of;
use damson_core::{Family, Outcome, Request, Side, Size};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_record::{Heading, Record};

#[track_caller]
fn assert_agrees(text: &str, family: &dyn Family) {
    let heading = Heading::read(text.as_bytes(), family).unwrap();
    let record = entries_of(family, text).remove(0).record.unwrap();
    let profile = record.start().profile();
    assert_eq!(
        (&heading.rules, heading.size),
        (&profile.rules, profile.size)
    );
    let players = heading.players.each_ref().map(Option::as_deref);
    assert_eq!(players, Side::BOTH.map(|side| record.player(side)));
    assert_eq!(
        heading.winner,
        record.outcome().map(|outcome| outcome.winner)
    );
    assert_eq!(heading.tags, record.tags);
}

#[test]
fn of_our_own_games_under_every_rule_set() {
    for family in [&Checkers as &dyn Family, &Setups::default()] {
        for set in family.about().rule_sets {
            let size = (!set.has_one_size).then_some(Size::new(10, 10));
            let request = Request::new(Some(&set.name), size, None);
            let mut record = Record::new(family.open(&request).unwrap());
            record.set_player(Side::First, "Zoë");
            record.complete_roster();
            assert_agrees(&record.to_string(), family);
            record.set_outcome(Some(&Outcome::new(Some(Side::Second), "Time forfeit")));
            assert_agrees(&record.to_string(), family);
        }
    }
}

#[test]
fn of_games_whose_tags_leave_things_out() {
    assert_agrees("Title\n[Black \"Ann\"] 1. 11-15 1/2-1/2", &Checkers);
    assert_agrees("[GameType \"20\"] 1. 32-28 0-2", &Checkers);
    let sizeless =
        "[DamsonRules \"standard\"][DamsonPosition \"5R/2RB2/2BR2/B5 b\"][Result \"*\"] *";
    let usual = &Setups::default().about().rule_sets[0].name;
    assert_agrees(&sizeless.replace("standard", usual), &Setups::default());
}

#[test]
fn the_moves_of_a_tagged_game_are_not_read() {
    let heading = Heading::read(b"[GameType \"21\"][Result \"1-0\"] 1. 1-32", &Checkers);
    assert_eq!(heading.unwrap().winner, Some(Some(Side::First)));
}

#[test]
fn what_is_no_game_of_the_family_has_none() {
    for text in [
        "",
        "shopping list",
        "\0\0",
        include_str!("../data/fission-1.pdn"),
    ] {
        assert_eq!(Heading::read(text.as_bytes(), &Checkers), None);
    }
}
