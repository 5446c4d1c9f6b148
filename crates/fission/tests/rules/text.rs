//! Positions, moves and refusals as text.

use crate::{after, game};
use damson_core::{Family, Notation, Request, Size, Square};
use damson_fission::{Fission, Setup, Setups};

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
    let columns = |typed| [read(typed).start().column, read(typed).end().column];
    assert_eq!(columns("x3x4"), [23, 23]);
    assert_eq!(columns("aa1 ALL4"), [26, 999]);
    assert_eq!(columns("b3xb4"), [1, 625]);
    let path = read("z1,zz1");
    let written = game
        .profile()
        .write_path(&path, true, Notation::Coordinates);
    assert_eq!(written, "z1-zz1");
}

#[test]
fn the_longest_board_is_played_to_its_far_end() {
    let start = "R249999/250000/R249998B/1B249998 r";
    let game = after(game("standard", start), "a4-neuj4");
    assert_eq!(game.profile().size, Size::new(250_000, 4));
    assert_eq!(
        game.profile().read_square("neuj4"),
        Ok(Square::new(0, 249_999))
    );
    let game = after(game, "neuj2-b2");
    assert_eq!(game.position_text(), "249999R/250000/250000/250000 r");
}

#[test]
fn the_area_is_limited_and_not_each_side() {
    let opens = |(width, height)| Fission::new(Setup::standard(), Size::new(width, height)).is_ok();
    assert!(
        [(1002, 4), (1002, 998), (1000, 1000)]
            .into_iter()
            .all(opens)
    );
    assert!(
        ![(250_002, 4), (1002, 1000), (1 << 31, 1 << 31)]
            .into_iter()
            .any(opens)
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
        ("99999999999999999999999/4 r", "at most 1000000 squares"),
        ("5/5/5/5 r", "must be even"),
        ("4/4/4/4/4/4 r", "at least the height"),
    ];
    for (position, cause) in cases {
        let opened = Setups::default().open(&Request::new(None, None, Some(position)));
        let error = opened.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_position_may_be_untidy() {
    assert_eq!(
        game("standard", " 4/1RB1/1BR1/4/  B\r\n").position_text(),
        "4/1RB1/1BR1/4 b"
    );
}
