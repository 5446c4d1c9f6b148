//! Keeps and shows what the boards of a match report.

use super::entrant::Entrant;
use super::games_file::GamesFile;
use super::played::Played;
use super::runner::News;
use super::standing::Standing;
use crate::context::Context;
use crate::progress::Progress;
use damson_host::failure::Done;
use std::collections::BTreeSet;
use std::io::Write;

/// The one listener of all the boards.
pub(super) struct Scorer<'a> {
    context: &'a Context,
    file: GamesFile,
    standing: Standing,
    warnings: BTreeSet<String>,
    bar: Progress,
    /// How many are to be played.
    games: u32,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(context: &'a Context, file: GamesFile, games: u32) -> Self {
        Self {
            context,
            file,
            standing: Standing::default(),
            warnings: BTreeSet::new(),
            bar: Progress::new("Playing"),
            games,
        }
    }

    pub(super) fn hear(&mut self, news: News) -> Done {
        match news {
            News::Game(played) => return self.add(&played),
            News::Warning(warning) => self.warn(warning),
        }
        Ok(())
    }

    /// A game is in the file, whole, before it is shown.
    fn add(&mut self, played: &Played) -> Done {
        let saved = self.context.interrupt.postpone(|| self.file.add(played));
        self.standing.add(played);
        self.bar
            .set(self.standing.games().into(), self.games.into());
        self.bar.suspend(|| self.context.notice(played.headline()));
        saved
    }

    /// Every board has engines of its own, which all say the same.
    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.bar.suspend(|| self.context.notice(&warning));
            self.warnings.insert(warning);
        }
    }

    /// Prints the result. The warnings come with it, so that it cannot be quoted without them.
    pub(super) fn finish(self, entrants: &[Entrant; 2]) -> Done {
        drop(self.bar);
        self.file.close(self.context);
        let mut out = std::io::stdout().lock();
        for warning in &self.warnings {
            writeln!(out, "{warning}")?;
        }
        Ok(write!(out, "{}", self.standing.summary(entrants))?)
    }
}
