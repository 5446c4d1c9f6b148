//! What every command and front end is handed.

use crate::failure::{Done, Failure};
use crate::interrupt::Interrupt;
use damson_core::{Family, excerpt, printable};
use damson_draughts::Checkers;
use damson_fission::Setups;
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
    pub(crate) const STACK_BYTES: usize = 8 << 20;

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
        match failure {
            Failure::Failed(_) | Failure::Usage(_) => {
                self.notice(format!("{}: {failure}", self.program))
            }
            Failure::Reported | Failure::ClosedPipe | Failure::Interrupted => {}
        }
    }

    /// This program's game, and then the others that Damson has.
    pub(crate) fn families(&self) -> Vec<Arc<dyn Family>> {
        let usual: [Arc<dyn Family>; 2] = [Arc::new(Checkers), Arc::new(Setups::default())];
        let own = self.family.about().name;
        let others = usual.into_iter().filter(|other| other.about().name != own);
        std::iter::once(Arc::clone(&self.family))
            .chain(others)
            .collect()
    }

    /// The one of those that is called `name`, in any letter case.
    pub(crate) fn family_named(&self, name: &str) -> Done<Arc<dyn Family>> {
        let mut families = self.families().into_iter();
        let found = families.find(|family| family.about().name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Failure::Failed(format!("there is no game called \"{}\"", excerpt(name)))
        })
    }

    /// The name of the program that plays `game`.
    pub(crate) fn program_of<'a>(&'a self, game: &'a str) -> &'a str {
        if game == self.family.about().name {
            &self.program
        } else {
            game
        }
    }
}
