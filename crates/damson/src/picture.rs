//! The HTML file of a game's last position.

use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::html::Page;
use crate::interrupt::Registration;
use crate::referee::Referee;
use damson_core::{Board, Profile};
use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// The latest position, and the file to draw it in.
#[derive(Default)]
struct Easel(Mutex<Option<(PathBuf, Profile, Board)>>);

/// Follows a game, so that its last position is drawn however the program stops.
pub(crate) struct Picture {
    /// The file that the user named, which serves every game.
    named: Option<PathBuf>,
    easel: Arc<Easel>,
    _on_interrupt: Registration,
}

impl Picture {
    /// A picture that goes to the `named` file if there is one, and else to each game's usual one.
    pub(crate) fn new(named: Option<PathBuf>, context: &Context) -> Self {
        let easel = Arc::<Easel>::default();
        let (shared, reporter) = (Arc::clone(&easel), context.clone());
        let draw = move || {
            drop(
                shared
                    .draw()
                    .inspect_err(|failure| reporter.report(failure)),
            )
        };
        Self {
            named,
            easel,
            _on_interrupt: context.interrupt.before_exit(draw),
        }
    }

    /// Notes the position now. `usual` is the game's [`About::html_file`](damson_core::About).
    pub(crate) fn follow(&self, referee: &Referee, usual: Option<&str>) {
        if let Some(file) = self.named.clone().or(usual.map(PathBuf::from)) {
            let latest = (file, referee.profile().clone(), referee.board().clone());
            *self.easel.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(latest);
        }
    }

    /// Draws the position last noted, unless that has been done, and returns the file.
    pub(crate) fn draw(&self) -> Done<Option<PathBuf>> {
        self.easel.draw()
    }
}

impl Easel {
    fn draw(&self) -> Done<Option<PathBuf>> {
        // The lock is held to the end, so that Ctrl-C waits for a whole file.
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Some((path, profile, board)) = latest.take() else {
            return Ok(None);
        };
        let write = |file| Page::write(BufWriter::new(file), &profile, &board);
        let written = File::create(&path).and_then(write);
        written.map_err(|cause| Failure::file("write", &path, cause))?;
        Ok(Some(path))
    }
}
