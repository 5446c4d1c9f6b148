//! The coach commands.

use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;

/// A game in which Red's second move gives a man away.
fn careless_game() -> Sandbox {
    let sandbox = Sandbox::new();
    let moves = "1. 9-13 {as usual} 24-20 2. 13-17 22x13 3. 11-15 *";
    sandbox.write("game.pdn", format!("[GameType \"21\"]\n{moves}\n"));
    sandbox
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn analyze_shows_each_depth_and_ends_with_a_move_that_can_be_typed() {
    for (program, game) in [(Checkers, "--rules international"), (Fission, "6 6")] {
        let run = program.run(
            &format!("analyze {game} --depth 5 --lines 2 --threads 2"),
            "",
        );
        assert_eq!((run.status, &*run.err), (0, ""));
        assert_eq!(run.out.lines().count(), 2 + 5 * 2 + 2, "{}", run.out);
        let best = run.last_line().strip_prefix("bestmove ").unwrap();
        let played = program.run(
            &format!("{game} --html board.html"),
            format!("{best}\nposition\n"),
        );
        let unplayed = program.run(&format!("{game} --html board.html"), "nonsense\nposition\n");
        assert!(played.out.matches('|').count() > unplayed.out.matches('|').count());
    }
}

#[test]
fn analyze_counts_a_forced_win_and_writes_the_whole_path_in_coordinates() {
    let run = Checkers.run("analyze --rules russian --position W:Wh6:Bg7,c5,d2", "");
    assert!(run.out.contains("wins in 1"), "{}", run.out);
    assert_eq!(run.last_line(), "bestmove h6xf8xb4xe1");
    let run = Checkers.run("analyze --rules english --position W:WK29:BK25", "");
    assert_eq!(run.last_line(), "bestmove h8xf6");
}

#[test]
fn analyze_shows_a_table_win_to_the_end_of_the_game() {
    let run = Checkers.run(
        "analyze --rules english --position W:WK29,K30:BK1 --time 600",
        "",
    );
    let row = run.out.lines().rfind(|it| it.contains("wins in")).unwrap();
    let words: Vec<&str> = row.split_whitespace().collect();
    let (moves, line) = (words[3].parse::<usize>().unwrap(), &words[7..]);
    assert!(moves > 6 && line.len() == 2 * moves - 1, "{row}");
}

#[test]
fn analyze_of_a_finished_game_gives_the_result() {
    let run = Checkers.run("analyze --rules english --position W:W29:B22,25", "");
    assert_eq!((run.status, run.last_line()), (0, "Red wins"));
}

#[test]
fn limits_that_make_no_sense_are_refused() {
    let bad = [
        "time 0",
        "time -1",
        "time nan",
        "depth 0",
        "depth 101",
        "nodes 0",
        "lines 0",
        "threads 0",
        "hash 0",
    ];
    for option in bad {
        let run = Checkers.run(&format!("analyze --{option}"), "");
        assert_eq!((run.status, &*run.out), (2, ""), "{option}");
        assert!(run.err.contains(option.split(' ').next().unwrap()));
    }
}

#[test]
fn review_marks_the_blunder_keeps_the_notes_and_sums_up() {
    let sandbox = careless_game();
    let run = sandbox.run(Checkers, "review game.pdn --nodes 20000", "");
    assert_eq!((run.status, &*run.err), (0, ""));
    let text = unwrapped(&run.out);
    for part in [
        "{as usual}",
        "?? {Blunder: the score goes from",
        "Now 21x14 wins two men and loses only one.",
        "{The better move",
        "{Review of Red: 3 moves",
        "{Review of White: 2 moves",
        "{The game turned on 2. 13-17. [%review summary turned 2. 13-17]}",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert_eq!(sandbox.run(Checkers, "check -", &run.out).status, 0);
    let again = sandbox.run(Checkers, "review - --nodes 20000", &run.out);
    assert_eq!(again.out, run.out);
}

#[test]
fn review_takes_one_game_or_all_and_names_what_it_cannot_review() {
    let sandbox = careless_game();
    let game = sandbox.read("game.pdn");
    sandbox.write(
        "three.pdn",
        [&*game, &game.replace("9-13", "9-20"), &game].join("\n"),
    );
    let review = |args: &str| {
        let run = sandbox.run(Checkers, &format!("review {args} --depth 2"), "");
        (run.status, run.out.matches("[GameType").count(), run.err)
    };
    assert_eq!(review("three.pdn --game 3"), (0, 1, String::new()));
    assert!(matches!(review("three.pdn"), (1, 2, err) if err.contains("game 2")));
    assert!(matches!(review("three.pdn --game 4"), (1, 0, err) if err.contains("no game 4")));
    assert!(matches!(review("lost.pdn"), (1, 0, err) if err.contains("lost.pdn")));
}

#[test]
fn a_summary_adds_up_each_players_games() {
    let sandbox = Sandbox::new();
    let game = "[GameType \"21\"] 1. 11-15 23-19 2. 15-18 22x15 *";
    let named = |white| format!("[Black \"Ada\"][White \"{white}\"]{game}\n");
    sandbox.write("club.pdn", named("Bo") + &named("?"));
    let run = sandbox.run(Checkers, "review club.pdn --summary --quick", "");
    let rows = Vec::from_iter(run.out.lines().map(unwrapped));
    assert_eq!((run.status, &*run.err, rows.len()), (0, "", 4));
    assert_eq!(
        rows[0],
        "games accuracy inaccuracies mistakes blunders player"
    );
    for (row, name) in rows[1..].iter().zip(["Bo", "White"]) {
        assert!(row.starts_with("1 ") && row.ends_with(&format!("% 0 0 0 {name}")));
    }
    assert!(rows[3].starts_with("2 ") && rows[3].ends_with("% 0 0 2 Ada"));
}

#[test]
fn a_review_takes_one_effort_or_else_limits() {
    for options in ["--quick --deep", "--quick --depth 3", "--deep --time 1"] {
        let run = careless_game().run(Checkers, &format!("review game.pdn {options}"), "");
        assert!(run.status == 2 && run.err.contains("cannot be used with"));
    }
}

#[test]
fn a_saved_game_of_fission_can_be_reviewed() {
    let sandbox = Sandbox::new();
    sandbox.run(
        Fission,
        "6 6 --computer both --level 1 --seed 1 --save game.pdn",
        "",
    );
    let run = sandbox.run(Fission, "review game.pdn --nodes 5000", "");
    assert!(unwrapped(&run.out).contains("{Review of Blue:"), "{run:?}");
    assert_eq!(sandbox.run(Fission, "check -", &run.out).status, 0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_an_analysis_with_its_best_move() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(Checkers, "analyze 10 --time 100 --hash 1");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.nth(3).unwrap().unwrap();
    let id = child.id().to_string();
    Command::new("kill").args(["-INT", &id]).status().unwrap();
    assert!(lines.last().unwrap().unwrap().starts_with("bestmove "));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
