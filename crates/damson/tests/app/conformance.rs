//! What every `Game` must do, checked along random games.

use damson_core::{Game, History, Notation, Size};
use damson_draughts::{Board8, Board10, Board12, Draughts, Rules};
use damson_fission::{Fission, Setup};
use std::collections::HashMap;

pub(crate) fn conforms<G: Game>(game: G) {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(11), HashMap::new());
    for _ in 0..2 {
        let mut history = History::new(game.clone(), game.start());
        while history.outcome().or(history.claim()).is_none() {
            let position = history.position();
            assert_eq!(
                seen.entry(game.key(position)).or_insert(position.clone()),
                position
            );
            check_position(&game, position);
            let chosen = random.choice(history.legal_moves()).unwrap();
            check_move(&history, chosen);
            history.play(chosen);
        }
        check_position(&game, history.position());
        history.rewind(0);
        assert_eq!(*history.position(), game.start());
    }
}

fn check_position<G: Game>(game: &G, position: &G::Position) {
    let mut moves = Vec::new();
    game.moves(position, &mut moves);
    assert_eq!(
        game.count_moves(position, &mut Vec::new()),
        moves.len() as u64
    );
    assert!((1..moves.len()).all(|index| !moves[..index].contains(&moves[index])));
    let winner = game.outcome(position).map(|outcome| outcome.winner);
    assert_eq!(winner, moves.is_empty().then(|| game.winner(position)));
    check_forms(game, position);
}

/// A board lacks Frisian's count of king steps, which the text has as a last field.
fn check_forms<G: Game>(game: &G, position: &G::Position) {
    let packed = game.pack(&game.unpack(position), game.side_to_move(position));
    let text = game.write_position(position);
    assert_eq!(packed, game.read_position(text.split(":+").next().unwrap()));
    assert_eq!(
        game.read_position(&game.write_position(position)).as_ref(),
        Ok(position)
    );
}

fn check_move<G: Game>(history: &History<G>, chosen: G::Move) {
    let (game, before) = (history.game(), history.position());
    let mut after = before.clone();
    game.play(&mut after, chosen);
    assert_ne!(game.side_to_move(&after), game.side_to_move(before));
    for path in game.paths(before, chosen) {
        let typed = game
            .profile()
            .write_path(&path, false, game.profile().notation);
        assert_eq!(game.profile().read_path(&typed).unwrap().0, path);
        let (meant, turn) = history.resolve(&path, Notation::Coordinates).unwrap();
        assert_eq!(meant, chosen);
        assert_eq!((path.start(), path.end()), game.ends(chosen));
        let mut board = game.unpack(before);
        turn.hops.iter().for_each(|hop| hop.apply(&mut board));
        assert_eq!(board, game.unpack(&after));
        assert!(turn.removed().count() == 0 || game.is_progress(before, chosen));
    }
}

#[test]
fn draughts_conforms_in_every_rule_set_and_size() {
    for rules in Rules::ALL.iter().filter(|rules| !rules.has_one_size()) {
        conforms(Draughts::<Board8>::new(*rules));
        conforms(Draughts::<Board10>::new(*rules));
        conforms(Draughts::<Board12>::new(*rules));
    }
}

#[test]
fn draughts_conforms_in_each_variant_and_under_house_rules() {
    let named = |name| Rules::named(name).unwrap();
    for name in [
        "frisian",
        "frysk",
        "antidraughts",
        "breakthrough",
        "international without flying-kings",
    ] {
        conforms(Draughts::<Board10>::new(named(name)));
    }
    for name in ["turkish", "casual with flying-kings and backward-capture"] {
        conforms(Draughts::<Board8>::new(named(name)));
    }
}

#[test]
fn fission_conforms_under_both_rule_sets() {
    for (width, height) in [(4, 4), (8, 8), (30, 6)] {
        for setup in [Setup::standard(), Setup::original()] {
            conforms(Fission::new(setup, Size::new(width, height)).unwrap());
        }
    }
}
