//! Plain `--web` is for its own user alone.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

#[test]
fn every_route_wants_the_key_and_the_pages_files_do_not() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let wrong = format!("Authorization: Bearer {}", "0".repeat(32));
    for route in damson_api::Route::ALL {
        let line = format!("{} {}", route.method, route.path);
        for header in ["Accept: */*", &wrong] {
            assert_eq!(
                server.raw(&line, &["Host: localhost", header], b"").status,
                401,
                "{line}"
            );
        }
    }
    assert_eq!(server.raw("GET /", &["Host: localhost"], b"").status, 200);
}

#[test]
fn each_port_gets_its_key_and_its_game_back() {
    let sandbox = Sandbox::new();
    let [first, second] = [(); 2].map(|()| Server::start(&sandbox, Checkers, "8"));
    first.play("a3-b4");
    second.play("g3-h4");
    let (key, args) = (second.key.clone(), format!("8 --port {}", second.port()));
    assert_ne!(first.key, key);
    drop((first, second));
    let again = Server::start(&sandbox, Checkers, &args);
    assert!(again.key == key && again.state()["last"]["label"] == "g3-h4");
}

#[test]
fn the_browser_that_is_opened_gets_in_by_a_ticket() {
    let sandbox = Sandbox::new();
    sandbox.write("xdg-open", "#!/bin/sh\necho \"$1\" > opened\n");
    fs::set_permissions(sandbox.path("xdg-open"), Permissions::from_mode(0o700)).unwrap();
    nix::unistd::mkfifo(&sandbox.path("opened"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    let mut command = sandbox.command(Checkers, "--web --port 0");
    command.env("PATH", sandbox.path(""));
    let server = Server::spawn(command);
    let opened = sandbox.read("opened");
    let (_, ticket) = opened.trim().split_once("#host=").unwrap();
    let bearer = format!("Authorization: Bearer {ticket}");
    let headers = ["Host: localhost", &bearer];
    let redeem = || server.raw("POST /api/shared/ticket", &headers, b"");

    assert_eq!(redeem().json()["key"], *server.key);
    assert!(redeem().status == 401 && !opened.contains(&server.key));
}

#[test]
fn the_data_folder_and_the_explorers_index_become_private() {
    let sandbox = Sandbox::new();
    sandbox.keep("1-english-8x8.pdn", "[GameType \"21\"] 1. 11-15 *");
    fs::set_permissions(sandbox.path("data/damson"), Permissions::from_mode(0o755)).unwrap();
    sandbox.run(Checkers, "--resume", "23-19\n");
    sandbox.run(Checkers, "explore --rules english", "");
    let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(
        ["data/damson", "cache/damson/explorer"].map(mode),
        [0o700; 2]
    );
}

#[test]
fn with_no_folder_for_its_key_the_server_still_has_one() {
    let sandbox = Sandbox::new();
    let _blockade = sandbox.block("data/damson/shared");
    let mut server = Server::start(&sandbox, Checkers, "8");
    assert!(server.notice("key").contains("will not outlast"));
    assert_eq!(
        server
            .raw("GET /api/state", &["Host: localhost"], b"")
            .status,
        401
    );
    assert_eq!(server.play("c3-d4")["last"]["label"], "c3-d4");
}
