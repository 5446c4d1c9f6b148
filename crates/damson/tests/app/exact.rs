//! The exact commands.
