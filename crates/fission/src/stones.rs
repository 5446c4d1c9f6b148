//! The kinds of stone, one to a file.

mod light;
mod regular;

pub(crate) use light::Light;
pub(crate) use regular::Regular;
