//! The variants of Hub, as lidraughts' draughtsnet and other engines name them.

use super::contest::play;
use super::hub::{Hub, has, pos};
use crate::support::{Program, Sandbox};

/// An engine that is set up for `variant` as draughtsnet does it.
fn started(variant: &str) -> Hub {
    let mut hub = Hub::international();
    let settings = ["threads value=1", "tt-size value=22", "bb-size value=4"];
    let settings = settings.map(|it| format!("set-param name={it}\n")).concat();
    let choice = format!("set-param name=variant value={variant}");
    assert_eq!(
        hub.ask(format!("{settings}{choice}\ninit"), "ready"),
        ["ready"]
    );
    hub
}

#[test]
fn the_variants_that_draughtsnet_needs_end_their_declaration() {
    let answers = Hub::international().ask("hub", "wait");
    let (head, values) = answers[1].rsplit_once('=').unwrap();
    assert!(head.starts_with("param name=variant") && head.contains("type=enum"));
    for variant in ["normal", "bt", "frisian", "losing", "turkish"] {
        assert!(values.split([' ', '"']).any(|it| it == variant), "{values}");
        let in_force = format!("param name=variant value={variant} ");
        assert!(has(&started(variant).ask("hub", "wait"), &in_force));
    }
}

#[test]
fn each_variant_answers_draughtsnets_requests_for_a_move_and_for_analysis() {
    let weak = "level handicap=3\nlevel ply=4\nlevel nodes=1\nset-param name=eval value=pst";
    let requests = [
        format!("{weak}\nset-param name=book-ply value=4\nlevel move-time=0.05\ngo think"),
        "level move-time=4\nlevel nodes=2000\ngo analyze".to_owned(),
    ];
    let start = format!("W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
    for variant in ["normal", "bt", "frisian", "losing"] {
        let mut hub = started(variant);
        for request in &requests {
            let game = format!("new-game\npos pos={start} moves=\"32-28\"");
            let mut answers = hub.ask(format!("{game}\n{request}"), "done");
            assert!(answers.pop().unwrap().starts_with("done move=") && has(&answers, "info"));
            assert!(answers.iter().all(|line| line.contains(" score=")));
        }
    }
}

#[test]
fn frisian_and_turkish_capture_along_rows_and_columns() {
    let column = pos('W', 50, &[(28, 'w'), (18, 'b')]);
    assert_eq!(started("frisian").best(&column), "28x8x18");
    let corner = pos('W', 64, &[(41, 'w'), (33, 'b'), (26, 'b')]);
    assert_eq!(started("turkish").best(&corner), "41x27x26x33");
}

#[test]
fn a_score_counts_the_plies_to_the_variants_own_end() {
    let offer = pos('W', 50, &[(32, 'w'), (22, 'b'), (17, 'b')]);
    let race = pos('W', 50, &[(6, 'w'), (40, 'b')]);
    for (variant, game, words) in [
        ("losing", offer.clone(), "score=99.98"),
        ("losing", format!("{offer} moves=32-28"), "score=-99.99"),
        ("bt", race.clone(), "score=99.99"),
        ("bt", format!("{race} moves=06-01"), "the game is over"),
    ] {
        let answers =
            started(variant).ask(format!("pos {game}\nlevel depth=5\ngo analyze"), "done");
        assert!(answers[answers.len() - 2].contains(words), "{answers:?}");
    }
}

#[test]
fn frisians_limit_on_a_kings_steps_is_counted_from_the_moves() {
    let mut hub = started("frisian");
    let start = pos('W', 50, &[(46, 'W'), (45, 'w'), (1, 'b'), (3, 'b')]);
    let steps = "46-41 1-6 41-46 3-8 46-41 8-12";
    assert_eq!(hub.best(&format!("{start} moves=\"{steps}\"")), "45-40");
    hub.refuses(format!("pos {start} moves=\"{steps} 41-46\""));
    let same = pos('W', 50, &[(41, 'W'), (45, 'w'), (6, 'b'), (12, 'b')]);
    hub.best(&format!("{same} moves=41-46"));
}

#[test]
fn a_match_tells_an_engine_each_variant_and_any_house_rules() {
    let players = format!("--player 2 --player \"'{}' hub\"", Program::Checkers.path());
    let variants = [
        "frisian",
        "frysk",
        "antidraughts",
        "breakthrough",
        "turkish",
    ];
    for rules in variants.into_iter().chain(["english --with flying-kings"]) {
        let args = format!("--rules {rules} {players} --depth 1 --games 2 --concurrency 1");
        let run = play(&Sandbox::new(), &args);
        assert_eq!(run.out.matches("forfeits: 0").count(), 2, "{run:?}");
        assert!(!run.out.contains("Warning"), "{run:?}");
    }
}

#[test]
fn a_match_refuses_a_start_that_hub_cannot_describe() {
    let game = "match --rules frisian --position W:WK41,45:B1,3:+0+341 --games 1 --player 1";
    assert_eq!(
        Program::Checkers
            .run(&format!("{game} --player 1"), "")
            .status,
        0
    );
    let run = Program::Checkers.run(&format!("{game} --player ./absent"), "");
    assert!(
        run.status == 2 && run.err.contains("count of king steps"),
        "{run:?}"
    );
}

/// All that a match under `rules` says, and tells an engine that has Scan's variants.
#[cfg(unix)]
fn with_scan(rules: &str) -> String {
    let offer = "param name=variant value=normal type=enum values=\"normal bt frisian losing\"";
    let greeting = format!("hub) echo '{offer}'; echo wait;; init) echo ready;;");
    let cases = format!("case $word in {greeting} ping) echo pong;; go) exit;; esac");
    let (sandbox, log) = (Sandbox::new(), "echo $rest >> heard");
    sandbox.write(
        "scan.sh",
        format!("while read -r word rest; do {log}; {cases}; done"),
    );
    let args = "--player 'sh scan.sh' --player 1 --games 1 --opening-plies 0 --draw-from 30";
    play(&sandbox, &format!("--rules {rules} {args}")).err + &sandbox.read("heard")
}

#[cfg(unix)]
#[test]
fn a_match_uses_scans_names_and_warns_of_what_an_engine_lacks() {
    let frysk = format!("pos=W{}{}{}", "b".repeat(5), "e".repeat(40), "w".repeat(5));
    for (rules, words) in [
        ("breakthrough", ["value=bt", "--draw-from is ignored"]),
        ("antidraughts", ["value=losing", "--draw-from is ignored"]),
        ("frysk", ["value=frisian", &frysk]),
        ("turkish", ["Warning", "not offer the variant \"turkish\""]),
    ] {
        let text = with_scan(rules);
        assert!(words.iter().all(|it| text.contains(it)), "{text}");
    }
}
