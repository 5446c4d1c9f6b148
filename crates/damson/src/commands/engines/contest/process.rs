//! Another program, which may crash, hang or flood.

use super::Message;
use crate::interrupt::Interrupt;
use damson_core::{excerpt, printable};
use damson_engine::Control;
use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// What the program's output brings.
enum Event {
    Said(Message),
    /// An `error`, or a line on standard error.
    Complained(String),
    Closed,
}

/// A running engine. Threads do all its reading and writing, so that nothing waits without a limit.
pub(super) struct Process {
    child: Child,
    input: Sender<Message>,
    events: Receiver<Event>,
    complaint: Option<String>,
}

impl Process {
    /// How often a wait looks up from the pipe.
    const TICK: Duration = Duration::from_millis(20);
    /// The ticks that it is given to end by itself.
    const FAREWELL_TICKS: usize = 25;
    /// The lines that may wait to be read.
    const BACKLOG: usize = 64;
    /// The characters that are kept of a complaint.
    const LONGEST_COMPLAINT: usize = 200;

    /// Starts the program `words[0]` with the other words as its arguments.
    pub(super) fn start(words: &[String]) -> Result<Self, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        group::lead(&mut command);
        let failure = |cause| format!("cannot start {}: {cause}", printable(&words[0]));
        let child = Interrupt::launching(|| command.spawn()).map_err(failure)?;
        Ok(Self::attach(child))
    }

    fn attach(mut child: Child) -> Self {
        let (input, lines) = mpsc::channel();
        let (sender, events) = mpsc::sync_channel(Self::BACKLOG);
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let complaints = sender.clone();
        thread::spawn(move || feed(stdin?, lines));
        thread::spawn(move || relay(stderr?, &complaints, |line| Some(Event::Complained(line))));
        thread::spawn(move || {
            relay(stdout?, &sender, interpret)?;
            sender.send(Event::Closed).ok()
        });
        Self {
            child,
            input,
            events,
            complaint: None,
        }
    }

    /// A program that has gone is noticed by the next wait.
    pub(super) fn send(&self, message: Message) {
        self.input.send(message).ok();
    }

    /// Waits for a line that starts with `command`, and shows the others to `notice`. The error
    /// says what the program did instead.
    pub(super) fn expect(
        &mut self,
        command: &str,
        (wait, control): (Duration, &Control),
        notice: &mut dyn FnMut(Message),
    ) -> Result<Message, String> {
        let started = Instant::now();
        while started.elapsed() < wait && !control.is_stopped() {
            match self.events.recv_timeout(Self::TICK) {
                Ok(Event::Said(message)) if message.command == command => return Ok(message),
                Ok(Event::Said(message)) => notice(message),
                Ok(Event::Complained(line)) => self.complaint = Some(line),
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Event::Closed) | Err(_) => return Err(self.post_mortem()),
            }
        }
        let seconds = wait.as_secs_f64();
        Err(self.explain(format!(
            "it did not say \"{command}\" within {seconds:.1} s"
        )))
    }

    fn post_mortem(&mut self) -> String {
        let status = self
            .await_exit()
            .map(|status| format!("it crashed or quit ({status})"));
        if let Ok(Event::Complained(line)) = self.events.recv_timeout(Self::TICK) {
            self.complaint = Some(line);
        }
        self.explain(status.unwrap_or_else(|| "it closed its output".to_owned()))
    }

    fn explain(&self, fault: String) -> String {
        let Some(complaint) = &self.complaint else {
            return fault;
        };
        let start: String = complaint
            .trim()
            .chars()
            .take(Self::LONGEST_COMPLAINT)
            .collect();
        format!("{fault}, after the message \"{}\"", printable(&start))
    }

    fn await_exit(&mut self) -> Option<std::process::ExitStatus> {
        (0..Self::FAREWELL_TICKS).find_map(|tick| {
            thread::sleep(Self::TICK * u32::from(tick > 0));
            self.child.try_wait().ok()?
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(Message::new("quit"));
        if self.await_exit().is_none() {
            group::kill(&self.child);
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}

fn feed(mut stdin: ChildStdin, messages: Receiver<Message>) -> Option<()> {
    let mut lines = messages.into_iter().map(|message| format!("{message}\n"));
    lines.try_for_each(|line| stdin.write_all(line.as_bytes()).ok())
}

/// Sends on the lines of `output` until it ends, or gives `None` if nobody listens.
fn relay(
    output: impl Read,
    events: &SyncSender<Event>,
    read: fn(String) -> Option<Event>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    let lines = std::iter::from_fn(|| Message::read_line(&mut output).ok()?);
    let mut found = lines.flatten().filter_map(read);
    found.try_for_each(|event| events.send(event).ok())
}

/// Engines print banners and the like, which are no messages and are passed over.
fn interpret(line: String) -> Option<Event> {
    let message: Message = line.parse().ok()?;
    Some(match (message.command.as_str(), message.get("message")) {
        ("error", cause) => Event::Complained(cause.map_or_else(|| excerpt(&line), str::to_owned)),
        _ => Event::Said(message),
    })
}

/// An engine leads a process group of its own. So Ctrl-C reaches only the match, which would
/// otherwise see a crash, and a hung engine is ended even if a script started it.
#[cfg(unix)]
mod group {
    use nix::sys::signal::{Signal, killpg};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    pub(super) fn lead(command: &mut Command) {
        command.process_group(0);
    }

    /// `leader` must not have been waited for, or its number could be another's by now.
    pub(super) fn kill(leader: &Child) {
        killpg(
            nix::unistd::Pid::from_raw(leader.id() as i32),
            Signal::SIGKILL,
        )
        .ok();
    }
}

#[cfg(not(unix))]
mod group {
    pub(super) fn lead(_command: &mut std::process::Command) {}

    pub(super) fn kill(_leader: &std::process::Child) {}
}
