//! The page's host in a browser. **Internal to Damson:** any release may change it.
//!
//! One WebAssembly module runs in two workers. In one, a [`Host`] answers the page's requests from
//! files in memory, and says what has to be stored and searched. In the other, a [`Searcher`] does
//! that searching. The scripts in `js` carry the messages and keep the files in IndexedDB.

mod browser;
mod host;
mod memory;
mod outbox;
mod searcher;

pub use browser::{PageLink, report_panics};
pub use host::{Answer, Host};
pub use memory::{Files, StoredFile};
pub use searcher::Searcher;
