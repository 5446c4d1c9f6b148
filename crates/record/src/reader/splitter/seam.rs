//! Notices where stray text may have cut one game in two.

use crate::reader::draft::Draft;
use damson_text::message;

/// What is remembered of the last game.
#[derive(Default)]
pub(super) struct Seam {
    /// The names of its tags.
    names: Vec<String>,
    /// Whether it had both moves and a result.
    was_complete: bool,
}

impl Seam {
    /// Gives `draft` a warning if it may be the rest of the last game: if it has none of that one's
    /// tags, and either that one was incomplete or the two `are_adjacent`.
    pub(super) fn inspect(&mut self, draft: &mut Draft, are_adjacent: bool) {
        let is_shared = |name: &String| draft.tags.get(name).is_some();
        let is_open = !self.names.is_empty() && (are_adjacent || !self.was_complete);
        if is_open && !draft.is_bare && !self.names.iter().any(is_shared) {
            draft.warn(draft.line, message!("record-maybe-split"));
        }
        self.was_complete = draft.has_moves() && draft.result.is_some();
        let names = draft.tags.iter().map(|(name, _)| name.to_owned());
        self.names = match draft.is_bare {
            true => Vec::new(),
            false => names.collect(),
        };
    }
}
