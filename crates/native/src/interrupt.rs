//! Ctrl-C, a closed terminal, and requests to terminate.

#[cfg(unix)]
mod ignored;
#[cfg_attr(not(unix), path = "interrupt/portable.rs")]
mod signals;

use damson_core::locked;
use damson_store::{Done, Failure};
use std::sync::{Arc, Mutex};

type Action = Box<dyn FnOnce() + Send>;

/// Decides what Ctrl-C does. Left alone, it ends the process at once with status 130.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<Mutex<Plan>>);

#[derive(Default)]
struct Plan {
    /// Each is `None` once it has been called or its [`Registration`] dropped.
    actions: Vec<Option<(Role, Action)>>,
    diverted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    CleanUp,
    Diversion,
}

/// Keeps an action in force until it is dropped.
#[must_use]
pub struct Registration {
    interrupt: Interrupt,
    index: usize,
}

impl Interrupt {
    /// Has `clean_up` called, from another thread, before a signal ends the process. The latest
    /// is called first. It must not use this `Interrupt`, or wait for a pipe.
    pub fn before_exit(&self, clean_up: impl FnOnce() + Send + 'static) -> Registration {
        self.register(Role::CleanUp, Box::new(clean_up))
    }

    /// Has the terminal's modes put back as they are now before a signal ends the process.
    pub fn keep_terminal(&self) -> Registration {
        self.before_exit(Self::terminal_restorer())
    }

    /// A call that puts the terminal's modes back as they are now.
    pub fn terminal_restorer() -> impl FnOnce() + Send {
        signals::terminal_restorer()
    }

    /// Has the next Ctrl-C call `stop`, from another thread, so that the work can end in good
    /// order. The exit status is still 130, and a second Ctrl-C ends the process at once.
    pub fn divert(&self, stop: impl FnOnce() + Send + 'static) -> Registration {
        self.register(Role::Diversion, Box::new(stop))
    }

    /// Has the next Ctrl-C end the searches of `control`, which then give what they have found.
    pub fn stop_searches(&self, control: &damson_engine::Control) -> Registration {
        let control = control.clone();
        self.divert(move || control.stop())
    }

    /// Does `work` to its end even if a signal comes. It must not use this `Interrupt`.
    pub fn postpone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _plan = locked(&self.0);
        work()
    }

    /// Calls `launch`, which starts another program, so that the program hears signals as usual.
    pub fn launching<T>(launch: impl FnOnce() -> T) -> T {
        signals::unblocked(launch)
    }

    /// Does `work`, but cleans up and ends the process if the terminal is closed, even if no signal
    /// says so.
    ///
    /// # Errors
    ///
    /// If `work` fails.
    pub fn while_at_terminal(&self, work: impl FnOnce() -> Done) -> Done {
        signals::watching_terminal(|status| locked(&self.0).end(status), work)?
    }

    /// Does `work` while listening for signals.
    pub(crate) fn watch(&self, work: impl FnOnce() -> Done) -> Done {
        let listener = self.clone();
        let done = signals::listening(move |status| listener.answer(status), work);
        match done {
            Ok(()) if locked(&self.0).diverted => Err(Failure::Interrupted),
            done => done,
        }
    }

    fn answer(&self, status: i32) {
        let mut plan = locked(&self.0);
        if plan.carry_out(Role::Diversion) > 0 {
            plan.diverted = true;
        } else {
            plan.end(status);
        }
    }

    fn register(&self, role: Role, action: Action) -> Registration {
        let mut plan = locked(&self.0);
        plan.actions.push(Some((role, action)));
        Registration {
            interrupt: self.clone(),
            index: plan.actions.len() - 1,
        }
    }
}

impl Plan {
    fn end(&mut self, status: i32) {
        self.carry_out(Role::CleanUp);
        std::process::exit(status);
    }

    /// Calls the actions that have `role`, the latest first, and says how many there were.
    fn carry_out(&mut self, role: Role) -> usize {
        let slots = self.actions.iter_mut().rev();
        let due = slots.filter_map(|slot| slot.take_if(|(its_role, _)| *its_role == role));
        due.map(|(_, action)| action()).count()
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        // What the action holds may itself hold a registration, so it outlives the lock.
        let _action = locked(&self.interrupt.0).actions[self.index].take();
    }
}
