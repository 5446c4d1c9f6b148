//! The choice of a viewer's language.

use crate::Language;
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};

/// Every language, loaded once for all viewers.
pub struct Languages(Vec<Language>);

impl Languages {
    /// Loads them.
    pub fn load() -> Self {
        Self(Language::all())
    }

    /// The nearest to any of `tags`, which are as in an `Accept-Language` header.
    pub fn named(&self, tags: &str) -> Option<Language> {
        let wanted = accepted_languages::parse(tags);
        let found = negotiate_languages(&wanted, &self.0, None, NegotiationStrategy::Filtering);
        found.first().copied().cloned()
    }

    /// The same, or else English.
    pub fn preferred(&self, tags: &str) -> Language {
        self.named(tags).unwrap_or_else(|| self.0[0].clone())
    }
}
