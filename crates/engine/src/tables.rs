//! The endgame tables that an engine consults.

use damson_draughts::{Draughts, Layout, Rules};
use damson_tables::Endgames;
use std::any::Any;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// Endgame tables for Checkers. Clones share what has been read or made.
///
/// The smallest are made in memory when a search first needs them, on a thread of their own. The
/// default has no others. As their arrival depends on timing, a search that is limited by depth or
/// nodes does not consult them.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    folder: Option<PathBuf>,
    open: Arc<Mutex<Option<Open>>>,
}

/// The [`Endgames`] of the rules and board that were last searched.
type Open = (Rules, Box<dyn Any + Send>);

impl Tables {
    /// The smallest tables, and any larger ones that are in `folder`.
    pub fn with_folder(folder: Option<PathBuf>) -> Self {
        let open = Arc::default();
        Self { folder, open }
    }

    /// The smallest tables, and any larger ones that are in the user's cache.
    pub fn of_user() -> Self {
        Self::with_folder(damson_tables::user_folder())
    }

    pub(crate) fn of<L: Layout>(&self, game: &Draughts<L>) -> Endgames<L> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let same_rules = open.as_ref().filter(|(rules, _)| rules == game.rules());
        let known = same_rules.and_then(|(_, endgames)| endgames.downcast_ref());
        known.cloned().unwrap_or_else(|| {
            let endgames = Endgames::new(game, self.folder.clone());
            *open = Some((*game.rules(), Box::new(endgames.clone())));
            endgames
        })
    }
}
