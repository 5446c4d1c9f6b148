//! Stray text never splits or merges games silently.

use crate::support::{entries, record, seeded, warned};
use proptest::prelude::*;

/// Three games, as tags and then moves.
struct Match;

impl Match {
    const GAMES: [&'static [&'static str]; 3] = [
        &[
            "[Event \"a\"]",
            "[White \"Ann\"]",
            "[Black \"Bo\"]",
            "[Result \"2-0\"]",
            "1. 32-28 {a} 19-23 2-0",
        ],
        &["[Event \"a\"]", "[FEN \"W:W33:B2\"]", "[Result \"*\"]", "*"],
        &[
            "[Event \"b\"]",
            "[White \"Bo\"]",
            "[GameType \"20\"]",
            "1. 33-29 17-22 2. 39-33 *",
        ],
    ];
    const TAGS: usize = 10;

    /// The text with each of `junk` after one tag, and a `gap` after that.
    fn with(junk: &[String], gap: &str) -> String {
        let mut junk = junk.iter();
        let mut line = |text: &&str| match text.starts_with('[') {
            true => format!("{text}{}{gap}", junk.next().map_or("", String::as_str)),
            false => format!("{text}{gap}{gap}"),
        };
        Self::GAMES.concat().iter().map(&mut line).collect()
    }
}

fn junk() -> impl Strategy<Value = String> {
    let scraps =
        "\\r|<br>|word|7|1.|2.|1997.|32-28|*|1-0|{|}|(|)|[|]|\"|%|;|!|$1|...| |/|é|W:W1|[a b|[Site";
    let scraps = prop::sample::select(Vec::from_iter(scraps.split('|')));
    let start = prop::sample::select(vec!["", " ", "\n"]);
    let some = (start, prop::collection::vec(scraps, 1..4));
    let some = some.prop_map(|(start, scraps)| start.to_owned() + &scraps.concat());
    prop_oneof![4 => Just(String::new()), 1 => some]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn junk_among_tags_never_changes_the_number_of_games_without_a_message(
        junk in prop::collection::vec(junk(), Match::TAGS),
        gap in prop::sample::select(vec!["\n", " "]),
    ) {
        let text = Match::with(&junk, gap);
        let games = entries(&text);
        let messages = games.iter().flat_map(|game| game.faults().iter().chain(&game.warnings));
        prop_assert!(games.len() == Match::GAMES.len() || messages.count() > 0, "{text}");
    }
}

#[test]
fn the_match_itself_gets_no_message() {
    for gap in ["\n", " "] {
        let games = entries(Match::with(&[], gap));
        assert_eq!(games.len(), Match::GAMES.len());
        assert!(
            games
                .iter()
                .all(|game| game.record.is_ok() && game.warnings.is_empty())
        );
    }
}

#[test]
fn stray_text_after_every_tag_is_passed_over_with_one_warning() {
    let game = "[Event \"a\"]#\n[White \"Ann\"]#\n[Result \"2-0\"]#\n1. 32-28 19-23 *";
    for stray in [
        "\\r",
        "<br>",
        " word",
        "</h1>",
        ",",
        " 12",
        " }",
        ")",
        " see page 3",
    ] {
        let read = warned(&game.replace('#', stray), "stray text between the tags");
        assert_eq!(read, record(game.replace('#', "")), "{stray}");
    }
}

#[test]
fn prose_before_the_first_move_is_a_comment() {
    let prose = record("[Event \"a\"]\nPlayed in the 2nd round\n1. 32-28");
    assert_eq!(prose.line.comments, ["Played in the 2nd round"]);
}

#[test]
fn a_tag_with_an_odd_name_is_still_a_tag() {
    for (odd, name) in [
        ("White Elo", "WhiteElo"),
        ("Round No.", "RoundNo"),
        ("Time/Move=", "TimeMove"),
    ] {
        let game = warned(
            &format!("[White \"Ann\"]\n[{odd} \"3\"]\n[Black \"Bo\"] 32-28"),
            name,
        );
        let tags = ["White", name, "Black"].map(|name| game.tags.get(name));
        assert_eq!(tags, ["Ann", "3", "Bo"].map(Some));
    }
}

#[test]
fn headers_that_may_have_run_together_get_a_warning() {
    warned(
        "[White \"Ann\"]\n[White \"Bo\"]\n32-28",
        "a second White tag",
    );
    warned(
        "[Event \"a\"] 32-28 {oops *\n[Event \"b\"] 33-28 } *",
        "look like tags",
    );
}
