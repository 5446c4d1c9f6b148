//! What a request comes to.

/// A refusal displays as a clause that the page shows to the player.
pub type Answer<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
