//! The web server. browser-tests/ has the tests of the page itself.

mod analysis;
mod guards;
mod keeping;
mod play;
mod records;
mod server;
mod stones;
