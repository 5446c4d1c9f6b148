//! The examples with `--tui`.

use super::Example;
use crate::support::Sandbox;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::{BufReader, Read, Write};
use std::sync::mpsc::{Receiver, channel};

/// What a program has drawn so far.
struct Display(vt100::Parser, Receiver<u8>);

impl Display {
    fn of(output: Box<dyn Read + Send>) -> Self {
        let (sender, receiver) = channel();
        let mut bytes = BufReader::new(output).bytes().map_while(Result::ok);
        std::thread::spawn(move || bytes.try_for_each(|byte| sender.send(byte)));
        Self(vt100::Parser::default(), receiver)
    }

    /// The letters that stand on stones, row by row.
    fn letters(&self) -> String {
        let signs: Vec<char> = self.0.screen().contents().chars().collect();
        let on_stones = signs.windows(3).filter(|it| [it[0], it[2]] == ['█'; 2]);
        let letters = on_stones.map(|it| it[1]);
        letters.filter(char::is_ascii_uppercase).collect()
    }

    /// Reads on until it shows `text`, and the stones of `position` and no others.
    fn expect(&mut self, position: &str, text: &str) {
        let wanted: String = position.matches(char::is_uppercase).collect();
        while self.letters() != wanted || !self.0.screen().contents().contains(text) {
            let next = self.1.recv_timeout(Sandbox::TIMEOUT);
            let byte = next.unwrap_or_else(|_| panic!("{}", self.0.screen().contents()));
            self.0.process(&[byte]);
            self.1.try_iter().for_each(|byte| self.0.process(&[byte]));
        }
    }
}

fn command(example: &Example, sandbox: &Sandbox) -> CommandBuilder {
    let mut command = CommandBuilder::new(example.path());
    command.args(["--tui", "--position", example.before]);
    command.cwd(sandbox.path(""));
    let settings = [("TERM", "xterm-256color".into()), ("NO_COLOR", "".into())];
    for (variable, value) in sandbox.environment().into_iter().chain(settings) {
        command.env(variable, value);
    }
    command
}

#[test]
fn each_stone_is_drawn_with_its_letter_before_and_after_its_move() {
    for example in Example::ALL {
        let sandbox = Sandbox::new();
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty
            .slave
            .spawn_command(command(&example, &sandbox))
            .unwrap();
        let mut display = Display::of(pty.master.try_clone_reader().unwrap());
        let mut keyboard = pty.master.take_writer().unwrap();
        display.expect(example.before, "Red");
        write!(keyboard, "{}\r", example.typed).unwrap();
        display.expect(example.after, &format!("1. {}", example.typed));
        child.kill().unwrap();
        child.wait().unwrap();
    }
}
