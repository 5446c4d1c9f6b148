//! What the server refuses, and how it starts.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use std::net::TcpListener;
use std::path::Path;

#[test]
fn another_host_name_is_refused() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let status = |host: &str| {
        server
            .raw("GET /api/state", &[host, &server.bearer()], b"")
            .status
    };
    assert_eq!(status("Host: localhost:8000"), 200);
    for name in ["a.test", "localhost.a.test", "localhost:80@a.test", ""] {
        assert_eq!(status(&format!("Host: {name}")), 403, "{name}");
    }
    assert_eq!(status("Accept: */*"), 403);
}

#[test]
fn another_site_cannot_act() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let resign = |header: &str, kind: &str| {
        let kind = format!("Content-Type: {kind}");
        let headers = ["Host: localhost:8000", header, &kind, &server.bearer()];
        let reply = server.raw("POST /api/action", &headers, br#"{"do":"resign"}"#);
        reply.status
    };
    let (own, json) = ("Origin: http://localhost:8000", "application/json");
    for origin in ["http://a.test", "null", "http://localhost:8001"] {
        assert_eq!(resign(&format!("Origin: {origin}"), json), 403);
    }
    assert_eq!(resign("Sec-Fetch-Site: cross-site", json), 403);
    assert_eq!(resign(own, "text/plain"), 415);
    assert_eq!(server.state()["over"], false);
    assert_eq!(resign(own, json), 200);
}

#[test]
fn every_file_of_the_page_is_served_under_the_policy() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web");
    let mut paths = vec![page.clone()];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = path.read_dir() {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(&page).unwrap().to_str().unwrap();
            let reply = server.send(&format!("GET /{}", name.replace('\\', "/")), "");
            assert_eq!(reply.body, std::fs::read_to_string(&path).unwrap());
            assert!(reply.head.contains("policy: default-src 'none'"));
        }
    }
}

#[test]
fn no_request_reads_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("note.txt", "private");
    let server = Server::start(&sandbox, Checkers, "");
    let whole = sandbox.path("note.txt").display().to_string();
    for path in ["note.txt", "board/../note.txt", "%2e/note.txt", &whole] {
        assert_eq!(server.send(&format!("GET /{path}"), "").status, 404);
    }
}

#[test]
fn a_request_that_is_too_large_or_malformed_is_refused() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let act = |body: &str| server.send("POST /api/action", body).status;
    assert_eq!(act(&" ".repeat((256 << 10) + 1)), 413);
    let upload = server.send("POST /api/open", " ".repeat((16 << 20) + 1));
    assert_eq!(upload.status, 413);
    assert_eq!(act("{"), 400);
    for path in [
        "[]",
        "[1]",
        "[1, 64]",
        "[-1, 2]",
        "[40, 18446744073709551615]",
    ] {
        let action = format!(r#"{{"do": "move", "serial": 0, "node": 0, "path": {path}}}"#);
        assert_eq!(act(&action), 422, "{path}");
    }
    assert_eq!(server.play("c3-d4")["last"]["label"], "c3-d4");
}

#[test]
fn a_busy_port_is_named() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    let run = Checkers.run(&format!("--web --no-open --port {port}"), "");
    assert_eq!(run.status, 1);
    assert!(
        run.err.contains(&format!("port {port} is in use")),
        "{run:?}"
    );
}

#[test]
fn the_servers_options_need_web() {
    for args in ["8 --port 0", "8 --no-open"] {
        let run = Checkers.run(args, "");
        assert_eq!(run.status, 2);
        assert!(run.err.contains("--web"), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_browser_it_says_so_and_serves() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(Checkers, "--web --port 0");
    command.env_clear().envs(sandbox.environment());
    command.env("PATH", sandbox.path("nothing"));
    let mut server = Server::spawn(command);
    let notice = server.notice("No browser");
    assert!(notice.contains("the address above") && !notice.contains(&server.key));
    assert_eq!(server.send("GET /", "").status, 200);
}
