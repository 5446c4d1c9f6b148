//! Says what was guessed about a file, each thing once.

use damson_record::{Encoding, Entry};

#[derive(Default)]
pub(super) struct Guesses {
    rules: Vec<String>,
    encoding: Option<Encoding>,
}

impl Guesses {
    /// What has yet to be said, now that `entry` has been read and `encoding` guessed.
    pub(super) fn news(&mut self, entry: &Entry, encoding: Option<Encoding>) -> Vec<String> {
        let mut news = Vec::new();
        if let Some(name) = encoding.filter(|_| self.encoding != encoding) {
            news.push(format!(
                "it is not UTF-8, so it is read as {name} (--encoding overrides this)"
            ));
            self.encoding = encoding;
        }
        let game = entry.number;
        let is_new = |rules: &&String| entry.record.is_ok() && !self.rules.contains(rules);
        if let Some(rules) = entry.inferred.as_ref().filter(is_new) {
            news.push(format!(
                "game {game} names no rules, so it is read as {rules} (--rules overrides this)"
            ));
            self.rules.push(rules.clone());
        }
        news
    }
}
