//! The example of a third game, as a program.

#[path = "../../examples/lines-of-action/game.rs"]
mod game;
#[path = "../../examples/lines-of-action/position.rs"]
mod position;
#[path = "../../examples/lines-of-action/text.rs"]
mod text;

use crate::support::{Program, Run, Sandbox, one_line};
use crate::web::server::Server;
use damson_core::{Family, Request, Side};
use serde_json::json;
use std::process::Command;

pub(crate) struct Example;

impl Example {
    /// Black connects by d1-d3, and by no other move.
    const RACE: &str = "--position '7W/8/8/6W1/2BB4/8/8/3B4 b'";

    fn command(sandbox: &Sandbox, args: &str) -> Command {
        let mut command = sandbox.other_command(&Program::example("lines-of-action"));
        command.args(shlex::split(args).unwrap());
        command
    }

    fn attempt(sandbox: &Sandbox, args: &str, input: &str) -> Run {
        Sandbox::finish(Self::command(sandbox, args), input)
    }

    fn run(sandbox: &Sandbox, args: &str, input: &str) -> String {
        let run = Self::attempt(sandbox, args, input);
        assert_eq!(run.status, 0, "{run:?}");
        run.out
    }

    pub(crate) fn serve(sandbox: &Sandbox, args: &str) -> Server {
        let args = format!("--web --no-open --port 0 {args}");
        Server::spawn(Self::command(sandbox, &args))
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(one_line(text).contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn it_conforms() {
    crate::conformance::conforms(game::LinesOfAction::default());
}

/// OpenSpiel publishes the legal moves along one game, in
/// `open_spiel/integration_tests/playthroughs/lines_of_action.txt` at commit bd573fe.
#[test]
fn it_has_the_numbers_of_moves_that_open_spiel_publishes() {
    let moves = "e8-g6 a2-c2 d1-d3 a6xc8 d3-d5 c2-c5 c1-c4 a4-a8 c4-f7 h4-f2 b1-a2 a3-c3 a2-e6 \
                 h3-h8 e1-h1 a8xd5 h1-f3 h8-f6 f3-h1 c5-g5 b8-d6 h2-f4";
    let mut game = (game::LinesOfAction::default().open(&Request::default())).unwrap();
    let mut counts = Vec::new();
    for text in moves.split(' ') {
        counts.push(game.legal_turns().len());
        let (path, _) = game.profile().read_path(text).unwrap();
        game.play(&path).unwrap();
    }
    assert_eq!(counts[..6], [36, 33, 35, 34, 31, 34]);
    assert_eq!(counts[20..], [20, 36]);
}

/// These counts are from the `lines_of_action` of OpenSpiel 2.0.2: from the start, and from state 16
/// of the same game. That follows a capture, since OpenSpiel ends a game at its first repetition.
#[test]
fn its_perft_is_that_of_open_spiel() {
    let middle = "--position '1BWB1BBW/W4B1W/4B1BW/W1WW3W/8/2W5/5W1W/5BBB b'";
    for (args, count) in [("", "1563208"), (middle, "734295")] {
        let out = Example::run(&Sandbox::new(), &format!("perft --depth 4 {args}"), "");
        assert_has(&out.replace(',', ""), &[count]);
    }
}

#[test]
fn a_move_that_connects_both_sides_wins_for_its_player() {
    let request = Request::new(None, None, Some("W7/8/8/8/3B4/B1W5/8/8 b"));
    let mut game = game::LinesOfAction::default().open(&request).unwrap();
    let (path, _) = game.profile().read_path("a3xc3").unwrap();
    game.play(&path).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Side::First));
}

#[test]
fn the_line_front_end_plays_it_and_speaks_only_of_it() {
    let input = "b1-b2\nc1xa3\na2-a8\na2-c4\nb1-b3\nhelp\nrules\nmoves\n";
    let run = Example::attempt(&Sandbox::new(), "", input);
    let said = run.out + &run.err;
    assert_has(&said, &["Lines of Action on 8x8", "Black 12, White 11"]);
    assert_has(&said, &["a move of 2, not 1", "a3 is in the way"]);
    assert_has(&said, &["Black plays c1xa3, taking a3."]);
    let mut words = said.split(|sign: char| !sign.is_alphabetic());
    let is_foreign = |word: &&str| {
        ["jump", "blast", "king", "stone"]
            .iter()
            .any(|it| word.to_lowercase().starts_with(it))
    };
    assert_eq!(words.find(is_foreign), None);
}

#[test]
fn the_classic_format_plays_it() {
    let args = format!("{} --format classic", Example::RACE);
    let out = Example::run(&Sandbox::new(), &args, "7 3 6 3\n7 3 5 3\n");
    assert_has(&out, &["PLAYER 0 illegal move PLAYER 0"]);
    assert!(out.ends_with("0 wins\n"), "{out}");
}

#[cfg(unix)]
#[test]
fn the_full_screen_plays_it() {
    let (sandbox, program) = (Sandbox::new(), Program::example("lines-of-action"));
    let args = format!("{} --tui", Example::RACE);
    let mut terminal = crate::terminal::Terminal::start_other(&sandbox, &program, &args);
    terminal.expect("Pieces").send("d1d3\r");
    terminal.expect("1. d1-d3").expect("Black wins").send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn it_is_saved_resumed_checked_and_listed() {
    let sandbox = Sandbox::new();
    Example::run(&sandbox, "--save g.pdn --name Ada", "c1xa3\nh2-f2\n");
    assert_has(
        &sandbox.read("g.pdn"),
        &["[Black \"Ada\"]", "1. c1xa3 h2-f2"],
    );
    let resumed = Example::run(&sandbox, "--resume g.pdn", "position\n");
    assert_has(&resumed, &["1BBBBBB1/W6W/W6W/W6W/W6W/B6W/W4W2/1B1BBBB1 b"]);
    assert_has(
        &Example::run(&sandbox, "check g.pdn", ""),
        &["0 with errors"],
    );
    drop(Example::serve(&sandbox, "--name Bo").play("b1-b3"));
    assert_has(&Example::run(&sandbox, "games", ""), &["Bo", "standard"]);
    assert_has(&Example::run(&sandbox, "--resume", ""), &["White to move"]);
}

#[test]
fn its_html_file_shows_every_piece() {
    let sandbox = Sandbox::new();
    Example::run(&sandbox, Example::RACE, "d1-d3\n");
    let page = sandbox.read("lines_of_action.html");
    assert_has(
        &page,
        &["<title>Lines of Action</title>", "g.arc(70, 110, 8,"],
    );
    assert_eq!(page.matches(", 8, 0, 2*Math.PI").count(), 5);
    Example::run(&sandbox, "", "b1-b3\n");
    let edges = sandbox
        .read("lines_of_action.html")
        .matches(", 9, 0, 2*Math.PI")
        .count();
    assert_eq!(edges, 6, "the white pieces on white squares");
}

#[test]
fn the_computer_wins_by_its_evaluation() {
    let sandbox = Sandbox::new();
    let out = Example::run(
        &sandbox,
        "match --player 7 --player 1 --games 4 --seed 1",
        "",
    );
    assert_has(&out, &["score 100.0%"]);
    let out = Example::run(&sandbox, "--computer both --level 7 --seed 1", "");
    assert_has(&out, &["pieces are all connected"]);
}

#[test]
fn a_hint_finds_the_win_and_a_review_finds_that_it_was_missed() {
    let sandbox = Sandbox::new();
    let args = format!("{} --save g.pdn", Example::RACE);
    let out = Example::run(&sandbox, &args, "hint\nd1-e1\nh8-h7\n");
    assert_has(&out, &["d1-d3", "wins the game"]);
    let review = Example::run(&sandbox, "review g.pdn", "");
    assert_has(&review, &["d1-e1??", "d1-d3"]);
}

#[test]
fn what_needs_more_than_an_evaluation_is_refused() {
    for (args, cause) in [
        ("solve", "has no solver"),
        ("tables", "try analyze"),
        ("train", "has no puzzles"),
        ("lessons", "has no lessons"),
        ("10", "8x8, not 10x10"),
        ("--position '8/8 b'", "a position is eight rows"),
    ] {
        let run = Example::attempt(&Sandbox::new(), args, "");
        assert_ne!(run.status, 0);
        assert_has(&run.err, &[cause]);
    }
}

#[test]
fn the_page_plays_it_against_the_computer_and_offers_the_other_games() {
    let sandbox = Sandbox::new();
    let server = Example::serve(&sandbox, "--level 3");
    let state = server.play("c1xa3");
    assert_eq!(state["last"]["hops"][0]["explodes"], false);
    assert_eq!(state["last"]["hops"][0]["removed"], json!([40]));
    let games = state["games"].as_array().unwrap().iter();
    let names = Vec::from_iter(games.map(|it| it["name"].as_str().unwrap()));
    assert_eq!(names, ["Lines of Action", "Checkers", "Fission"]);
    server.until(|state| state["position"]["turn"] == 0);
}

#[test]
fn its_flag_falls() {
    let sandbox = Sandbox::new();
    let server = Example::serve(&sandbox, "--clock 0.2s");
    server.play("b1-b3");
    let state = server.until(|state| state["over"] == true);
    assert_eq!(state["outcome"]["reason"], "Time forfeit");
    assert_eq!(state["outcome"]["verdict"], "Black wins");
}
