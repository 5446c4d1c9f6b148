//! The Hub protocol and matches.

mod ballot;
mod contest;
mod evidence;
mod hub;
mod openings;
mod variants;
