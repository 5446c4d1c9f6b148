//! Progress on long work.

use damson_text::{Language, Worded, message};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A bar on standard error. It shows only at a terminal, once the work has turned out to be long,
/// and is cleared when dropped.
pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    shown: AtomicBool,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(500);

    /// A bar that says it is `doing` something, such as "Counting".
    pub fn new(doing: &str) -> Self {
        Self::of(doing, &Language::english())
    }

    /// A bar that says in `language` what it is `doing`, such as "Counting".
    pub fn of(doing: impl Worded, language: &Language) -> Self {
        let share = message!("progress-share", percent = "{percent:>3}", time = "{eta}");
        let template = format!("{{prefix}} {{wide_bar}} {}", language.say(share));
        let style = ProgressStyle::with_template(&template);
        let bar = ProgressBar::hidden()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_prefix(language.say(doing))
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            started: Instant::now(),
            shown: AtomicBool::new(false),
        }
    }

    /// Shows that `done` parts of `total` are done.
    pub fn set(&self, done: u64, total: u64) {
        if self.started.elapsed() > Self::DELAY && !self.shown.swap(true, Ordering::Relaxed) {
            self.bar
                .set_draw_target(indicatif::ProgressDrawTarget::stderr());
        }
        self.bar.set_length(total);
        self.bar.set_position(done);
    }

    /// Clears the bar for good.
    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }

    /// Hides the bar while `print` writes to the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
