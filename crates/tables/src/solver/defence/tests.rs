//! The search with no tables, against complete ones.

use super::*;
use crate::model::Plain;
use crate::oracle::{Known, Oracle};
use crate::solver::defends::Defends;
use crate::stones::StoneOracle;
use damson_core::{Board, History, Look, Piece, Side, Size};
use damson_fission::{Fission, Offset, Setup, StoneKind};

/// A stone that no mirror suits.
struct Lopsided;

impl StoneKind for Lopsided {
    fn look(&self) -> Look {
        Look::new("lopsided stone", ['x', 'y'])
    }

    fn article(&self) -> String {
        String::new()
    }

    fn slides(&self, heading: Offset) -> bool {
        heading.rows >= 0
    }

    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset> {
        vec![Offset::HERE, heading, Offset::new(0, 1)]
    }
}

/// Two stones against two, of which one on each side is of the second kind.
fn scatter(game: &Fission, random: &mut fastrand::Rng) -> History<Fission> {
    let size = game.profile().size;
    let (mut board, mut squares) = (Board::filled(size, None), Vec::from_iter(size.squares()));
    random.shuffle(&mut squares);
    for (number, square) in (0..4).zip(squares) {
        let (side, kind) = (Side::BOTH[number % 2], number as u8 / 2);
        board[square] = Some(Piece { side, kind });
    }
    let position = game.pack(&board, Side::BOTH[random.usize(..2)]);
    History::new(game.clone(), position.unwrap())
}

fn holds(defence: &dyn Defence<Fission>, state: &State<Fission>, memo: &mut Memo) -> bool {
    let means = Means {
        memo,
        proof: None,
        stop: &Stop::default(),
        nodes: 2_000,
        assumptions: usize::MAX,
    };
    defence.hold(state, Role::Attacker, means).is_held
}

/// The share of the true claims that are proved, all with one memo. No false one is.
fn share_proved(root: &History<Fission>, defence: &dyn Defence<Fission>) -> f32 {
    let (mut tables, mut memo) = (StoneOracle::new(root, Stop::default()), Memo::new());
    (0..tables.costs().len()).for_each(|_| tables.grow());
    memo.grow(1 << 20);
    let (mut random, mut proved, mut true_claims) = (fastrand::Rng::with_seed(1), 0.0, 0.0);
    for _ in 0..1_000 {
        let state = State::new(scatter(root.game(), &mut random).position(), ());
        let is_true =
            matches!(tables.know(&state.position, ()), Known::Exactly(it) if !it.is_win());
        let is_held = holds(defence, &state, &mut memo);
        assert!(is_true || !is_held, "{:?}", state.position);
        proved += f32::from(is_held);
        true_claims += f32::from(is_true);
    }
    proved / true_claims
}

#[test]
fn what_is_held_is_no_win_and_most_such_positions_are_held() {
    let lopsided = Setup::original().with_kind(Lopsided, |_| false);
    for setup in [Setup::standard(), lopsided] {
        let game = &Fission::new(setup, Size::new(4, 4)).unwrap();
        let root = scatter(game, &mut fastrand::Rng::with_seed(0));
        let oracle = &StoneOracle::new(&root, Stop::default());
        assert!(oracle.bitboards().is_some());
        for defence in [&*oracle.defence(game), &Plain { game, oracle }] {
            let share = share_proved(&root, defence);
            assert!(share > 0.9, "{share}");
        }
    }
}
