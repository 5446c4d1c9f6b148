//! Each article of frisian, frysk, antidraughts, breakthrough and turkish.

use crate::{game, moves, play, refusal, rows};
use damson_core::{Family, GameState, Request, Size};
use damson_draughts::Checkers;

fn after(rules: &str, fen: &str, typed: &str) -> GameState {
    let mut game = game(rules, fen);
    typed.split_whitespace().for_each(|it| play(&mut game, it));
    game
}

fn verdict(game: &GameState) -> String {
    let words = |end| format!("{}: {}", game.profile().verdict(&end), end.reason);
    game.outcome().map_or("on".to_owned(), words)
}

fn check_moves(rules: &str, table: &str) {
    for [article, fen, expected] in rows(table) {
        assert_eq!(moves(&game(rules, fen)), expected, "{article}");
    }
}

#[test]
fn frisian_pieces_capture_along_rows_and_columns_and_step_diagonally() {
    let table = "
        a man, up and down      | W:W28:B18,38   | 28x48 28x8
        a man, sideways         | W:W28:B27,29   | 28x26 28x30
        no row wraps round      | W:W24:B25      | 24-19 24-20
        a man needs a neighbour | W:W48:B28      | 48-42 48-43
        a king, from afar       | W:WK48:B28     | 48x18 48x8
        a king's steps          | W:WK46:B37,32  | 46-41
        victims stay in the way | W:WK28:B27,29  | 28x26 28x30
        a triangle              | W:W37:B32,33,38 | 37x28x39x37
        passing the far row     | W:W12:B8,9     | 12x3x14";
    check_moves("frisian", table);
    assert_eq!(
        after("frisian", "W:W12:B8,9", "12x14").position_text(),
        "B:W14:B"
    );
}

#[test]
fn the_frisian_capture_of_greatest_value_is_due() {
    let table = "
        a king over a man       | W:W46,50:BK41,44       | 46x37
        two men over a king     | W:W46,50:BK41,44,33    | 50x39x28
        two kings over three men | W:W46,50:BK41,K31,44,34,24 | 46x37x26
        more over a king's own | W:WK36,50:B31,22,44,33,18 | 50x39x28x17x19
        at equal value          | W:WK36,50:B31,22,44,18 | 36x27";
    check_moves("frisian", table);
}

#[test]
fn a_frisian_king_beside_a_man_steps_three_times_running() {
    let thrice = "46-41 1-6 41-47 6-1 47-41 1-6";
    let spent = after("frisian", "W:W35,K46:BK1", thrice);
    assert_eq!(moves(&spent), "35-30");
    let reason = "the king on 41 has stepped three times running, so another piece must move";
    assert_eq!(refusal(&spent, "41-46"), reason);
    for [article, fen, more, may_step] in rows(
        "
        a man's move clears it  | W:W35,K46:BK1     | 35-30 6-1 | yes
        so does another king's  | W:W35,K46,K50:BK1 | 50-45 6-1  | yes
        kings alone are free    | W:WK46,K50,K45:BK1 |           | yes
        two kings are no excuse | W:W35,K46,K50:BK1  |           | no",
    ) {
        let game = after("frisian", fen, &format!("{thrice} {more}"));
        let steps = moves(&game).contains("41-46");
        assert_eq!(steps, may_step == "yes", "{article}");
    }
}

#[test]
fn a_spent_king_may_capture_and_a_crowning_is_no_step() {
    assert_eq!(moves(&game("frisian", "W:W35,K41:B10,1:+0+341")), "41x5");
    assert_eq!(
        after("frisian", "W:W35,K41:B10,1:+0+341", "41x5").position_text(),
        "B:WK5,35:B1"
    );
    assert_eq!(
        after("frisian", "W:W35,6:B15", "6-1").position_text(),
        "B:WK1,35:B15"
    );
    let last_man_lost = after("frisian", "B:W30,K41:B25,1:+0+341", "25x34");
    assert_eq!(last_man_lost.position_text(), "W:WK41:B1,34");
    let blocked = game("frisian", "W:W15,K41:B10,4,5:+0+341");
    assert_eq!(verdict(&blocked), "Black wins: White has no legal move");
}

#[test]
fn the_count_of_king_steps_is_in_the_key_and_the_fen_and_survives_undo() {
    let mut game = after("frisian", "W:W35,K46:BK1", "46-41 1-6 41-47 6-1 47-41 1-6");
    let text = game.position_text();
    assert_eq!(text, "W:W35,K41:BK6:+0+341");
    let keys = [&text, "W:W35,K41:BK6:H0:F4:+0+3", "W:W35,K41:BK6:+341+0"]
        .map(|fen| crate::game("frisian", fen).key());
    assert_eq!(keys, [game.key(); 3]);
    assert_eq!(game.without_history().key(), game.key());
    assert_ne!(
        crate::game("frisian", "W:W35,K41:BK6:+0+0").key(),
        game.key()
    );
    play(&mut game, "35-30");
    game.rewind(6);
    assert_eq!(moves(&game), "35-30");
    game.rewind(4);
    assert_eq!(game.position_text(), "W:W35,K47:BK1:+0+247");
}

#[test]
fn a_count_of_king_steps_that_fits_no_king_has_lapsed() {
    let plain = "W:W35,K40,K41:BK6";
    let lapsed = game("frisian", &format!("{plain}:+0+235"));
    assert_eq!(lapsed.position_text(), plain);
    let running = game("frisian", &format!("{plain}:+0+240"));
    assert_ne!(running.key(), lapsed.key());
    assert_eq!(running.diagram_key(), lapsed.key());
}

#[test]
fn a_count_of_king_steps_that_is_unclear_is_refused() {
    for field in ["+0+440", "+0+2", "+x+0", "+0+299"] {
        let fen = format!("W:W35,K40,K41:BK6:{field}");
        let error = Checkers.open(&Request::new(Some("frisian"), None, Some(&fen)));
        assert!(
            error.unwrap_err().to_string().contains("king steps"),
            "{field}"
        );
    }
}

/// The plies of moves that take nothing and repeat nothing, until the game is drawn.
fn plies_to_draw(rules: &str, fen: &str) -> usize {
    let (mut game, mut random) = (game(rules, fen), fastrand::Rng::with_seed(1));
    while game.outcome().is_none() {
        let (plies, turn) = (game.plies(), random.choice(game.legal_turns()).unwrap());
        game.play(&turn.path).unwrap();
        let is_repeated = game
            .outcome()
            .is_some_and(|end| end.reason.to_string().contains("three times"));
        let advances = turn.hops[0].piece.kind == 0 && turn.path.start().row != turn.path.end().row;
        if game.must_capture() || is_repeated || advances {
            game.rewind(plies.saturating_sub(random.usize(..2)));
        }
    }
    assert_eq!(game.outcome().unwrap().winner, None);
    game.plies()
}

#[test]
fn counts_draw_frisian_and_turkish() {
    for [rules, fen, plies] in rows(
        "
        frisian | W:WK46,K47:BK1        | 14
        frysk   | W:WK47:BK1            | 4
        frisian | W:WK46,K47:BK1,K2     | 50
        turkish | W:Wa2,d3:Bc7,g6       | 100
        turkish | W:WKa1,d2:BKh8,g7     | 100",
    ) {
        assert_eq!(
            plies_to_draw(rules, fen).to_string(),
            plies,
            "{rules} {fen}"
        );
    }
}

#[test]
fn each_variant_ends_by_its_own_rule() {
    let table = "
        antidraughts | W:W28:B17    | 28-22 17x28 | White wins: White has no pieces left
        antidraughts | W:W46:B41,37 |             | White wins: White has no legal move
        antidraughts | W:W46:B      |             | Black wins: Black has no pieces left
        antidraughts | W:WK47:BK1   | 47-42 1-6 42-47 6-1 47-36 1-6 36-47 6-1 | Draw: The same position has occurred three times
        antidraughts | W:WK47:BK1   | 47-42 1-6 42-48 6-1 48-25 1-6 25-3 6-1 3-26 1-6 26-48 | on
        breakthrough | W:W6:B40     | 6-1         | White wins: White has crowned a man
        breakthrough | W:W13:B7,8   | 13x11       | White wins: Black has no pieces left
        breakthrough | W:W13:B7,8,5 | 13x11       | on
        breakthrough | B:W6:B45     | 45-50       | Black wins: Black has crowned a man
        turkish      | W:Wa2:Bh7    |             | Draw: The rules draw the game once each side is down to one piece, with no capture due
        turkish      | W:WKh1:Bh7   |             | on
        turkish      | W:WKh1:Bh7   | h1xh8       | White wins: Black has no pieces left
        turkish      | W:WKd1:Bd4,Kh8 | d1xd8     | on
        turkish      | W:Wa2:Ba3,a4,b2,c2 |       | Black wins: White has no legal move";
    check_endings(table);
}

fn check_endings(table: &str) {
    for [rules, fen, typed, expected] in rows(table) {
        assert_eq!(
            verdict(&after(rules, fen, typed)),
            expected,
            "{rules} {fen}"
        );
    }
}

#[test]
fn turkish_pieces_go_along_rows_and_columns() {
    let table = "
        a man's steps           | W:Wd4:Ba7,h7       | d4-c4 d4-d5 d4-e4
        no row wraps round      | W:Wh4:Ba3,a5       | h4-g4 h4-h5
        a man never goes back   | W:Wd4:Bd3,c4,d5    | d4xb4 d4xd6
        nor diagonally          | W:Wa4:Bb5,a5,a6    | a4-b4
        the most is due         | W:Wd4:Bc4,d5,e6    | d4xd6xf6
        a king lands anywhere   | W:WKa1:Ba5,h2      | a1xa6 a1xa7 a1xa8
        it never turns back     | W:WKd1:BKb1,Kg1      | d1xa1 d1xh1
        victims leave at once   | W:WKa2:Bc2,d3,c4,b3,Kb1 | a2xd2xd4xb4xb2
        a man on the far row    | W:Wd6:Bd7,e8,g5    | d6xd8xf8";
    check_moves("turkish", table);
    let crowned = after("turkish", "W:Wd6:Bd7,e8,f5", "d6xf8");
    assert_eq!(crowned.position_text(), "B:WKf8:Bf5");
}

#[test]
fn a_turkish_king_may_pass_where_its_victim_stood() {
    let game = game("turkish", "W:WKc1:Bc3,e5,f4,b3");
    assert_eq!(moves(&game), "c1xc5xf5xf3xa3");
    let taken = game.legal_turns()[0].removed().count();
    assert_eq!(taken, 4);
}

#[test]
fn a_refusal_names_the_variants_rule() {
    let table = "
        frisian | W:W28:B1       | 28-18    | only captures go along rows and columns: a step is diagonal
        frisian | W:W28:B1       | 28-16    | 28 to 16 is not along a diagonal, a row or a column
        frisian | W:W28:B18      | 28-22    | capturing is compulsory, so you must capture: 28x8
        frisian | W:W48:B28      | 48x18    | a jump goes over a piece next to the jumper, to the square just beyond
        frisian | W:W46,50:BK41,44 | 50x39  | you must make the capture of greatest value, a king being worth just under two men: 46x37
        frisian | W:WK36,50:B31,22,44,18 | 50x39 | you must capture with a king: 36x27
        turkish | start          | a3-b4    | pieces move along rows and columns, and a3 to b4 is along neither
        turkish | W:Wd4:Ba7,h7   | d4-d3    | a man cannot move backward
        turkish | W:Wd4:Bd3,h7   | d4xd2    | a man cannot capture backward
        turkish | W:WKd1:BKb1,Kg1  | d1xa1xh1 | a piece may not turn straight back between two jumps; you must capture: d1xa1 or d1xh1
        breakthrough | W:WK1:B40 | 1-6      | the game is over, as a man has been crowned";
    for [rules, fen, typed, reason] in rows(table) {
        assert_eq!(refusal(&game(rules, fen), typed), reason);
    }
}

#[test]
fn each_starts_as_it_should_on_its_own_board_only() {
    assert_eq!(
        game("frysk", "start").position_text(),
        "W:W46,47,48,49,50:B1,2,3,4,5"
    );
    let rank = |number| Vec::from_iter(('a'..='h').map(|it| format!("{it}{number}"))).join(",");
    let turkish = format!("W:W{},{}:B{},{}", rank(2), rank(3), rank(6), rank(7));
    assert_eq!(game("turkish", "start").position_text(), turkish);
    for rules in [
        "frisian",
        "frysk",
        "antidraughts",
        "breakthrough",
        "turkish",
    ] {
        let error = Checkers.open(&Request::new(Some(rules), Some(Size::new(12, 12)), None));
        assert!(error.unwrap_err().to_string().ends_with("only, not 12x12"));
    }
}
