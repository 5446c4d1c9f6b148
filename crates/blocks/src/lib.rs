//! A file of numbered blocks, which is written once and then read a block at a time.
//!
//! It has a heading, each block with its checksum, an entry for each block in the order of their
//! numbers, and the count of those. Numbers are little-endian. A checksum covers the heading and the
//! block's number too, so a block can be trusted by itself, whatever has happened to the rest.

mod entry;
mod reader;
mod writer;

pub use reader::BlockReader;
pub use writer::BlockWriter;
