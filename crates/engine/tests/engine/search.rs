//! Limits, lines, threads and draws.

use crate::{checkers, every_game, fission, play, search};
use damson_core::{GameState, Look, Size};
use damson_engine::{Control, Engine, Limits, Report, Score};
use damson_fission::{Fission, Offset, Setup, StoneKind};
use std::time::Duration;

fn assert_playable(game: &GameState, report: &Report) {
    for line in &report.lines {
        let mut game = game.clone();
        assert!(!line.turns.is_empty());
        for turn in &line.turns {
            assert_eq!(game.play(&turn.path).as_ref(), Ok(turn));
        }
    }
}

/// A change in these counts is a change in the search, the evaluation or the order of moves.
#[test]
fn node_counts_are_pinned() {
    let rules = ["casual", "english", "international", "russian", "canadian"];
    let games = rules.map(|rules| checkers(rules, None)).into_iter();
    let games = games.chain([fission(8, 8), fission(10, 6)]);
    let counts: Vec<u64> = games
        .map(|game| search(&game, Limits::default().depth(8)).nodes)
        .collect();
    assert_eq!(counts, [7388, 5330, 12221, 10008, 15725, 195422, 118636]);
}

#[test]
fn a_node_limit_is_exact_and_a_cleared_engine_repeats_itself() {
    let (mut engine, control) = (Engine::new(1, 1), Control::default());
    for game in [checkers("english", None), fission(8, 8)] {
        for nodes in [0, 1, 1_023, 1_024, 30_001] {
            let limits = Limits::default().nodes(nodes);
            engine.clear();
            let report = engine.search(&game, limits, &control).unwrap();
            assert_eq!(report.nodes, nodes);
            assert_eq!(report.lines, search(&game, limits).lines);
        }
    }
}

#[test]
fn lines_are_legal_distinct_and_best_first_in_every_game() {
    let mut engine = Engine::new(1, 2);
    for game in every_game() {
        let (limits, mut depths) = (Limits::default().depth(5).lines(3), Vec::new());
        let note = &mut |report: &Report| depths.push(report.depth);
        let report = engine
            .search_with_progress(&game, limits, &Control::default(), note)
            .unwrap();
        assert_playable(&game, &report);
        let [first, second, third] = &report.lines[..] else {
            panic!("{report:?}")
        };
        assert!(first.turns[0] != second.turns[0] && second.turns[0] != third.turns[0]);
        assert!(report.lines.is_sorted_by_key(|line| -line.score.chances()));
        assert_eq!(depths, [1, 2, 3, 4, 5]);
    }
}

#[test]
fn another_thread_can_stop_an_endless_search_or_give_it_a_time() {
    let soon = Limits::default().time(Duration::from_millis(5));
    let orders: [&(dyn Fn(&Control) + Sync); 2] = [&Control::stop, &|it| it.start_clock(soon)];
    for order in orders {
        let (game, control) = (checkers("international", None), Control::default());
        let (sender, searching) = std::sync::mpsc::channel();
        std::thread::scope(|scope| {
            let control = &control;
            scope.spawn(move || searching.recv().map(|()| order(control)));
            let tell = &mut |_: &Report| sender.send(()).unwrap_or_default();
            let report =
                Engine::new(1, 3).search_with_progress(&game, Limits::default(), control, tell);
            assert_playable(&game, &report.unwrap());
        });
    }
}

#[test]
fn the_largest_board_gets_a_move_even_with_no_time() {
    let game = fission(1000, 1000);
    for limits in [
        Limits::default().time(Duration::ZERO),
        Limits::default().nodes(5),
    ] {
        assert_playable(&game, &search(&game, limits));
    }
}

#[test]
fn a_drawn_game_still_gets_a_move_and_a_lost_one_does_not() {
    let mut game = checkers("english", Some("B:WK29:BK4"));
    play(&mut game, &"4-8 29-25 8-4 25-29 ".repeat(21));
    assert!(game.outcome().is_some());
    assert_playable(&game, &search(&game, Limits::default().depth(6)));
    let blocked = checkers("english", Some("W:W29:B22,25"));
    assert_eq!(
        Engine::default().search(&blocked, Limits::default(), &Control::default()),
        None
    );
}

#[test]
fn the_loser_takes_a_third_repetition_but_not_a_second() {
    let mut game = checkers("english", Some("W:WK29,K30,K31:BK1"));
    play(&mut game, "29-25 1-5 25-29");
    let score = |game: &GameState| search(game, Limits::default().depth(3)).score();
    assert!(score(&game).chances() < 0.1);
    play(&mut game, "5-1 29-25 1-5 25-29");
    assert_eq!(score(&game), Score::Points(0));
}

#[test]
fn a_win_that_a_move_count_forestalls_is_a_draw() {
    for rules in ["english", "casual"] {
        let mut game = checkers(rules, Some("W:WK29,K30:BK1"));
        let score = |game: &GameState| search(game, Limits::default().depth(4)).score();
        assert!(score(&game).chances() > 0.8);
        let mut random = fastrand::Rng::with_seed(1);
        while game.plies() < 78 {
            shuffle(&mut game, &mut random);
        }
        assert_eq!(score(&game), Score::Points(0), "{game:?}");
    }
}

#[test]
fn the_leader_prefers_two_kings_against_one_to_any_ending_before_it() {
    for rules in ["english", "casual"] {
        let score = |fen| search(&checkers(rules, Some(fen)), Limits::default().depth(1)).score();
        let traded = score("W:WK29,K30:BK1").chances();
        for before in ["W:WK22,K23,K18:BK1,K5", "W:WK22,K23,K18,K19:BK1,K5,K4"] {
            assert!(traded > score(before).chances(), "{rules} {before}");
        }
    }
}

/// Plays a random move, and takes it back if it captures or leaves the piece's own half.
fn shuffle(game: &mut GameState, random: &mut fastrand::Rng) {
    let turn = random.choice(game.legal_turns()).unwrap();
    game.play(&turn.path).unwrap();
    let changes_half = turn.path.start().row / 4 != turn.path.end().row / 4;
    if changes_half || turn.captures() {
        game.rewind(game.plies() - 1);
    }
}

/// A stone worth five, which takes nothing with it.
struct Opal;

impl StoneKind for Opal {
    fn look(&self) -> Look {
        Look::new("opal", ['P', 'Q'])
    }

    fn article(&self) -> String {
        "An opal that is hit is removed alone.".to_owned()
    }

    fn worth(&self) -> i32 {
        500
    }

    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset> {
        vec![heading]
    }
}

#[test]
fn it_values_a_kind_of_stone_that_it_has_never_seen() {
    let setup = Setup::standard().with_kind(Opal, |_| false);
    let rules = Fission::new(setup, Size::new(8, 8)).unwrap();
    let game = GameState::open(rules, Some("R4Q2/8/8/8/B7/B7/8/2R1R2B r")).unwrap();
    let hint = Engine::default().hint(&game, &Control::default()).unwrap();
    assert_eq!(
        game.profile()
            .write_turn(&hint.turn, game.profile().notation),
        "a8-e8"
    );
    let words = hint.purpose.words(game.profile()).to_string();
    assert!(words.contains("an opal"), "{hint:?}");
}

#[test]
fn a_search_by_time_consults_the_tables_and_one_by_nodes_does_not() {
    let game = checkers("english", Some("W:WK29,K30:BK1"));
    let (mut engine, control) = (Engine::new(1, 1), Control::default());
    let timed = Limits::default().time(Duration::from_secs(100));
    // The tables arrive while it searches, and from then on they settle every move of the root.
    let is_instant = |report: Report| report.nodes < 100 && report.score().chances() == 1.0;
    assert!((0..1_000).any(|_| is_instant(engine.search(&game, timed, &control).unwrap())));
    engine.clear();
    assert!(!is_instant(
        engine.search(&game, timed.nodes(90), &control).unwrap()
    ));
}
