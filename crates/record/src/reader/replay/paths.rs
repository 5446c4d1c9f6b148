//! Reads the squares that written moves name.

use crate::reader::draft::DraftPly;
use crate::reader::search::{Reading, Search, Stuck};
use damson_core::{GameState, Path, Profile};
use damson_text::{Message, Worded};
use std::ops::Range;

/// The written moves of a line as paths, as far as they can be read.
#[derive(Default)]
pub(super) struct Paths {
    paths: Vec<Path>,
    /// The written moves that each path is made of.
    pub(super) spans: Vec<Range<usize>>,
    /// Why the next one cannot be read.
    unreadable: Option<Message>,
}

impl Paths {
    pub(super) fn read(written: &[DraftPly], profile: &Profile) -> Self {
        let mut read = Self::default();
        for (index, ply) in written.iter().enumerate() {
            match profile.read_path(&ply.text) {
                Ok((path, _)) => read.push(path, index, profile),
                Err(error) => {
                    read.spans.push(index..index + 1);
                    read.unreadable = Some(error.message());
                    break;
                }
            }
        }
        read
    }

    /// No reply starts where the last move ended, so such a path is a further hop of that move.
    fn push(&mut self, path: Path, index: usize, profile: &Profile) {
        let goes_on = |last: &Path| {
            let is_possible = last.squares().len() < profile.size.width * profile.size.height / 2;
            profile.has_jumps() && last.end() == path.start() && is_possible && is_jump(last)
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

    /// Whether the first of them is a move in `game`.
    pub(super) fn can_start(&self, game: &GameState) -> bool {
        matches!(self.paths.first(), Some(first) if !game.fits(first).is_empty())
    }

    pub(super) fn solve(&self, start: &GameState) -> Result<Reading, Stuck> {
        let reading = Search::new(start, &self.paths).run()?;
        match self.unreadable.clone() {
            None => Ok(reading),
            Some(cause) => Err(Stuck::new(reading.plies, cause)),
        }
    }
}

fn is_jump(path: &Path) -> bool {
    let (from, to) = (path.start(), path.squares()[1]);
    from.row.abs_diff(to.row) > 1 || from.row == to.row && from.column.abs_diff(to.column) > 1
}
