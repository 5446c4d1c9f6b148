//! The filter of a list of games.

use damson_record::searchable;

/// Words to look for, in any order and letter case and with or without accents.
pub struct Filter(String);

impl Filter {
    /// A filter for `words`, with spaces between them.
    pub fn new(words: &str) -> Self {
        Self(searchable(words.trim()))
    }

    /// `text` as it is best kept to be filtered again and again: [`searchable`], with each word once.
    pub(crate) fn prepare(text: &str) -> String {
        let text = searchable(text);
        let mut words = Vec::from_iter(text.split_whitespace());
        words.sort_unstable();
        words.dedup();
        words.join(" ")
    }

    /// What is left to look for, once `text` has been looked through.
    #[must_use]
    pub fn without(&self, text: &str) -> Self {
        let text = searchable(text);
        let left = self.0.split_whitespace().filter(|it| !text.contains(it));
        Self(Vec::from_iter(left).join(" "))
    }

    /// Whether it accepts everything.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `text`, which must be [`searchable`], has them all.
    pub fn accepts(&self, text: &str) -> bool {
        self.0.split_whitespace().all(|word| text.contains(word))
    }
}
