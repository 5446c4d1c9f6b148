//! The examples that each add a kind of stone, as programs.

#[cfg(unix)]
mod full_screen;
mod soundness;

use crate::support::{Program, Sandbox};
use std::process::Command;

/// An example, and a move that shows what its stone does.
pub(crate) struct Example {
    name: &'static str,
    pub(crate) before: &'static str,
    pub(crate) typed: &'static str,
    pub(crate) after: &'static str,
}

impl Example {
    const SHIELD: Self = Self::new("shield", ["R2Z/2B1/4/RR2 r", "a4-c4", "3Z/2B1/4/RR2 b"]);
    const SHORT: Self = Self::new("short", ["T3/4/3B/RR1U r", "a4-c4", "2T1/4/3B/RR1U b"]);
    const BOMB: Self = Self::new("bomb", ["X3/3B/4/RR1Y r", "a4-d4", "4/4/4/RR1Y b"]);
    pub(crate) const ARMOURED: Self =
        Self::new("armoured", ["A2V/2B1/4/RR2 r", "a4-c4", "3B/4/4/RR2 b"]);
    pub(crate) const ALL: [Self; 4] = [Self::SHIELD, Self::SHORT, Self::BOMB, Self::ARMOURED];

    const fn new(name: &'static str, [before, typed, after]: [&'static str; 3]) -> Self {
        Self {
            name,
            before,
            typed,
            after,
        }
    }

    fn path(&self) -> String {
        Program::example(self.name)
    }

    /// The program with `args`, which are split as a shell would.
    pub(crate) fn command(&self, sandbox: &Sandbox, args: &str) -> Command {
        let mut command = Command::new(self.path());
        command.args(shlex::split(args).unwrap());
        command.current_dir(sandbox.path(""));
        command.envs(sandbox.environment());
        command
    }

    fn run(&self, sandbox: &Sandbox, args: &str, input: &str) -> String {
        let mut command = assert_cmd::Command::from_std(self.command(sandbox, args));
        let output = command.write_stdin(input).assert().success();
        String::from_utf8(output.get_output().stdout.clone()).unwrap()
    }

    /// What it prints for `input`, from the position before its move.
    fn play(&self, sandbox: &Sandbox, args: &str, input: &str) -> String {
        let args = format!("--position '{}' {args}", self.before);
        self.run(sandbox, &args, input)
    }
}

#[test]
fn each_stone_moves_and_is_saved_resumed_and_checked() {
    for example in Example::ALL {
        let sandbox = Sandbox::new();
        example.play(&sandbox, "--save g.pdn", example.typed);
        let resumed = example.run(&sandbox, "--resume g.pdn", "position\n");
        assert!(resumed.contains(example.after), "{resumed}");
        let checked = example.run(&sandbox, "check g.pdn", "");
        assert!(checked.contains("0 with errors"), "{checked}");
    }
}

#[test]
fn the_classic_format_shows_what_a_move_leaves() {
    let out = Example::ARMOURED.play(&Sandbox::new(), "--format classic", "0 0 0 2\n");
    assert!(out.contains("PLAYER 0\n..  ..BB\n  ..  ..\n"), "{out}");
}

#[test]
fn the_html_file_draws_each_kind_unlike_a_regular_stone() {
    for (example, letter) in Example::ALL.iter().zip(['S', 'T', 'X', 'A']) {
        let page = |letter| {
            let sandbox = Sandbox::new();
            example.run(&sandbox, &format!("--position '{letter}3/4/4/RB2 r'"), "");
            sandbox.read("fission_output.html")
        };
        assert_ne!(page(letter), page('R'));
        let is_lettered = page(letter).contains(&format!("fillText('{}'", letter.escape_unicode()));
        assert_eq!(is_lettered, "TX".contains(letter));
    }
}

#[test]
fn each_stone_starts_on_the_board_and_the_computer_plays_with_it() {
    let cases = [
        (b"SZ", "Each player has one stone left.\nDraw\n"),
        (b"TU", "Each player has one stone left.\nDraw\n"),
        (b"XY", "Red has no stones left.\nBlue wins\n"),
        (b"AV", "The same position has occurred three times.\nDraw\n"),
    ];
    for (example, ([red, blue], ending)) in Example::ALL.iter().zip(cases) {
        let (sandbox, [red, blue]) = (Sandbox::new(), [*red, *blue].map(char::from));
        let args = "8 8 --computer both --level 7 --seed 1 --save g.pdn";
        let out = example.run(&sandbox, args, "");
        assert!(out.contains(&format!("| {red} | b | R | B | r | {blue} |")));
        assert!(out.ends_with(ending), "{out}");
        example.run(&sandbox, "check g.pdn", "");
    }
}

#[test]
fn the_rules_and_the_refusals_know_each_stone() {
    let out = Example::SHORT.play(&Sandbox::new(), "", "a4-d4\nrules\n");
    assert!(out.contains("a short stone cannot slide that far, so it stops on c4"));
    assert!(out.contains("at most two squares"));
}
