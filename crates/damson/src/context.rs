//! What every command and front end is handed.

use crate::commands::Command;
use crate::failure::{Done, Failure};
use crate::interrupt::Interrupt;
use damson_core::{Family, Sizing, printable};
use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

/// The program that is running.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) family: Arc<dyn Family>,
    /// The name that it was started by.
    pub(crate) program: String,
    pub(crate) interrupt: Interrupt,
}

impl Context {
    /// As much as a main thread usually has.
    const STACK_BYTES: usize = 8 << 20;

    /// Does `work` while watching for Ctrl-C, and reports how it ended.
    pub(crate) fn serve(family: Arc<dyn Family>, work: fn(&Self) -> Done) -> ExitCode {
        let started_as = std::env::args_os().next().unwrap_or_default();
        let name = Path::new(&started_as).file_stem();
        let name = name.map(|name| printable(&name.to_string_lossy()));
        let context = Self {
            program: name.unwrap_or_else(|| family.about().name),
            family,
            interrupt: Interrupt::default(),
        };
        let done = context.interrupt.watch(|| context.on_own_thread(work));
        let done = done.inspect_err(|failure| context.report(failure));
        done.map_or_else(|failure| failure.exit_status(), |()| 0)
            .into()
    }

    /// The standard library never frees the main thread's handle, which shows as a leak as soon as
    /// any library asks for it. It does free another thread's.
    fn on_own_thread(&self, work: fn(&Self) -> Done) -> Done {
        let (context, builder) = (self.clone(), std::thread::Builder::new());
        let worker = builder
            .stack_size(Self::STACK_BYTES)
            .spawn(move || work(&context))?;
        worker
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Writes `message` to standard error, made safe for a terminal. Unlike `eprintln!`, this
    /// does not panic if standard error is closed.
    pub(crate) fn notice(&self, message: impl Display) {
        let lines: Vec<String> = message.to_string().lines().map(printable).collect();
        let _ = writeln!(std::io::stderr(), "{}", lines.join("\n"));
    }

    /// Tells the user of `failure`, if there is anything to tell.
    pub(crate) fn report(&self, failure: &Failure) {
        let program = &self.program;
        match failure {
            Failure::Failed(cause) => self.notice(format!("{program}: {cause}")),
            Failure::Usage(cause) => self.notice(format!(
                "{program}: {cause}\nFor example: {}\nSee {program} --help for more.",
                self.example_like_this_call()
            )),
            Failure::Reported | Failure::ClosedPipe | Failure::Interrupted => {}
        }
    }

    /// A right call of the command that was asked for, if one was.
    fn example_like_this_call(&self) -> String {
        let mut words = std::env::args_os()
            .skip(1)
            .filter_map(|word| word.into_string().ok());
        let call = words.find_map(|word| Command::example(&word));
        call.map_or_else(|| self.example(), |call| format!("{} {call}", self.program))
    }

    /// A right call that starts a game.
    pub(crate) fn example(&self) -> String {
        let about = self.family.about();
        let size = about.rule_sets[0].size;
        match about.sizing {
            Sizing::Sides(_) => format!("{} {}", self.program, size.width),
            _ => format!("{} {} {}", self.program, size.width, size.height),
        }
    }
}
