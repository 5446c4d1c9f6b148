//! The Hub protocol and matches.

mod contest;
mod hub;
