//! Positions, moves and refusals as text.

use crate::game;
use damson_core::{Family, Notation, Request, Size, Square};
use damson_fission::Setups;

fn open(rules: &str, width: usize, height: usize) -> damson_core::GameState {
    let request = Request::new(Some(rules), Some(Size::new(width, height)), None);
    Setups::default().open(&request).unwrap()
}

#[test]
fn light_stones_start_only_on_tall_boards_under_the_standard_rules() {
    assert_eq!(
        open("standard", 6, 4).position_text(),
        "6/1BRBR1/1RBRB1/6 r"
    );
    assert_eq!(
        open("standard", 6, 6).position_text(),
        "6/2br2/1BrbR1/1RbrB1/2rb2/6 r"
    );
    assert_eq!(
        open("original", 6, 6).position_text(),
        "6/2BR2/1BRBR1/1RBRB1/2RB2/6 r"
    );
}

#[test]
fn x_is_a_column_and_columns_go_on_past_z() {
    let game = open("standard", 1000, 4);
    let read = |typed| game.profile().read_path(typed).unwrap().0;
    assert_eq!(
        read("x3x4").squares(),
        [Square::new(1, 23), Square::new(0, 23)]
    );
    assert_eq!(
        read("aa1 ALL4").squares(),
        [Square::new(3, 26), Square::new(0, 999)]
    );
    assert_eq!(
        game.profile()
            .write_path(&read("z1,zz1"), true, Notation::Coordinates),
        "z1-zz1"
    );
    assert!(
        game.profile()
            .read_path("b3xb4")
            .is_ok_and(|(path, _)| path.end().column == 625)
    );
}

#[test]
fn a_refused_slide_names_the_rule() {
    let game = game("standard", "6/R2B2/RB4/6 r");
    let cases = [
        ("f1 f2", "there is no stone on f1"),
        ("d3 d4", "the stone on d3 is Blue's"),
        ("a3 a3", "at least one square"),
        ("a3 c4", "none of them"),
        ("a3 b3", "that stone slides on to c3"),
        ("a3 d3", "d3 is occupied, so that stone stops on c3"),
        ("a3 c1", "b2 is in the way, and a stone must slide"),
        ("a3 a4 b4", "a move is one slide"),
    ];
    for (typed, reason) in cases {
        let (path, notation) = game.profile().read_path(typed).unwrap();
        let given = game.resolve(&path, notation).unwrap_err().to_string();
        assert!(given.contains(reason), "{typed}: {given}");
    }
}

#[test]
fn a_refused_position_names_the_cause() {
    let cases = [
        ("4/1RB1/1BR1/4", "r or b for the side to move"),
        ("4/1RB/1BR1/4 r", "row 2 from the top has 3 squares"),
        ("4/1RX1/1BR1/4 r", "\"X\" is no stone"),
        ("4/1R\u{1b}1/1BR1/4 r", "\"\\u{1b}\" is no stone"),
        ("99999999999999999999999/4 r", "at most 1000"),
        ("5/5/5/5 r", "must be even"),
        ("4/4/4/4/4/4 r", "at least the height"),
    ];
    for (position, cause) in cases {
        let error = Setups::default().open(&Request::new(None, None, Some(position)));
        assert!(
            error.as_ref().unwrap_err().to_string().contains(cause),
            "{error:?}"
        );
    }
    assert_eq!(
        game("standard", " 4/1RB1/1BR1/4/  B\r\n").position_text(),
        "4/1RB1/1BR1/4 b"
    );
}
