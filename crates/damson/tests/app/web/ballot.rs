//! The ballot on the page.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::json;

#[test]
fn each_opening_is_played_from_both_sides_in_a_series() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--seed 0");
    let new =
        |rules| json!({"do": "new", "setup": {"game": "Checkers", "rules": rules}, "ballot": true});
    assert!(server.refusal(new("russian")).contains("for english"));
    server.act(new("english"));
    for how in ["swap", "swap", "same", "same"] {
        server.act(json!({"do": "resign"}));
        server.act(json!({"do": "rematch", "how": how}));
    }
    let mut ballots = ballots(&sandbox);
    assert_eq!(ballots.iter().filter(|it| it.contains("5-9")).count(), 2);
    ballots.dedup();
    assert_eq!(ballots.len(), 3, "{ballots:?}");
}

/// Those of the games in the library, sorted.
fn ballots(sandbox: &Sandbox) -> Vec<String> {
    let ballot = |game: &String| Some(game.split_once("[Ballot")?.1.lines().next()?.to_owned());
    let mut ballots = Vec::from_iter(sandbox.library().iter().filter_map(ballot));
    ballots.sort();
    ballots
}
