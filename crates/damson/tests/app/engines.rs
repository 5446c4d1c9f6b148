//! The engines commands.
