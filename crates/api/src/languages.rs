//! The choice of a request's language.

use damson_text::Language;
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};

/// Every language, loaded once for all requests.
pub struct Languages(Vec<Language>);

impl Languages {
    /// Loads them.
    pub fn load() -> Self {
        Self(Language::all())
    }

    /// The one that [`Language::preferred`] would load for `tags`.
    pub fn preferred(&self, tags: &str) -> Language {
        let wanted = accepted_languages::parse(tags);
        let found = negotiate_languages(&wanted, &self.0, None, NegotiationStrategy::Filtering);
        found.first().copied().unwrap_or(&self.0[0]).clone()
    }
}
