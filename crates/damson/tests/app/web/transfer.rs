//! Export all, and Import.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::Value;

struct Sample;

impl Sample {
    const FILE: &'static str = "data/damson/training/checkers-english-8x8.json";
    const PROGRESS: &'static str = include_str!("../../data/progress-1.json");
    const EXPORT: &'static str = include_str!("../../data/export-1.pdn");
}

fn import(server: &Server, text: &str) -> Value {
    server.send("POST /api/games/import", text).json()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn an_export_takes_the_progress_along_and_is_still_sound_pdn() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    import(&Server::start(&sandbox, Checkers, ""), Sample::EXPORT);
    assert_eq!(json(&sandbox.read(Sample::FILE)), json(Sample::PROGRESS));
    let export = Server::start(&sandbox, Checkers, "")
        .send("GET /api/games/export", "")
        .body;
    assert_eq!(export, Sample::EXPORT);
    other.write("all.pdn", &export);
    let checked = other.run(Checkers, "check all.pdn", "");
    assert_eq!(
        (&*checked.out, &*checked.err),
        ("1 game, 0 with errors\n", "")
    );
    let converted = other.run(Checkers, "convert all.pdn", "");
    assert!(!converted.out.contains("Progress"));
}

#[test]
fn an_older_export_costs_no_progress_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    import(&server, Sample::EXPORT);
    sandbox.run(
        Checkers,
        "train --rules english",
        "solution\nnext\nsolution\n",
    );
    let later = json(&sandbox.read(Sample::FILE));
    let saved_again = format!("\u{feff}{}", Sample::EXPORT.replace('\n', "\r\n"));
    let imported = import(&server, &saved_again);
    assert!(imported["known"] == 1 && imported["progress"] == 1 && later["rated"] == 42);
    assert_eq!(json(&sandbox.read(Sample::FILE)), later);
}

#[test]
fn damaged_progress_is_named_and_leads_nowhere() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    for (old, new, cause) in [
        ("\"rating\"", "", "progress in that is damaged"),
        ("checkers-english", "../checkers", "names no rule set"),
        ("\"version\": 1", "\"version\": 4", "newer Damson"),
    ] {
        let reply = server.send("POST /api/games/import", Sample::EXPORT.replace(old, new));
        assert!(
            reply.status == 422 && reply.body.contains(cause),
            "{reply:?}"
        );
    }
    assert!(!sandbox.path(Sample::FILE).exists());
}

#[test]
fn imports_of_one_file_at_once_add_it_once() {
    let sandbox = Sandbox::new();
    let servers = [(); 2].map(|()| Server::start(&sandbox, Checkers, ""));
    let game = |round| format!("[Round \"{round}\"][GameType \"21\"] 1. 11-15 *\n");
    let file: String = (0..200).map(game).collect();
    std::thread::scope(|scope| {
        for server in servers.iter().chain(&servers) {
            scope.spawn(|| import(server, &file));
        }
    });
    assert_eq!(sandbox.library().len(), 200);
}

#[test]
fn a_record_that_is_cut_off_is_told_of_wherever_it_is_read() {
    let sandbox = Sandbox::new();
    let cut = "[Result \"1-0\"]\n[Damson \"1\"]\n[GameType \"21\"]\n\n1. 11-15 23-19";
    let server = Server::start(&sandbox, Checkers, "");
    let imported = import(&server, cut);
    server.send("POST /api/open", cut).json();
    sandbox.write("cut.pdn", cut);
    let resumed = sandbox.run(Checkers, "--resume cut.pdn", "").err;
    for said in [
        imported["warning"].to_string(),
        server.state()["warning"].to_string(),
        resumed,
    ] {
        assert!(said.contains("cut off"), "{said}");
    }
}

#[test]
fn the_progress_in_an_export_is_read_however_an_editor_has_saved_it() {
    let [windows, old_mac] = ["\r\n", "\r"].map(|it| Sample::EXPORT.replace('\n', it));
    let marked = format!("\u{feff}{windows}");
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for export in [old_mac.into_bytes(), marked.into_bytes(), wide] {
        let sandbox = Sandbox::new();
        let server = Server::start(&sandbox, Checkers, "");
        assert_eq!(
            server.send("POST /api/games/import", export).json()["added"],
            1
        );
        assert_eq!(json(&sandbox.read(Sample::FILE)), json(Sample::PROGRESS));
    }
}
