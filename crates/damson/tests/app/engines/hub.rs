//! `hub`, as a client sees it.

use crate::support::{Program, Sandbox};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};

/// A running engine.
pub(super) struct Hub {
    child: Child,
    lines: Receiver<String>,
    _sandbox: Sandbox,
}

impl Hub {
    fn start(program: Program, args: &str) -> Self {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(program, &format!("hub {args}"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (output, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        let mut output = BufReader::new(output).lines();
        std::thread::spawn(move || output.try_for_each(|line| sender.send(line.ok()?).ok()));
        Self {
            child,
            lines,
            _sandbox: sandbox,
        }
    }

    pub(super) fn international() -> Self {
        Self::start(Program::Checkers, "")
    }

    /// Sends `lines`, and returns the answers up to the first that starts with `last`.
    pub(super) fn ask(&mut self, lines: impl AsRef<[u8]>, last: &str) -> Vec<String> {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
        let mut answers: Vec<String> = Vec::new();
        while !answers.last().is_some_and(|line| line.starts_with(last)) {
            answers.push(self.lines.recv_timeout(Sandbox::TIMEOUT).unwrap());
        }
        answers
    }

    pub(super) fn refuses(&mut self, line: impl AsRef<[u8]>) {
        let answers = self.ask([line.as_ref(), b"\nping"].concat(), "pong");
        assert_eq!(answers.len(), 2, "{answers:?}");
        assert!(has(&answers, "error message=\""), "{answers:?}");
    }

    /// What it says of `pos` at `depth`, without the times.
    fn analysis(&mut self, pos: &str, depth: u8) -> Vec<String> {
        let answers = self.ask(
            format!("pos {pos}\nlevel depth={depth}\ngo analyze"),
            "done",
        );
        let untimed = |line: &String| line.split(" time=").take(1).collect();
        answers.iter().map(untimed).collect()
    }

    /// The move that it gives for `pos`.
    pub(super) fn best(&mut self, pos: &str) -> String {
        let answers = self.ask(format!("pos {pos}\nlevel depth=3\ngo think"), "done");
        assert!(!has(&answers, "error"), "{answers:?}");
        let done = answers.last().unwrap().strip_prefix("done move=").unwrap();
        done.split(' ').next().unwrap().to_owned()
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub(super) fn has(answers: &[String], start: &str) -> bool {
    answers.iter().any(|line| line.starts_with(start))
}

/// The argument for `side` to move on a board of `squares`, with `pieces` on their numbers.
pub(super) fn pos(side: char, squares: usize, pieces: &[(usize, char)]) -> String {
    let on = |number| pieces.iter().find(|(at, _)| *at == number);
    let board = (1..=squares).map(|number| on(number).map_or('e', |(_, letter)| *letter));
    format!("pos={side}{}", board.collect::<String>())
}

#[test]
fn it_introduces_itself_and_takes_parameters() {
    let mut hub = Hub::international();
    let answers = hub.ask("hub", "wait");
    assert!(answers[0].starts_with("id name=Damson version="));
    assert!(has(&answers, "param name=variant value=normal type=enum"));
    let settings = "set-param name=threads value=2\r\nset-param name=variant value=\"english\"";
    assert_eq!(hub.ask(format!("{settings}\ninit"), "ready"), ["ready"]);
    assert!(has(&hub.ask("hub", "wait"), "param name=threads value=2 "));
    assert_eq!(hub.best(&pos('W', 32, &[(29, 'W'), (25, 'B')])), "29x22x25");
}

#[test]
fn tables_can_be_switched_off() {
    let mut hub = Hub::international();
    assert!(has(&hub.ask("hub", "wait"), "param name=tables value=true"));
    let answers = hub.ask("set-param name=tables value=false\nhub", "wait");
    assert!(has(&answers, "param name=tables value=false type=bool"));
    hub.refuses("set-param name=tables value=perhaps");
}

#[test]
fn the_book_answers_without_a_search_once_it_is_switched_on() {
    let mut hub = Hub::international();
    let mut searches = |setting: &str, mode: &str| {
        let answers = hub.ask(format!("{setting}\npos\nlevel depth=2\ngo {mode}"), "done");
        assert!(has(&answers, "done move="));
        has(&answers, "info")
    };
    assert!(searches("", "think"));
    assert!(!searches("set-param name=book value=true", "think"));
    assert!(searches("", "analyze"));
}

#[test]
fn the_learned_evaluation_can_be_switched_off() {
    let mut hub = Hub::international();
    let mut search = |learned| {
        let setting = format!("set-param name=learned value={learned}");
        let answers = hub.ask(format!("{setting}\npos\nlevel depth=6\ngo think"), "done");
        let untimed = |line: &String| line.split(" time=").next().map(str::to_owned);
        answers.iter().map(untimed).collect::<Vec<_>>()
    };
    let [learned, handwritten, again] = [true, false, true].map(&mut search);
    assert_ne!(learned, handwritten);
    assert_eq!(learned, again);
}

#[test]
fn a_capture_names_the_squares_that_it_takes() {
    let mut hub = Hub::international();
    let men = pos('W', 50, &[(13, 'w'), (7, 'b'), (8, 'b')]);
    assert_eq!(hub.best(&men), "13x11x7x8");
    let ring = pos(
        'W',
        50,
        &[(2, 'W'), (7, 'b'), (8, 'b'), (17, 'b'), (18, 'b')],
    );
    assert_eq!(hub.best(&ring), "2x2x7x8x17x18");
    assert_eq!(hub.best("moves=\"32-28 19-23\""), "28x19x23");
}

#[test]
fn victims_tell_two_captures_apart_in_any_order() {
    let mut hub = Hub::international();
    let fork = pos(
        'W',
        50,
        &[(4, 'W'), (13, 'b'), (20, 'b'), (32, 'b'), (37, 'b')],
    );
    assert!(
        hub.best(&format!("{fork} moves=4x15x32x13x20"))
            .starts_with("37-")
    );
    assert!(
        hub.best(&format!("{fork} moves=04x15x20x37x13"))
            .starts_with("32-")
    );
    assert!(has(
        &hub.ask(format!("pos {fork} moves=4x15\nping"), "pong"),
        "error"
    ));
}

#[test]
fn it_moves_in_a_drawn_position() {
    let kings = pos('W', 50, &[(50, 'W'), (5, 'B')]);
    let shuffle = "50-45 5-10 45-50 10-5 ".repeat(4);
    let answer = Hub::international().best(&format!("{kings} moves=\"{shuffle}\""));
    assert!(answer.starts_with("50-"));
}

#[test]
fn draws_are_forgotten_when_a_position_does_not_follow_from_the_last() {
    let kings = pos('W', 32, &[(14, 'W'), (15, 'W'), (1, 'B')]);
    let shuffle = |times| format!("{kings} moves=\"{}\"", "15-19 1-5 19-15 5-1 ".repeat(times));
    let mut hub = Hub::start(Program::Checkers, "--rules english");
    let fresh = hub.analysis(&kings, 12);
    for later in [kings.clone(), format!("{kings} moves=\"15-18 1-5\"")] {
        assert!(
            hub.analysis(&shuffle(19), 12)
                .concat()
                .contains("depth=4 score=0.00")
        );
        let expected = Hub::start(Program::Checkers, "--rules english").analysis(&later, 12);
        assert_eq!(hub.analysis(&later, 12), expected);
    }
    assert!(!fresh.concat().contains("score=0.00"));
}

#[test]
fn the_table_is_kept_while_a_game_goes_on() {
    let (men, mut hub) = (
        [(33, 'w'), (43, 'w'), (44, 'w'), (7, 'b'), (8, 'b')],
        Hub::international(),
    );
    let after = pos('W', 50, &[&men[..], &[(27, 'w'), (14, 'b')]].concat());
    let before = pos('W', 50, &[&men[..], &[(32, 'w'), (9, 'b')]].concat());
    for next in [format!("{before} moves=\"32-27 9-14\""), after] {
        hub.ask("new-game\nping", "pong");
        let fresh = hub.analysis(&next, 6);
        hub.analysis(&before, 10);
        assert_ne!(hub.analysis(&next, 6), fresh);
    }
}

#[test]
fn every_kind_of_limit_ends_a_search() {
    let mut hub = Hub::international();
    let clocks = [
        "time=1",
        "time=0.5 moves=9",
        "time=-0.01 inc=0.05",
        "time=0",
    ];
    for limit in ["depth=4", "nodes=2000", "move-time=0.02"]
        .iter()
        .chain(&clocks)
    {
        let answers = hub.ask(format!("new-game\nlevel {limit}\ngo think"), "done move=3");
        assert!(has(&answers, "info depth=") && !has(&answers, "error"));
    }
    let answers = hub.ask("level depth=5\nlevel move-time=900\ngo analyze", "done");
    assert!(has(&answers, "info depth=5 ") && !has(&answers, "info depth=6 "));
}

#[test]
fn it_answers_ping_and_stop_while_it_searches() {
    let mut hub = Hub::international();
    hub.ask("level infinite\ngo analyze", "info");
    assert!(!has(&hub.ask("ping", "pong"), "done"));
    hub.ask("stop", "done move=");
    assert_eq!(hub.ask("stop\nponder-hit\nping", "pong"), ["pong"]);
}

#[test]
fn pondering_waits_for_a_hit_or_a_stop() {
    let mut hub = Hub::international();
    for (limit, word) in [
        ("depth=1", "ponder-hit"),
        ("move-time=0.01", "ponder-hit"),
        ("time=9", "stop"),
    ] {
        hub.ask(format!("level {limit}\ngo ponder"), "info");
        std::thread::sleep(std::time::Duration::from_millis(50));
        assert!(!has(&hub.ask("ping", "pong"), "done"));
        hub.ask(word, "done move=");
    }
}

#[test]
fn a_malformed_line_gets_an_error_and_nothing_more() {
    let mut hub = Hub::international();
    for limit in ["depth=deep", "move-time=inf", "time=nan", "nodes="] {
        hub.refuses(format!("level {limit}"));
    }
    for line in ["go", "=", "\u{1b}[2J", "set-param name=hash value=0"] {
        hub.refuses(line);
    }
    hub.refuses(b"\xff\xfe");
    hub.refuses("x".repeat(5 << 20));
    assert_eq!(hub.ask("\nnovelty size=3\nping loudly", "pong"), ["pong"]);
    assert_eq!(hub.best("moves=\"32-28 19-23\""), "28x19x23");
}

#[test]
fn an_error_names_a_stray_double_quote() {
    let answers = Hub::international().ask("foo \"", "error");
    assert!(answers[0].ends_with("found '<double quote>'\""));
}

#[test]
fn a_refused_position_is_not_searched() {
    let (mut hub, crowned) = (Hub::international(), pos('W', 50, &[(1, 'w')]));
    for position in ["pos=Wee", "pos=\"W", "moves=1-2", &crowned] {
        hub.refuses(format!("pos {position}"));
        hub.refuses("go think");
        assert_eq!(hub.best("moves=\"32-28 19-23\""), "28x19x23");
    }
}

#[test]
fn a_refused_variant_is_not_searched_until_another_is_set() {
    let mut hub = Hub::international();
    for rest in ["value=unheard-of", "value=\"english", ""] {
        hub.refuses(format!("set-param name=variant {rest}"));
        assert_eq!(hub.ask("init\nnew-game\npos", "ready"), ["ready"]);
        hub.refuses("go think");
        hub.ask("set-param name=variant value=normal\nping", "pong");
        assert_eq!(hub.best("moves=\"32-28 19-23\""), "28x19x23");
    }
}

#[test]
fn a_search_of_a_finished_game_ends_with_a_bare_done() {
    let mut hub = Hub::international();
    let blocked = pos('W', 50, &[(46, 'w'), (41, 'b'), (37, 'b')]);
    for finished in [pos('B', 50, &[(50, 'w')]), blocked] {
        for go in ["go think", "go analyze", "go ponder\nstop"] {
            let answers = hub.ask(format!("pos {finished}\n{go}"), "done");
            assert!(answers[0].contains("the game is over") && answers[1..] == ["done"]);
        }
    }
    assert_eq!(hub.best("moves=\"32-28 19-23\""), "28x19x23");
}

#[test]
fn the_parameters_of_other_engines_are_ignored_quietly() {
    let mut hub = Hub::international();
    hub.ask("level infinite\ngo analyze", "info");
    let settings = "set-param name=tt-size value=24\nset-param name=eval value=pattern";
    let answers = hub.ask(format!("{settings}\nping"), "pong");
    assert!(
        !has(&answers, "error") && !has(&answers, "done"),
        "{answers:?}"
    );
}

#[test]
fn other_games_have_a_character_for_each_square() {
    let mut canadian = Hub::start(Program::Checkers, "--rules canadian");
    assert_eq!(
        canadian.best(&pos('B', 72, &[(1, 'b'), (8, 'w')])),
        "1x14x8"
    );
    let mut fission = Hub::start(Program::Fission, "4 4");
    assert_eq!(
        fission.best(&pos('R', 16, &[(1, 'R'), (4, 'B'), (14, 'R')])),
        "1-3"
    );
}

#[test]
fn quit_and_the_end_of_input_end_even_an_endless_search() {
    for ending in ["quit\nping\n", ""] {
        let run = Program::Checkers.run("hub", format!("level infinite\ngo ponder\n{ending}"));
        assert_eq!(run.status, 0);
        assert!(run.last_line().starts_with("done move="), "{run:?}");
    }
}

#[test]
fn a_negative_increment_or_move_time_is_none_and_replaces_the_last_limit() {
    let mut hub = Hub::international();
    for limit in ["time=1 inc=-0.1", "time=-1 inc=-0.1", "move-time=-0.1"] {
        hub.ask("level move-time=900\ngo think\nstop", "done");
        let answers = hub.ask(
            format!("level {limit}\ngo ponder\nponder-hit"),
            "done move=",
        );
        assert!(!has(&answers, "error"), "{answers:?}");
    }
}

#[test]
fn a_move_that_completes_a_count_also_holds_if_play_goes_on() {
    let start = pos('W', 50, &[(2, 'W'), (17, 'W'), (35, 'W'), (41, 'B')]);
    let moves = "2-7 41-5 7-1 5-10 1-6 10-32 6-1 32-5 1-6";
    let mut hub = Hub::international();
    for limit in ["depth=12", "nodes=500000", "move-time=60"] {
        let ask = format!("new-game\npos {start} moves=\"{moves}\"\nlevel {limit}\ngo think");
        let done = hub.ask(ask, "done").pop().unwrap();
        let (_, end) = done
            .split([' ', '='])
            .nth(2)
            .unwrap()
            .split_once('-')
            .unwrap();
        let after = [(6, 'W'), (17, 'W'), (35, 'W'), (end.parse().unwrap(), 'B')];
        let analysis = hub.analysis(&pos('W', 50, &after), 10);
        assert!(!analysis.concat().contains("score=99"), "{done}");
    }
}

#[test]
fn of_two_third_repetitions_it_chooses_the_one_that_loses_nothing() {
    let kings = [(6, 'W'), (17, 'W'), (35, 'W'), (50, 'W'), (5, 'B')];
    let [fatal, safe] = [10, 32].map(|end| format!("5-{end} 6-1 {end}-5 1-6 ").repeat(2));
    let game = format!("{} moves=\"{fatal}{safe}\"", pos('B', 50, &kings));
    assert_eq!(Hub::international().best(&game), "5-32");
}
