//! The Hub protocol and matches.

mod analysis;
mod ballot;
#[cfg(unix)]
mod board;
mod contest;
mod evidence;
mod hub;
mod openings;
mod variants;
