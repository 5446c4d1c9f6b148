//! Words that are sought in a name.

use damson_record::searchable;

/// They may come in any order, whatever their case and accents.
#[derive(Clone, Debug)]
pub(crate) struct Words(Vec<String>);

impl Words {
    pub(crate) fn of(text: &str) -> Self {
        let text = searchable(text);
        Self(text.split([' ', ',', '.']).map(str::to_owned).collect())
    }

    /// Whether `name`, which must be [`searchable`], has them all.
    pub(crate) fn are_in(&self, name: &str) -> bool {
        self.0.iter().all(|word| name.contains(word))
    }
}
