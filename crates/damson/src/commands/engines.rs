//! The engines commands.

use crate::context::Context;
use crate::failure::Done;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _context: &Context) -> Done {
        match self {}
    }
}
