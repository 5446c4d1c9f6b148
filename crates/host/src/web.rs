//! What answers the page, in the server and in the site.
//!
//! A [`Route`] turns each request into a change to the one [`Room`], which holds the session and is
//! shared through [`SharedState`]. Every page follows the same `view` of it, and holds no rules.

pub mod answer;
mod asked;
mod bookmark;
pub mod catalog;
mod collection;
mod copies;
mod diagrams;
mod explorer;
mod handlers;
mod indexing;
pub mod request;
mod response;
mod room;
mod routes;
pub mod seated;
mod shared_state;
mod store;
mod stored;
mod training;
mod version_one;
pub mod view;

pub use response::{Refused, Response};
pub use room::Room;
pub use routes::{Body, Route};
pub use shared_state::SharedState;
