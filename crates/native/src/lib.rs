//! What a program has that the site lacks: a disk, threads, signals and standard streams.
//!
//! The terminal, the server and the commands all start from its [`Context`].

mod context;
mod disk;
mod engine_thread;
mod file_document;
mod index_cache;
mod input;
mod interrupt;
mod picture;
mod progress;
mod seconds;
mod services;

pub use context::Context;
pub use disk::Disk;
pub use engine_thread::{Deliver, EngineThread};
pub use file_document::FileDocument;
pub use input::Input;
pub use interrupt::{Interrupt, Registration};
pub use progress::Progress;
pub use seconds::{seconds, seconds_or_zero};
pub use services::{equip, session};
