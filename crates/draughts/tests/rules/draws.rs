//! Every draw rule, on the move before it falls and on the move that it does.

use crate::{game, play};
use damson_core::{GameState, Turn};

/// Plays `plies` more moves that `allowed` accepts, with no position twice and no capture on offer.
/// The game must stay open until the last of them.
fn shuffle(game: &mut GameState, plies: usize, allowed: &dyn Fn(&GameState, &Turn) -> bool) {
    let mut seen = vec![game.key()];
    assert!(search(game, plies, allowed, &mut seen), "{game:?} is stuck");
}

fn search(
    game: &mut GameState,
    plies: usize,
    allowed: &dyn Fn(&GameState, &Turn) -> bool,
    seen: &mut Vec<u64>,
) -> bool {
    if plies == 0 {
        return true;
    }
    assert_eq!(game.outcome(), None, "{plies} plies early");
    steps(game, allowed).iter().any(|turn| {
        game.play(&turn.path).unwrap();
        let is_calm = !seen.contains(&game.key()) && !game.must_capture();
        seen.push(game.key());
        let found = is_calm && search(game, plies - 1, allowed, seen);
        game.rewind(game.plies() - usize::from(!found));
        found
    })
}

/// The steps that `allowed` accepts, in a seeded order.
fn steps(game: &GameState, allowed: &dyn Fn(&GameState, &Turn) -> bool) -> Vec<Turn> {
    let mut turns = game.legal_turns();
    turns.retain(|turn| turn.removed().count() == 0 && allowed(game, turn));
    fastrand::Rng::with_seed(game.key()).shuffle(&mut turns);
    turns
}

fn is_king(game: &GameState, turn: &Turn) -> bool {
    game.board()[turn.path.start()].unwrap().kind == 1
}

/// Kings move, but every twenty-first move is a man's, which is never crowned.
fn with_some_progress(game: &GameState, turn: &Turn) -> bool {
    let has_men = game.board().pieces().any(|(_, piece)| piece.kind == 0);
    let by_man = turn.hops[0].piece.kind == 0;
    if has_men && game.plies() % 21 == 20 {
        by_man
    } else {
        is_king(game, turn)
    }
}

fn off_the_long_diagonal(game: &GameState, turn: &Turn) -> bool {
    with_some_progress(game, turn) && !ends_on_the_long_diagonal(game, turn)
}

fn ends_on_the_long_diagonal(game: &GameState, turn: &Turn) -> bool {
    let end = turn.path.end();
    end.row + end.column + 1 == game.profile().size.width
}

/// Kings move: the second mover's along the long diagonal, and the first mover's elsewhere.
fn holding_the_diagonal(game: &GameState, turn: &Turn) -> bool {
    is_king(game, turn) && ends_on_the_long_diagonal(game, turn) == (turn.side.index() == 1)
}

fn assert_drawn(game: &GameState, rule: &str) {
    let outcome = game.outcome().unwrap_or_else(|| panic!("{game:?}: {rule}"));
    assert_eq!(outcome.winner, None);
    assert!(outcome.reason.to_string().contains(rule), "{outcome:?}");
}

#[test]
fn moves_without_progress_draw_every_official_game() {
    let counts = "english 40, italian 40, international 25, canadian 25, russian 15, \
                  brazilian 20, pool 30, spanish 20, czech 15";
    for (rules, moves) in counts.split(", ").filter_map(|pair| pair.split_once(' ')) {
        let mut game = game(rules, "W:WK1,K2,K3:BK31,K32");
        shuffle(&mut game, 2 * moves.parse::<usize>().unwrap(), &is_king);
        assert_drawn(
            &game,
            &format!("{moves} moves each with no capture and no man moved"),
        );
    }
}

#[test]
fn moving_a_man_starts_the_count_again() {
    let mut game = game("czech", "W:WKb8,a1:BKg1,Ke1");
    shuffle(&mut game, 20 + 1 + 30, &|game, turn| {
        is_king(game, turn) != (game.plies() == 20)
    });
    assert_drawn(&game, "15 moves");
}

/// Rule sets, a position, the moves that it may last, and words of the reason.
fn small_endings() -> &'static str {
    "
        international canadian          | W:WK1,K2,45:BK49        | 16 | at most 3 pieces
        international canadian          | W:WK1,45:BK49           | 5  | at most 2 pieces
        international russian brazilian | W:WK1:BK31              | 5  | at most 2 pieces
        russian                         | W:WKb8,Kd8,Kf8,h2:BKg1  | 15 | 3 or more kings
        russian                         | W:WKb8,h2:BKe1,a7       | 30 | 4 or 5 pieces
        brazilian                       | W:WKb8,Kd8:BKg1,Ke1     | 5  | at most 2 pieces
        brazilian                       | W:WKb8,Kd8:BKg1,a7      | 5  | at most 2 pieces
        russian                         | W:WKb8,h2,g1:BKe1,a7,d8 | 60 | 6 or 7 pieces
        czech                           | W:WKb8:BKg1             | 5  | at most 2 pieces
        czech                           | W:WKb8,h2:BKe1          | 5  | at most 2 pieces
        czech                           | W:WKb8,Kd8:BKg1         | 5  | at most 2 pieces
        czech                           | W:WKb8,Kd8,Kf8:BKg1     | 15 | against 3 kings
        pool                            | W:WK1,K2,K3:BK31        | 13 | against 3 kings"
}

#[test]
fn small_endings_have_their_own_counts() {
    for [sets, fen, moves, rule] in crate::rows(small_endings()) {
        let plies = 2 * moves.parse::<usize>().unwrap();
        for mut game in sets.split(' ').map(|rules| game(rules, fen)) {
            shuffle(&mut game, plies, &off_the_long_diagonal);
            assert_drawn(&game, rule);
        }
    }
}

#[test]
fn a_lone_king_that_holds_the_long_diagonal_draws_in_five() {
    let table = "
        russian brazilian | W:WKb8,Kd8,h2:BKa1
        russian           | W:WKb8,Kd8,a1:BKh8
        czech             | W:WKb8,Kd8,Kf8:BKa1
        international     | W:WK1,K2,K3:BK46
        international     | W:WK1,45,50:BK46
        canadian          | W:WK1,K2,72:BK67";
    for [sets, fen] in crate::rows(table) {
        for mut game in sets.split(' ').map(|rules| game(rules, fen)) {
            shuffle(&mut game, 10, &holding_the_diagonal);
            assert_drawn(&game, "long diagonal");
        }
    }
}

#[test]
fn the_long_diagonal_does_not_help_against_other_forces() {
    let table = "
        international | W:WK1,K2,K3,45:BK46
        international | W:WK1,K2,46:BK5
        brazilian     | W:WKb8,Kd8,Kf8,h2:BKa1
        czech         | W:WKb8,Kd8,h2:BKa1";
    for [rules, fen] in crate::rows(table) {
        let mut game = game(rules, fen);
        shuffle(&mut game, 12, &holding_the_diagonal);
        assert_eq!(game.outcome(), None, "{rules} {fen}");
    }
}

#[test]
fn the_long_diagonal_is_counted_from_the_move_that_takes_it() {
    let mut game = game("international", "B:WK1,K2,K3:BK47");
    play(&mut game, "47-41");
    shuffle(&mut game, 10, &holding_the_diagonal);
    assert_drawn(&game, "by itself on the long diagonal");
}

#[test]
fn a_lone_king_in_pool_draws_with_its_thirteenth_move_whoever_began() {
    for (turn, plies) in [("B", 25), ("W", 26)] {
        let mut game = game("pool", &format!("{turn}:WK1,K2,K3:BK31"));
        shuffle(&mut game, plies, &is_king);
        assert_drawn(&game, "13 moves by a lone king against 3 kings");
    }
}

#[test]
fn three_kings_in_spanish_have_twelve_moves_once_they_have_reached_the_long_diagonal() {
    let mut game = game("spanish", "W:WK2,K3,K4:BK29");
    let stays_off = |game: &GameState, turn: &Turn| {
        let end = turn.path.end();
        is_king(game, turn) && end.row != end.column
    };
    shuffle(&mut game, 26, &stays_off);
    assert_eq!(game.outcome(), None);
    for (fen, plies) in [("W:WK1,K3,K4:BK29", 23), ("B:WK1,K3,K4:BK29", 24)] {
        let mut game = crate::game("spanish", fen);
        shuffle(&mut game, plies, &stays_off);
        assert_drawn(&game, "12 moves by 3 kings");
    }
}

#[test]
fn czech_has_no_short_count_for_men_alone() {
    let mut game = game("czech", "W:Wa1,c1:BKh4");
    shuffle(&mut game, 12, &|_, _| true);
    assert_eq!(game.outcome(), None);
}

#[test]
fn an_ending_is_counted_from_the_move_that_enters_it() {
    let mut game = game("international", "W:WK1:BK47,7");
    play(&mut game, "1x12");
    shuffle(&mut game, 9, &is_king);
    assert_drawn(&game, "5 moves");
    let mut game = crate::game("international", "W:W6:BK47");
    play(&mut game, "6-1");
    shuffle(&mut game, 10, &is_king);
    assert_drawn(&game, "5 moves");
}

#[test]
fn the_third_repetition_draws_official_games_and_may_be_claimed_in_casual() {
    for rules in crate::rules_of_any_board().map(|rules| rules.name()) {
        let mut game = game(rules, "W:WK1,K2:BK31,K32");
        shuffle(&mut game, 2, &is_king);
        let (there, board) = (game.clone(), game.board());
        game.rewind(0);
        for typed in round_trip(&game, &there).iter().cycle().take(8) {
            assert_eq!((game.outcome(), game.claim()), (None, None));
            game.play(typed).unwrap();
        }
        assert_ne!(game.board(), board);
        let reason = game.outcome().or(game.claim()).unwrap().reason;
        assert_eq!(reason, "The same position has occurred three times");
        assert_eq!(game.outcome().is_none(), rules == "casual");
    }
}

/// The four moves from `start` to `there` and back.
fn round_trip(start: &GameState, there: &GameState) -> Vec<damson_core::Path> {
    let only_in = |one: &GameState, other: &GameState, side| {
        let board = one.board();
        let mut moved = board
            .pieces()
            .filter(|(at, _)| other.board()[*at].is_none());
        moved.find(|(_, piece)| piece.side == side).unwrap().0
    };
    let sides = [start.side_to_move(), start.side_to_move().opponent()];
    let leg = |from, to| {
        sides.map(|side| {
            damson_core::Path::between(only_in(from, to, side), only_in(to, from, side))
        })
    };
    [leg(start, there), leg(there, start)].concat()
}

#[test]
fn a_casual_draw_may_be_claimed_after_forty_quiet_moves() {
    let mut game = game("casual", "W:WK1,K2:BK31,K32");
    shuffle(&mut game, 80, &is_king);
    assert!(
        game.claim()
            .unwrap()
            .reason
            .to_string()
            .contains("40 moves")
    );
    assert_eq!(game.outcome(), None);
    game.rewind(79);
    assert_eq!(game.claim(), None);
}
