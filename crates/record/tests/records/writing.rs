//! What is written, and how notes follow a game.

use crate::support::{entries_of, moves_of, open, record, turns};
use damson_core::{Family, Outcome, Request, Side};
use damson_fission::Setups;
use damson_record::Record;

#[test]
fn a_game_of_ours_is_pdn_with_its_type_and_result() {
    let start = open("international");
    let resigned = Outcome::new(Some(Side::Second), "White resigns");
    let record =
        Record::new(start.clone()).with_play(&turns(&start, "32-28 19-23 28x19"), Some(&resigned));
    let expected = "[Result \"0-2\"]\n[Termination \"White resigns\"]\n[Damson \"1\"]\n\
                    [GameType \"20,W,10,10,N2,0\"]\n\n1. 32-28 19-23 2. 28x19 *\n";
    assert_eq!(record.to_string(), expected);
    assert_eq!(self::record(expected).outcome(), Some(resigned));
}

#[test]
fn version_1_samples_read_and_write_unchanged() {
    let casual = include_str!("../data/casual-1.pdn");
    assert_eq!(record(casual).to_string(), casual);
    assert_eq!(record(casual).end().position_text(), "B:W24,25:B19");
    let fission = include_str!("../data/fission-1.pdn");
    let record = entries_of(&Setups::default(), fission)
        .remove(0)
        .record
        .unwrap();
    assert_eq!(record.to_string(), fission);
    assert_eq!(record.end().position_text(), "5R/2RB2/2BR2/B5 b");
    assert_eq!(record.player(Side::First), Some("Ann"));
}

#[test]
fn a_capture_is_written_in_full_only_if_it_is_ambiguous() {
    let written = |fen: &str, moves| moves_of(&record(format!("[FEN \"{fen}\"] {moves}")));
    assert_eq!(written("W:W13,50:B7,8", "13x2x11"), "1. 13x11 *");
    assert_eq!(written("W:WK4:B13,20,32,37", "4x38x15"), "1. 4x27x38x15 *");
    let russian = record("[GameType \"25\"][FEN \"W:Wh6:Bg7,c5,d2\"] h6xf8xb4xe1");
    assert_eq!(moves_of(&russian), "1. h6xe1 *");
}

#[test]
fn notes_keep_their_places() {
    let text = "{a} 1. 32-28!? $14 {b} {c} ({d} 1. 33-28(?) (1. 34-30) 1... 18-23) {e} \
                (1. 31-27) 19-23 *";
    assert_eq!(moves_of(&record(text)), text);
}

#[test]
fn text_cannot_break_out_of_a_tag_or_a_comment() {
    let mut edited = record("32-28");
    edited.tags.set("x\"] [y", "a\"]\n[FEN \"W:W1:B2\\");
    edited.tags.set("gametype", "21");
    edited.line.plies[0]
        .comments
        .push("} 19-23 {\n[Event \"b\"]".to_owned());
    let back = record(edited.to_string());
    assert_eq!(back.tags.get("Xy"), Some("a\"] [FEN \"W:W1:B2\\"));
    assert_eq!(moves_of(&back), "1. 32-28 {) 19-23 ( [Event \"b\"]} *");
}

#[test]
fn playing_on_keeps_the_notes_that_still_apply() {
    let base = record("[Site \"x\"][PlyCount \"2\"] {a} 32-28 {b} 19-23! (18-23) 2-0");
    let after = |moves| base.with_play(&turns(base.start(), moves), None);
    let longer = after("32-28 19-23 28x19");
    assert_eq!(
        moves_of(&longer),
        "{a} 1. 32-28 {b} 19-23! (1... 18-23) 2. 28x19 *"
    );
    let tags = ["Site", "PlyCount", "Result"].map(|name| longer.tags.get(name).unwrap());
    assert_eq!(tags, ["x", "3", "*"]);
    assert_eq!(
        moves_of(&after("32-28")),
        "{a} 1. 32-28 {b} (1. 32-28 19-23! (1... 18-23)) *"
    );
    let other = "{a} 1. 32-28 {b} 17-21 (1... 18-23) (1... 19-23!) *";
    assert_eq!(moves_of(&after("32-28 17-21")), other);
}

#[test]
fn a_record_may_play_on_past_an_automatic_draw() {
    let moves = "1-6 32-27 6-1 27-32 ".repeat(30);
    let record = record(format!("[GameType \"21\"][FEN \"B:WK32:BK1\"] {moves}"));
    assert_eq!(record.end().plies(), 120);
}

#[test]
fn after_a_fen_the_numbers_still_go_to_the_first_mover() {
    for number in [21, 23] {
        let written = |game| moves_of(&record(format!("[GameType \"{number}\"]{game}")));
        assert_eq!(
            written("[FEN \"B:W22:B11\"] 11-16 22-18"),
            "1. 11-16 22-18 *"
        );
        assert_eq!(
            written("[FEN \"W:W22:B11\"] 22-18 11-16"),
            "1... 22-18 2. 11-16 *"
        );
    }
}

#[test]
fn what_the_first_release_wrote_still_reads() {
    let english = "[Result \"*\"]\n[Тренер \"x\"]\n[Damson \"1\"]\n[GameType \"21,B,8,8,N1,0\"]\n\
                   [FEN \"B:W22,30:B5,9\"]\n\n1... 9-13 2. 22-17 (2. 22-18 13-17) 13x22 *\n";
    let read = record(english);
    assert_eq!(
        moves_of(&read),
        "1. 9-13 22-17 (1... 22-18 2. 13-17) 2. 13x22 *"
    );
    assert_eq!(read.tags.get("Тренер"), Some("x"));
    let russian = record("[GameType \"25,W,8,8,A0,0\"]\n\n1. c3-d4 f6-e5 2. d4:f6 g7:e5 *\n");
    assert_eq!(moves_of(&russian), "1. c3-d4 f6-e5 2. d4xf6 g7xe5 *");
}

#[test]
fn a_king_that_goes_straight_on_is_written_just_behind_its_victim() {
    let written = |moves| moves_of(&record(format!("[FEN \"W:WK47:B14,19,29,31,42\"] {moves}")));
    assert_eq!(written("47x33x24x13x36"), "1. 47x38x24x13x36 *");
    assert_eq!(written("47x33x20x9x36"), "1. 47x38x20x9x36 *");
    let alone = record("[FEN \"W:WK47:B29,42\"] 47x33x20");
    assert_eq!(moves_of(&alone), "1. 47x20 *");
}

#[test]
fn a_fen_names_its_squares_as_the_moves_do() {
    let written =
        |number| record(format!("[GameType \"{number}\"][FEN \"B:W21,K4:B12\"]")).to_string();
    assert!(written(25).contains("[FEN \"B:WKh8,a3:Bh6\"]"));
    assert!(written(21).contains("[FEN \"B:WK4,21:B12\"]"));
}

#[test]
fn tag_names_are_ascii() {
    let mut game = record("[Städte \"a\"][Тренер \"b\"][٣x \"c\"] 32-28");
    game.tags.set("élo", "1");
    let names = Vec::from_iter(game.tags.iter().map(|(name, _)| name));
    assert_eq!(names, ["Stadte", "Trener", "X", "Result", "Elo"]);
}

#[test]
fn lines_may_be_tried_before_any_move_is_played() {
    let text = "{a} (1. 11-15! 22-18 (1... 23-19 {b})) {c} ({d} 1. 9-13) *";
    for header in ["", "[GameType \"21\"]\n"] {
        let tried = record(format!("{header}{text}"));
        assert_eq!((tried.line.plies.len(), tried.line.trials.len()), (0, 2));
        assert_eq!(moves_of(&tried), text);
    }
    assert_eq!(moves_of(&record("(1. 9-13) *")), "(1. 9-13) *");
}

#[test]
fn trials_and_variations_of_the_first_move_turn_into_each_other() {
    let tried = record("(1. 9-13) *");
    let played = tried.with_play(&turns(tried.start(), "11-15"), None);
    assert_eq!(moves_of(&played), "1. 11-15 (1. 9-13) *");
    assert_eq!(played.with_play([], None), tried);
    let undone = record("{a} 1. 11-15 {b}").with_play([], None);
    assert_eq!(moves_of(&undone), "{a} (1. 11-15 {b}) *");
}

#[test]
fn the_roster_comes_first_and_whole() {
    let mut game = record("[Zed \"z\"][Black \"Ann\"][Aa \"a\"][Event \"Cup\"] 1. 11-15");
    for _ in 0..2 {
        game.complete_roster();
        let tags = game
            .tags
            .iter()
            .map(|(name, value)| format!("{name}={value} "));
        let expected =
            "Event=Cup Site=? Date=????.??.?? Round=? White=? Black=Ann Result=* Zed=z Aa=a ";
        assert_eq!(String::from_iter(tags), expected);
    }
    assert_eq!(
        Side::BOTH.map(|side| game.player(side)),
        [Some("Ann"), None]
    );
}

#[test]
fn in_fission_the_colours_stand_for_white_and_black() {
    let mut game = Record::new(Setups::default().open(&Request::default()).unwrap());
    game.complete_roster();
    let players = "[Round \"?\"]\n[Red \"?\"]\n[Blue \"?\"]\n[Result";
    assert!(game.to_string().contains(players));
}

#[test]
fn empty_lines_part_paragraphs_and_none_starts_like_a_tag() {
    let text = "32-28 {\r\n\r\nOne\r\nline.\r\n \t\r\n\r\n[Two]\n\n% three\n\n} *";
    let read = record(text);
    assert_eq!(
        read.line.plies[0].comments,
        ["One line.\n\n[Two]\n\n% three"]
    );
    let written = read.to_string();
    assert!(written.ends_with("{One line.\n\n\u{a0}[Two]\n\n\u{a0}% three} *\n"));
    assert_eq!(record(written), read);
}

#[test]
fn people_read_signs_where_a_file_has_glyphs() {
    let read = record("32-28! $16 $902 19-23 $2 $11 *");
    assert_eq!(read.line_text(&read.line, 0), "1. 32-28! ± $902 19-23 ? =");
    assert_eq!(moves_of(&read), "1. 32-28! $16 $902 19-23 $2 $11 *");
}
