//! Draws by count: when they fall, and records that play on past them.

use crate::support::{Program, Sandbox};

/// The GameType, start and moves of games of six moves each, which the rules draw after five.
fn games() -> [[&'static str; 3]; 2] {
    let czech = "1. b8-c7 g1-f2 2. c7-d8 f2-g1 3. d8-e7 g1-f2 4. e7-f8 f2-g1 \
                 5. f8-g7 g1-f2 6. g7-h8 f2-g1";
    let international = "1. 1-6 46-41 2. 2-7 41-46 3. 3-8 46-41 4. 7-11 41-46 \
                         5. 8-12 46-41 6. 11-16 41-46";
    [
        ["29", "W:WKb8:BKg1", czech],
        ["20", "W:WK1,K2,K3:BK46", international],
    ]
}

#[test]
fn a_record_that_goes_past_an_endgame_draw_is_read_whole() {
    for [kind, fen, moves] in games() {
        let sandbox = Sandbox::new();
        sandbox.write(
            "old.pdn",
            format!("[GameType \"{kind}\"]\n[FEN \"{fen}\"]\n{moves} *\n"),
        );
        let checked = sandbox.run(Program::Checkers, "check old.pdn", "");
        assert_eq!(checked.status, 0, "{checked:?}");
        let written = sandbox
            .run(Program::Checkers, "convert old.pdn --to pdn", "")
            .out;
        let words: Vec<&str> = written.split_whitespace().collect();
        assert!(words.join(" ").contains(moves), "{written}");
    }
}

/// Whether the game of `rules` from `fen` is drawn by its last move, and not before.
fn is_drawn_by(rules: &str, fen: &str, moves: &str) -> bool {
    let is_drawn = |moves: &[&str]| {
        let args = format!("--rules {rules} --position {fen}");
        let run = Program::Checkers.run(&args, moves.join("\n") + "\n");
        run.out.contains("The rules draw the game")
    };
    let moves = Vec::from_iter(moves.split(' '));
    is_drawn(&moves) && !is_drawn(&moves[..moves.len() - 1])
}

#[test]
fn the_count_in_a_fen_is_the_one_that_its_pieces_are_under() {
    for (rules, fen, moves) in [
        ("international", "W:WK1,45,50:BK46,15:H49:F80", "1-6"),
        ("international", "W:WK1,45,50:BK47:H30", "45-40 47-36"),
        ("international", "W:WK1,K2,K3:BK46:H29", "1-6 46-41 2-7"),
        ("russian", "W:WKb8,h2:BKe1,a7:H58", "b8-c7 e1-d2"),
        ("english", "B:WK32,K31:BK1:H78", "1-5 32-28"),
        ("frisian", "W:WK46,K47:BK4:H13:F9:+0+0", "47-41"),
    ] {
        assert!(is_drawn_by(rules, fen, moves), "{rules} {fen}");
    }
}

#[test]
fn the_count_in_a_fen_brings_a_casual_claim_nearer() {
    let run = Program::Checkers.run("8 --position B:WK32:BK1:H79", "1-5\ndraw\n");
    assert!(run.out.contains("40 moves without progress"), "{run:?}");
}

#[test]
fn the_count_in_a_fen_survives_saving_and_resuming() {
    let sandbox = Sandbox::new();
    let args = "--rules russian --position W:WKb8,Kd8:BKg1,Ke1:H28 --save g.pdn";
    sandbox.run(Program::Checkers, args, "b8-c7\n");
    assert!(sandbox.read("g.pdn").contains(":H28\"]"));
    let run = sandbox.run(Program::Checkers, "--resume g.pdn", "e1-d2\n");
    assert!(run.out.contains("after 15 moves each"), "{run:?}");
}

#[test]
fn the_count_in_a_fen_is_kept_where_the_first_move_gives_the_turn() {
    let record = "[GameType \"20\"][FEN \"?:WK1,45:BK46,15:H20\"] 46-41 *";
    let run = Program::Checkers.run("convert", record);
    assert!(run.out.contains("\"B:WK1,45:B15,K46:H20\""), "{run:?}");
}

#[test]
fn a_lone_king_in_pool_cannot_be_taken_after_its_thirteenth_move() {
    assert!(is_drawn_by("pool", "B:WK1,K2,K3:BK31:H24", "31-27"));
    let (sacrifice, capture) = ("W:WK1,K2,K24:BK32", "24-27 32x23");
    assert!(is_drawn_by("pool", &format!("{sacrifice}:H24"), capture));
    assert!(!is_drawn_by("pool", &format!("{sacrifice}:H22"), capture));
}

#[test]
fn a_stored_game_that_was_won_after_a_count_ran_out_opens_with_its_result() {
    let moves = "1. b8-c7 g1-f2 2. c7-d8 f2-g1 3. d8-e7 g1-f2 4. e7-f8 f2-g1 \
                 5. f8-g7 g1-f2 6. g7-h8 f2-g1";
    let sandbox = Sandbox::new();
    let tags = "[Result \"1-0\"][Termination \"Black resigns\"][Damson \"1\"][GameType \"26\"]";
    let record = format!("{tags}[FEN \"W:WKb8,Ka3:BKg1,Ke1\"] {moves} *");
    sandbox.write("old.pdn", &record);
    let run = sandbox.run(Program::Checkers, "--resume old.pdn", "");
    assert!(run.out.contains("White wins"), "{run:?}");
    assert!(sandbox.read("old.pdn").contains("6. g7-h8 f2-g1"));
}
