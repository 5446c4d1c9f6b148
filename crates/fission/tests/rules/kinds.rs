//! Kinds of stone that the crate has never seen.

use crate::after;
use damson_core::{Family, GameState, Look, Perft, Request, SetupError};
use damson_fission::{Offset, Setup, Setups, StoneKind};

/// Slides only along rows, and clears three squares to each side of itself when hit.
struct Beam([char; 2]);

impl StoneKind for Beam {
    fn look(&self) -> Look {
        Look::new("beam", self.0)
    }

    fn article(&self) -> String {
        "A beam clears its row.".to_owned()
    }

    fn slides(&self, heading: Offset) -> bool {
        heading.rows == 0
    }

    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset> {
        let across = |columns| Offset::new(heading.rows, heading.columns + columns);
        (-3..=3).map(across).collect()
    }
}

fn open(letters: [char; 2], position: &str) -> Result<GameState, SetupError> {
    let setup = Setup::standard().with_kind(Beam(letters), |_| false);
    Setups::starting_with(setup).open(&Request::new(None, None, Some(position)))
}

#[test]
fn a_kind_decides_how_it_slides() {
    let game = open(['M', 'W'], "6/2M3/6/B4B r").unwrap();
    assert_eq!(game.perft(Perft::new(1), &|_, _| ()).leaves, 2);
    let (path, notation) = game.profile().read_path("c3 c4").unwrap();
    let refusal = game.resolve(&path, notation).unwrap_err();
    assert_eq!(refusal.to_string(), "a beam cannot slide that way");
}

#[test]
fn a_wide_blast_stops_at_the_edge_of_the_board() {
    let game = open(['M', 'W'], "R4B/5B/5B/W2BB1 r").unwrap();
    assert_eq!(after(game, "a4 a2").position_text(), "5B/5B/R4B/4B1 b");
}

#[test]
fn letters_must_be_distinct() {
    for letters in [['M', 'M'], ['M', 'r'], ['M', '7']] {
        let error = open(letters, "4/4/4/4 r").unwrap_err();
        assert!(error.to_string().contains("a letter of its own"));
    }
}
