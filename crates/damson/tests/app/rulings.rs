//! Records that play on past a draw by count.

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
