//! One game in two programs at once.

use crate::full_screen;
use crate::line_editing::waiting_for;
use crate::piped::Piped;
use crate::support::Program::Checkers;
use crate::support::{Sandbox, one_line};
use crate::terminal::Terminal;
use crate::web::server::Server;
use serde_json::json;

fn page(sandbox: &Sandbox, args: &str) -> Server {
    let server = Server::start(sandbox, Checkers, args);
    server.play("c3-d4");
    server
}

fn only_game(sandbox: &Sandbox) -> String {
    assert_eq!(sandbox.library().len(), 1);
    one_line(&sandbox.library()[0])
}

#[test]
fn a_terminal_and_a_page_each_follow_the_other() {
    let sandbox = Sandbox::new();
    let server = page(&sandbox, "8");
    let before = server.state();
    let mut terminal = Terminal::start(&sandbox, Checkers, "--resume");
    waiting_for(&mut terminal, "White to move:");
    let line = format!("GET /api/state?after={}", before["revision"]);
    let after = std::thread::scope(|scope| {
        let waiting = scope.spawn(|| server.send(&line, "").json());
        terminal.send("b6 a5\r");
        waiting.join().unwrap()
    });
    assert!(after["last"]["label"] == "b6-a5" && after["serial"] == before["serial"]);
    server.play("a3-b4");
    terminal
        .expect("gone on in another program")
        .expect("Red plays a3-b4");
    assert_eq!(terminal.send("h6 g5\rquit\r").finish(), 0);
    assert!(only_game(&sandbox).contains("1. c3-d4 b6-a5 2. a3-b4 h6-g5 *"));
}

#[test]
fn the_full_screen_follows_moves_a_take_back_and_the_result() {
    let sandbox = Sandbox::new();
    let server = page(&sandbox, "8");
    let mut terminal = full_screen::start(&sandbox, Checkers, "--resume");
    server.play("b6-a5");
    terminal.expect("b6-a5");
    server.press("undo");
    terminal.until(|it| !it.screen().contents().contains("b6-a5"));
    server.press("resign");
    terminal.expect("White resigns");
}

#[test]
fn a_comment_finds_its_move_whatever_has_changed() {
    let sandbox = Sandbox::new();
    let server = page(&sandbox, "8");
    let seen = server.state();
    sandbox.run(Checkers, "--resume", "b6 a5\n");
    let comment = |text| json!({ "do": "comment", "serial": seen["serial"], "node": seen["node"], "text": text });
    server.act(comment("first"));
    server.step("first");
    server.act(comment("second"));
    assert!(only_game(&sandbox).contains("1. c3-d4 {second} b6-a5 *"));
}

#[test]
fn of_two_moves_at_once_one_is_refused_and_the_game_stays_one() {
    for args in ["--resume g.pdn", "--resume"].repeat(5) {
        let sandbox = Sandbox::new();
        sandbox.run(Checkers, "8 --save g.pdn", "c3 d4\n");
        if args == "--resume" {
            sandbox.keep("g.pdn", &sandbox.read("g.pdn"));
        }
        let mut both = [(); 2].map(|()| Piped::start(&sandbox, args));
        both[0].send("b6 a5\n");
        both[1].send("h6 g5\n");
        let runs = both.map(Piped::finish);
        let kept = sandbox.library().pop().unwrap_or(sandbox.read("g.pdn"));
        let is_kept = ["b6-a5", "h6-g5"].map(|it| kept.contains(it));
        let is_accepted = runs.each_ref().map(|run| !run.out.contains("Refused"));
        assert_eq!(is_accepted, is_kept);
        assert!(is_kept[0] != is_kept[1] && runs.iter().all(|run| run.status == 0));
        assert_eq!(sandbox.library().len(), usize::from(args == "--resume"));
    }
}

#[test]
fn two_programs_that_both_play_for_the_computer_share_one_game() {
    let sandbox = Sandbox::new();
    let server = page(&sandbox, "8 --level 1 --seed 1");
    server.until(|state| state["thinking"] == false);
    let mut terminal = Piped::start(&sandbox, "--resume --seed 2");
    for _ in 0..3 {
        let state = server.until(|state| state["thinking"] == false);
        server.play(state["moves"][0]["label"].as_str().unwrap());
        terminal.expect("Red to move");
    }
    server.until(|state| state["thinking"] == false);
    assert_eq!(terminal.finish().status, 0);
    assert!(only_game(&sandbox).contains(" 4. "));
}

#[test]
fn a_named_file_that_holds_another_game_now_is_left_alone() {
    let sandbox = Sandbox::new();
    let mut game = Piped::start(&sandbox, "8 --save g.pdn");
    sandbox.write("g.pdn", "1. 32-28 *");
    game.send("c3 d4\n");
    assert!(game.finish().err.contains("Your moves are kept in"));
    assert!(sandbox.read("g.pdn") == "1. 32-28 *" && only_game(&sandbox).contains("c3-d4"));
}

#[test]
fn three_trainers_at_once_lose_no_result() {
    let sandbox = Sandbox::new();
    let mut trainers = [0, 1, 2].map(|it| trainer_of_sixty(&sandbox, it));
    let answers = "14x23\nnext\n".repeat(60);
    std::thread::scope(|scope| {
        for trainer in &mut trainers {
            scope.spawn(|| trainer.send(&answers).expect("last problem"));
        }
    });
    let progress = sandbox.read("data/damson/training/checkers-english-8x8.json");
    let progress: serde_json::Value = serde_json::from_str(&progress).unwrap();
    assert_eq!(progress["seen"].as_array().unwrap().len(), 180);
}

/// A trainer with 60 problems that no other `number` has.
fn trainer_of_sixty(sandbox: &Sandbox, number: u8) -> Piped {
    let rest = "[Result \"1-0\"][FEN \"B:W18:B14\"] 1. 14x23 *";
    let problem = |it| format!("[Event \"{number}.{it}\"]{rest}\n");
    let problems: String = (0..60).map(problem).collect();
    sandbox.write(&format!("{number}.pdn"), problems);
    Piped::spawn(sandbox, &format!("train {number}.pdn --rules english"))
}
