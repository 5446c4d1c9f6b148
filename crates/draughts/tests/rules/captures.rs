//! Positions that programs often get wrong, and every priority.

use crate::{game, moves, play, refusal};
use damson_core::{Family, Request, Side, Size};

#[test]
fn a_short_form_that_fits_two_moves_offers_both() {
    let game = game("international", "W:WK4:B13,20,32,37");
    assert_eq!(moves(&game), "4x27x38x15 4x31x42x15");
    let reason = refusal(&game, "4x15");
    assert!(reason.contains("ambiguous") && reason.contains("4x27x38x15 or 4x31x42x15"));
}

#[test]
fn a_ring_is_one_move_with_two_paths() {
    let game = game("international", "W:WK2:B7,8,17,18");
    assert_eq!((game.legal_turns().len(), game.legal_paths().len()), (1, 2));
    for typed in ["2x11x22x13x2", "2x13x22x11x2", "2x2"] {
        let mut game = game.clone();
        play(&mut game, typed);
        assert_eq!(game.position_text(), "B:WK2:B");
    }
}

#[test]
fn a_man_on_the_far_row_in_mid_capture_follows_its_rule_set() {
    let cases = [
        ("international", "W:W13:B7,8", "13x2x11", "B:W11:B"),
        ("russian", "W:Wh6:Bg7,c5,d2", "h6xf8xb4xe1", "B:WK31:B"),
        ("brazilian", "W:Wh6:Bg7,e7", "h6xf8xd6", "B:W10:B"),
        ("pool", "B:Wg7,e7:Bh6", "21x30x23", "W:W:B23"),
        ("english", "B:Wg7,e7:Bh6", "21x30", "W:W26:BK30"),
        ("czech", "W:Wh6:Bg7,e7", "h6xf8", "B:WK3:B7"),
        ("italian", "W:W9:B5,6", "9x2", "B:WK2:B6"),
        ("spanish", "W:W24:B28,27", "24x31", "B:WK31:B27"),
    ];
    for (rules, fen, only, after) in cases {
        let mut game = game(rules, fen);
        assert_eq!(moves(&game), only, "{rules}");
        play(&mut game, only);
        assert_eq!(game.position_text(), after, "{rules}");
    }
}

#[test]
fn an_exact_path_beats_a_short_form() {
    let mut game = game("russian", "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
    assert_eq!(game.legal_turns().len(), 3);
    assert!(moves(&game).contains("f8xb4") && moves(&game).contains("f8xh6xf4xd6xb4"));
    play(&mut game, "f8:b4");
    assert_eq!(game.board().pieces().count(), 12);
}

#[test]
fn a_side_loses_with_no_pieces_or_no_move_and_not_before() {
    let mut cornered = game("english", "W:WK29:BK25");
    assert_eq!(cornered.outcome(), None);
    play(&mut cornered, "29x22");
    assert_eq!(cornered.outcome().unwrap().winner, Some(Side::Second));
    let blocked = game("english", "W:W29:B22,25").outcome().unwrap();
    assert_eq!(
        (blocked.winner, &*blocked.reason.to_string()),
        (Some(Side::First), "White has no legal move")
    );
    for fen in ["B:W50:B", "W:W50:B"] {
        let bare = game("international", fen).outcome().unwrap();
        assert_eq!(
            (bare.winner, &*bare.reason.to_string()),
            (Some(Side::First), "Black has no pieces left")
        );
    }
}

#[test]
fn the_most_pieces_must_be_taken_only_where_the_rules_say() {
    for rules in ["brazilian", "russian", "czech"] {
        let free = rules != "brazilian";
        let lesser = game(rules, "W:Wa3,g1:Bb4,d6,f2");
        assert_eq!(moves(&lesser).contains("g1xe3"), free, "{rules}");
    }
    let game = game("international", "W:W28,35:B23,14,30");
    assert_eq!(
        refusal(&game, "35x24"),
        "you must take the most pieces: 28x19x10"
    );
}

#[test]
fn each_priority_decides_and_is_named() {
    let table = "
        italian | W:Wb3,Kh1:Bc4,e6,g2       | h1xf3 | take the most pieces: b3xd5xf7
        italian | W:Wb3,Kh1:Bc4,g2          | b3xd5 | capture with a king: h1xf3
        italian | W:WKb3,Kh1:BKc4,g2        | h1xf3 | take the most kings: b3xd5
        italian | W:WKb1,Kh1:BKc2,c4,g2,Kg4 | h1xh5 | take a king as early as you can: b1xd3xb5
        spanish | W:Wb3,h1:Bc4,e6,Kg2       | h1xf3 | take the most pieces: b3xd5xf7
        spanish | W:Wb3,h1:Bc4,Kg2          | b3xd5 | take the most kings: h1xf3";
    for [rules, fen, typed, demand] in crate::rows(table) {
        assert_eq!(
            refusal(&game(rules, fen), typed),
            format!("you must {demand}")
        );
    }
}

#[test]
fn a_czech_king_captures_before_a_man_that_would_take_more() {
    let game = game("czech", "W:Wa3,Kh4:Bb4,d6,g3,Ke1");
    assert_eq!(
        refusal(&game, "a3xe7"),
        "you must capture with a king: h4xf2"
    );
}

#[test]
fn a_spanish_man_may_capture_although_a_king_could() {
    let game = game("spanish", "W:Wb3,e4,Kh1:Bc4,g2");
    assert_eq!(game.legal_turns().len(), 2);
}

#[test]
fn a_casual_player_may_step_or_stop_after_any_hop() {
    let game = game("casual", "B:Wd4,f6:Bc3");
    assert_eq!(moves(&game), "c3-b4 c3xe5 c3xe5xg7");
    assert!(!game.must_capture());
    assert!(crate::game("english", "B:Wd4,f6:Bc3").must_capture());
}

#[test]
fn a_lattice_of_victims_gives_thousands_of_moves_each_with_its_path() {
    let victims = "bdfhj"
        .chars()
        .flat_map(|column| [2, 4, 6, 8, 10].map(|rank| format!("{column}{rank}")));
    let fen = format!("B:W{}:BKc1,Ka1,Ke3", victims.collect::<Vec<_>>().join(","));
    let request = Request::new(None, Some(Size::new(12, 12)), Some(&fen));
    let game = damson_draughts::Checkers.open(&request).unwrap();
    let turns = game.legal_turns();
    assert!(turns.len() > 5000, "{}", turns.len());
    let longest = turns.iter().max_by_key(|turn| turn.hops.len()).unwrap();
    assert_eq!(game.clone().play(&longest.path).as_ref(), Ok(longest));
}

/// A king among 25 men that it can take in tens of thousands of orders.
fn lattice(rules: &str) -> damson_core::GameState {
    use damson_core::{Family, Request, Size};
    let rank = |rank| ["b", "d", "f", "h", "j"].map(|file| format!("{file}{rank}"));
    let men = [2, 4, 6, 8, 10].map(rank).as_flattened().join(",");
    let (size, fen) = (Size::new(12, 12), format!("W:WKa1:B{men}"));
    let request = Request::new(Some(rules), Some(size), Some(&fen));
    damson_draughts::Checkers.open(&request).unwrap()
}

#[test]
fn a_move_with_thousands_of_paths_is_counted_by_path_and_listed_once() {
    use damson_core::Game;
    let (game, mut perft) = (lattice("canadian"), damson_core::Perft::new(1));
    let history = game.history::<damson_draughts::Draughts<damson_draughts::Board12>>();
    let (history, mut listed) = (history.unwrap(), Vec::new());
    history
        .game()
        .moves_by_path(history.position(), &mut listed);
    perft.count_paths = true;
    let count = game.perft(perft, &|_, _| ());
    assert!(listed.len() > 1_000);
    assert_eq!(
        (count.leaves, count.by_move.len()),
        (listed.len() as u64, 2)
    );
}

#[test]
fn the_path_to_write_is_the_first_of_all_a_moves_paths() {
    for game in [lattice("canadian"), lattice("russian")] {
        let mut firsts = game.legal_paths();
        let effect = |turn: &damson_core::Turn| {
            let taken: std::collections::BTreeSet<_> = turn.removed().map(|it| it.0).collect();
            (turn.path.end(), taken)
        };
        firsts.dedup_by_key(|turn| effect(turn));
        assert!(firsts == game.legal_turns());
    }
}
