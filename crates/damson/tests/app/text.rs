//! The text format, by pipe.

use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;
use damson_core::{Family, Notation, Request, Size};
use std::io::Write;
use std::process::Stdio;

/// A whole casual game in which both sides take what they can, and its last line.
pub(crate) fn greedy_game(side: usize) -> (String, String) {
    let request = Request::new(None, Some(Size::new(side, side)), None);
    let mut game = damson_draughts::Checkers.open(&request).unwrap();
    let (mut script, mut random) = (String::new(), fastrand::Rng::with_seed(3));
    while game.outcome().is_none() {
        let mut turns = game.legal_turns();
        random.shuffle(&mut turns);
        let turn = turns
            .iter()
            .max_by_key(|turn| turn.removed().count())
            .unwrap();
        script += &(game.profile().write_turn(turn, Notation::Coordinates) + "\n");
        game.play(&turn.path).unwrap();
    }
    (
        script,
        game.profile().verdict(&game.outcome().unwrap()).to_string(),
    )
}

/// Each board that was printed, as its rows.
fn boards(out: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = out.lines().collect();
    let runs = lines.split(|line| !line.contains('|'));
    runs.filter(|run| !run.is_empty()).map(Vec::from).collect()
}

#[test]
fn the_start_is_shown_with_coordinates() {
    let run = Checkers.run("8", "");
    let top = "    a   b   c   d   e   f   g   h\n8 |   | w |   | w |   | w |   | w | 8\n";
    let bottom = "1 | r |   | r |   | r |   | r |   | 1\n    a   b   c   d   e   f   g   h\n";
    assert!(run.out.contains(top) && run.out.contains(bottom));
    assert_eq!(
        boards(&run.out)[0][3],
        "5 | . |   | . |   | . |   | . |   | 5"
    );
    assert!(
        run.out
            .contains("Capturing is optional; --rules english makes it compulsory.")
    );
}

#[test]
fn the_banner_has_a_legal_example() {
    for (program, args) in [
        (Checkers, "12"),
        (Checkers, "--rules spanish"),
        (Fission, "30 6"),
    ] {
        let banner = program.run(args, "").out.replace('\n', " ");
        let example = banner
            .split("such as ")
            .nth(1)
            .unwrap()
            .split(['.', ' '])
            .next();
        assert_eq!(boards(&program.run(args, example.unwrap()).out).len(), 2);
    }
}

#[test]
fn whole_games_end_with_the_verdict_on_every_size() {
    for side in [8, 10, 12] {
        let (script, verdict) = greedy_game(side);
        let run = Checkers.run(&side.to_string(), &script);
        assert_eq!((run.status, run.last_line(), &*run.err), (0, &*verdict, ""));
        assert!(!run.out.contains("Refused"));
    }
    let draw = Fission.run("4 4", include_str!("../data/classic/4x4-draw-empty.in"));
    assert!(
        draw.out
            .ends_with("Stones: Red 0, Blue 0\nThe board is empty.\nDraw\n")
    );
}

#[test]
fn each_hop_gets_a_board_without_its_victim() {
    let run = Checkers.run("8 --position B:Wb2,d4,f6,b8:Ba1", "A1 x C3,e5-g7\r\n");
    let whites = |board: &Vec<&str>| board.concat().matches('w').count();
    assert_eq!(
        boards(&run.out).iter().map(whites).collect::<Vec<_>>(),
        [4, 3, 2, 1]
    );
    assert_eq!(run.out.matches("Captured").count(), 1);
    assert!(run.out.contains("Captured: Red 3, White 0\n") && !run.out.contains("gone on"));
    let early = Checkers.run("8 --position B:Wb2,d4,f6,b8:Ba1", "a1 e5\n");
    assert!(early.out.contains("could have gone on: a1xc3xe5xg7"));
}

#[test]
fn bad_lines_change_nothing_and_are_never_echoed_raw() {
    let mut input = b"\xff\xfe\nc3 c4\n5 2 4 99999999999999999999999\n\x1b[2Jhi\n\n".to_vec();
    input.extend(std::iter::repeat_n(b'x', 50_000_000));
    input.extend(b"\nc3 d4");
    let run = Checkers.run("8", input);
    assert_eq!(
        (run.out.matches("Refused").count(), boards(&run.out).len()),
        (5, 2)
    );
    assert!(run.out.contains("not UTF-8") && run.out.contains("longer than the limit"));
    assert!(run.out.len() < 3000 && !run.out.contains('\x1b'));
}

#[test]
fn undo_redo_and_flip_keep_the_squares_names() {
    let run = Checkers.run(
        "8",
        "undo\nc3 d4\nUNDO\nredo\nredo\nflip\nb6 a5\nposition\n",
    );
    let boards = boards(&run.out);
    assert_eq!((&boards[2], &boards[3]), (&boards[0], &boards[1]));
    assert_eq!(boards[4][3], "4 | . |   | . |   | r |   | . |   | 4");
    assert!(run.out.contains("no move to take back") && run.out.contains("no move to play again"));
    assert!(
        run.out
            .contains("\nB:W20,21,22,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15\n")
    );
}

#[test]
fn the_words_that_explain_do() {
    let run = Checkers.run(
        "--rules international --position W:W28:B33",
        "help\nrules\nmoves\nnumbers\nquit\nboard\n",
    );
    for said in [
        "White to move (must capture):",
        "  resign ",
        "take the most pieces",
        "Legal moves (1): 28x39 (e5xg3)",
        "|46 |",
    ] {
        assert!(run.out.contains(said), "{said}");
    }
    assert_eq!(boards(&run.out).len(), 2);
}

#[test]
fn a_draw_is_offered_or_claimed_and_a_player_may_resign() {
    assert!(
        Checkers
            .run("8", "draw\ndraw\n")
            .out
            .ends_with("agree to a draw.\nDraw\n")
    );
    let declined = Checkers.run("8", "draw\nno\ndraw\nc3 d4\nresign\n");
    assert_eq!(declined.out.matches("White declines").count(), 2);
    assert!(declined.out.ends_with("White resigns.\nRed wins\n"));
    let shuffle = "a1 b2\nh8 g7\nb2 a1\ng7 h8\n".repeat(2);
    let claimed = Checkers.run("8 --position B:WKh8:BKa1", shuffle.clone() + "draw\n");
    assert!(claimed.out.ends_with("occurred three times.\nDraw\n"));
    let automatic = Checkers.run("--rules english --position B:WKh8:BKa1", shuffle);
    assert!(automatic.out.ends_with("occurred three times.\nDraw\n"));
}

#[test]
fn colour_gives_white_and_black_squares_only_when_asked() {
    let first_cell = |args| {
        boards(&Checkers.run(args, "").out)[0][0]
            .split('|')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert!(first_cell("8 --color always").contains("\x1b[47m   "));
    assert!(first_cell("--rules italian --color always").contains("\x1b[40m b "));
    assert!(!Checkers.run("8", "c3 d4\n").out.contains('\x1b'));
}

#[test]
fn a_picture_that_cannot_be_written_fails_after_the_result() {
    let run = Fission.run("4 4 --html missing/out.html", "resign\n");
    assert_eq!((run.status, run.last_line()), (1, "Blue wins"));
    assert!(run.err.contains("cannot write missing/out.html: "));
}

#[test]
fn checkers_draws_a_picture_only_when_asked_and_marks_kings() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8", "c3 d4\n");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 0);
    sandbox.run(
        Checkers,
        "8 --position B:Wh6:Ba7 --html end.html",
        "a7 b8\n",
    );
    let page = sandbox.read("end.html");
    assert_eq!(
        (
            page.matches("g.arc(30, 10,").count(),
            page.matches("g.arc(").count()
        ),
        (2, 3)
    );
}

#[test]
fn a_closed_pipe_is_no_failure_and_the_picture_is_still_drawn() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(Fission, "300 300");
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(b"board\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    assert!(sandbox.read("fission_output.html").ends_with("</html>\n"));
}
