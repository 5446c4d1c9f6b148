//! The rule sets that have one board, and house rules.

use crate::support::{assert_fault, entries, open, record};
use damson_core::{Outcome, Side};
use damson_draughts::Checkers;
use damson_record::{Heading, Record};

/// The tags of a game that the first mover has won, but for the version.
fn tags_written(rules: &str) -> String {
    let mut game = Record::new(open(rules));
    game.set_outcome(Some(&Outcome::new(Some(Side::First), "")));
    let text = game.to_string();
    assert_eq!(record(&text).to_string(), text);
    assert_eq!(record(&text).start().profile().rules, rules);
    assert_eq!(
        Heading::read(text.as_bytes(), &Checkers).unwrap().rules,
        rules
    );
    let is_wanted = |line: &&str| {
        ["Result", "GameType", "Variant", "FEN", "DamsonRules"]
            .iter()
            .any(|tag| line.contains(tag))
    };
    text.lines()
        .filter(is_wanted)
        .collect::<String>()
        .replace('"', "")
}

#[test]
fn each_is_written_as_other_programs_read_it() {
    let frysk = "[Result 2-0][GameType 97][Variant Frysk!][FEN W:W46,47,48,49,50:B1,2,3,4,5]";
    for (rules, tags) in [
        ("frisian", "[Result 2-0][GameType 40,W,10,10,N2,0]"),
        ("frysk", frysk),
        (
            "antidraughts",
            "[Result 2-0][GameType 98][Variant Antidraughts]",
        ),
        (
            "breakthrough",
            "[Result 2-0][GameType 96][Variant Breakthrough]",
        ),
        ("turkish", "[Result 1-0][GameType 30,W,8,8,A0,0]"),
    ] {
        assert_eq!(tags_written(rules), tags);
    }
}

#[test]
fn house_rules_are_kept_and_pass_for_no_official_game() {
    let mix = "english with flying-kings without forced-capture";
    assert_eq!(
        tags_written(mix),
        format!("[Result 1-0][DamsonRules {mix}]")
    );
    assert_fault(
        "[DamsonRules \"english with huffing\"]",
        "no house rule called",
    );
}

#[test]
fn each_is_read_as_other_programs_write_it() {
    let table = r#"frisian [GameType "40"]
        frisian [Variant "Frisian"]
        frysk [GameType "97"][FEN "W:W46-50:B1-5:H0:F1:+0+0"]
        frysk [GameType "40"][Variant "Frysk!"]
        antidraughts [GameType "20"][Variant "Antidraughts"]
        breakthrough [GameType "20"][Variant "Breakthrough"]
        breakthrough [GameType "96"]
        turkish [Variant "Turkish draughts"][FEN "W:Wa2,Kb2:Bh7"]"#;
    for (rules, tags) in table.lines().map(|row| row.trim().split_once(' ').unwrap()) {
        let [entry] = entries(tags).try_into().unwrap();
        assert_eq!(entry.warnings, []);
        assert_eq!(entry.record.unwrap().start().profile().rules, rules);
    }
}

fn inferred(text: &str) -> Vec<String> {
    let sound = entries(text)
        .into_iter()
        .map(|it| it.inferred.filter(|_| it.record.is_ok()));
    sound.map(Option::unwrap_or_default).collect()
}

#[test]
fn one_is_inferred_only_for_a_file_that_no_usual_rules_fit_as_well() {
    let frisian = "[FEN \"W:W38,50:B28,1\"] 1. 38x18 *\n";
    assert_eq!(inferred(frisian), ["frisian"]);
    assert_eq!(inferred("1. a3-a4 h6-h5 2. a4-b4 h5-g5"), ["turkish"]);
    assert_eq!(inferred("1. 46-41 1-7 2. 41-37 7-12"), ["frysk"]);
    assert_eq!(inferred("1. 32-28 17-21"), ["international"]);
    assert_eq!(inferred("1. 46-41"), [""]);
    let declines = "[FEN \"W:W38,50:B28,1\"] 1. 50-44 *\n";
    assert_eq!(
        inferred(&[declines, frisian].concat()),
        ["international", ""]
    );
}

#[test]
fn frisians_limit_holds_in_a_record_and_in_its_variations() {
    let game = "[GameType \"40\"][FEN \"W:W35,K46:BK1\"] 1. 46-41 1-6 2. 41-47 6-1 3. 47-41 1-6";
    assert_fault(format!("{game} 4. 41-46"), "three times running");
    assert_fault(
        format!("{game} (3... 1-7 4. 41-46) 4. 35-30"),
        "three times running",
    );
    let saved = Record::new(record(game).end().without_history()).to_string();
    assert_eq!(record(saved).start().legal_turns().len(), 1);
}

#[test]
fn a_variant_tag_does_not_undo_the_rules_that_a_record_was_given() {
    for (tag, rules) in [
        ("Frisian", "international"),
        ("English", "english with flying-kings"),
    ] {
        let text = format!("[Variant \"{tag}\"] *");
        let request = damson_core::Request::new(Some(rules), None, None);
        let mut reader = damson_record::Reader::new(text.as_bytes(), &Checkers).under(&request);
        let entry = reader.next().unwrap().unwrap();
        let [again] = entries(entry.record.unwrap().to_string())
            .try_into()
            .unwrap();
        assert_eq!(again.warnings, []);
        assert_eq!(again.record.unwrap().start().profile().rules, rules);
    }
}
