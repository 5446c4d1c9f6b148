//! Shows how much of the input has been read.

use damson_native::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::cell::Cell;
use std::io::{self, Read};

/// A bar, or for a pipe of unknown length a count of bytes.
pub(super) struct Meter {
    pub(super) bar: Progress,
    counter: ProgressBar,
    total: Option<u64>,
    done: Cell<u64>,
}

impl Meter {
    /// The bytes after which a pipe counts as long work.
    const LONG_BYTES: u64 = 4 << 20;
    const TEMPLATE: &'static str = "{prefix} {spinner} {bytes} so far";

    pub(super) fn new(doing: &str, total: Option<u64>) -> Self {
        let style = ProgressStyle::with_template(Self::TEMPLATE);
        let counter = ProgressBar::hidden()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
            .with_prefix(doing.to_owned())
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar: Progress::new(doing),
            counter,
            total,
            done: Cell::new(0),
        }
    }

    /// `input`, counted as it is read.
    pub(super) fn watch(&self, input: impl Read) -> impl Read {
        Watched { input, meter: self }
    }

    /// Hides the meter while `print` writes to the terminal.
    pub(super) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(|| self.counter.suspend(print))
    }

    fn add(&self, bytes: u64) {
        let before = self.done.replace(self.done.get() + bytes);
        if let Some(total) = self.total {
            return self.bar.set(self.done.get(), total);
        }
        if (before..self.done.get()).contains(&Self::LONG_BYTES) {
            self.counter.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.counter.set_position(self.done.get());
    }
}

struct Watched<'a, R> {
    input: R,
    meter: &'a Meter,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.meter.add(count as u64);
        Ok(count)
    }
}
