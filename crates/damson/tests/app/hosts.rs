//! Every front end makes the same record of the same actions.

use crate::full_screen;
use crate::support::Program::{self, Checkers, Fission};
use crate::support::Sandbox;
use crate::web::server::Server;
use damson_core::{Family, Notation, Request};
use damson_play::{Controller, Evaluation, Play, Seating, Worker};
use damson_record::Record;
use serde_json::json;

/// Some words and moves, and what a bare controller makes of them.
struct Script {
    controller: Controller,
    worker: Worker,
    /// Each line, and the record once the computer has answered it.
    steps: Vec<(String, String)>,
}

impl Script {
    const SEED: u64 = 7;
    const LENGTH: usize = 24;

    fn random(family: &dyn Family, rules: &str, computer: [bool; 2]) -> Self {
        let start = family.open(&Request::new(Some(rules), None, None)).unwrap();
        let (mut record, mut seating) = (Record::new(start), Seating::default());
        (seating.computer, seating.level) = (computer, "2".parse().unwrap());
        seating.sign(&mut record);
        let mut script = Self {
            controller: Controller::new(record),
            worker: Worker::new(Some(Self::SEED)),
            steps: Vec::new(),
        };
        let mut random = fastrand::Rng::with_seed(Self::SEED);
        while script.steps.len() < Self::LENGTH {
            script.attempt(script.choose(&mut random));
        }
        script.attempt(("resign".to_owned(), Play::Resign(None)));
        script
    }

    fn choose(&self, random: &mut fastrand::Rng) -> (String, Play) {
        let view = self.controller.view();
        match (
            random.u8(..8),
            random.choice(view.game.state().legal_turns()),
        ) {
            (0 | 1, _) | (_, None) => ("undo".to_owned(), Play::Undo),
            (2, _) => ("redo".to_owned(), Play::Redo),
            (_, Some(turn)) => {
                let text = view.profile().write_turn(&turn, Notation::Coordinates);
                (text, Play::Move(turn.path, Notation::Coordinates))
            }
        }
    }

    /// A line front end stops when the game does, so only the last step may end it.
    fn attempt(&mut self, (line, play): (String, Play)) {
        if self.controller.apply(play).is_err() {
            return;
        }
        while let Some(goal) = self.controller.engine_goal(Evaluation::Off) {
            let (task, control) = (self.controller.task(goal), Default::default());
            self.controller
                .receive(self.worker.run(&task, &control, &|_| ()));
        }
        assert!(line == "resign" || self.controller.view().outcome.is_none());
        let record = self.controller.record().to_string();
        self.steps.push((line, essence(&record)));
    }
}

/// The moves and the result.
fn essence(record: &str) -> String {
    let is_kept = |line: &&str| !line.starts_with('[') || line.starts_with("[Result");
    record.lines().filter(is_kept).collect()
}

/// Without the time that a game of the library has, which one from a pipe is not.
fn timeless(record: &str) -> String {
    let lines = record.split_inclusive('\n');
    lines.filter(|it| !it.starts_with("[DamsonTime")).collect()
}

fn by_line(script: &Script, program: Program, args: &str) -> String {
    let sandbox = Sandbox::new();
    let lines: String = script
        .steps
        .iter()
        .map(|(line, _)| format!("{line}\n"))
        .collect();
    assert!(!sandbox.run(program, args, lines).out.contains("Refused"));
    sandbox.read("g.pdn")
}

fn by_full_screen(script: &Script, program: Program, args: &str) -> String {
    let sandbox = Sandbox::new();
    let mut terminal = full_screen::start(&sandbox, program, args);
    for (line, expected) in &script.steps {
        // Without the colon a word's first letter acts for a moment, and may save a later step's record.
        terminal.send(format!(":{line}\r"));
        terminal.until_outside(|| essence(&sandbox.read("g.pdn")) == *expected);
    }
    sandbox.read("g.pdn")
}

fn by_web(script: &Script, program: Program, args: &str) -> String {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, program, args);
    for (line, _) in &script.steps {
        let is_word = line.chars().all(char::is_alphabetic);
        server.act(if is_word {
            json!({ "do": line })
        } else {
            server.typing(line)
        });
        server.until(|state| state["thinking"] == false);
    }
    sandbox.read("g.pdn")
}

fn conforms(script: &Script, program: Program, args: &str) {
    let args = format!("{args} --level 2 --seed 7 --name Ann --tag Date=2026.01.01 --save g.pdn");
    let record = by_line(script, program, &args);
    assert_eq!(essence(&record), script.steps.last().unwrap().1);
    assert_eq!(timeless(&by_full_screen(script, program, &args)), record);
    assert_eq!(timeless(&by_web(script, program, &args)), record);
}

#[test]
fn two_people_get_the_same_record_everywhere() {
    let script = Script::random(&damson_draughts::Checkers, "english", [false; 2]);
    conforms(&script, Checkers, "--rules english --computer none");
}

#[test]
fn the_computer_plays_the_same_game_everywhere() {
    let script = Script::random(&damson_draughts::Checkers, "casual", [false, true]);
    conforms(&script, Checkers, "8 --computer white");
}

#[test]
fn fission_gets_the_same_record_everywhere() {
    let script = Script::random(&damson_fission::Setups::default(), "standard", [false; 2]);
    conforms(&script, Fission, "8 8 --computer none");
}
