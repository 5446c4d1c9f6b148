//! What a shared server keeps, and where.

use super::club::{Caller, Club};
use crate::support::{Program, Sandbox, one_line};
use serde_json::json;
use std::fs::{self, File};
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
    assert_eq!(
        (&club.host, &state["last"]["label"]),
        (&host, &json!("23-19"))
    );
    assert_eq!(
        (&state["clock"], &state["shared"]["held"]),
        (&later["clock"], &json!(true))
    );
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
fn a_closed_game_leaves_its_moves_with_names_as_text_and_no_key() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let guest = Caller::of(&club.open(json!({ "side": 1 }))[0], "a");
    assert!(
        club.join(&guest, &"x".repeat(61))
            .body
            .contains("at most 60")
    );
    club.join(&guest, " \"]\n[Result \"1-0\"] \u{1b}[2J ")
        .json();
    club.play(&guest, "11-15");
    club.as_host("POST /api/shared/1/close", json!({})).json();
    assert_eq!(
        (club.get(&guest, "state").status, club.games().len()),
        (403, 0)
    );
    assert!(!vault(&sandbox, "1.json").exists());
    let (record, listed) = (
        &sandbox.library()[0],
        sandbox.run(Program::Checkers, "games", "").out,
    );
    assert!(
        guest
            .key
            .split('.')
            .chain([&*club.host])
            .all(|key| !record.contains(key))
    );
    assert!(one_line(record).ends_with("1. 11-15 *"), "{record}");
    assert!(
        listed.contains("unfinished") && !listed.contains('\u{1b}'),
        "{listed}"
    );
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
fn version_one_opens_and_a_newer_or_damaged_file_is_left_alone() {
    let (sandbox, sample) = (
        Sandbox::new(),
        include_str!("../../../data/web/shared-1.json"),
    );
    let newer = sample.replace("\"version\": 1", "\"version\": 2");
    let files = [
        ("1.json", sample),
        ("2.json", &newer),
        ("3.json", &sample[..200]),
    ];
    fs::create_dir_all(vault(&sandbox, "")).unwrap();
    files
        .iter()
        .for_each(|(name, text)| fs::write(vault(&sandbox, name), text).unwrap());
    let mut club = Club::start(&sandbox, "");
    assert!(club.server.notice("2.json").contains("newer Damson"));
    let guest = Caller::of(&club.games()[0]["links"][1], "b");
    let state = club.play(&guest, "23-19");
    assert_eq!(state["series"], json!({ "wins": [1, 0], "draws": 2 }));
    assert_eq!(Caller::of(&club.open(json!({}))[0], "a").game, 4);
    for (name, text) in &files[1..] {
        assert_eq!(fs::read_to_string(vault(&sandbox, name)).unwrap(), *text);
    }
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_holds_up_no_other() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let ([stuck, ..], [red, white, _]) = (club.party(json!({})), club.party(json!({})));
    let file = File::open(vault(&sandbox, "1.json")).unwrap();
    file.lock().unwrap();
    std::thread::scope(|scope| {
        let slow = scope.spawn(|| club.play(&stuck, "11-15"));
        club.play(&red, "11-15");
        club.play(&white, "23-19");
        assert!(club.games().len() == 2 && !slow.is_finished());
        assert!(
            slow.join().unwrap()["problem"]
                .to_string()
                .contains("cannot save")
        );
    });
    drop(file);
    club.until(&stuck, |state| state["problem"].is_null());
    assert!(
        fs::read_to_string(vault(&sandbox, "1.json"))
            .unwrap()
            .contains("11-15")
    );
}
