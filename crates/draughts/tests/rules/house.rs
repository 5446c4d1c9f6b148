//! House rules: their names, their words, and the mixes that are refused.

use crate::{game, moves, rows};
use damson_core::{Draws, Family, Mix, Request};
use damson_draughts::{Checkers, Rules};

#[test]
fn a_mix_has_one_name_which_reads_back() {
    let table = "
        American WITH Flying-King                 | english with flying-kings
        english with forced-capture               | english
        with longest_captures                     | casual with forced-capture and longest-capture
        international without forced-capture      | international without forced-capture
        pool without flying-kings, backward-capture | pool without backward-capture and flying-kings
        czech without longest-capture with backward-capture | czech with backward-capture without longest-capture";
    for [typed, name] in rows(table) {
        let profile = game(typed, "start").profile().clone();
        assert_eq!(profile.rules, name);
        assert_eq!(game(name, "start").profile(), &profile);
        assert_eq!(Rules::of(&profile).unwrap().to_string(), name);
    }
}

#[test]
fn a_menu_finds_the_switches_of_a_mix_and_makes_it_again() {
    let name = "international without forced-capture and flying-kings";
    let set = &Checkers.about().rule_sets[2];
    let on = Mix::read(name).switched_on(set);
    assert_eq!(on, ["backward-capture"]);
    assert_eq!(
        game(&Mix::of(set, &on).to_string(), "start")
            .profile()
            .rules,
        name
    );
}

#[test]
fn a_mix_that_makes_no_sense_is_refused_with_the_reason() {
    let table = "
        english with flying-kings without flying-kings      | flying-kings cannot be both on and off
        english with longest-capture without forced-capture | longest-capture needs forced-capture
        english with huffing                                | no house rule called \"huffing\"; there are forced-capture,
        frisian without flying-kings                        | on the diagonals alone, and frisian is not
        turkish with backward-capture                       | on the diagonals alone, and turkish is not
        antidraughts without forced-capture                 | no game would end
        chess with flying-kings                             | no rules called \"chess\"";
    for [typed, reason] in rows(table) {
        let error = Checkers
            .open(&Request::new(Some(typed), None, None))
            .unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn each_switch_does_what_it_says() {
    let table = "
        casual with forced-capture        | B:W14,22:B9,K4 | g3xe5xg7
        english with longest-capture      | B:W14,22,16:B9,12 | 9x18x25
        english with backward-capture     | B:W10:B14      | 14x7
        casual with flying-kings          | B:W15,19:BK4   | a1-b2 a1-c3 a1xe5 a1xf6 a1xg7 a1xh8
        russian without flying-kings      | W:Wh6:Bg7,c5,e7 | h6xf8xd6xb4
        russian without backward-capture  | W:Wh6:Bg7,c5,d2 | h6xf8xb4xe1
        brazilian without forced-capture  | W:WKa1:Bc3,b4,h8 | a1-b2 a1xd4 a1xe5 a1xf6 a1xg7";
    for [rules, fen, expected] in rows(table) {
        assert_eq!(moves(&game(rules, fen)), expected, "{rules}");
    }
}

#[test]
fn the_rules_describe_the_mix_and_keep_the_draws_of_its_base() {
    let profile = game("english with flying-kings without forced-capture", "start")
        .profile()
        .clone();
    let text = damson_core::Message::joined(&profile.articles, " ").to_string();
    for words in [
        "House rules: nobody has to capture; kings go any distance. All else is as in english.",
        "A king flies",
        "is optional",
        "after 40 moves",
    ] {
        assert!(text.contains(words), "{text}");
    }
    assert_eq!((profile.draws, profile.caveat), (Draws::Automatic, None));
    assert_eq!(
        game("with forced-capture", "start").profile().draws,
        Draws::ByClaim
    );
}
