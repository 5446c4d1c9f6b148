//! The front ends for a terminal: the line and the classic format, the full screen, and replay.

mod diagram_file;
mod exploring;
pub mod line;
mod replay;
mod study;
pub mod tui;

pub use exploring::{Findings, table};
pub use replay::Replay;
