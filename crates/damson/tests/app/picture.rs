//! The HTML file never costs the user another file, and is drawn however the program stops.

use crate::line_editing::waiting_for;
use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;
use crate::terminal::Terminal;
use nix::sys::signal::Signal;
use std::os::unix::fs::symlink;

#[test]
fn a_record_or_a_note_is_never_drawn_over() {
    let marked = "\u{feff}[Event \"Club\"]\n1. 11-15 *\n";
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    is_left_alone("notes", b"shopping");
    is_left_alone("a.html", marked.as_bytes());
    is_left_alone("b.html", &wide);
    is_left_alone("c.html", b"1. 11-15 23-19");
}

fn is_left_alone(name: &str, contents: &[u8]) {
    let sandbox = Sandbox::new();
    sandbox.write(name, contents);
    sandbox.write("club.pdn", "1. 11-15 *");
    symlink(name, sandbox.path("link.html")).unwrap();
    for args in [
        &format!("8 --html {name}"),
        "replay club.pdn --html link.html",
    ] {
        let run = sandbox.run(Checkers, args, "play\n");
        assert!(
            run.status == 1 && run.err.contains("cannot draw in"),
            "{run:?}"
        );
        assert_eq!(std::fs::read(sandbox.path(name)).unwrap(), contents);
    }
}

#[test]
fn the_games_own_record_is_never_drawn_over_under_another_name() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("a")).unwrap();
    symlink("y.pdn", sandbox.path("link.html")).unwrap();
    for picture in ["a/../y.pdn", "link.html"] {
        let run = sandbox.run(Checkers, &format!("8 --save y.pdn --html {picture}"), "");
        assert!(
            run.status == 2 && run.err.contains("cannot hold both"),
            "{run:?}"
        );
    }
    let run = sandbox.run(Checkers, "8 --html late.html", "c3 d4\nsave late.html\n");
    assert!(run.status == 1 && run.err.contains("holds a game's record"));
    assert!(sandbox.read("late.html").contains("1. c3-d4"));
}

#[test]
fn an_empty_file_a_page_and_our_own_picture_are_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "");
    sandbox.write("page.HTML", "<p>1. 11-15 is a good move</p>");
    for name in ["empty", "empty", "page.HTML"] {
        assert_eq!(
            sandbox
                .run(Checkers, &format!("8 --html {name}"), "")
                .status,
            0
        );
        assert!(sandbox.read(name).ends_with("</html>\n"));
    }
    let piped = sandbox.run(Fission, "40 40 --html /dev/stdout", "");
    assert!(piped.status == 0 && piped.out.ends_with("</html>\n"));
}

#[test]
fn a_failed_write_leaves_the_old_picture() {
    let sandbox = Sandbox::new();
    sandbox.run(Fission, "4 4", "");
    let before = sandbox.read("fission_output.html");
    let script = format!("trap '' XFSZ; ulimit -f 8; exec {} 40 40", Fission.path());
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", &script])
        .current_dir(sandbox.path(""))
        .output();
    assert_eq!(output.unwrap().status.code(), Some(1));
    assert_eq!(sandbox.read("fission_output.html"), before);
}

#[test]
fn a_pipe_that_nothing_reads_is_given_up() {
    let sandbox = Sandbox::new();
    nix::unistd::mkfifo(&sandbox.path("pipe"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    let unopened = sandbox.run(Fission, "8 8 --html pipe", "");
    let _stalled = std::fs::File::options()
        .read(true)
        .write(true)
        .open(sandbox.path("pipe"));
    for run in [unopened, sandbox.run(Fission, "100 100 --html pipe", "")] {
        assert!(
            run.status == 1 && run.err.contains("nothing is reading"),
            "{run:?}"
        );
    }
}

#[test]
fn a_hang_up_draws_the_picture() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, Fission, "4 4");
    waiting_for(&mut terminal, "Red to move:");
    assert_eq!(terminal.signal(Signal::SIGHUP).finish(), 129);
    assert!(sandbox.read("fission_output.html").ends_with("</html>\n"));
}

#[test]
fn closing_the_terminal_ends_the_game_even_if_hang_ups_are_ignored() {
    for trap in ["", "trap '' HUP;"] {
        for (option, sign) in [("--tui", "help"), ("", "move:")] {
            let sandbox = Sandbox::new();
            let script = format!("{trap} exec {} 4 4 {option}", Fission.path());
            Terminal::hang_up_on(&sandbox, &script, sign);
            assert!(sandbox.read("fission_output.html").ends_with("</html>\n"));
        }
    }
}
