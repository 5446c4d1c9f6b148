//! What keeps one guest from spoiling the others' games.

use super::club::Club;
use crate::support::Sandbox;
use serde_json::json;
use std::io::{Read, Write};
use std::net::TcpStream;

/// All that the server sends before it hangs up.
fn rest_of(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.set_read_timeout(Some(Sandbox::TIMEOUT)).unwrap();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_client_that_stalls_is_dropped_wherever_it_does() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [red, ..] = club.party(json!({}));
    let head = "POST /api/shared/1/action HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9";
    let unfinished = format!("{head}\r\nAuthorization: Bearer {}\r\n\r\n{{", red.key);
    let idle = "GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n";
    let streams = ["", head, &unfinished, idle].map(|text| {
        let mut stream = TcpStream::connect(&club.server.address).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    });
    club.play(&red, "11-15");
    let statuses = streams.map(|stream| rest_of(stream).split(' ').nth(1).map(str::to_owned));
    assert_eq!(json!(statuses), json!([null, null, "408", "200"]));
}

#[test]
fn too_much_of_anything_is_refused() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [red, white, _] = club.party(json!({}));
    assert_eq!(club.join(&red, &"x".repeat(5000)).status, 413);
    let plan = json!({ "setup": { "game": "Fission" }, "count": 500 });
    assert!(
        club.as_host("POST /api/shared", plan)
            .body
            .contains("at most 500")
    );
    let floods = || (0..2000).any(|_| club.get(&red, "record").status == 429);
    let refused = std::thread::scope(|it| [0; 4].map(|_| it.spawn(floods)).map(|it| it.join()));
    assert!(refused.into_iter().all(Result::unwrap));
    club.state(&white);
}

#[test]
#[cfg(target_os = "linux")]
fn one_device_has_only_its_share_of_the_connections() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()
        .unwrap();
    let connect = |from: &str| {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(from.parse().unwrap()).unwrap();
        let stream = runtime.block_on(socket.connect(club.server.address.parse().unwrap()));
        let mut stream = stream.unwrap().into_std().unwrap();
        stream.set_nonblocking(false).unwrap();
        let _ = stream.write_all(b"GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n");
        stream.read_exact(&mut [0]).ok().map(|()| stream)
    };
    let held: Vec<_> = (0..110).map_while(|_| connect("127.0.0.2:0")).collect();
    assert_eq!(held.len(), 100);
    assert!(connect("127.0.0.3:0").is_some() && club.games().is_empty());
}
