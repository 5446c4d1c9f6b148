//! The filter of a list of games.

use damson_record::searchable;

/// Words to look for, in any order and letter case and with or without accents.
pub(crate) struct Filter(String);

impl Filter {
    pub(crate) fn new(words: &str) -> Self {
        Self(searchable(words.trim()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `text`, which must be [`searchable`], has them all.
    pub(crate) fn accepts(&self, text: &str) -> bool {
        self.0.split_whitespace().all(|word| text.contains(word))
    }
}
