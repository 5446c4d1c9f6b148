//! The user's own games, from the terminal.

use crate::full_screen;
use crate::line_editing::waiting_for;
use crate::piped::Piped;
use crate::support::Program::Checkers;
use crate::support::{Sandbox, one_line};
use crate::terminal::Terminal;

/// Plays `lines` at a terminal, and returns what is left on its screen.
fn play(sandbox: &Sandbox, args: &str, lines: &str) -> String {
    let mut terminal = Terminal::start(sandbox, Checkers, args);
    terminal.resize(24, 200);
    waiting_for(&mut terminal, "to move:");
    assert_eq!(terminal.send(format!("{lines}\rquit\r")).finish(), 0);
    terminal.screen().contents()
}

fn two_games() -> Sandbox {
    let sandbox = Sandbox::new();
    let args = "--rules english --name Zoë --name Bo --tag 'Event=Club night'";
    play(&sandbox, args, "9-13\r24-20\r13-17\r22x13");
    play(&sandbox, "10", "b4 c5");
    sandbox
}

fn games(sandbox: &Sandbox, words: &str) -> Vec<String> {
    let run = sandbox.run(Checkers, &format!("games {words}"), "");
    let without_date = |line: &str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        assert!(line.starts_with(words[0]) && words[1].len() == "2026-01-01".len());
        format!("{} {}", words[0], words[2..].join(" "))
    };
    run.out.lines().map(without_date).collect()
}

#[test]
fn games_are_listed_last_played_first_and_names_are_remembered() {
    let sandbox = two_games();
    let [casual, english] =
        ["casual 10x10", "english 8x8"].map(|it| format!("{it} Zoë - Bo unfinished"));
    assert_eq!(
        games(&sandbox, ""),
        [format!("1 {casual}"), format!("2 {english}")]
    );
    assert_eq!(games(&sandbox, "ZOE english"), [format!("2 {english}")]);
    sandbox.run(Checkers, "--resume --game 2", "resign\n");
    assert_eq!(games(&sandbox, "")[0], "1 english 8x8 Zoë - Bo White wins");
}

#[test]
fn a_game_has_the_standard_tags_first_and_leaving_says_where_it_is() {
    let sandbox = Sandbox::new();
    let screen = play(
        &sandbox,
        "8 --name Ann --tag Round=3 --tag Mood=good",
        "c3 d4",
    );
    let record = &sandbox.library()[0];
    let names = record
        .lines()
        .filter_map(|it| it.strip_prefix('[')?.split(' ').next());
    let names: Vec<&str> = names.take(8).collect();
    assert_eq!(
        names.join(" "),
        "Event Site Date Round White Black Result Mood"
    );
    assert!(record.contains("[Black \"Ann\"]") && record.contains("[Round \"3\"]"));
    assert!(screen.contains("damson/games/checkers/") && screen.contains("--resume"));
}

#[test]
fn a_review_is_kept_in_its_game_which_keeps_its_number() {
    let sandbox = two_games();
    let before = games(&sandbox, "");
    let run = sandbox.run(Checkers, "review --game 2 --nodes 20000", "");
    assert!(run.out.contains("13-17??") && sandbox.library().contains(&run.out));
    assert_eq!(games(&sandbox, ""), before);
    let replay = sandbox.run(Checkers, "replay --game 2", "1...\nmistake\n");
    assert!(replay.out.contains("2. 13-17 ??\nBlunder") && !replay.out.contains("[%"));
}

#[test]
fn wrong_choices_name_their_cause() {
    let sandbox = Sandbox::new();
    sandbox.keep("a.pdn", "1. 11-15 *");
    for (args, status, cause) in [
        ("--resume --game 2", 1, "you have 1"),
        ("replay --game 2", 1, "you have 1"),
        ("8 --game 1", 2, "goes with --resume"),
        ("8 --tag Event", 2, "Event=Final"),
        ("8 --tag fen=W:W1:B2", 2, "follows from the game"),
        ("8 --name a --name b --name c", 2, "at most two"),
    ] {
        let run = sandbox.run(Checkers, args, "");
        assert!(run.status == status && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_named_file_and_its_game_in_the_library_stay_one_game() {
    let sandbox = Sandbox::new();
    play(&sandbox, "8 --save g.pdn", "c3 d4");
    play(&sandbox, "--resume g.pdn", "b6 a5");
    assert!(sandbox.read("g.pdn").contains("1. c3-d4 b6-a5"));
    assert_eq!(sandbox.library(), [sandbox.read("g.pdn")]);
}

#[test]
fn my_games_filters_deletes_restores_copies_and_goes_on() {
    let sandbox = two_games();
    let mut terminal = full_screen::start(&sandbox, Checkers, "8");
    terminal.send("@").expect("2 of 2 games");
    terminal.send("english").expect("1 of 2 games");
    terminal.send("\x1b[D\r").expect("[Restore]");
    assert_eq!(sandbox.library().len(), 1);
    terminal.send(" deleted").expect("deleted_  1 of 2 games");
    terminal.send("\x7f".repeat(" deleted".len()));
    terminal.send("\r").expect("Restored.");
    terminal
        .send("\t\t\t\r")
        .expect("zoe-bo-english-checkers.pdn");
    terminal.send("\r").expect("english rules").expect("22x13");
    terminal.send("11-15\r").expect("3. 11-15");
    assert_eq!(sandbox.library().len(), 2);
    assert!(sandbox.library().concat().contains("3. 11-15"));
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown() {
    let ((script, _), mut random) = (crate::text::greedy_game(12), fastrand::Rng::with_seed(5));
    for _ in 0..12 {
        let sandbox = Sandbox::new();
        let mut game = Piped::start(&sandbox, "12 --save g.pdn");
        game.send(&script);
        let seen = random.usize(1..40);
        (0..seen).for_each(|_| _ = game.expect("Captured"));
        let shown = script
            .lines()
            .take(seen + game.kill().matches("Captured").count());

        let record = one_line(&sandbox.read("g.pdn"));
        let moves = record.rsplit("] ").next().unwrap().split(' ');
        let mut saved = moves.filter(|word| !word.ends_with('.'));
        shown.for_each(|shown| assert_eq!(saved.next(), Some(shown)));
    }
}

#[test]
fn a_named_file_follows_its_game_when_that_is_opened_again() {
    let sandbox = Sandbox::new();
    let mut terminal = full_screen::start(&sandbox, Checkers, "8 --save g.pdn");
    terminal.send("c3d4\rn\ra3b4\r@").expect("2 of 2 games");
    terminal.send("\x1b[B\rb6a5\r").expect("b6-a5");
    assert!(sandbox.read("g.pdn").contains("1. c3-d4 b6-a5 *"));
}

#[test]
fn a_tag_wins_over_a_remembered_name_and_the_computer_is_named_when_it_takes_over() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8 --name Ann --name Bo", "");
    sandbox.run(
        Checkers,
        "8 --tag Black=Yan --save g.pdn",
        "level 3\nlevel 5\n",
    );
    let record = sandbox.read("g.pdn");
    assert!(
        record.contains("[White \"Bo, then Damson level 5\"]\n[Black \"Yan\"]"),
        "{record}"
    );
}

#[test]
fn a_terminal_gets_each_game_in_words() {
    let sandbox = two_games();
    sandbox.run(Checkers, "--resume --game 2", "resign\n");
    let mut terminal = Terminal::start(&sandbox, Checkers, "games bo won");
    terminal
        .expect("1  Bo won · Zoë – Bo · 20")
        .expect("2 moves");
    assert_eq!(terminal.finish(), 0);
    assert!(!terminal.screen().contents().contains("Unfinished"));
    assert!(games(&sandbox, "won").is_empty());
}

#[test]
fn save_alone_keeps_a_studied_game_once_and_its_notes_come_back() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pdn", "[White \"Ann\"] 1. 32-28 19-23 *");
    for typed in ["save\nsave\n", "save\ncomment mine\n"] {
        let run = sandbox.run(Checkers, "replay g.pdn", typed);
        assert!(run.out.contains("The game is in My games."), "{run:?}");
    }
    assert_eq!(sandbox.library().len(), 1);
    let mut terminal = Terminal::start(&sandbox, Checkers, "replay g.pdn --tui");
    terminal.expect("your copy").expect("mine");
}
