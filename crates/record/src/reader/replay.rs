//! Turns the written moves of a game into legal ones, under one rule set.

mod paths;

use super::draft::{DraftLine, DraftPly};
use super::search::Stuck;
use crate::cursor::{Cursor, without_history};
use crate::{Fault, Line, Ply, Record};
use damson_core::{GameState, excerpt};
use paths::Paths;
use std::ops::Range;

/// As much of a written line as is legal.
pub(super) struct Sound {
    pub(super) line: Line,
    /// The index of the first written move that is left out, if the line stops short.
    pub(super) stop: Option<usize>,
}

/// One attempt at the moves of a game.
pub(super) struct Replay<'a> {
    record: &'a Record,
    pub(super) faults: Vec<Fault>,
    /// The number of moves that were legal.
    pub(super) progress: usize,
    /// Whether no move was illegal. One may still be ambiguous.
    pub(super) fits: bool,
}

impl<'a> Replay<'a> {
    /// An attempt from the start of `record`.
    pub(super) fn new(record: &'a Record) -> Self {
        Self {
            record,
            faults: Vec::new(),
            progress: 0,
            fits: true,
        }
    }

    /// The line that is `written` from `start`, which comes after `before` moves of the game.
    pub(super) fn line(&mut self, written: &DraftLine, start: &GameState, before: usize) -> Sound {
        let paths = Paths::read(written.readable(), start.profile());
        let mut line = Line::default();
        line.plies = paths.solve(start).unwrap_or_else(|stuck| {
            self.report(
                written,
                paths.spans[stuck.sound.len()].clone(),
                before,
                stuck,
            )
        });
        let stop = paths.spans.get(line.plies.len()).map(|span| span.start);
        self.progress += line.plies.len();
        line.comments.clone_from(&written.comments);
        line.afterword.clone_from(&written.afterword);
        for trial in &written.trials {
            self.variation(trial, start, before)
                .add_to(&mut line.trials, &mut line.comments);
        }
        let hops = paths.spans.iter().map(|span| &written.plies[span.clone()]);
        self.annotate(&mut line.plies, hops, start, before);
        let stop = stop.or(written.cut.map(|_| written.readable().len()));
        Sound { line, stop }
    }

    /// Gives each of `plies` the notes of the written moves that it is made of.
    fn annotate<'d>(
        &mut self,
        plies: &mut [Ply],
        written: impl Iterator<Item = &'d [DraftPly]>,
        start: &GameState,
        before: usize,
    ) {
        let mut cursor = Cursor::new(start);
        let hops = written.take(plies.len()).enumerate();
        for (index, hop) in hops.flat_map(|(index, hops)| hops.iter().map(move |hop| (index, hop)))
        {
            plies[index].marks.extend_from_slice(&hop.marks);
            plies[index].comments.extend_from_slice(&hop.comments);
            for variation in &hop.variations {
                let position = without_history(cursor.after(&plies[..index]));
                let (kept, ply) = (
                    self.variation(variation, &position, before + index),
                    &mut plies[index],
                );
                kept.add_to(&mut ply.variations, &mut ply.comments);
            }
        }
    }

    fn variation(&mut self, written: &DraftLine, start: &GameState, before: usize) -> Kept {
        let Sound { mut line, stop } = self.line(written, start, before);
        let Some(last) = line.plies.last_mut() else {
            return Kept::Text(written.aside());
        };
        let rest = stop.map(|stop| written.text_from(stop));
        last.comments.extend(rest.filter(|rest| !rest.is_empty()));
        Kept::Moves(line)
    }

    /// Notes why the moves at `span` of `written` are `stuck`, and returns those before them.
    fn report(
        &mut self,
        written: &DraftLine,
        span: Range<usize>,
        before: usize,
        stuck: Stuck,
    ) -> Vec<Ply> {
        self.fits &= stuck.is_tie;
        if self.faults.len() < Fault::MOST {
            let (label, hops) = (written.label(span.start), &written.plies[span]);
            let texts: Vec<&str> = hops.iter().map(|hop| &*hop.text).collect();
            let label = label.unwrap_or_else(|| self.record.label(before + stuck.sound.len()));
            let mut fault = Fault::new(hops[0].line, stuck.cause);
            fault.at_move = Some(format!("{label} {}", excerpt(&texts.join(" "))));
            self.faults.push(fault);
        }
        stuck.sound
    }
}

/// What is left of a variation.
enum Kept {
    Moves(Line),
    /// Not even its first move is legal.
    Text(String),
}

impl Kept {
    fn add_to(self, variations: &mut Vec<Line>, comments: &mut Vec<String>) {
        match self {
            Self::Moves(line) => variations.push(line),
            Self::Text(text) => comments.push(text),
        }
    }
}
