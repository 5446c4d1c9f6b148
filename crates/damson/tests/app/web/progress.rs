//! The lessons, the daily puzzle and the player's progress, through the routes.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::{Value, json};

fn setup(rules: &str) -> Value {
    json!({ "game": "Checkers", "rules": rules })
}

fn train(server: &Server, request: Value) -> Value {
    server.send("POST /api/train", request.to_string()).json()["training"].take()
}

fn lessons(server: &Server, setup: Value, number: Option<usize>) -> Value {
    let request = json!({ "course": "lessons", "setup": setup, "number": number });
    train(server, request)
}

fn daily(server: &Server, rules: &str, date: &str) -> Value {
    let request = json!({ "course": "daily", "setup": setup(rules), "date": date });
    train(server, request)
}

fn progress(server: &Server, rules: &str, date: &str) -> Value {
    let request = json!({ "setup": setup(rules), "date": date });
    server
        .send("POST /api/progress", request.to_string())
        .json()
}

fn settled(server: &Server) -> Value {
    server.until(|state| state["training"]["busy"] == false)["training"].take()
}

fn next(server: &Server) -> Value {
    train(
        server,
        json!({ "course": "next", "serial": server.state()["serial"] }),
    )
}

fn with_sample() -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("data/damson/training")).unwrap();
    let sample = include_str!("../../data/progress-2.json");
    sandbox.write("data/damson/training/checkers-english-8x8.json", sample);
    sandbox
}

#[test]
fn a_lesson_stays_done_and_the_course_goes_on_there_on_any_board() {
    let sandbox = with_sample();
    let server = Server::start(&sandbox, Checkers, "");
    let lesson = lessons(&server, setup("english"), None);
    assert_eq!(lesson["place"], json!({ "number": 3, "total": 10 }));
    assert!(lesson["course"] == "lessons" && lesson["atStake"] == false && lesson["detail"] == "");
    assert!(server.refusal(server.typing("b2-a3")).contains("must"));
    assert_eq!(server.play("f4-h6")["training"]["headline"], "Well done");
    drop(server);
    let server = Server::start(&sandbox, Checkers, "");
    let large = json!({ "game": "Checkers", "rules": "english", "size": [12, 12] });
    let lesson = lessons(&server, large, None);
    assert!(lesson["title"] == "Making a king" && lesson["goal"] == json!([3, 5]));
    let listed = &progress(&server, "english", "2026-03-01")["lessons"];
    assert!(listed[2]["title"] == "You must jump" && listed[2]["isDone"] == true);
    let other = progress(&server, "pool", "2026-03-01");
    assert_eq!(other["lessons"][0]["isDone"], false);
}

#[test]
fn a_wrong_try_is_shown_by_its_reply_and_a_tactic_is_played_to_its_end() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    lessons(&server, setup("english"), Some(9));
    server.play("d4-e5");
    let why = "There the other side can jump your man.";
    assert_eq!(settled(&server)["detail"], why);
    assert!(server.record().contains("22x15"), "{}", server.record());
    server.press("undo");
    assert_eq!(server.play("d4-c5")["training"]["tone"], "right");
    assert_eq!(next(&server)["title"], "Two for one");
    server.play("e3-d4");
    settled(&server);
    assert_eq!(server.play("d2-h6")["training"]["headline"], "Well done");
    let farewell = next(&server)["farewell"].to_string();
    assert!(farewell.contains("lesson 1 is still to do"));
}

/// The solver's moves in the puzzle of `date`, as another player is shown them.
fn answers(rules: &str, date: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    daily(&server, rules, date);
    server.press("resign");
    let shown = settled(&server)["detail"].as_str().unwrap().to_owned();
    let moves = shown.split('.').next().unwrap().split(' ').step_by(2);
    let moves = Vec::from_iter(moves.map(str::to_owned));
    assert_eq!(daily(&server, rules, date)["atStake"], false);
    solve(&server, &moves);
    let seen = progress(&server, rules, date);
    assert!(seen["daily"] == "failed" && seen["streak"] == 0, "{seen}");
    moves
}

fn solve(server: &Server, moves: &[String]) {
    for text in moves {
        settled(server);
        server.play(text);
    }
    assert_eq!(settled(server)["headline"], "Solved");
}

#[test]
fn the_daily_puzzle_is_everyones_and_adds_to_a_streak_under_any_rules() {
    let (sandbox, date) = (with_sample(), "2026-03-01");
    let (moves, server) = (
        answers("russian", date),
        Server::start(&sandbox, Checkers, ""),
    );
    let before = progress(&server, "pool", date);
    assert!(before["daily"] == "new" && before["streak"] == 2 && before["rating"].is_null());
    let puzzle = daily(&server, "pool", date);
    assert!(puzzle["atStake"] == true && puzzle["warning"].to_string().contains("ussian"));
    assert_eq!(server.press("hint")["training"]["atStake"], false);
    solve(&server, &moves);
    assert!(settled(&server)["warning"].is_null());
    assert_eq!(progress(&server, "pool", date)["daily"], "solved");
    let streaks = [date, "2026-03-02", "2026-03-03"].map(|it| progress(&server, "english", it));
    assert_eq!(streaks.map(|it| it["streak"].clone()), [3, 3, 0]);
    assert_eq!(progress(&server, "russian", date)["ratings"][0], 900);
}

#[test]
fn export_and_import_take_the_lessons_days_and_ratings_along() {
    let (first, second) = (with_sample(), Sandbox::new());
    let servers = [&first, &second].map(|it| Server::start(it, Checkers, ""));
    servers[0].play("c3-d4");
    let export = servers[0].send("GET /api/games/export", "").body;
    servers[1].send("POST /api/games/import", export).json();
    let [mut ours, mut theirs] = servers.map(|it| progress(&it, "english", "2026-03-05"));
    assert_eq!(ours["unfinished"].take()["rules"], "casual");
    theirs["unfinished"].take();
    assert_eq!(ours, theirs);
    assert!(ours["daily"] == "failed" && ours["ratings"] == json!([900, 968, 931]));
    assert!(ours["rating"] == 931 && ours["nextLevel"] == 1);
}

#[test]
fn a_later_game_that_was_only_studied_does_not_hide_the_unfinished_one() {
    let sandbox = Sandbox::new();
    let studied = "[Date \"2999.01.01\"][White \"Ann\"][GameType \"21\"]\n1. 11-15 *";
    sandbox.keep("1-english-8x8.pdn", studied);
    let server = Server::start(&sandbox, Checkers, "");
    assert!(progress(&server, "pool", "2026-03-01")["unfinished"].is_null());
    server.play("c3-d4");
    let game = &progress(&server, "pool", "2026-03-01")["unfinished"];
    assert_eq!(game["rules"], "casual");
}

#[test]
fn a_files_problems_are_picked_by_number_and_its_notice_goes_with_the_first_move() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let sound = "[GameType \"21\"][Result \"1-0\"][FEN \"B:W29:B1\"] 1. 1-5 1-0\n";
    let faulty = "[GameType \"21\"][FEN \"W:W1:B5\"] *\n";
    let file = [sound, faulty, sound, sound].concat();
    let first = server.send("POST /api/train/file", file).json()["training"].take();
    let notice = first["warning"].to_string();
    assert!(notice.contains("One record has a fault"));
    assert!(server.play("1-5")["training"]["warning"].is_null());
    for (asked, number) in [(4, 4), (2, 3), (1, 1)] {
        let problem = train(&server, json!({ "course": "problem", "number": asked }));
        assert_eq!(problem["place"], json!({ "number": number, "total": 4 }));
    }
    assert_eq!(next(&server)["title"], "Problem 3");
}

#[test]
fn what_cannot_be_set_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let (server, setup) = (Server::start(&sandbox, Checkers, ""), setup("english"));
    let daily = |date| json!({ "course": "daily", "setup": setup, "date": date });
    for (request, cause) in [
        (daily("2026-02-30"), "is not a date"),
        (daily("26-3-1"), "is not a date"),
        (
            json!({ "course": "lessons", "setup": setup, "number": 11 }),
            "from 1 to 10",
        ),
        (json!({ "course": "problem", "number": 1 }), "no file"),
    ] {
        let reply = server.send("POST /api/train", request.to_string());
        assert!(
            reply.status == 422 && reply.body.contains(cause),
            "{reply:?}"
        );
    }
}
