//! The commands `train`, `lessons` and `progress`, and the word `learn`.

use crate::support::Program::{self, Checkers, Fission};
use crate::support::{Run, Sandbox};
use serde_json::Value;

struct Sample;

impl Sample {
    const PROGRESS: &'static str = "data/damson/training/checkers-english-8x8.json";
    const STONE_PROGRESS: &'static str = "data/damson/training/fission-standard-8x8.json";
    const CARELESS: &'static str =
        "[GameType \"21\"][Computer \"White\"]\n1. 11-15 23-19 2. 15-18 22x15 3. 9-14 *";
    const PROBLEMS: &'static str = "\
        [Event \"Two kings\"][Result \"1-0\"][FEN \"B:WK32:BK23,K24\"] {secret} 1. 24-19 32-28 2. 23-27 1-0\n\
        [Event \"Cooked\"][Result \"1-0\"][FEN \"B:WK32:BK1\"] 1-0\n\
        [Event \"Broken\"][FEN \"W:W1:B5\"] *";
    /// Red has two first moves, which transpose, and one that is marked as bad.
    const REPERTOIRE: &'static str = "[GameType \"21\"]\n\
        1. 11-15 {The best. [%clk 0:01:00]} (1. 9-14 23-19 2. 11-15 22-17) (1. 9-13? 22-18 2. 6-9) \
        23-19 (1... 22-18 2. 15x22) 2. 9-14 22-17 3. 5-9 {Solid.} *";
    const DRILL: &'static str = "train --repertoire lines.pdn --as red";
}

/// Fails unless the output has each of `sayings`, which are parted by bars, in order.
fn assert_says(run: &Run, sayings: &str) {
    let mut rest = run.out.as_str();
    for saying in sayings.split('|') {
        let found = rest.split_once(saying);
        rest = found
            .unwrap_or_else(|| panic!("{saying}: {}{}", run.out, run.err))
            .1;
    }
}

fn progress(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.read(Sample::PROGRESS)).unwrap()
}

fn with_progress(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("data/damson/training")).unwrap();
    sandbox.write(Sample::PROGRESS, text);
    sandbox
}

/// The solver's moves in the first puzzle that `args` set, each on a line.
fn answers(program: Program, args: &str) -> String {
    let run = program.run(args, "solution\n");
    let (_, rest) = run.out.split_once("The solution.\n").expect(&run.out);
    let moves = rest.split('.').next().unwrap().split(' ');
    moves.step_by(2).map(|it| format!("{it}\n")).collect()
}

#[test]
fn a_puzzle_is_solved_in_either_game_and_under_rules_with_no_pack() {
    for (program, args) in [
        (Checkers, "10 --rules international"),
        (Checkers, "--rules pool"),
        (Checkers, "--rules antidraughts"),
        (Checkers, "--rules breakthrough"),
        (Fission, "8 8"),
    ] {
        let (sandbox, args) = (Sandbox::new(), format!("train {args} --seed 1"));
        let run = sandbox.run(program, &args, answers(program, &args));
        assert_says(
            &run,
            "(an estimate)|rating: 900.|Right.|Solved.|The theme|(+",
        );
        assert!(run.status == 0 && sandbox.library().is_empty());
        assert!(!sandbox.path("fission_output.html").exists());
    }
}

#[test]
fn stored_progress_brings_a_failure_back_first() {
    let sandbox = with_progress(include_str!("../data/progress-1.json"));
    let run = sandbox.run(Checkers, "train --rules english", "27-23\n\n27-24\n31x8\n");
    assert_says(
        &run,
        "rated about 620|Your rating: 1234|Wrong.|27-23 does not win|The reply is|Solved.",
    );
    assert_eq!(progress(&sandbox)["rated"], 41);
    let again = sandbox.run(Checkers, "train --rules english --endings", "");
    assert_says(&again, "Ending 2 of 14");
}

#[test]
fn progress_outlasts_the_puzzles_that_it_was_made_with() {
    let (sandbox, text) = (
        with_progress(""),
        include_str!("../data/progress-1-fission.json"),
    );
    sandbox.write(Sample::STONE_PROGRESS, text);
    let moves = "c3-b2\nh8-a8\nagain\nh2-a2\na2-a6\nnext\nsolution\n";
    assert_says(
        &sandbox.run(Fission, "train", moves),
        "about 1460|win in 3 moves|rating: 731.|wins too, but more slowly|Solved.|hunt|\
         a stone ahead|The win is proved|(-",
    );
    let texts = [text, &sandbox.read(Sample::STONE_PROGRESS)];
    let [old, new]: [Value; 2] = texts.map(|it| serde_json::from_str(it).unwrap());
    let seen = new["seen"].as_array().unwrap();
    assert!(seen.len() == 5 && seen.starts_with(old["seen"].as_array().unwrap()));
    assert_eq!(new["again"][0], old["again"][1]);
    assert_eq!(new["again"][1]["puzzle"], old["again"][0]["puzzle"]);
}

#[test]
fn damaged_or_newer_progress_is_told_of_and_left_alone() {
    for (text, cause) in [
        ("{\"version\":1,\"rat", "is damaged"),
        ("{\"version\":4}", "is from a newer Damson"),
    ] {
        let sandbox = with_progress(text);
        let run = sandbox.run(
            Checkers,
            "train --rules english",
            "solution\nnext\nsolution\n",
        );
        assert_says(&run, &format!("is not saved|{cause}|Puzzle, rated"));
        assert_eq!(sandbox.read(Sample::PROGRESS), text);
    }
}

#[test]
fn two_programs_at_once_lose_no_result() {
    let sandbox = Sandbox::new();
    let problem = |file, man| {
        format!(
            "[Result \"1-0\"][FEN \"B:W{file}:B{man}\"] 1. {man}-{} 1-0\n",
            man + 4
        )
    };
    std::thread::scope(|scope| {
        for file in [29, 30, 31] {
            sandbox.write(
                &format!("{file}.pdn"),
                String::from_iter((1..=12).map(|man| problem(file, man))),
            );
            let (args, sandbox) = (format!("train {file}.pdn --rules english"), &sandbox);
            scope.spawn(move || sandbox.run(Checkers, &args, "hint\nnext\n".repeat(12)));
        }
    });
    assert_eq!(progress(&sandbox)["again"].as_array().unwrap().len(), 36);
}

#[test]
fn the_export_is_sound_and_can_be_trained_from() {
    for (program, args) in [
        (Checkers, "train --export --rules russian"),
        (Fission, "train --export"),
    ] {
        let (sandbox, export) = (Sandbox::new(), program.run(args, "").out);
        let count = export.matches("[Theme \"").count();
        assert!(count >= 500 && export.matches("[Rating \"").count() == count);
        sandbox.write("all.pdn", export);
        assert_says(
            &sandbox.run(program, "check all.pdn", ""),
            &format!("{count} games, 0 with errors"),
        );
        assert_says(
            &sandbox.run(program, "train all.pdn --game 7", "solution\n"),
            "Problem 7|The solution.",
        );
    }
}

#[test]
fn a_files_problems_hide_their_answers_and_go_on_where_they_were_left() {
    let sandbox = Sandbox::new();
    sandbox.write("p.pdn", Sample::PROBLEMS);
    let run = sandbox.run(Checkers, "train p.pdn --rules english", "23-27\n\n24-20\n");
    assert_says(
        &run,
        "Two kings|Red to win.|crowning row|throws away|Right.",
    );
    assert!(!run.out.contains("secret") && !run.out.contains("24-19"));
    let run = sandbox.run(Checkers, "train p.pdn --rules english", "\n");
    assert_says(&run, "Problem 2: Cooked|no solution|Go on|the last problem");
}

#[test]
fn a_problem_that_was_met_in_another_book_skips_none_of_this_one() {
    let (sandbox, lines) = (Sandbox::new(), Vec::from_iter(Sample::PROBLEMS.lines()));
    sandbox.write("one.pdn", lines[0]);
    sandbox.write("other.pdn", [lines[1], lines[0], lines[1]].join("\n"));
    sandbox.run(Checkers, "train one.pdn --rules english", "24-20\n");
    let run = sandbox.run(Checkers, "train other.pdn --rules english", "");
    assert_says(&run, "Problem 1: Cooked");
}

#[test]
fn the_library_is_reviewed_as_needed_and_a_mistake_put_right_stays_away() {
    let sandbox = Sandbox::new();
    sandbox.keep("1-english-8x8.pdn", Sample::CARELESS);
    let run = sandbox.run(Checkers, "train --mine", "8-11\n");
    assert_says(&run, "Move 2 of the game|Find a better move|Solved.");
    assert!(sandbox.library().len() == 1 && sandbox.library()[0].contains("15-18??"));
    assert!(
        !sandbox
            .run(Checkers, "train --mine", "")
            .out
            .contains("Move 2 of")
    );
    assert_says(
        &sandbox.run(Checkers, "train --mine --game 1", ""),
        "Move 2 of",
    );
}

#[test]
fn replay_sets_the_mistakes_of_a_reviewed_game_and_comes_back() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pdn", Sample::CARELESS);
    let run = sandbox.run(
        Checkers,
        "replay g.pdn",
        "learn\nreview\nlearn\n15-18\nquit\nend\n",
    );
    assert_says(
        &run,
        "review it first|Find a better move|was played in the game|3. 9-14",
    );
}

#[test]
fn what_cannot_be_trained_says_what_to_do() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pdn", Sample::CARELESS);
    for (program, args, status, advice) in [
        (Checkers, "--mine", 1, "play one"),
        (Checkers, "game.pdn", 1, "review it"),
        (Checkers, "none.pdn", 1, "cannot read none.pdn"),
        (Checkers, "game.pdn --mine", 2, "FILE goes with none"),
        (Checkers, "--endings --game 99", 2, "from 1 to 14"),
        (Fission, "--endings", 2, "try the puzzles"),
    ] {
        let run = sandbox.run(program, &format!("train {args}"), "");
        assert!(
            run.status == status && run.err.contains(advice) && run.out.is_empty(),
            "{run:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_full_screen_trains_and_a_kill_loses_no_result() {
    let sandbox = with_progress(include_str!("../data/progress-1.json"));
    let mut terminal =
        crate::terminal::Terminal::start(&sandbox, Checkers, "train --rules english --tui");
    terminal.expect("White to play and win");
    terminal.send("t").expect("Move the piece on 27");
    terminal.send("27-23\r").expect("does not win");
    terminal
        .send("u")
        .expect("Your move")
        .send("solution\r")
        .expect("The theme is");
    terminal
        .send(".")
        .expect("Your move")
        .signal(nix::sys::signal::Signal::SIGKILL);
    assert_eq!(progress(&sandbox)["rated"], 41);
}

#[test]
fn a_problem_with_no_result_is_set_for_the_side_that_its_line_favours() {
    let text = include_str!("../data/faults/train-loser-side.pdn");
    let (unmarked, unfinished) = (text.replace('?', ""), text.replace("12,19", "5,12,19"));
    for (text, task) in [
        (text, "White to win"),
        (&unmarked, "White to win"),
        (&unfinished, "White to"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("p.pdn", text);
        let run = sandbox.run(Checkers, "train p.pdn --game 1", "28-23\n33x13\n");
        assert_says(&run, &format!("{task}|Right|Solved"));
    }
}

#[test]
fn a_lesson_that_needs_tables_says_so_and_keeps_the_place() {
    let mut stored: Value = serde_json::from_str(include_str!("../data/progress-1.json")).unwrap();
    stored["ending"] = 11.into();
    let sandbox = with_progress(&stored.to_string());
    let run = sandbox.run(
        Checkers,
        "train --endings --rules english",
        "next\nsolution\n",
    );
    assert_says(
        &run,
        "Ending 12 of 14|tables 8 --rules \"english\" --pieces 5|Ending 1 of 14|The solution",
    );
    assert_eq!(progress(&sandbox)["ending"], 11);
}

#[test]
fn a_beginner_goes_through_the_lessons_and_comes_back_to_the_one_that_is_left() {
    let sandbox = Sandbox::new();
    let moves = "d2 c3\n\nd2 e3\n\nskip\nc3 b4\n\nb2 d4\n\nb2 d4 b6\n\nc7 d8\n\nd4 c3\n\ne5 c3\n\n\
                 c3 e5 c7\n\nd4 c5\n\nc3 d4\nsolution\nagain\nc3 d4\nhint\nhint\nquit\n";
    let run = sandbox.run(Checkers, "lessons", moves);
    let sayings = "Lesson 1 of 10: Moving|The star is on e3| * |Not quite.|not end on a star|Well done.|\
                   stopped too soon|Lesson 10 of 10: The fork|Right.|The solution.|Right.|Play d4x";
    assert_says(&run, sayings);
    assert!(run.status == 0 && sandbox.library().is_empty());
    assert_says(&sandbox.run(Checkers, "lessons 10", ""), "Lesson 2 of 10");
    assert_says(
        &sandbox.run(Checkers, "progress", ""),
        "none yet|0 won|not solved yet|8 of 10|1. Moving (done)|2. Capturing\n",
    );
}

#[test]
fn fissions_lessons_say_which_board_they_are_on_and_end_with_a_game_to_play() {
    let moves = "d3 d8\n\nd2 d5\n\nd2 d5\n\nd2 d5\n\ng1 g5\n\nd2 d5\n\nd2 d5\n\nd2 d5\n\ng1 a7\n\n";
    assert_says(
        &Fission.run("lessons 6 4", moves),
        "Sliding|on the 8x8 board|another of your own|Light stones|A draw|ready to play a game",
    );
}

#[test]
fn the_daily_puzzle_warns_of_its_stake_and_starts_a_streak() {
    let sandbox = Sandbox::new();
    let day = damson_session::Day::today();
    let run = sandbox.run(Fission, "train --daily", answers(Fission, "train --daily"));
    let shown = sandbox.run(Fission, "progress", "");
    // Midnight brings another puzzle.
    if day == damson_session::Day::today() {
        assert_says(&run, "Daily puzzle|would cost rating|Solved.|in a row: 1.");
        assert_says(&shown, "▁█|Daily puzzle: solved. Days in a row: 1.");
    }
}

#[cfg(unix)]
#[test]
fn the_full_screen_gives_the_lessons() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::terminal::Terminal::start(&sandbox, Checkers, "lessons --tui");
    terminal
        .expect("Lesson 1 of 10")
        .expect("The star is on e3");
    terminal.expect("*");
    terminal.send(":d2 c3\r").expect("Not quite");
    terminal.send("u").expect("Your move");
    terminal.send(":d2 e3\r").expect("Well done");
    terminal.send(".").expect("Lesson 2 of 10");
}

#[test]
fn a_repertoire_is_drilled_with_each_position_once_and_a_miss_again() {
    let sandbox = with_progress(include_str!("../data/progress-3.json"));
    sandbox.write("lines.pdn", Sample::REPERTOIRE);
    let moves = "9-13\n\n9-14\n11-15\n5-9\n\n9-14\n\nsolution\n\n11-15\n15x22\n\n";
    assert_says(
        &sandbox.run(Checkers, Sample::DRILL, moves),
        "to go: 5|Not in your repertoire.|The file has 11-15 or 9-14. 11-15: The best.\n|Right.|\
         White plays 23-19|White plays 22-17|line is done.|Solid.|So far: 11-15 23-19|line is done.|\
         So far: 11-15 22-18|The file has 15x22.|White plays 22-18|all of your repertoire",
    );
    let stored = progress(&sandbox);
    let cards = stored["repertoire"].as_array().unwrap();
    let steps = Vec::from_iter(cards.iter().map(|it| it["step"].as_u64().unwrap()));
    assert_eq!(steps, [2, 0, 1, 1, 1, 0]);
    assert!(stored["version"] == 3 && stored["rating"] == 931 && sandbox.library().is_empty());
    assert_says(&sandbox.run(Checkers, Sample::DRILL, ""), "Nothing is due");
}

/// What is said of a game of `moves` in which the `computer` had that colour.
fn comparison(computer: &str, moves: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("lines.pdn", Sample::REPERTOIRE);
    let game = format!("[GameType \"21\"][Computer \"{computer}\"]\n{moves} *");
    sandbox.keep("1-english-8x8.pdn", &game);
    let run = sandbox.run(Checkers, &format!("{} --mine", Sample::DRILL), "");
    run.out + &run.err
}

#[test]
fn each_own_game_is_told_where_it_left_the_repertoire() {
    let own = "You left the repertoire with 2. 8-11. The file has 9-14.";
    let other = "opponent left the repertoire with 1... 24-20. The file has 23-19 or 22-18.";
    let end = "went on with 3... 17-13.";
    for (moves, verdict) in [
        ("11-15 23-19 8-11", own),
        ("11-15 24-20", other),
        ("9-14 22-17 11-15 23-19 5-9 17-13", end),
        ("11-15 23-19", "has not left"),
    ] {
        let said = comparison("White", moves);
        assert!(said.contains(verdict), "{said}");
    }
    assert!(comparison("Black", "11-15 23-19").contains("no game as Red"));
}

#[test]
fn a_wrong_choice_of_puzzles_or_side_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("lines.pdn", Sample::REPERTOIRE);
    for (args, advice) in [
        ("--export --theme blast", "choose king-shot"),
        ("--rating 1200-800", "the lower one first"),
        ("--daily --count 2", "choose among puzzles"),
        ("--repertoire lines.pdn --as blue", "red or white"),
    ] {
        let run = sandbox.run(Checkers, &format!("train {args}"), "");
        assert!(run.status == 2 && run.err.contains(advice), "{run:?}");
    }
}

#[test]
fn puzzles_are_chosen_for_training_and_for_export() {
    let args = "train --rules english --theme king-shot --rating 860-860 --count 2";
    assert_says(
        &Checkers.run(args, "solution\n\nsolution\n\n"),
        "about 860|is: king shot|about 860|is: king shot|the last of the puzzles",
    );
    let export = Checkers.run(&format!("{args} --export"), "").out;
    for tag in ["[Event ", "[Theme \"king shot\"]", "[Rating \"860\"]"] {
        assert_eq!(export.matches(tag).count(), 2, "{export}");
    }
}

#[test]
fn a_sheet_is_mined_for_rules_with_no_pack() {
    let run = Checkers.run(
        "train --sheet --rules pool --theme sacrifice --count 1 --seed 1",
        "",
    );
    assert_says(
        &run,
        "<h1>Puzzles: sacrifice|<figure>|and win|Rated about|<section>|<li>",
    );
    assert!(run.status == 0 && run.out.matches("<figure>").count() == 1);
}
