//! House rules and the variants, from the arguments to a record and back.

use crate::support::Program::Checkers;
use crate::support::Sandbox;

#[test]
fn a_mix_is_described_saved_resumed_and_checked() {
    let mix = "english with flying-kings without forced-capture";
    let args = "--rules american --with flying-kings --without forced-capture --save g.pdn";
    let (sandbox, args) = (Sandbox::new(), format!("{args} --position B:W15,32:BK4"));
    let run = sandbox.run(Checkers, &args, "rules\n4-11\n");
    let heading = "english with house rules:\n- House rules: nobody has to capture; kings go any";
    assert!(run.out.contains(heading), "{run:?}");
    let resumed = sandbox.run(Checkers, "--resume g.pdn", "32-28\n11x25\nposition\n");
    assert!(resumed.out.contains("W:W28:BK25"), "{resumed:?}");
    let checks = ["check g.pdn", "check g.pdn --rules english"];
    assert_eq!(
        checks.map(|it| sandbox.run(Checkers, it, "").status),
        [0, 1]
    );
    let other = sandbox.run(Checkers, "--resume g.pdn --rules english", "");
    assert!(other.status == 2 && other.err.contains(mix), "{other:?}");
}

#[cfg(unix)]
#[test]
fn the_full_screens_menu_turns_a_switch_with_the_one_that_it_needs() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::terminal::Terminal::start(&sandbox, Checkers, "--tui");
    terminal
        .expect("New game")
        .send("kkkl")
        .expect("With     < longest-capture >");
    terminal.send("\r").expect("casual with house rules");
    terminal.send("c3d4\r").expect("White to move");
    assert_eq!(terminal.send("q").finish(), 0);
    let games = sandbox.run(Checkers, "games", "").out;
    assert!(
        games.contains("casual with forced-capture and longest-capture 8x8"),
        "{games}"
    );
}

#[test]
fn commands_take_the_switches_too() {
    let count = |args| Checkers.run(&format!("perft --depth 7 {args}"), "").out;
    assert_eq!(count("--with forced-capture"), count("--rules english"));
    assert_eq!(
        count("8 --rules english --with longest-capture,backward-capture"),
        count("--rules brazilian")
    );
    assert_ne!(count("--rules english"), count("--rules brazilian"));
    let declined = "1. 11-15 22-18 2. 9-13 *";
    let check = |args| {
        Checkers
            .run(&format!("check --rules english {args}"), declined)
            .status
    };
    assert_eq!([check(""), check("--without forced-capture")], [1, 0]);
}

#[test]
fn a_position_still_implies_its_board() {
    let run = Checkers.run(
        "perft --depth 1 --with flying-kings --position B:W50:BK5",
        "",
    );
    assert_eq!(run.out.trim(), "9", "{run:?}");
}

#[test]
fn frisians_limit_survives_undo_and_a_restart() {
    let sandbox = Sandbox::new();
    let moves = "46-41\n1-6\n41-47\n6-1\n47-41\n1-6\n35-30\nundo\n41-46\n";
    let args = "--rules frisian --position W:W35,K46:BK1 --save g.pdn";
    for (args, typed) in [(args, moves), ("--resume g.pdn", "41-46\n")] {
        let run = sandbox.run(Checkers, args, typed);
        assert!(
            (run.out.clone() + &run.err).contains("three times running"),
            "{run:?}"
        );
    }
}

#[test]
fn each_variant_can_be_solved() {
    for (args, result) in [
        ("antidraughts --position W:W28:B17,1", "White wins"),
        ("breakthrough --position W:W16,50:B5,21", "White wins"),
        ("frisian --position B:W6,K41:B1,2:+0+341", "Black wins"),
        ("turkish --position W:WKa1,Kb2:BKh8", "White wins"),
    ] {
        let run = Checkers.run(&format!("solve --rules {args}"), "");
        assert!(run.out.contains(result), "{args}: {run:?}");
    }
}

#[test]
fn two_computers_finish_a_game_of_each_variant() {
    for (rules, ending) in [
        ("frisian", "Black has no pieces left.\nWhite wins\n"),
        ("frysk", "White has no pieces left.\nBlack wins\n"),
        ("antidraughts", "White has no pieces left.\nWhite wins\n"),
        ("breakthrough", "White has crowned a man.\nWhite wins\n"),
        ("turkish", "Black has no pieces left.\nWhite wins\n"),
    ] {
        let args = format!("--rules {rules} --computer both --level 4 --seed 1");
        let run = Checkers.run(&args, "");
        assert!(run.out.ends_with(ending), "{rules}: {}", run.last_line());
    }
}

#[test]
fn a_frisian_position_is_found_whatever_its_kings_have_just_done() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "g.pdn",
        "[GameType \"40\"][FEN \"W:W35,K46:BK2\"] 1. 46-41 2-7 2. 35-30 *",
    );
    let found = sandbox.run(Checkers, "find g.pdn --position W:W35,K41:BK7", "");
    assert!(
        found.status == 0 && found.out.contains("g.pdn"),
        "{found:?}"
    );
    let args = "explore g.pdn --rules frisian --position W:W35,K41:BK7";
    let explored = sandbox.run(Checkers, args, "");
    assert!(explored.out.contains("35-30"), "{explored:?}");
}

#[test]
fn a_slip_in_a_fen_does_not_make_it_turkish() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pdn", "[GameType \"30\"][FEN \"W:Wa2,a3:Bb6,b7\"] *");
    let args = "find g.pdn --position W:Wa2,a3:Bb6,b7";
    let run = sandbox.run(Checkers, args, "");
    assert!(
        run.status == 2 && run.err.contains("light square"),
        "{run:?}"
    );
    assert_eq!(
        sandbox
            .run(Checkers, &format!("{args} --rules turkish"), "")
            .status,
        0
    );
}
