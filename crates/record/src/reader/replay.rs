//! Turns the written moves of a game into legal ones, under one rule set.

use super::draft::{DraftLine, DraftPly};
use super::search::{Search, Stuck};
use crate::cursor::{Cursor, without_history};
use crate::{Fault, Line, Ply, Record};
use damson_core::{GameState, Path, Profile, excerpt};
use std::ops::Range;

/// The written moves of a line as paths, as far as they can be read.
#[derive(Default)]
struct Paths {
    paths: Vec<Path>,
    /// The written moves that each path is made of.
    spans: Vec<Range<usize>>,
    /// Why the next one cannot be read.
    unreadable: Option<String>,
}

impl Paths {
    fn read(written: &[DraftPly], profile: &Profile) -> Self {
        let mut read = Self::default();
        for (index, ply) in written.iter().enumerate() {
            match profile.read_path(&ply.text) {
                Ok((path, _)) => read.push(path, index, profile),
                Err(error) => {
                    read.spans.push(index..index + 1);
                    read.unreadable = Some(error.to_string());
                    break;
                }
            }
        }
        read
    }

    /// No reply starts where the last move ended, so such a path is a further hop of that move.
    fn push(&mut self, path: Path, index: usize, profile: &Profile) {
        let goes_on = |last: &Path| {
            let is_possible = last.squares().len() < profile.last_number();
            profile.jumps && last.end() == path.start() && is_possible && is_jump(last)
        };
        if let (Some(last), Some(span)) = (self.paths.last_mut(), self.spans.last_mut())
            && goes_on(last)
            && let Some(joined) = Path::new([last.squares(), &path.squares()[1..]].concat())
        {
            *last = joined;
            span.end = index + 1;
        } else {
            self.paths.push(path);
            self.spans.push(index..index + 1);
        }
    }

    fn solve(&self, start: &GameState) -> Result<Vec<Ply>, Stuck> {
        let plies = Search::new(start, &self.paths).run()?;
        match self.unreadable.clone() {
            None => Ok(plies),
            Some(cause) => Err(Stuck::new(plies.len(), cause)),
        }
    }
}

fn is_jump(path: &Path) -> bool {
    path.start().row.abs_diff(path.squares()[1].row) > 1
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
    const MOST_FAULTS: usize = 20;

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
    pub(super) fn line(&mut self, written: &DraftLine, start: &GameState, before: usize) -> Line {
        let paths = Paths::read(&written.plies, start.profile());
        let hops = |index: usize| &written.plies[paths.spans[index].clone()];
        let mut plies = paths.solve(start).unwrap_or_else(|stuck| {
            self.report(written, paths.spans[stuck.at].clone(), before, stuck);
            Vec::new()
        });
        self.progress += plies.len();
        let mut cursor = Cursor::new(start);
        for index in 0..plies.len() {
            let (played, rest) = plies.split_at_mut(index);
            self.annotate(&mut rest[0], hops(index), before + index, || {
                without_history(cursor.after(played))
            });
        }
        Line {
            comments: written.comments.clone(),
            plies,
            afterword: written.afterword.clone(),
        }
    }

    fn annotate(
        &mut self,
        ply: &mut Ply,
        hops: &[DraftPly],
        before: usize,
        mut position: impl FnMut() -> GameState,
    ) {
        for hop in hops {
            ply.marks.extend_from_slice(&hop.marks);
            ply.comments.extend_from_slice(&hop.comments);
            for variation in &hop.variations {
                if self.faults.len() < Self::MOST_FAULTS {
                    ply.variations
                        .push(self.line(variation, &position(), before));
                }
            }
        }
    }

    fn report(&mut self, written: &DraftLine, span: Range<usize>, before: usize, stuck: Stuck) {
        let (label, hops) = (written.label(span.start), &written.plies[span]);
        self.progress += stuck.at;
        self.fits &= stuck.is_tie;
        let texts: Vec<&str> = hops.iter().map(|hop| &*hop.text).collect();
        let label = label.unwrap_or_else(|| self.record.label(before + stuck.at));
        let mut fault = Fault::new(hops[0].line, stuck.cause);
        fault.at_move = Some(format!("{label} {}", excerpt(&texts.join(" "))));
        self.faults.push(fault);
    }
}
