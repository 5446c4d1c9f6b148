//! Stones that a blast does not simply remove.

use crate::after;
use damson_core::{Family, GameState, Look, Mark, Request, SetupError};
use damson_fission::{Fate, Fission, Offset, Role, Setup, Setups, StoneKind};

/// Called by its letter for Red. It meets one fate in any role, and a hit reaches it alone.
struct Fated([char; 2], Fate);

impl StoneKind for Fated {
    fn look(&self) -> Look {
        Look::new(self.0[0].to_lowercase().to_string(), self.0)
    }

    fn article(&self) -> String {
        "It meets its fate.".to_owned()
    }

    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset> {
        vec![heading]
    }

    fn fate(&self, _role: Role) -> Fate {
        self.1.clone()
    }
}

/// A game with the kinds M and N, whose letters for Blue are W and Z.
fn open([first, second]: [Fate; 2], position: &str) -> Result<GameState, SetupError> {
    let setup = Setup::standard()
        .with_kind(Fated(['M', 'W'], first), |_| false)
        .with_kind(Fated(['N', 'Z'], second), |_| false);
    Setups::starting_with(setup).open(&Request::new(None, None, Some(position)))
}

fn becomes(name: &str) -> Fate {
    Fate::Becomes(name.to_owned())
}

#[test]
fn a_change_is_progress_only_if_it_cannot_be_undone() {
    let cases = [
        ([becomes("n"), Fate::Removed], "2RZ/4/4/RB2 b", true),
        ([becomes("n"), becomes("m")], "2RZ/4/4/RB2 b", false),
        ([Fate::ChangesSide, Fate::Removed], "2RM/4/4/RB2 b", false),
        ([Fate::Unharmed, Fate::Removed], "2RW/4/4/RB2 b", false),
    ];
    for (fates, position, is_progress) in cases {
        let game = after(open(fates, "R2W/4/4/RB2 r").unwrap(), "a4-c4");
        let recent = game.history::<Fission>().unwrap().recent_keys().len();
        assert_eq!(
            (&*game.position_text(), recent == 1),
            (position, is_progress)
        );
    }
}

#[test]
fn an_explosion_spreads_from_stone_to_stone() {
    let fates = [Fate::Explodes(Offset::AROUND.into()), Fate::Unharmed];
    let game = open(fates, "R2W2/4MZ/3W2/1B1BR1 r").unwrap();
    assert_eq!(after(game, "a4-c4").position_text(), "6/5Z/6/1B4 b");
}

#[test]
fn a_stone_must_become_a_kind_of_its_game() {
    let error = open([becomes("gold"), Fate::Removed], "4/4/4/4 r").unwrap_err();
    assert!(error.to_string().contains("becomes \"gold\""), "{error}");
}

#[test]
fn a_kind_that_is_drawn_like_an_earlier_one_shows_its_letter() {
    let game = open([Fate::Removed, Fate::Removed], "4/4/4/4 r").unwrap();
    let marks: Vec<_> = game.profile().looks.iter().map(|look| look.mark).collect();
    assert_eq!(marks, [None, None, Some(Mark::Letter), Some(Mark::Letter)]);
}
