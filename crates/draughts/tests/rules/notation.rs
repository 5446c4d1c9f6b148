//! Every way of typing a move.

use crate::game;
use damson_core::Notation;

fn read(typed: &str) -> Result<String, String> {
    let game = game("casual", "start");
    let (path, _) = game.profile().read_path(typed).map_err(|e| e.to_string())?;
    Ok(game
        .profile()
        .write_path(&path, false, Notation::Coordinates))
}

#[test]
fn every_form_gives_the_same_path() {
    let step = "c3 d4|C3-D4|c3d4|c3:d4|c3,d4|  c3  -  d4\r|c3–d4|11-15|11 15|11:15|011-15|5 2 4 3|(5,2) (4,3)";
    for typed in step.split('|') {
        assert_eq!(read(typed).as_deref(), Ok("c3-d4"), "{typed}");
    }
    for typed in
        "c3xe5xg7|C3XE5XG7|c3 x e5 x g7|c3e5g7|11x18x25|11 x 18 - 25|5 2 3 4 1 6".split('|')
    {
        assert_eq!(read(typed).as_deref(), Ok("c3-e5-g7"), "{typed}");
    }
}

#[test]
fn what_is_no_path_says_why() {
    let cases = [
        ("c3", "at least two squares"),
        ("c3 d9", "d9 is off the 8x8 board"),
        ("c3 d0", "d0 is off"),
        ("c3 zzzzzzzzzzzzzzzzzzzzz4", "is off"),
        ("11-33", "square 33 is off"),
        ("5 2 4", "3 numbers"),
        ("5 2 4 99999999999999999999999", "is off"),
        ("-1 2 4 3", "not a move"),
        ("5 2-4 3", "not a move"),
        ("c3 15", "not a move"),
        ("c3-", "not a move"),
    ];
    for (typed, cause) in cases {
        assert!(read(typed).unwrap_err().contains(cause), "{typed}");
    }
}
