//! A search that runs while the screen stays alive.

use damson_engine::Control;
use std::thread::JoinHandle;

/// Work on a thread of its own. Dropping it stops the work and waits for the thread.
pub(super) struct Job<T> {
    control: Control,
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which must return soon after its control is stopped.
    pub(super) fn start(work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let control = Control::default();
        let shared = control.clone();
        let thread = Some(std::thread::spawn(move || work(&shared)));
        Self { control, thread }
    }

    /// The result of the job in `slot`, which is emptied, if the job has finished.
    pub(super) fn collect(slot: &mut Option<Self>) -> Option<T> {
        let is_finished = |job: &mut Self| job.thread.as_ref().is_some_and(JoinHandle::is_finished);
        slot.take_if(is_finished)?.thread.take()?.join().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
