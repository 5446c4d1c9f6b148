//! Each kind of untidiness reads the same as a clean file.

use crate::support::{entries, record, records};
use damson_core::Side;

/// A clean game, and ways to spoil it.
struct Clean;

impl Clean {
    const TAGS: &'static str = "[White \"Zoë\"]\n[Black \"Ann\"]\n[Result \"1-1\"]\n\n";
    const MOVES: &'static str = "1. 32-28 19-23 2. 28x19 14x23 3. 33-28 23x32 4. 37x28 10-14 \
                                 5. 38-33 5-10 *\n";

    fn text() -> String {
        [Self::TAGS, Self::MOVES].concat()
    }

    #[track_caller]
    fn same_as(untidy: impl AsRef<[u8]>) {
        assert_eq!(record(untidy), record(Self::text()));
    }

    #[track_caller]
    fn same_with(clean: &str, untidy: &str) {
        assert!(Self::text().contains(clean));
        Self::same_as(Self::text().replace(clean, untidy));
    }
}

#[track_caller]
fn assert_same(untidy: &str, clean: &str) {
    assert_eq!(records(untidy), records(clean));
}

#[test]
fn separators_that_lie_or_differ() {
    Clean::same_with("28x19", "28-19");
    for plain in [
        "32x28",
        "32:28",
        "32X28",
        "32\u{2013}28",
        "32 - 28",
        "32-\n28",
    ] {
        Clean::same_with("32-28", plain);
    }
    assert_same("1. c3d4 B6C5 2. d4:b6", "1. c3-d4 b6-c5 2. d4xb6");
}

#[test]
fn padded_squares() {
    Clean::same_with("5-10", "05-10");
    Clean::same_with("5-10", " 5- 10");
    assert_same(
        "1. 32-28 18-22 2. 37-32 12-18 3. 41-37 7-12 4. 46-41 1- 7",
        "32-28 18-22 37-32 12-18 41-37 7-12 46-41 1-7",
    );
}

#[test]
fn move_numbers_of_any_kind_or_none() {
    Clean::same_with(". ", ".");
    Clean::same_with(". ", " ");
    Clean::same_with("1. 32-28 19-23", "01. 32-28 1... 19-23");
    Clean::same_with("32-28 19-23", "32-28 ...\n1. ... 19-23");
    let bare = Clean::text();
    let bare = (1..=5).fold(bare, |text, number| {
        text.replace(&format!("{number}. "), "")
    });
    Clean::same_as(bare);
}

#[test]
fn a_game_that_the_second_player_starts() {
    let fen = "[FEN \"B:W8,45:B7,15\"]\n";
    let record = record(format!("{fen}31. ... 7-12 32. 8x17"));
    assert!(record.to_string().ends_with("31... 7-12 32. 8x17 *\n"));
}

#[test]
fn loose_and_glued_words_become_comments() {
    assert_same(
        "1. 32-28best 19-23 Black resigns",
        "1. 32-28 {best} 19-23 {Black resigns}",
    );
    assert_same("1. 32-28 then19-23 (even)", "1. 32-28 {then} 19-23 {even}");
    assert_same("1. c3-d4solid f6-g5", "1. c3-d4 {solid} f6-g5");
    assert_same("1. 32-28 % why not\n19-23", "1. 32-28 {why not} 19-23");
}

#[test]
fn a_star_on_a_move_marks_it_as_forced() {
    assert_same(
        "1. 32-28 19-23*\n2. 28x19* 14x23*",
        "1. 32-28 19-23 $7 2. 28x19 $7 14x23 *",
    );
}

#[test]
fn hops_as_moves_and_partial_paths() {
    let fen = "[GameType \"21\"][FEN \"B:W6,15,24,29:B1\"]";
    for moves in [
        "1x10 10x19 19x28",
        "1. 1-10 10-19 2. 19-28",
        "1x19x28",
        "1x28",
    ] {
        assert_same(
            &format!("{fen} {moves} 29-25"),
            &format!("{fen} 1x10x19x28 29-25"),
        );
    }
}

#[test]
fn a_short_capture_is_the_one_under_which_the_rest_replays() {
    let first = |reply| {
        let record = record(format!("[FEN \"W:WK4:B13,20,32,37\"] 1. 4x15 {reply}"));
        record.move_text(&record.line.plies[0])
    };
    assert_eq!(first("37-41"), "4x27x38x15");
    assert_eq!(first("32-38"), "4x31x42x15");
}

#[test]
fn an_exact_path_wins_unless_the_rest_rules_it_out() {
    let game = "[GameType \"25\"][FEN \"W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8\"] 1. f8:b4";
    let squares = |text: &str| record(text).line.plies[0].path.squares().len();
    assert_eq!(squares(game), 2);
    assert_eq!(squares(&format!("{game} h8-g7")), 5);
}

#[test]
fn results_in_every_form() {
    let moves = Clean::MOVES.replace('*', "");
    let players = Clean::TAGS.replace("[Result \"1-1\"]", "");
    for draw in ["1-1", "1/2-1/2", "½-½", "1/2", "1 - 1", "1:1", "1-1 *"] {
        Clean::same_as(format!("{players}{moves}{draw}"));
    }
    Clean::same_as(format!("{}{moves}", Clean::TAGS));
    assert_same("32-28 1-0", "32-28 2-0");
    assert_eq!(record("32-28").outcome(), None);
}

#[test]
fn a_result_that_looks_like_a_move() {
    let record = record("[Result \"4-6\"] 1. 32-28 19-23 4-6");
    assert_eq!(
        (record.line.plies.len(), record.tags.get("Result")),
        (2, Some("4-6"))
    );
}

#[test]
fn the_first_number_of_a_result_is_the_first_movers() {
    let record = record("[Black \"Ann\"] 1. 11-15 1-0");
    let outcome = record.outcome().unwrap();
    assert_eq!(record.start().profile().verdict(&outcome), "Red wins");
    assert_eq!(record.player(Side::First), Some("Ann"));
}

#[test]
fn results_that_disagree_get_a_warning() {
    let entry = entries("[Result \"0-2\"]\n1. 32-28 2-0").remove(0);
    assert!(
        entry.warnings[0]
            .cause
            .to_string()
            .contains("as 0-2 and as 2-0")
    );
    assert_eq!(entry.tags().get("Result"), Some("0-2"));
}

#[test]
fn a_numeric_fen_with_algebraic_moves() {
    assert_same("[FEN \"W:W21-32:B1-12.\"] 1. c3-d4 f6-g5", "1. c3-d4 f6-g5");
}

#[test]
fn an_empty_fen() {
    for fen in ["", " ", "?", "W::."] {
        Clean::same_as(format!("[SetUp \"1\"][FEN \"{fen}\"]{}", Clean::text()));
    }
    assert_eq!(record("[FEN \"B::.\"]").end().position_text(), "B:W:B");
}

#[test]
fn records_with_no_moves() {
    let clean = "[Event \"a\"][FEN \"W:W21:B1\"] * [Event \"b\"][FEN \"W:W22:B1\"] *";
    assert_same(&clean.replace(" * ", "\n"), clean);
    assert_same(
        "[Event \"a\"]\n\n[Event \"b\"]",
        "[Event \"a\"] * [Event \"b\"] *",
    );
    assert_same("[Event \"a\"] 1. - - 2. - - 1-0", "[Event \"a\"] 1-0");
}

#[test]
fn repeated_translated_and_sloppy_tags() {
    Clean::same_with("[Black", "[White \"Zoë\"]\n[Black");
    Clean::same_with("[White", "[Bianco");
    Clean::same_with("[Result", "[uitslag");
    for tag in [
        "[ black  \"Ann\" ]",
        "[Black Ann]",
        "[Black “Ann”]",
        "[Black \"Ann]",
        "[Black \"Ann\"",
    ] {
        Clean::same_with("[Black \"Ann\"]", tag);
    }
    let twice = record("[Site \"a\"]\n[Site \"b\"]\n32-28").to_string();
    assert!(twice.starts_with("[Site \"a\"]\n[Site \"b\"]\n"));
}

#[test]
fn quotes_in_a_tag_escaped_or_not() {
    let site = |tag: &str| {
        record(format!("{tag}\n32-28"))
            .tags
            .get("Site")
            .unwrap()
            .to_owned()
    };
    assert_eq!(site(r#"[Site "\"64\", [1974\"] a"]"#), r#""64", [1974"] a"#);
    assert_eq!(site(r#"[Site "the "64" club"]"#), r#"the "64" club"#);
    assert_eq!(site(r#"[Site "C:\games\"]"#), r"C:\games\");
}

#[test]
fn nested_and_unbalanced_braces() {
    assert_same("32-28 { a { b } c } 19-23", "32-28 {a ( b ) c} 19-23");
    assert_same("32-28 { a { b } 19-23 {c}", "32-28 {a ( b} 19-23 {c}");
}

#[test]
fn line_endings_and_byte_order_marks() {
    Clean::same_with("\n", "\r\n");
    Clean::same_with("\n", "\r");
    Clean::same_with(" *\n", "");
    Clean::same_as(format!("\u{feff}{}\u{1a}", Clean::text()));
}

#[test]
fn old_and_wide_encodings() {
    let text = Clean::text();
    Clean::same_as(Vec::from_iter(text.chars().map(|sign| sign as u8)));
    for mark in ["", "\u{feff}"] {
        let units = Vec::from_iter(format!("{mark}{text}").encode_utf16());
        Clean::same_as(Vec::from_iter(
            units.iter().flat_map(|unit| unit.to_le_bytes()),
        ));
        Clean::same_as(Vec::from_iter(
            units.iter().flat_map(|unit| unit.to_be_bytes()),
        ));
    }
    let cyrillic = encoding_rs::WINDOWS_1251
        .encode("[White \"Иванов\"] 32-28")
        .0;
    assert_eq!(record(cyrillic).tags.get("White"), Some("Иванов"));
}

#[test]
fn characters_and_line_ends_that_straddle_two_reads() {
    let game = "[White \"ë\"]\r\n32-28 *\r\n[White \"b\"] 32-28";
    for padding in (1 << 16) - 16..1 << 16 {
        let found = entries(" ".repeat(padding) + game);
        assert_eq!(
            (found[0].tags().get("White"), found[1].line),
            (Some("ë"), 3)
        );
    }
}

#[test]
fn titles_above_and_between_games() {
    let titles = [
        "Club games",
        "10x10 games, 2007-2008",
        "1. Runde",
        "% 1. 32-28 19-23",
        "*** (c) 1999 ***",
        "[Collection]",
        "Round 1-3 and 5-7",
        "\"Best\" {of}",
    ];
    for title in titles {
        let game = Clean::text();
        assert_same(
            &format!("{title}\n{game}\n{title}\n{game}"),
            &game.repeat(2),
        );
    }
}

#[test]
fn games_that_run_together() {
    let clean = Clean::text().repeat(2);
    assert_same(&clean.replace('\n', " "), &clean);
    assert_same(&clean.replace('*', ""), &clean);
    let untagged = Clean::MOVES.repeat(2);
    assert_same(&untagged.replace('*', ""), &untagged);
}

#[test]
fn comments_after_the_result_stay_with_their_game() {
    assert_same(
        "32-28 2-0 {a}\n\n{b} 33-28 *\n\n{c}",
        "32-28 {a} 2-0\n\n{b} 33-28 {c} *",
    );
}
