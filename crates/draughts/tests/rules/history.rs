//! A long game's repetitions and undo, against a plain scan and a replay.

use damson_core::{Game, History};
use damson_draughts::{Board8, Draughts, Rules};

type Played = History<Draughts<Board8>>;

fn kings(rules: &str) -> Played {
    let game = Draughts::new(Rules::named(rules).unwrap());
    let start = game.read_position("W:WK29,30:BK4,3").unwrap();
    History::new(game, start)
}

fn replay(history: &Played) -> Played {
    let mut fresh = History::new(history.game().clone(), *history.start());
    history.played().iter().for_each(|it| fresh.play(*it));
    fresh
}

/// Plays at random, now and then taking some moves back, and shows `check` every position.
fn wander(mut history: Played, mut check: impl FnMut(&Played)) {
    let mut random = fastrand::Rng::with_seed(3);
    for step in 1..3_000 {
        let mut moves = history.legal_moves();
        moves.retain(|chosen| chosen.taken() == 0);
        let back = random.usize(1..if step % 100 == 0 { 90 } else { 4 });
        match random.choice(moves).filter(|_| step % 100 > 0) {
            Some(chosen) => history.play(chosen),
            None => history.rewind(history.played().len().saturating_sub(back)),
        }
        check(&history);
    }
}

#[test]
fn repetitions_are_those_that_a_scan_finds() {
    let mut third_times = 0;
    wander(kings("casual"), |history| {
        let now = history.game().key(history.position());
        let times = history.recent_keys().filter(|key| *key == now).count();
        assert_eq!(history.earlier_visits(now) + 1, times);
        let is_third = history
            .claim()
            .is_some_and(|it| it.reason.to_string().contains("three times"));
        assert_eq!(is_third, times >= 3);
        third_times += usize::from(is_third);
    });
    assert!(third_times > 0);
}

#[test]
fn a_rewound_game_is_the_same_as_one_played_afresh() {
    wander(kings("english"), |history| {
        let fresh = replay(history);
        assert_eq!(history.position(), fresh.position());
        assert_eq!(history.outcome(), fresh.outcome());
    });
}

#[test]
fn the_outcome_after_a_move_is_known_without_playing_it() {
    let mut draws = std::collections::HashSet::new();
    wander(kings("english"), |history| {
        for chosen in history.legal_moves() {
            let mut after = history.clone();
            after.play(chosen);
            assert_eq!(history.outcome_after(chosen), after.outcome());
            draws.extend(after.outcome().map(|it| it.reason.to_string()));
        }
    });
    assert!(draws.iter().any(|reason| reason.contains("three times")));
    assert!(draws.iter().any(|reason| reason.contains("40 moves")));
}
