//! Progress on long work.

use damson_text::{Language, Worded, message};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::io::{self, Read};
use std::sync::Once;
use std::time::Duration;

/// A bar on standard error. It shows only at a terminal, once the work has turned out to be long,
/// and is cleared when dropped.
pub struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(500);
    /// The bytes after which a pipe counts as long work.
    const LONG_BYTES: u64 = 4 << 20;

    /// A bar that says in `language` what it is `doing`, such as "Counting".
    pub fn new(doing: impl Worded, language: &Language) -> Self {
        Self::reading(doing, Some(0), language)
    }

    /// A bar for reading `total` bytes, or a count of them if that is not known.
    pub fn reading(doing: impl Worded, total: Option<u64>, language: &Language) -> Self {
        let (percent, time, bytes) = ("{percent:>3}", "{eta}", "{bytes}");
        let (gauge, words) = match total {
            Some(_) => ("{wide_bar}", message!("progress-share", percent, time)),
            None => ("{spinner}", message!("progress-bytes", bytes)),
        };
        let template = format!("{{prefix}} {gauge} {}", language.say(words));
        let style = ProgressStyle::with_template(&template);
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_prefix(language.say(doing))
            .with_finish(ProgressFinish::AndClear);
        let shown = Once::new();
        Self { bar, shown }
    }

    /// Shows that `done` parts of `total` are done.
    pub fn set(&self, done: u64, total: u64) {
        self.bar.set_length(total);
        self.move_to(done);
    }

    fn move_to(&self, done: u64) {
        let is_long = match self.bar.length() {
            Some(_) => self.bar.elapsed() > Self::DELAY,
            None => done > Self::LONG_BYTES,
        };
        if is_long {
            let show = || self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.shown.call_once(show);
        }
        self.bar.set_position(done);
    }

    /// `input`, whose bytes count as done when they are read.
    pub fn watch(&self, input: impl Read) -> impl Read {
        Watched(input, self)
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

struct Watched<'a, R>(R, &'a Progress);

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(input, progress) = self;
        let count = input.read(buffer)?;
        progress.move_to(progress.bar.position() + count as u64);
        Ok(count)
    }
}
