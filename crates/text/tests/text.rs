//! Messages in English, in a translation and in the pseudo-language.

use damson_text::{Language, Languages, Message, Worded, message};

#[derive(Worded)]
#[worded("list")]
enum Pair {
    And {
        first: u64,
        last: String,
    },
    #[worded(transparent)]
    Lone(Message),
}

fn piece() -> Message {
    Message::entry("piece = king\n    .plural = kings", vec![])
}

fn taken(count: u32) -> Message {
    let source = "taken = { $count ->\n [one] one { $piece }\n *[other] { $count } { FORM($piece, \"plural\") }\n}";
    let variables = [("count", count.message()), ("piece", piece())];
    Message::entry(source, variables.map(|(name, it)| (name.into(), it)).into())
}

fn russian() -> Language {
    let source = r#"
piece = дамка
    .gender = feminine
    .few = дамки
    .many = дамок
taken = { $count ->
    [one] { FORM($piece, "gender") ->
        [feminine] взята
       *[other] взят
    } { $count } { $piece }
    [few] взяты { $count } { FORM($piece, "few") }
   *[many] взято { $count } { FORM($piece, "many") }
}"#;
    Language::translated("ru", source.to_owned())
}

#[test]
fn a_translation_has_its_own_plurals_genders_and_cases() {
    let said = [21, 3, 11].map(|count| russian().say(taken(count)));
    assert_eq!(said, ["взята 21 дамка", "взяты 3 дамки", "взято 11 дамок"]);
    assert_eq!([taken(1), taken(21)], ["one king", "21 kings"]);
}

#[test]
fn what_a_translation_lacks_is_in_english() {
    let choice = message!("list-or", first = piece(), last = "a1");
    assert_eq!(russian().say(choice), "дамка or a1");
}

#[test]
fn a_derived_message_has_its_fields_exactly() {
    let last = "{ $first } \u{e9}".to_owned();
    let pair = Pair::And {
        first: u64::MAX,
        last,
    };
    assert_eq!(pair.to_string(), "18446744073709551615 and { $first } é");
    assert_eq!(Pair::Lone(piece()).message(), piece());
}

#[test]
fn lists_and_sentences_read_well() {
    let lists = [0, 1, 2, 3].map(|length| Message::all_of(1..=length));
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
    assert_eq!(piece().sentence(), "King.");
    assert_eq!("d4 is taken".sentence(), "d4 is taken.");
}

#[test]
fn a_message_survives_an_io_error_and_a_worker() {
    assert_eq!(std::io::Error::other(taken(2)).message(), taken(2));
    let sent = serde_json::to_string(&taken(2)).unwrap();
    assert_eq!(serde_json::from_str::<Message>(&sent).unwrap(), taken(2));
}

#[test]
fn the_pseudo_language_is_longer_and_has_no_english_letter() {
    let english = "The quick brown fox jumps over a lazy dog";
    let entry = Message::entry("fox = The quick brown fox jumps over a lazy dog", vec![]);
    let said = Language::pseudo().say(entry);
    let inside = said.strip_prefix('⟦').unwrap().strip_suffix('⟧').unwrap();
    assert_eq!(inside.chars().count(), (english.len() * 14).div_ceil(10));
    assert!(!inside.contains(|it: char| it.is_ascii_alphabetic()));
    assert_eq!(Language::pseudo().say("Ann"), "Ann");
}

#[test]
fn only_its_own_tag_chooses_the_pseudo_language() {
    for header in [
        "",
        "en",
        "en-US,en;q=0.9",
        "en-GB",
        "xx, en-ZA",
        "*",
        "\u{0}",
    ] {
        assert_eq!(Languages::load().preferred(header).tag(), "en", "{header}");
    }
    assert_eq!(Languages::load().preferred("xx,en-XA;q=0.8").tag(), "en-XA");
    assert_eq!(Languages::load().named("xx"), None);
}

#[test]
fn the_page_gets_entries_as_data() {
    let english = "a = { $n ->\n [1] one\n *[other] { $n }{ \"\\u0020\" }\n}\n .title = Go";
    let variants = serde_json::json!([["1", ["one"]], ["other", [{"variable": "n"}, " "]]]);
    let expected = serde_json::json!({"language": "en", "brackets": ["", ""], "messages": {
        "a": [{"select": "n", "variants": variants, "default": 1}], "a.title": ["Go"]}});
    let export = Language::english().export(english);
    assert_eq!(serde_json::to_value(export).unwrap(), expected);
}

#[test]
fn words_from_outside_the_catalogue_are_translated_by_their_id() {
    let dutch = Language::translated("nl", "help-games = Toon je partijen".to_owned());
    assert_eq!(dutch.translate("help-games", "List"), "Toon je partijen");
    assert_eq!(dutch.translate("help-train", "Solve {x}"), "Solve {x}");
    let disguised = Language::pseudo().translate("help-games", "List");
    assert!(disguised.starts_with("⟦Ĺ") && disguised.ends_with('⟧'));
}

#[test]
fn the_weights_of_a_header_count() {
    let cases = [
        ("en;q=0.1, en-XA;q=0.9", "en-XA"),
        ("en-XA;q=0,en", "en"),
        ("en-XA;q=NaN", "en"),
        ("en-XA,en", "en-XA"),
    ];
    for (header, tag) in cases {
        assert_eq!(Languages::load().preferred(header).tag(), tag, "{header}");
    }
}
