//! What a beginner meets: the coach, crownings, plain titles, and reasons.

use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;

/// Arguments for some games.
pub(crate) struct Game;

impl Game {
    /// Red's 14-18 loses a man.
    pub(crate) const RISKY: &'static str = "--rules english --position B:W22,32:B4,9,14";
    /// White's king on 46 has stepped three times.
    pub(crate) const TIRED: &'static str = "--rules frisian --position W:WK46,45:B2:+0+346";
    const CROWNING: &'static str = "--rules english --position B:W5:B28";
}

#[test]
fn the_coach_asks_in_a_line_and_outlasts_the_program() {
    let args = format!("{} --coach --save g.pdn", Game::RISKY);
    let (sandbox, input) = (Sandbox::new(), "14-18\nn\nposition\n14-18\nmoves\nY\n");
    let out = sandbox.run(Checkers, &args, input).out;
    assert!(out.contains("at level 1.\nThe coach is on"), "{out}");
    let counts = ["your man on 18 (e5).", "Are you sure?"].map(|it| out.matches(it).count());
    assert_eq!(counts, [2, 3], "{out}");
    assert!(out.contains("B:W22,32:B4,9,14") && out.contains("White plays 22x15"));
    let out = (sandbox.run(Checkers, "--resume g.pdn", "undo\ncoach\n14-18\n")).out;
    assert!(out.contains("coach is on") && out.contains("coach is off"));
    assert!(!out.contains("Are you sure") && !sandbox.read("g.pdn").contains("Coach"));
}

#[test]
fn the_coach_is_refused_where_it_is_not_on_offer() {
    for args in ["--level 4", "--computer both", "--computer none"] {
        let run = Fission.run(&format!("6 6 --coach {args}"), "");
        assert!(run.status == 2 && run.err.contains("1, 2 or 3"), "{run:?}");
    }
    let out = Checkers.run("8", "coach\ncoach maybe\n").out;
    assert!(
        out.contains("1, 2 or 3") && out.contains("coach on"),
        "{out}"
    );
}

#[test]
fn the_classic_format_has_no_coach_and_no_news_of_a_crowning() {
    let args = format!("{} --format classic --level 1 --seed 1", Game::RISKY);
    let out = |more| Checkers.run(&format!("{args} {more}"), "4 5 3 4\n").out;
    assert!(
        out("--coach") == out("") && !out("").contains("illegal"),
        "{}",
        out("")
    );
    let args = format!("{} --format classic", Game::CROWNING);
    let out = Checkers.run(&args, "1 0 0 1\n").out;
    assert!(out.contains("RR") && !out.contains("king"), "{out}");
}

#[test]
fn a_crowning_is_announced_once_at_the_hop_that_makes_it() {
    let args = "--rules russian --position W:Wh6:Bg7,c5,a7";
    let out = Checkers.run(args, "h6xf8xb4\na7-b6\nb4-f8\n").out;
    assert!(
        out.contains("taking g7.\nWhite crowns a king on f8.\n"),
        "{out}"
    );
    assert!(out.contains("plays b4-f8") && out.matches("crowns").count() == 1);
}

#[test]
fn one_name_leaves_the_second_remembered() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8 --name Ann --name Bo", "");
    for (name, kept) in [("Cy", "Cy\nBo\n"), ("bo", "bo\nCy\n"), ("''", "\n\n")] {
        sandbox.run(Checkers, &format!("8 --level 1 --name {name}"), "");
        assert_eq!(sandbox.read("data/damson/names.txt"), kept);
    }
}

#[test]
fn a_clock_for_each_move_is_played_on_but_is_no_clock_for_a_match() {
    let args = "6 6 --computer both --level 2 --clock 5s/move --save g.pdn";
    let sandbox = Sandbox::new();
    assert!(sandbox.run(Fission, args, "").out.contains("5 s a move"));
    let record = sandbox.read("g.pdn");
    assert!(record.contains("[TimeControl \"1/5\"]") && !record.contains("forfeit"));
    let run = Checkers.run("match --clock 30/move", "");
    assert!(run.status == 2 && run.err.contains("--time 30"), "{run:?}");
}

#[cfg(unix)]
mod full_screen {
    use super::*;
    use crate::full_screen::start;

    #[test]
    fn the_coach_is_answered_by_a_key_or_a_word() {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, Checkers, &format!("{} --level 2", Game::RISKY));
        terminal.send("coach\r").expect("The coach is on");
        for refusal in ["n", "no\r", "\r"] {
            terminal
                .send(":14-18\r")
                .expect("your man on 18. Are you sure?");
            terminal.expect("×").send(refusal).expect("Red to move");
        }
        terminal.send(":14-18\r").expect("Are you sure?");
        terminal.send("y").expect("22x15");
    }

    #[test]
    fn a_crowning_is_still_told_after_the_computers_reply() {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, Checkers, &format!("{} --level 1", Game::CROWNING));
        let news = "Red crowns a king on 32. White crowns a king on 1. Red to move";
        terminal.send("28-32\r").expect(news);
    }

    #[test]
    fn a_tired_king_says_why_as_it_is_picked() {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, Checkers, Game::TIRED);
        terminal.send("JHH\r").expect("46 has stepped three times");
    }
}
