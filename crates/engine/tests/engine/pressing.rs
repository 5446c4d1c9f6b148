//! Playing to win a level game of Fission.

use crate::{checkers, fission, search};
use damson_core::{Family, GameState, Request, Turn};
use damson_engine::{Control, Engine, Limits, Report, Score};
use damson_fission::Setups;

fn level_game(position: &str) -> GameState {
    let request = Request::new(None, None, Some(position));
    Setups::default().open(&request).unwrap()
}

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
        let game = level_game(position);
        assert_eq!(slips(&game, plain), [false, false], "{position}");
        assert_eq!(slips(&game, plain.pressing()), [false, true], "{position}");
    }
}

/// The stones that are left after sixteen moves of `limits` against a search of `depth`.
fn stones_left(limits: Limits, depth: u32) -> usize {
    let mut game = fission(8, 8);
    for limits in [limits, Limits::default().depth(depth)].repeat(16) {
        if game.outcome().is_none() {
            game = after(&game, search(&game, limits).best());
        }
    }
    game.board().pieces().count()
}

#[test]
fn it_keeps_more_stones_on_than_a_plain_search() {
    let plain = Limits::default().nodes(100_000);
    let in_all = |limits| [2, 4, 6].map(|it| stones_left(limits, it)).iter().sum();
    let [pressed, traded]: [usize; 2] = [plain.pressing(), plain].map(in_all);
    assert!(pressed * 4 >= traded * 5, "{pressed} {traded}");
}

#[test]
fn it_sets_traps_without_a_limit_too() {
    let game = level_game("r6r/3RB3/3BRb2/1RbR4/1BrB3B/2bR4/3BR3/8 r");
    let (mut nodes, control) = (Vec::new(), Control::default());
    let mut note = |report: &Report| {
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
fn it_changes_nothing_in_checkers_in_analysis_or_with_little_to_spare_and_keeps_to_its_nodes() {
    let nodes = |nodes| Limits::default().nodes(nodes);
    for (game, limits) in [
        (checkers("english", None), nodes(100_000)),
        (fission(8, 8), nodes(100_000).analysis()),
        (fission(8, 8), nodes(99_999)),
        (fission(8, 8), Limits::default().depth(5)),
    ] {
        let pressed = search(&game, limits.pressing());
        assert_eq!(pressed.lines, search(&game, limits).lines);
    }
    let report = search(&fission(8, 8), nodes(100_000).pressing());
    assert_eq!(report.nodes, 100_000);
}
