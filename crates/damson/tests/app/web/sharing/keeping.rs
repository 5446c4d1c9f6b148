//! What a shared server keeps, and where.

use super::club::{Caller, Club};
use crate::support::{Program, Sandbox, one_line};
use crate::web::server::Server;
use serde_json::json;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

fn vault(sandbox: &Sandbox, name: &str) -> PathBuf {
    sandbox.path("data/damson/shared/checkers-1").join(name)
}

#[test]
fn a_kill_costs_no_seat_and_no_move_and_the_clock_waits_for_its_player() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let ([red, white, watcher], host) = (club.party(json!({ "clock": "5+3" })), club.host.clone());
    club.play(&red, "11-15");
    club.play(&white, "23-19");
    drop(club);
    let club = Club::start(&sandbox, "");
    let (state, later) = (club.state(&white), club.state(&watcher));
    assert_eq!(club.host, host);
    assert_eq!(state["last"]["label"], "23-19");
    assert_eq!(state["clock"], later["clock"]);
    assert_eq!(state["clock"]["running"], json!(null));
    assert_eq!(club.state(&red)["clock"]["running"], 0);
    club.play(&red, "8-11");
}

#[test]
fn a_rematch_keeps_its_links_colours_and_score_through_a_kill() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, bo, _] = club.party(json!({}));
    let stale = club.typing(&ada, "11-15");
    club.play(&ada, "11-15");
    club.press(&bo, "resign").json();
    for player in [&ada, &bo] {
        (club.post(player, "action", json!({ "do": "rematch", "how": "swap" }))).json();
    }
    assert_eq!(club.post(&bo, "action", stale).status, 422);
    drop(club);
    let state = Club::start(&sandbox, "").play(&bo, "9-13");
    assert_eq!(state["names"], json!(["Bo", "Ada"]));
    assert_eq!(state["series"]["wins"], json!([0, 1]));
    assert_eq!(sandbox.library().len(), 1);
}

#[test]
fn a_game_joins_the_library_at_its_end_and_its_review_follows() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [red, white, watcher] = club.party(json!({}));
    club.play(&red, "11-15");
    assert_eq!(sandbox.library().len(), 0);
    club.press(&white, "resign").json();
    drop(club);
    let club = Club::start(&sandbox, "");
    let unreviewed = sandbox.library();
    club.press(&red, "review").json();
    let state = club.until(&red, |state| state["review"]["running"] == false);
    let record = club.get(&watcher, "record").body;
    assert_eq!((unreviewed.len(), &state["analysis"]), (1, &json!(null)));
    assert_ne!(unreviewed[0], record);
    assert_eq!(sandbox.library(), [record]);
}

#[test]
fn a_flag_falls_with_nobody_asking() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [red, _, watcher] = club.party(json!({ "clock": "1s+0" }));
    club.play(&red, "11-15");
    let state = club.until(&watcher, |state| state["over"] == true);
    assert_eq!(state["outcome"]["winner"], 0);
    assert!(sandbox.library()[0].contains("Time forfeit"));
}

#[test]
fn a_closed_game_leaves_its_moves_and_no_key() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [red, ..] = club.party(json!({}));
    club.play(&red, "11-15");
    club.as_host("POST /api/shared/1/close", json!({})).json();
    assert_eq!(club.get(&red, "state").status, 403);
    assert!(club.games().is_empty() && !vault(&sandbox, "1.json").exists());
    let record = one_line(&sandbox.library()[0]);
    let mut keys = red.key.split('.').chain([&*club.host]);
    assert!(keys.all(|key| !record.contains(key)));
    assert!(record.ends_with("1. 11-15 *"), "{record}");
}

#[test]
fn a_name_stays_text_in_the_record_and_the_terminal() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let guest = Caller::of(&club.open(json!({ "side": 1 }))[0], "a");
    let too_long = club.join(&guest, &"x".repeat(61));
    assert!(too_long.body.contains("at most 60"));
    let name = " \"]\n[Result \"1-0\"] \u{1b}[2J\\";
    club.join(&guest, name).json();
    let names = club.play(&guest, "11-15")["names"].take();
    drop(club);
    let club = Club::start(&sandbox, "");
    assert_eq!(club.state(&guest)["names"], names);
    club.as_host("POST /api/shared/1/close", json!({})).json();
    let listed = sandbox.run(Program::Checkers, "games", "").out;
    assert!(listed.contains("unfinished"), "{listed}");
    assert!(!listed.contains('\u{1b}'), "{listed}");
}

#[test]
fn the_keys_are_for_their_owner_alone() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    club.party(json!({}));
    let mode = |name| {
        vault(&sandbox, name)
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_eq!(["", "host.json", "1.json"].map(mode), [0o700, 0o600, 0o600]);
    assert_ne!(Club::start(&sandbox, "").host, club.host);
}

#[test]
fn the_browsers_command_line_has_a_key_that_works_only_once() {
    let sandbox = Sandbox::new();
    sandbox.write("xdg-open", "#!/bin/sh\necho \"$1\" > opened\n");
    fs::set_permissions(sandbox.path("xdg-open"), Permissions::from_mode(0o700)).unwrap();
    let mut command = sandbox.command(Program::Checkers, "--web --port 0 --share 127.0.0.1");
    command.env("PATH", sandbox.path(""));
    let pipe = sandbox.path("opened");
    nix::unistd::mkfifo(&pipe, nix::sys::stat::Mode::S_IRWXU).unwrap();
    let club = Club::of(Server::spawn(command));
    let opened = sandbox.read("opened");
    let ticket = opened.trim().split_once("#host=").unwrap().1;
    let send = |line| club.send(ticket, line, &json!({}));
    assert_eq!(send("GET /api/state").status, 403);
    assert_eq!(send("POST /api/shared/ticket").json()["key"], *club.host);
    assert_eq!(send("POST /api/shared/ticket").status, 403);
}

#[test]
fn version_one_opens_and_a_newer_or_damaged_file_is_left_alone() {
    let sandbox = Sandbox::new();
    let sample = include_str!("../../../data/web/shared-1.json");
    let newer = sample.replace("\"version\": 1", "\"version\": 2");
    let texts = [sample, &newer, &sample[..200]];
    let paths = ["1.json", "2.json", "3.json"].map(|name| vault(&sandbox, name));
    fs::create_dir_all(vault(&sandbox, "")).unwrap();
    for (path, text) in paths.iter().zip(texts) {
        fs::write(path, text).unwrap();
    }
    let mut club = Club::start(&sandbox, "");
    assert!(club.server.notice("2.json").contains("newer Damson"));
    let state = club.play(&Caller::of(&club.games()[0]["links"][1], "b"), "23-19");
    assert_eq!(state["series"], json!({ "wins": [1, 0], "draws": 2 }));
    assert_eq!(Caller::of(&club.open(json!({}))[0], "a").game, 4);
    let left = paths.map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(left[1..], texts[1..]);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_holds_up_no_other() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let ([stuck, ..], [red, white, _]) = (club.party(json!({})), club.party(json!({})));
    let file = File::create(vault(&sandbox, ".1.json.lock")).unwrap();
    file.lock().unwrap();
    std::thread::scope(|scope| {
        let slow = scope.spawn(|| club.play(&stuck, "11-15"));
        club.play(&red, "11-15");
        club.play(&white, "23-19");
        assert!(club.games().len() == 2 && !slow.is_finished());
        let problem = slow.join().unwrap()["problem"].to_string();
        assert!(problem.contains("cannot save"));
    });
    drop(file);
    club.until(&stuck, |state| state["problem"].is_null());
    let kept = fs::read_to_string(vault(&sandbox, "1.json")).unwrap();
    assert!(kept.contains("11-15"));
}
