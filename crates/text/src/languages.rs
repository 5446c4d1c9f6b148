//! The choice of a viewer's language.

use crate::Language;
use accept_language::parse_with_quality;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// Every language, loaded once for all viewers.
pub struct Languages(Vec<Language>);

impl Languages {
    /// Loads them.
    pub fn load() -> Self {
        Self(Language::all())
    }

    /// The nearest to any of `tags`, which are as in an `Accept-Language` header.
    pub fn named(&self, tags: &str) -> Option<Language> {
        // One at a time, since that library's own sort may panic at a weight that is no number.
        let mut weighed = Vec::from_iter(tags.split(',').flat_map(parse_with_quality));
        weighed.retain(|(_, weight)| *weight > 0.0);
        weighed.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let wanted = weighed.iter().filter_map(|(tag, _)| tag.parse().ok());
        let wanted: Vec<LanguageIdentifier> = wanted.collect();
        let found = negotiate_languages(&wanted, &self.0, None, NegotiationStrategy::Filtering);
        found.first().copied().cloned()
    }

    /// The same, or else English.
    pub fn preferred(&self, tags: &str) -> Language {
        self.named(tags).unwrap_or_else(|| self.0[0].clone())
    }
}
