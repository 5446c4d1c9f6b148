//! Saves that fail, as on a full disk.

use crate::line_editing::waiting_for;
use crate::piped::Piped;
use crate::support::Program::Checkers;
use crate::support::{Blockade, Sandbox, one_line, wait_until};
use crate::terminal::Terminal;
use crate::web::server::Server;
use serde_json::json;
use std::path::PathBuf;

fn block(sandbox: &Sandbox) -> Blockade {
    sandbox.block("data/damson/games/checkers")
}

/// A terminal whose last two moves are not saved.
fn behind(sandbox: &Sandbox) -> (Terminal, Blockade) {
    let mut terminal = Terminal::start(sandbox, Checkers, "8");
    terminal.resize(60, 200);
    waiting_for(&mut terminal, "Red to move:");
    terminal.send("c3 d4\r");
    waiting_for(&mut terminal, "White to move:");
    let blockade = block(sandbox);
    terminal.send("b6 a5\ra3 b4\r").expect("Red plays a3-b4");
    waiting_for(&mut terminal, "White to move:");
    (terminal, blockade)
}

#[test]
fn a_terminal_tries_again_by_itself_and_as_it_leaves() {
    for last_keys in ["", "quit\r", "\x03"] {
        let sandbox = Sandbox::new();
        let (mut terminal, blockade) = behind(&sandbox);
        drop(blockade);
        terminal.send(last_keys);
        sandbox.until_kept("1. c3-d4 b6-a5 2. a3-b4 *");
        terminal.signal(nix::sys::signal::SIGKILL);
    }
}

#[test]
fn a_game_that_was_left_unsaved_is_shown_as_the_program_ends() {
    let sandbox = Sandbox::new();
    let (mut terminal, _blockade) = behind(&sandbox);
    terminal.send("new\r").expect("earlier game is not saved");
    assert_eq!(terminal.send("quit\r").finish(), 1);
    let screen = terminal.screen().contents();
    assert!(screen.contains("could not be saved") && screen.contains("1. c3-d4 b6-a5 2. a3-b4 *"));
}

#[test]
fn the_record_that_a_pipe_could_not_save_can_be_resumed() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(Checkers, "8 --save missing/g.pdn", "c3 d4\n");
    sandbox.write("copied.pdn", &run.err[run.err.find("[Event").unwrap()..]);
    sandbox.run(Checkers, "--resume copied.pdn", "b6 a5\n");
    assert!(sandbox.read("copied.pdn").contains("1. c3-d4 b6-a5 *"));
}

#[test]
fn the_page_offers_a_game_that_it_has_left_until_that_is_saved() {
    let sandbox = Sandbox::new();
    let (server, blockade) = (Server::start(&sandbox, Checkers, "8"), block(&sandbox));
    server.play("c3-d4 b6-a5");
    let state = server.act(json!({ "do": "new", "setup": { "game": "Checkers" } }));
    assert!(state["unsaved"] == true && state["problem"].to_string().contains("earlier game"));
    let offered = server.send("GET /api/games/unsaved", "").body;
    drop(blockade);
    let state = server.until(|state| state["problem"].is_null());
    assert!(state["unsaved"] == false && offered.contains("1. c3-d4 b6-a5 *"));
    server.press("previous");
    assert_eq!(sandbox.library(), [offered]);
}

#[test]
fn a_server_that_is_stopped_saves_or_shows_the_record() {
    let sandbox = Sandbox::new();
    let (server, blockade) = (Server::start(&sandbox, Checkers, "8"), block(&sandbox));
    server.play("c3-d4");
    assert!(server.last_words().contains("1. c3-d4 *"));
    let server = Server::start(&sandbox, Checkers, "8");
    server.play("b6-a5");
    drop(blockade);
    assert!(!server.last_words().contains("could not be saved"));
    assert!(one_line(&sandbox.library().concat()).contains("1. c3-d4 b6-a5 *"));
}

#[test]
fn training_that_could_not_be_saved_counts_later() {
    let sandbox = Sandbox::new();
    let blockade = sandbox.block("data/damson/training");
    let mut trainer = Piped::spawn(&sandbox, "train --rules english");
    trainer
        .send("solution\nnext\nsolution\n")
        .expect("progress is not saved");
    drop(blockade);
    let path = sandbox.path("data/damson/training/checkers-english-8x8.json");
    wait_until(|| std::fs::read_to_string(&path).is_ok_and(|it| it.contains("\"rated\":2")));
    assert_eq!(trainer.finish().status, 0);
}

#[test]
fn a_game_that_is_opened_again_before_it_is_saved_has_all_its_moves_and_stays_one() {
    for way in ["open", "previous"] {
        let sandbox = Sandbox::new();
        let server = Server::start(&sandbox, Checkers, "8");
        let id = server.play("c3-d4")["file"].clone();
        let (_, lock) = jam(&sandbox, &id);
        assert_eq!(server.play("b6-a5")["unsaved"], true);
        server.act(json!({ "do": "new", "setup": { "game": "Checkers" } }));
        let export = server.send("GET /api/games/export", "").body;
        server.act(json!({ "do": way, "id": id, "mode": "play" }));
        server.play("a3-b4");
        std::fs::remove_dir(lock).unwrap();
        server.until(|state| state["problem"].is_null());
        assert!(export.contains("b6-a5 *") && sandbox.library().len() == 1);
        assert!(sandbox.library()[0].contains("1. c3-d4 b6-a5 2. a3-b4 *"));
    }
}

/// Has each save of the game `id` fail. Returns its file, and the folder that is in the way.
fn jam(sandbox: &Sandbox, id: &serde_json::Value) -> (PathBuf, PathBuf) {
    let file = sandbox.path("data/damson/games").join(id.as_str().unwrap());
    let lock = file.with_file_name(format!(".{}.lock", file.file_name().unwrap().display()));
    std::fs::create_dir(&lock).unwrap();
    (file, lock)
}

#[test]
fn a_game_that_is_opened_again_unsaved_spares_another_programs_moves() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let id = server.play("c3-d4")["file"].clone();
    let (file, lock) = jam(&sandbox, &id);
    server.play("b6-a5");
    server.act(json!({ "do": "new", "setup": { "game": "Checkers" } }));
    std::fs::write(file, sandbox.library()[0].replace(" *", " h6-g5 *")).unwrap();
    server.act(json!({ "do": "open", "id": id, "mode": "play" }));
    std::fs::remove_dir(lock).unwrap();
    sandbox.until_kept("c3-d4 b6-a5 *");
    assert!(sandbox.library().concat().contains("c3-d4 h6-g5 *"));
}

#[test]
fn an_opened_file_that_could_not_be_kept_is_told_of_and_tried_again() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let copy = sandbox.path("data/damson/web/checkers-casual-1.pdn");
    std::fs::create_dir(&copy).unwrap();
    server
        .send("POST /api/open", "1. 32-28 * 1. 33-28 *")
        .json();
    assert!(
        server.state()["problem"]
            .to_string()
            .contains("cannot save")
    );
    std::fs::remove_dir(&copy).unwrap();
    server.until(|state| state["problem"].is_null());
    assert_eq!(std::fs::read(copy).unwrap(), b"1. 32-28 * 1. 33-28 *");
}
