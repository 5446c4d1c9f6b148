//! Playing to win against a weaker opponent.

use crate::{checkers, fission, play, search};
use damson_core::{Family, GameState, Request, Turn};
use damson_engine::{Control, Engine, Limits, Score};
use damson_fission::Setups;

fn after(game: &GameState, turn: &Turn) -> GameState {
    let mut game = game.clone();
    game.play(&turn.path).unwrap();
    game
}

fn is_won(game: &GameState) -> bool {
    let score = search(game, Limits::default().nodes(20_000)).score();
    score.chances() > Score::Points(70).chances()
}

/// Whether `limits` choose a move that loses, and whether a short-sighted reply to it does.
fn slips(game: &GameState, limits: Limits) -> [bool; 2] {
    let game = after(game, search(game, limits).best());
    let reply = search(&game, Limits::default().depth(1));
    [is_won(&game), is_won(&after(&game, reply.best()))]
}

#[test]
fn it_sets_a_sound_trap_that_a_plain_search_passes_by() {
    let plain = Limits::default().nodes(100_000);
    for position in [
        "r6r/3RB3/3BRb2/1RbR4/1BrB3B/2bR4/3BR3/8 r",
        "4R3/b7/2rBRb1B/R2RBrB1/1B1BRbR1/2bRBr2/r2BR3/8 r",
        "r7/3RB3/3BRb2/1RbRBrB1/4RbR1/8/8/3B4 r",
    ] {
        let request = Request::new(None, None, Some(position));
        let game = Setups::default().open(&request).unwrap();
        assert_eq!(slips(&game, plain), [false, false], "{position}");
        assert_eq!(slips(&game, plain.pressing()), [false, true], "{position}");
    }
}

/// The pieces that are left after sixteen moves of `limits` against a search of `depth`.
fn pieces_left(mut game: GameState, limits: Limits, depth: u32) -> usize {
    for limits in [limits, Limits::default().depth(depth)].repeat(16) {
        game = after(&game, search(&game, limits).best());
    }
    game.board().pieces().count()
}

#[test]
fn it_keeps_more_pieces_on_than_a_plain_search() {
    for (game, nodes, depths, tenths) in [
        (fission(8, 8), 100_000, [2, 4, 6].as_slice(), 12),
        (checkers("english", None), 5_000, &[4, 5, 6, 7, 8, 9], 11),
        (
            checkers("international", None),
            5_000,
            &[4, 5, 6, 7, 8, 9],
            11,
        ),
    ] {
        let plain = Limits::default().nodes(nodes);
        let left = |limits, depth: &u32| pieces_left(game.clone(), limits, *depth);
        let in_all = |limits| depths.iter().map(|depth| left(limits, depth)).sum();
        let [pressed, traded]: [usize; 2] = [plain.pressing(), plain].map(in_all);
        assert!(pressed * 10 >= traded * tenths, "{pressed} {traded}");
    }
}

#[test]
fn its_scores_leave_out_its_wish_for_pieces() {
    let mut game = checkers("international", None);
    for _ in 0..20 {
        let plain = Limits::default().nodes(5_000);
        let [pressed, usual] = [plain.pressing(), plain].map(|limits| search(&game, limits));
        let (Score::Points(ours), Score::Points(truth)) = (pressed.score(), usual.score()) else {
            panic!("{pressed:?} {usual:?}")
        };
        assert!((ours - truth).abs() < 20, "{ours} {truth}");
        game = after(&game, usual.best());
    }
}

#[test]
fn a_draw_that_it_must_take_scores_as_one() {
    // White is three men down, and 32-27 brings a position for the third time.
    let mut game = checkers("english", Some("W:WK32,21,25,29,30:BK1,3,4,8,12,11,7,2"));
    play(&mut game, "32-27 1-5 27-32 5-1 32-27 1-5 27-32 5-1");
    let report = search(&game, Limits::default().depth(6).pressing());
    assert_eq!(report.score(), Score::Points(0));
}

#[test]
fn what_it_remembers_from_pressing_misleads_no_other_search() {
    let (mut game, limits) = (checkers("english", None), Limits::default().depth(8));
    let (mut engine, control) = (Engine::new(1, 1), Control::default());
    engine.search(&game, limits.depth(10).pressing(), &control);
    play(&mut game, "11-15");
    for limits in [limits, limits.pressing()] {
        let report = engine.search(&game, limits, &control).unwrap();
        assert_eq!(report.lines, search(&game, limits).lines);
    }
}

#[test]
fn it_sets_traps_without_a_limit_too() {
    let request = Request::new(
        None,
        None,
        Some("r6r/3RB3/3BRb2/1RbR4/1BrB3B/2bR4/3BR3/8 r"),
    );
    let (game, control) = (
        Setups::default().open(&request).unwrap(),
        Control::default(),
    );
    let mut nodes = Vec::new();
    let mut note = |report: &damson_engine::Report| {
        nodes.push(report.nodes);
        if report.depth == 4 {
            control.stop();
        }
    };
    let limits = Limits::default().pressing();
    Engine::new(1, 1).search_with_progress(&game, limits, &control, &mut note);
    assert!(nodes[2] < 10_000 && nodes[3] > 100_000, "{nodes:?}");
}

#[test]
fn it_changes_no_analysis_sets_no_traps_with_little_to_spare_and_keeps_to_its_nodes() {
    let nodes = |nodes| Limits::default().nodes(nodes);
    for (game, limits) in [
        (checkers("english", None), nodes(20_000).analysis()),
        (fission(8, 8), nodes(99_999)),
        (fission(8, 8), Limits::default().depth(5)),
    ] {
        let pressed = search(&game, limits.pressing());
        assert_eq!(pressed.lines, search(&game, limits).lines);
    }
    let report = search(&fission(8, 8), nodes(100_000).pressing());
    assert_eq!(report.nodes, 100_000);
}
