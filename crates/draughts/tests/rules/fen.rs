//! FEN as people write it.

use crate::game;
use damson_core::{Family, Request};
use damson_draughts::Checkers;

#[test]
fn untidy_fens_read_as_the_tidy_one() {
    let untidy = [
        "W:B1-3:WK23,21.",
        " w : w 21 , k 23 : b 01 , 02 , 003 . ",
        "W:Wa3,Ke3:Bb8,d8,f8",
        "W:WA3,KE3:B1 - 3,",
        "w:wa3 ke3:bb8 d8 f8",
        "[FEN \"W:W21,K23:B1,2,3\"]",
        "W:W21,K23:B1,2,3:H0:F12",
        "W:W21:B1:WK23:B2-3",
        "?:W21,K23-K23:B3,2,1\r\n",
    ];
    for fen in untidy {
        assert_eq!(
            game("russian", fen).position_text(),
            "W:W21,K23:B1,2,3",
            "{fen}"
        );
    }
}

#[test]
fn a_side_without_pieces_needs_no_list() {
    assert_eq!(game("russian", "W:B1").position_text(), "W:W:B1");
}

#[test]
fn squares_are_numbered_as_each_rule_set_does() {
    let table = "
        casual english pool     | B:W21-32:B1-12 | g1
        international           | W:W31-50:B1-20 | b10
        canadian                | W:W43-72:B1-30 | b12
        brazilian russian czech | W:W21-32:B1-12 | b8
        italian                 | W:W21-32:B1-12 | a8
        spanish                 | W:W1-12:B21-32 | h1";
    for [sets, start, first] in crate::rows(table) {
        for rules in sets.split(' ') {
            assert_eq!(game(rules, start).custom_start(), None, "{rules}");
            assert_eq!(
                game(rules, &format!("W:WK{first}:B")).position_text(),
                "W:WK1:B"
            );
        }
    }
}

#[test]
fn k_is_a_column_only_among_coordinates_on_the_largest_board() {
    assert_eq!(game("canadian", "w:wk3:b9").position_text(), "W:WK3:B9");
    assert_eq!(
        game("canadian", "W:Wk3,Kk1:Ba11").position_text(),
        "W:W60,K72:B7"
    );
}

#[test]
fn a_refused_position_names_the_cause() {
    let table = "
        W:W4:B49                     | White's man on 4 is on its own crowning row
        W:WK4,55:B4                  | square 55 is off the 10x10 board; square 4 is used twice
        W:W0:B                       | square 0 is off
        W:W31-99999999999999999999:B | is off the 10x10 board
        W:W40-31:B                   | the range 40-31
        W:Wa2:B                      | a2 is a light square
        W:W3\u{1b}1:B                | 3\\u{1b}1\" is not a square
        X:W31:B1                     | start with W or B
                                     | start with W or B
        W:W31:W31                    | square 31 is used twice
        W                            | list the pieces
        W:é:B                        | list the pieces";
    for [fen, cause] in crate::rows(table) {
        let opened = Checkers.open(&Request::new(Some("international"), None, Some(fen)));
        let error = opened.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn game_types_are_the_standard_ones() {
    let types = crate::rules_of_any_board().filter_map(|rules| rules.game_type(rules.side()));
    let expected = "21,B,8,8,N1,0 20,W,10,10,N2,0 26,W,8,8,A0,0 27,W,12,12,N2,0 25,W,8,8,A0,0 \
                    23,B,8,8,N1,0 22,W,8,8,N2,1 24,W,8,8,N1,1 29,W,8,8,A0,0";
    assert_eq!(types.collect::<Vec<_>>().join(" "), expected);
}
