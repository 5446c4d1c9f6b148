//! The query of a request.

use crate::collection::Collection;
use crate::error::{Answer, ApiError};
use crate::shared_state::SharedState;
use damson_store::{Filter, GameId};
use serde::Deserialize;

/// The query of any route. Each reads the parts that it knows.
#[derive(Deserialize)]
pub struct Asked {
    /// The revision that the page has already, if it waits for another.
    pub after: Option<u64>,
    /// The version of the tree that the page has already.
    pub known: Option<String>,
    filter: Option<String>,
    from: Option<usize>,
    count: Option<usize>,
    #[serde(default)]
    pub(crate) deleted: bool,
    /// Whether a record is wanted without its clock times and other commands.
    #[serde(default)]
    pub plain: bool,
    /// What the page calls itself at a shared game, where each has a board of its own.
    #[serde(default)]
    pub tab: u32,
    /// The earlier game between the same seats whose record is wanted.
    pub round: Option<u32>,
    pub(crate) id: Option<GameId>,
    pub(crate) name: Option<String>,
    encoding: Option<String>,
}

impl Asked {
    const USUAL_COUNT: usize = 50;
    const MOST_COUNT: usize = 1000;

    /// That of `query`, which has no `?`.
    ///
    /// # Errors
    ///
    /// If a part of it has the wrong type.
    pub fn read(query: &str) -> Answer<Self> {
        let malformed = |cause| ApiError::Malformed(format!("in the query, {cause}"));
        serde_urlencoded::from_str(query).map_err(malformed)
    }

    /// Whether it asks for a list as a whole.
    pub(crate) fn is_bare(&self) -> bool {
        (&self.filter, self.from, self.count) == (&None, None, None)
    }

    pub(crate) fn filter(&self) -> Filter {
        Filter::new(self.filter.as_deref().unwrap_or_default())
    }

    pub(crate) fn page<'a, T>(&self, matching: &'a [T]) -> &'a [T] {
        let rest = matching
            .get(self.from.unwrap_or_default()..)
            .unwrap_or_default();
        let count = self
            .count
            .unwrap_or(Self::USUAL_COUNT)
            .min(Self::MOST_COUNT);
        &rest[..count.min(rest.len())]
    }

    /// The games in `bytes`, of which there is at least one.
    pub(crate) fn collection(&self, bytes: &[u8], shared: &SharedState) -> Answer<Collection> {
        let (catalog, usual) =
            shared.read(|it| (it.catalog.clone(), it.session.factory.options.encoding));
        let encoding = self.encoding.as_deref().map(str::parse).transpose()?;
        let collection = Collection::new(bytes, encoding.or(usual), &catalog);
        collection
            .list()?
            .first()
            .ok_or("there is no game in that")?;
        Ok(collection)
    }
}
