//! The option `--lang`, and every command with its usual errors.

use super::{bypassed, is_cut_off};
use crate::support::Program::{self, Checkers, Fission};
use crate::support::{Run, Sandbox};

/// A folder with one game's files, in which its program speaks the pseudo-language.
struct Desk(Sandbox, Program);

impl Desk {
    /// What is typed, and so is the same in every language.
    const TYPED: &str = "lessons progress \
        games train analyze review check convert find replay explore collections \
        diagram hub dxp match tournament solve tables perft completions bash casual standard Club Smith FILE NAME \
        SECONDS FEN bestmove threads en XA move";

    /// `game.pdn` is finished, `bad.pdn` has a fault, and `problem.pdn` starts from `position`.
    fn new(program: Program, size: &str, position: &str) -> Self {
        let sandbox = Sandbox::new();
        let play = |args: String| assert_eq!(sandbox.run(program, &args, "").status, 0);
        let computers = "--computer both --level 1 --seed 1";
        play(format!("{size} {computers} --save game.pdn"));
        play(format!("--position '{position}' --save problem.pdn"));
        for name in ["game.pdn", "problem.pdn"] {
            let record = sandbox.read(name);
            sandbox.write(name, record.replace("Damson level", "Smith"));
        }
        sandbox.write(
            "bad.pdn",
            sandbox.read("game.pdn").replacen("\n1. ", "\n1. a1-a1 ", 1),
        );
        sandbox.write("empty.pdn", "");
        std::fs::create_dir(sandbox.path("7")).unwrap();
        Self(sandbox, program)
    }

    fn both() -> [Self; 2] {
        [
            Self::new(Checkers, "8", "W:WK18,22:B1"),
            Self::new(Fission, "6 4", "4/4/4/RRBB r"),
        ]
    }

    fn run(&self, args: &str) -> Run {
        self.0.run(self.1, &format!("--lang en-XA {args}"), "")
    }

    /// Each row of `table` is an exit status and a call. Its standard output is looked at too,
    /// unless a `>` follows, for a record or a picture.
    fn assert_translated(&self, table: &str, allowed: &str) {
        let faults = table.trim().lines().filter_map(|row| {
            let (status, call) = row.trim().split_once(' ').unwrap();
            let run = self.run(call.trim_end_matches('>'));
            let out = if call.ends_with('>') { "" } else { &run.out };
            let said = format!("{out}\n{}", run.err);
            let words = bypassed(&said, &[Self::TYPED, allowed]);
            let is_whole = said.contains('⟦') && !is_cut_off(&said);
            let is_right = words.is_empty() && is_whole && run.status.to_string() == status;
            (!is_right).then(|| format!("{row}: status {}, {words:?} in\n{said}", run.status))
        });
        let faults = Vec::from_iter(faults);
        assert!(faults.is_empty(), "{:?}\n{}", self.1, faults.join("\n"));
    }
}

/// The text between the tags of a page or a picture, without its style.
fn shown(markup: &str) -> String {
    let elements = markup.split('<').filter(|it| !it.starts_with("style"));
    let texts = elements.filter_map(|element| Some(element.split_once('>')?.1));
    Vec::from_iter(texts).join(" ")
}

#[test]
fn the_language_is_named_before_or_after_a_command() {
    for call in [
        "--lang en-XA games",
        "--lang=en-xa games",
        "games --lang en-XA",
        "--lang en games --lang=en-XA",
    ] {
        let run = Checkers.run(call, "");
        assert!(run.status == 0 && run.err.starts_with('⟦'), "{run:?}");
    }
    let english = Checkers.run("games", "").err;
    assert!(english.starts_with("You have no games"));
    assert_eq!(Checkers.run("games --lang en-GB", "").err, english);
    assert_eq!(Checkers.run("games -- --lang en-XA", "").err, english);
}

#[test]
fn a_language_that_is_lacking_is_answered_with_those_there_are() {
    for call in ["--lang tlh 8", "games --lang tlh", "--lang tlh --help"] {
        let run = Checkers.run(call, "");
        assert_eq!((run.status, &*run.out), (2, ""));
        assert!(
            run.err.contains("no language \"tlh\": choose en"),
            "{run:?}"
        );
    }
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let hub = "hub\ninit\npos pos=x\ngo think\npos moves=1-1\nlevel depth=x\nquit\n";
    for Desk(sandbox, program) in Desk::both() {
        for call in [
            "convert game.pdn",
            "convert game.pdn --to fen",
            "perft --depth 2 --divide",
            "hub",
        ] {
            let out = |tag| {
                sandbox
                    .run(program, &format!("{call} --lang {tag}"), hub)
                    .out
            };
            assert!(!out("en").is_empty());
            assert_eq!(out("en-XA"), out("en"), "{call}");
        }
    }
}

#[test]
fn reading_records_is_translated() {
    let table = "
        0 check game.pdn empty.pdn
        1 check bad.pdn 7
        2 check
        0 check -
        1 convert bad.pdn >
        0 find game.pdn --player Smith
        2 find game.pdn --pattern 0
        2 find game.pdn --date 1/2/1995
        0 find game.pdn bad.pdn --player Smith --to fen >
        2 replay game.pdn --web
        1 review game.pdn --game 9
        1 review empty.pdn
        1 review --game 9
        0 games 0000";
    for desk in Desk::both() {
        desk.assert_translated(table, "pdn pgn");
    }
}

#[test]
fn exploring_is_translated() {
    let table = "
        0 explore game.pdn bad.pdn problem.pdn
        0 explore game.pdn --games
        1 explore empty.pdn
        2 explore game.pdn --collection Club
        2 explore game.pdn --moves a1-a1
        2 explore game.pdn --player Smith --as 3
        1 explore game.pdn --only 12x12
        0 collections
        0 collections --add Club game.pdn
        1 collections --add Club empty.pdn
        1 collections --remove Smith";
    for desk in Desk::both() {
        desk.assert_translated(table, "Red White Blue");
    }
}

#[test]
fn the_sheet_and_the_diagram_are_translated() {
    let table = "
        0 diagram problem.pdn game.pdn >
        1 diagram game.pdn
        2 diagram game.pdn --flip
        2 diagram game.pdn --position 1
        2 diagram --title Club";
    for desk in Desk::both() {
        desk.assert_translated(table, "");
        let problem = desk.0.read("problem.pdn");
        for call in ["diagram --numbers --lang en-XA", "diagram - --lang en-XA"] {
            let text = shown(&desk.0.run(desk.1, call, &problem).out);
            assert!(text.contains('⟦'), "{text}");
            assert_eq!(bypassed(&text, &[Desk::TYPED, "RRBB"]), [""; 0], "{text}");
        }
    }
}

#[test]
fn searching_checkers_is_translated() {
    let table = "
        0 analyze --depth 2 --position W:WK18,22:B1
        0 analyze --rules antidraughts --depth 2
        0 analyze --rules english --position B:W18:B
        0 solve --rules english --position W:WK18:B1 --complete
        0 solve --rules english --time 0.01 --memory 16
        1 solve --rules english --complete --memory 16
        2 solve --proof proof.txt
        0 tables --rules english --pieces 2
        2 tables --pieces 9
        2 tables --position W:WK18:B1
        0 find problem.pdn --position W:WK18,22:B1
        0 find game.pdn --position B:W21-32:B1-12";
    Desk::new(Checkers, "8", "W:WK18,22:B1").assert_translated(table, "antidraughts MK KM");
}

#[test]
fn searching_fission_is_translated() {
    let table = "
        0 analyze 6 4 --depth 2
        0 solve --position '4/4/4/RRBB r' --memory 16
        1 solve 4 4 --proof game.pdn
        2 tables
        2 perft --depth 1 --count-paths";
    Desk::new(Fission, "6 4", "4/4/4/RRBB r").assert_translated(table, "");
}

#[test]
fn wrong_calls_are_translated() {
    let table = "
        2 --color never perft
        2 analyze --time 0
        2 check --encoding 7
        2 --level 11
        2 8 8 8
        2 --clock 5+x
        2 train game.pdn --mine
        2 train --game 2
        2 train --position 1
        2 train --export --rating 9-1";
    for desk in Desk::both() {
        desk.assert_translated(table, "MINUTES");
    }
}

#[test]
fn the_parsers_own_errors_are_translated() {
    let table = "
        2 --color 7
        2 --numbrs
        2 --seed 1x
        2 --seed
        2 --tui --web
        2 review --game 0";
    Desk(Sandbox::new(), Checkers).assert_translated(table, "WHEN auto always never");
}

#[test]
fn matches_are_translated() {
    let table = "
        0 match --player 1 --player 1 --games 2 --seed 1 --depth 1
        0 match --player 1 --player 2 --games 2 --seed 1 --sprt 0,10 --openings problem.pdn
        1 match --player 1 --player 2 --openings game.pdn
        1 match --player 1 --player 2 --save game.pdn
        0 match --player 1 --player 1 --player 2 --games 1 --seed 1 --save 3.pdn
        0 match --player 1 --player 1 --player 2 --games 2 --save 3.pdn
        2 match --player 1 --player 2 --player 3 --sprt 0,10
        2 dxp --listen 70000
        2 dxp --position 1
        2 match --player 1
        2 match --player 1 --player 2 --param 1:a=1
        2 match --player 1 --player 2 --param 3
        2 match --player 1 --player 2 --sprt 1
        2 match --player 1 --player 2 --clock 5+3 --increment 1";
    for desk in Desk::both() {
        desk.assert_translated(table, "PLAYER VALUE ADDRESS pdn");
    }
}

#[test]
fn an_engine_that_fails_is_told_of_in_the_language_and_recorded_in_english() {
    let desk = Desk(Sandbox::new(), Checkers);
    let engine = format!("\"'{}' hub\"", Fission.path());
    let options = "--games 1 --param 1:a=1 --param 1:hash=0 --save m.pdn";
    let call = format!("0 match --player {engine} --player 1 {options}");
    let its_own_words = "normal hash is from to not a position has characters in";
    desk.assert_translated(&call, its_own_words);
    let record = desk.0.read("m.pdn");
    assert!(record.is_ascii() && record.contains("forfeits"), "{record}");
}

#[test]
fn help_is_translated() {
    let values = "text classic pdn fen auto always never elvish fish powershell zsh forced longest \
        backward capture flying kings player position frysk antidraughts breakthrough \
        pattern event date result only html new pair standings players add withdraw rejoin edit \
        unpair rounds export list help version";
    let commands = Desk::TYPED.split(' ').take_while(|word| *word != "bash");
    for command in commands.chain([""]) {
        for program in [Checkers, Fission] {
            let call = format!("{command} --help --lang en-XA");
            let help = program.run(&call, "").out;
            let mut words = bypassed(&help, &[Desk::TYPED, values]);
            // A value's placeholder is in capitals.
            words.retain(|word| *word != word.to_uppercase());
            assert!(help.contains('⟦'));
            assert!(words.is_empty(), "{words:?} in {help}");
        }
    }
}

#[test]
fn a_tournament_is_refused_in_the_language() {
    let table = "
        0 tournament list
        2 tournament new 1 --system swiss --player A
        1 tournament new 1 --system swiss --players 1.txt
        0 tournament new 1 --system swiss --rounds 9 --player A B
        1 tournament new 1 --system swiss --player A B
        1 tournament result 1 1 1-0
        2 tournament result 1 1 3-0
        1 tournament add 1 b
        1 tournament rounds 1 99
        1 tournament pair 2";
    let desk = Desk(Sandbox::new(), Checkers);
    desk.0.write("1.txt", "");
    desk.assert_translated(table, "new club swiss names csv");
}

#[test]
fn a_tournament_is_run_in_the_language() {
    let table = "
        0 tournament result 1 1 1-0 --forfeit
        0 tournament withdraw 1 A
        0 tournament players 1
        0 tournament standings 1
        0 tournament standings 1 --cross
        0 tournament list";
    let desk = Desk(Sandbox::new(), Fission);
    desk.run("tournament new 1 --system swiss --clock 30/move --player A B C");
    for call in ["pair 1", "standings 1 --cross"] {
        let text = shown(&desk.run(&format!("tournament {call} --to html")).out);
        assert!(
            text.contains('⟦') && bypassed(&text, &[Desk::TYPED]).is_empty(),
            "{text}"
        );
    }
    desk.assert_translated(table, "");
}
