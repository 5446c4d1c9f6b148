//! `match --openings`.

use super::contest::play;
use crate::support::{Program, Run, Sandbox, one_line};

fn try_file(text: &str, args: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("starts.pdn", text);
    let args = format!("match --player 1 --player 2 --openings starts.pdn {args}");
    sandbox.run(Program::Checkers, &args, "")
}

#[test]
fn a_hub_engine_plays_each_position_and_each_games_end_from_both_sides() {
    let (sandbox, hub) = (Sandbox::new(), Program::Checkers.path());
    let games = ["1. 11-15 23-19 *", "[FEN \"W:W21,22:B1,2\"] 1... 22-18 *"];
    sandbox.write(
        "starts.pdn",
        games
            .map(|it| format!("[GameType \"21\"] {it}\r\n"))
            .concat(),
    );
    let args = format!("--player 1 --player \"'{hub}' hub\" --depth 1 --openings starts.pdn");
    let run = play(&sandbox, &args);
    assert!(run.err.contains("Rules: english 8x8. Games: 4."), "{run:?}");
    assert_eq!(run.out.matches("forfeits: 0").count(), 2);
    let records = one_line(&sandbox.read("match.pdn"));
    for opening in ["1. 11-15 23-19 2.", "1... 22-18 2.", "W:W21,22:B1,2"] {
        assert_eq!(records.matches(opening).count(), 2, "{records}");
    }
}

#[test]
fn the_games_of_a_match_keep_their_variant_and_house_rules() {
    for rules in ["turkish", "frysk", "english with flying-kings"] {
        let (sandbox, players) = (Sandbox::new(), "--player 1 --player 1");
        play(&sandbox, &format!("{players} --rules '{rules}' --games 1"));
        let record = sandbox.read("match.pdn");
        let (start, _) = record.split_once("3. ").unwrap();
        sandbox.write("starts.pdn", format!("{start}*"));
        let run = play(&sandbox, &format!("{players} --openings starts.pdn"));
        assert!(run.err.starts_with(&format!("Rules: {rules} ")), "{run:?}");
    }
}

#[test]
fn fission_takes_a_file_of_positions() {
    let sandbox = Sandbox::new();
    sandbox.write("starts", "4/1RB1/1BR1/4 r\n4/1RB1/1BR1/4 b\n");
    let run = sandbox.run(
        Program::Fission,
        "match --player 1 --player 2 --openings starts",
        "",
    );
    assert!(
        run.status == 0 && run.err.contains("4x4. Games: 4."),
        "{run:?}"
    );
}

#[test]
fn finished_and_repeated_positions_are_left_out_with_a_word() {
    let run = try_file("W:W21,22:B1\nW:W22,21:B1\nW:W:B1\n", "--rules russian");
    for words in [
        "are over: 1",
        "repeat a position: 1",
        "russian 8x8. Games: 2.",
    ] {
        assert!(run.err.contains(words), "{run:?}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let illegal = "[GameType \"21\"] 1. 11-15 *\n[GameType \"21\"] 1. 9-13 23-14 *";
    let mixed = "[GameType \"21\"] 1. 11-15 *\n[GameType \"20\"] 1. 32-28 *";
    for (text, cause) in [
        ("", "holds no position"),
        (illegal, "starts.pdn:2: game 2, move"),
        (mixed, "starts.pdn:2: game 2: it is international"),
    ] {
        let run = try_file(text, "");
        assert!(run.status == 1 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_match_has_one_source_of_openings() {
    for other in ["--ballot", "--opening-plies 2", "--position W:W21:B1"] {
        let run = try_file("1. 11-15 *", other);
        assert!(run.status == 2 && run.err.contains("cannot be used with"));
    }
}
