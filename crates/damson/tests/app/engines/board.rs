//! `--engine`, with our own Hub engine and with engines that misbehave.

use super::analysis::analyser;
use crate::support::Program::{Checkers, Fission};
use crate::support::{Run, Sandbox, wait_until};
use crate::web::server::Server;
use nix::sys::signal::kill;
use nix::unistd::Pid;
use serde_json::{Value, json};

/// An engine called Mock that knows english, and does `deed` when it is told to go.
fn mock(deed: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script = format!(
        "echo $$ >> pids; while read -r word rest; do case $word in
            hub) echo id name=Mock version=1; echo param name=variant value=english; echo wait;;
            init) echo ready;; ping) echo pong;; quit) exit;; go) {deed};;
        esac; done"
    );
    sandbox.write("mock.sh", script);
    sandbox
}

fn play(sandbox: &Sandbox, args: &str, input: &str) -> Run {
    let args = format!("--engine 'sh mock.sh' --engine-time 0.01 --save game.pdn {args}");
    sandbox.run(Checkers, &args, input)
}

fn leaves_no_process(sandbox: &Sandbox) {
    let is_gone = |pid: &str| {
        let is_zombie = std::fs::read_to_string(format!("/proc/{pid}/stat"));
        kill(Pid::from_raw(pid.parse().unwrap()), None).is_err()
            || is_zombie.is_ok_and(|stat| stat.contains(") Z"))
    };
    wait_until(|| sandbox.read("pids").lines().all(is_gone));
}

#[test]
fn our_own_engine_plays_and_analyses_both_games() {
    for (program, game) in [
        (Checkers, "--rules english --position W:WK23,K24:BK1"),
        (Fission, "4 4"),
    ] {
        let (sandbox, engine) = (
            Sandbox::new(),
            format!("--engine \"'{}' hub {game}\"", program.path()),
        );
        let args = format!("{game} {engine} --engine-time 0.01 --computer both --save game.pdn");
        assert_eq!(sandbox.run(program, &args, "").status, 0);
        let record = sandbox.read("game.pdn");
        assert!(record.contains("[ComputerEngine \"Damson 0") && record.contains("[Termination"));
        assert!(!record.contains("evel"), "{record}");
        let run = program.run(&format!("analyze {game} {engine} --depth 2"), "");
        assert!(run.last_line().starts_with("bestmove"), "{run:?}");
    }
}

/// Damson goes on with the game after an engine whose `deed` is described as `fault`.
fn survives(deed: &str, fault: &str) {
    let sandbox = mock(deed);
    let run = play(&sandbox, "--rules english", "11-15\n23-19\nlevel 1\n");
    for part in [
        "The engine Mock 1 has failed",
        fault,
        "Refused",
        "White plays",
    ] {
        assert!(run.status == 0 && run.out.contains(part), "{part}: {run:?}");
    }
    let record = sandbox.read("game.pdn");
    assert!(record.contains("\"Mock 1, then Damson level 1\"") && record.contains("1. 11-15 2"));
    leaves_no_process(&sandbox);
}

#[test]
fn an_engine_that_crashes_or_breaks_the_rules_costs_no_game() {
    survives("echo oh dear >&2; exit 3", "crashed");
    survives("echo done move=1-2", "'1-2' is not a legal move");
    survives("echo done", "found no move");
}

#[test]
fn nor_does_one_that_floods_its_output_and_hangs() {
    let flood = "yes info depth=1 score=0 pv=23-19 | head -n 20000";
    survives(
        &format!("{flood}; sleep 100 & echo $! >> pids; wait"),
        "did not say",
    );
}

#[test]
fn one_that_does_not_know_the_rules_is_not_asked_to_move() {
    let sandbox = mock("touch asked");
    let run = play(&sandbox, "--rules international", "32-28\n");
    assert!(run.out.contains("does not know this game"), "{run:?}");
    assert!(!sandbox.path("asked").exists());
}

#[test]
fn a_script_learns_of_a_failure_from_the_status() {
    let sandbox = mock("exit");
    sandbox.write("start.pdn", "[GameType \"21\"] *");
    let classic = "--rules english --format classic --computer red --engine 'sh mock.sh'";
    for (args, status, cause) in [
        ("8 --engine ./absent", 1, "cannot start ./absent"),
        ("8 --engine a --engine b", 2, "once"),
        ("8 --engine ''", 2, "command line"),
        ("analyze start.pdn --engine 'sh mock.sh'", 1, "crashed"),
        (classic, 1, "Mock 1 has failed"),
    ] {
        let run = sandbox.run(Checkers, args, "");
        assert!(run.status == status && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_record_names_its_engine_but_never_starts_it() {
    let sandbox = mock("exit");
    play(&sandbox, "--rules english", "11-15\n");
    sandbox.write(
        "game.pdn",
        sandbox.read("game.pdn").replace("Mock 1", "sh mock.sh"),
    );
    let starts = sandbox.read("pids");
    let run = sandbox.run(Checkers, "--resume game.pdn", "retry\nlevel 1\n");
    for part in ["is not here", "there is no other engine", "White plays"] {
        assert!(run.out.contains(part), "{part}: {run:?}");
    }
    assert_eq!(sandbox.read("pids"), starts);
}

#[test]
fn the_full_screen_tries_again() {
    let sandbox = mock("[ -e failed ] || { touch failed; exit; }; echo done move=23-19");
    let args = "--rules english --engine 'sh mock.sh'";
    let mut terminal = crate::full_screen::start(&sandbox, Checkers, args);
    terminal.send("11-15\r").expect("Mock 1 has failed");
    terminal.send("retry\r").expect("23-19");
    assert_eq!(terminal.send("quit\r").finish(), 0);
    leaves_no_process(&sandbox);
}

fn serve(sandbox: &Sandbox, args: &str) -> Server {
    let engines = "--engine 'sh mock.sh' --engine 'sh mock.sh'";
    Server::start(
        sandbox,
        Checkers,
        &format!("--rules english {engines} {args}"),
    )
}

fn new_game(engine: &Value) -> Value {
    let setup = json!({ "game": "Checkers", "rules": "english" });
    json!({ "do": "new", "setup": setup, "computer": [false, true], "engine": engine })
}

#[test]
fn a_failure_stops_the_clock_and_gives_its_time_back() {
    let sandbox = mock("[ -e failed ] || { touch failed; sleep 0.3; exit; }; echo done move=23-19");
    let server = serve(&sandbox, "--clock 5+0");
    server.play("11-15");
    let clock = server.until(|state| state["breakdown"].is_string())["clock"].take();
    assert_eq!(
        (&clock["paused"], &clock["left"][1]),
        (&json!(true), &json!(300_000)),
        "{clock}"
    );
    server.press("retry");
    let state = server.until(|state| state["last"]["label"] == "23-19");
    assert!(state["breakdown"].is_null() && state["clock"]["running"] == 0);
    assert_eq!(server.interrupt(), Some(130));
    leaves_no_process(&sandbox);
}

#[test]
fn the_page_picks_an_engine_only_by_its_place() {
    let sandbox =
        mock("echo 'info depth=7 score=0.25 pv=\"11-15 23-19 1-2\"'; echo done move=11-15");
    let server = serve(&sandbox, "");
    let names = server.state()["engines"]["names"].take();
    assert_eq!(names, json!(["Mock 1", "Mock 1 (2)"]));
    let refusal = server.refusal(new_game(&json!(2)));
    assert!(refusal.contains("no such engine"));
    server.refusal(new_game(&json!("sh mock.sh")));
    assert_eq!(server.act(new_game(&json!(1)))["engine"], "Mock 1 (2)");
    server.act(analyser(&json!({ "engine": 1 })));
    server.analyse(true);
    let analysis = server.until(|state| state["analysis"]["depth"] == 7)["analysis"].take();
    assert_eq!(analysis["lines"][0]["moves"], json!(["11-15", "23-19"]));
    server.play("9-13");
    server.until(|state| state["engines"]["fault"].is_string());
}

#[test]
fn a_win_over_it_beats_no_level() {
    let sandbox = mock("echo done move=23-19");
    play(&sandbox, "--rules english --level 3", "11-15\n");
    let record = sandbox.read("game.pdn");
    let profile = |record: &str| {
        sandbox.keep("won.pdn", &record.replace('*', "1-0"));
        sandbox.run(Checkers, "progress --rules english", "").out
    };
    let own = record.replace("ComputerEngine \"Mock 1\"", "ComputerLevel \"3\"");
    assert!(profile(&own).contains("Levels beaten: 3"));
    assert!(profile(&record).contains("Levels beaten: none yet"));
    assert!(record.contains("[White \"Mock 1\"]") && !record.contains("ComputerLevel"));
}
