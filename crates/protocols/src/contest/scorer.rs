//! Keeps and shows what the boards of a match report.

use super::entrant::Entrant;
use super::games_file::GamesFile;
use super::summary::Summary;
use super::terms::Terms;
use damson_arena::{News, Played, Standing};
use damson_native::{Context, Progress};
use damson_store::Done;
use damson_text::{Message, Worded, message};
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// The one listener of all the boards.
pub(super) struct Scorer<'a> {
    context: &'a Context,
    terms: &'a Terms,
    file: GamesFile,
    summary: Summary,
    warnings: BTreeSet<String>,
    bar: Progress,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(context: &'a Context, terms: &'a Terms, file: GamesFile) -> Self {
        Self {
            context,
            terms,
            file,
            summary: Summary::new(Standing::new(terms.sprt)),
            warnings: BTreeSet::new(),
            bar: Progress::new(message!("match-playing"), &context.language),
        }
    }

    /// Breaks off once the test is settled, or if a game cannot be saved.
    pub(super) fn hear(&mut self, news: News) -> ControlFlow<Done> {
        let mut done = Ok(());
        match news {
            News::Game(played) => done = self.add(&played),
            News::Warning(warning) => self.warn(self.context.say(warning)),
        }
        match done.is_err() || self.summary.standing.is_settled() {
            true => ControlFlow::Break(done),
            false => ControlFlow::Continue(()),
        }
    }

    /// A game is in the file, whole, before it is shown or counted.
    fn add(&mut self, played: &Played) -> Done {
        let (record, pairs) = (self.terms.record(played), self.summary.standing.pairs());
        self.context.interrupt.postpone(|| self.file.add(&record))?;
        self.summary.add(played);
        self.tell(self.terms.headline(played));
        let (standing, all) = (&self.summary.standing, self.terms.games);
        match standing.test() {
            Some(test) if standing.pairs() != pairs => self.tell(test),
            Some(_) => {}
            None => self.bar.set(standing.games().into(), all.into()),
        }
        Ok(())
    }

    fn tell(&self, line: impl Worded) {
        self.bar.suspend(|| self.context.notice(line));
    }

    /// Every board has engines of its own, which all say the same.
    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.tell(&warning);
            self.warnings.insert(warning);
        }
    }

    /// Prints the result. The warnings come with it, so that it cannot be quoted without them.
    pub(super) fn finish(self) -> Done {
        drop(self.bar);
        self.file.close(self.context);
        let warnings = self.warnings.iter().map(Message::plain);
        let lines = self.summary.lines(&Entrant::names(&self.terms.entrants));
        let mut all = warnings.chain(lines);
        all.try_for_each(|line| self.context.print(line))
    }
}
