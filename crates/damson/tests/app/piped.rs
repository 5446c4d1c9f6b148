//! A program on pipes that is talked to while it runs.

use crate::support::{Program, Run, Sandbox};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};

pub(crate) struct Piped {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Piped {
    pub(crate) fn spawn(sandbox: &Sandbox, args: &str) -> Self {
        let mut command = sandbox.command(Program::Checkers, args);
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        Self { child, out }
    }

    /// A game that waits for a move.
    pub(crate) fn start(sandbox: &Sandbox, args: &str) -> Self {
        let mut game = Self::spawn(sandbox, args);
        game.expect("to move:");
        game
    }

    pub(crate) fn send(&mut self, lines: &str) -> &mut Self {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(lines.as_bytes()).unwrap();
        self
    }

    /// Reads up to the next line that has `text`, and returns all that it has read.
    pub(crate) fn expect(&mut self, text: &str) -> String {
        let mut read = String::new();
        while !read.lines().last().is_some_and(|line| line.contains(text)) {
            assert!(self.out.read_line(&mut read).unwrap() > 0, "{text}: {read}");
        }
        read
    }

    /// Kills it, and returns the rest of its output.
    pub(crate) fn kill(mut self) -> String {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        std::io::read_to_string(self.out).unwrap()
    }

    /// Ends its input, and returns what it leaves from here on.
    pub(crate) fn finish(mut self) -> Run {
        let mut out = String::new();
        drop(self.child.stdin.take());
        self.out.read_to_string(&mut out).unwrap();
        let output = self.child.wait_with_output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            out,
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}
