//! Which rules a game is read under.

use crate::support::{assert_fault, entries, entries_of, record};
use damson_core::Request;
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_record::{Entry, Reader};

/// Games that tell the rule sets apart.
struct Games;

impl Games {
    const ANY_ALGEBRAIC: &'static str = "1. c3-d4 f6-g5 *\n";
    /// White declines to capture backward, which only Czech rules allow.
    const CZECH: &'static str = "[FEN \"W:Wd4:Bc3,h8\"] 1. d4-e5 *\n";
    /// White takes one where it could take two, and takes it backward.
    const RUSSIAN: &'static str = "[FEN \"W:Wd4:Bc3,e5,g7\"] 1. d4xb2 *\n";
}

fn inferred(text: impl AsRef<[u8]>) -> Vec<String> {
    let rules = |entry: Entry| entry.inferred.filter(|_| entry.record.is_ok());
    let all = entries(text).into_iter().map(rules);
    all.map(Option::unwrap_or_default).collect()
}

fn under(rules: &str, text: &str) -> Entry {
    let reader = Reader::new(text.as_bytes(), &Checkers);
    let mut reader = reader.under(&Request::new(Some(rules), None, None));
    reader.next().unwrap().unwrap()
}

#[test]
fn a_tie_goes_to_the_first_rule_set_in_its_own_notation() {
    assert_eq!(inferred("1. 11-15 22-18"), ["english"]);
    assert_eq!(inferred("1. 32-28"), ["international"]);
    assert_eq!(inferred("1. 21-17 12-15"), ["italian"]);
    assert_eq!(inferred("1. 44-38"), ["canadian"]);
    assert_eq!(inferred(Games::ANY_ALGEBRAIC), ["brazilian"]);
}

#[test]
fn later_games_decide_an_earlier_one() {
    let file = |telling| [Games::ANY_ALGEBRAIC, telling].concat();
    assert_eq!(inferred(file(Games::CZECH)), ["czech"; 2]);
    assert_eq!(inferred(file(Games::RUSSIAN)), ["russian"; 2]);
}

#[test]
fn a_game_unlike_the_rest_is_read_with_a_warning() {
    let declines_late = "[FEN \"B:Wd4:Bb4,h8\"] 1... b4-c3 2. d4-e5 *\n";
    let found = entries([Games::RUSSIAN, Games::RUSSIAN, declines_late].concat());
    assert!(
        found[2].warnings[0]
            .cause
            .to_string()
            .contains("because in russian")
    );
}

#[test]
fn casual_is_never_inferred() {
    let declined = "1. 11-16 24-20 2. 8-11 22-18 3. 10-14 25-22 4. 14-17 29-25";
    assert_fault(declined, "move 4... 29-25");
    assert!(under("casual", declined).record.is_ok());
}

#[test]
fn a_faulty_position_does_not_pass_for_one_of_another_game() {
    let file = "[FEN \"W:W21:B1\"] * [FEN \"W:W21:B30\"] * [FEN \"W:W45:B1\"] *";
    assert_eq!(inferred(&file[..40]), ["english", ""]);
    assert_eq!(inferred(file), ["international"; 3]);
    assert_fault("[FEN \"W:W20:B49\"]", "crowning row");
}

#[test]
fn the_caller_overrides_inference_and_tags() {
    for text in [Games::ANY_ALGEBRAIC, "[GameType \"25\"] 1. c3-d4"] {
        let entry = under("czech", text);
        assert_eq!(entry.inferred, None);
        assert_eq!(entry.record.unwrap().start().profile().rules, "czech");
    }
}

#[test]
fn a_game_type_gives_the_rules_and_the_size() {
    let start = record("[GameType \"21,B,10,10,N1,0\"]").start().clone();
    assert_eq!(
        (&*start.profile().rules, start.profile().size.width),
        ("english", 10)
    );
    assert_fault("[GameType \"21\"] 1. 32-28", "move 1. 32-28");
}

#[test]
fn other_rules_are_named_and_never_replayed() {
    assert_fault("[GameType \"31\"] 1. 32-28", "does not play: Thai");
    assert_fault(
        "[GameType \"77\"] 1. 32-28",
        "does not play: GameType \"77\"",
    );
    assert_fault(
        "[GameType \"20\"][Variant \"Turkish\"] 1. 32-28",
        "Turkish does not go with international",
    );
    assert_fault("[GameType \"23,B,8,8,A1,1\"] 1. c3-d4", "form of pool");
    assert_fault("[GameType \"0\"] 1. e4 Nf6", "chess");
    assert!(
        under("international", "[GameType \"31\"] 1. 32-28")
            .record
            .is_err()
    );
}

#[test]
fn each_program_knows_the_others_records() {
    assert_fault(
        "[DamsonGame \"Fission\"]",
        "a game of Fission, not of Checkers",
    );
    let found = entries_of(&Setups::default(), "[GameType \"20\"] 1. 32-28");
    assert!(
        found[0].faults()[0]
            .cause
            .to_string()
            .contains("of Checkers, not of Fission")
    );
}
