//! The commands that judge positions and games.

mod analyze;
mod annotation;
mod effort;
mod review;

use crate::context::Context;
use crate::failure::Done;
use crate::interrupt::Registration;
use damson_engine::Control;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find the best moves of a position, with their scores and lines
    #[command(alias = "analyse")]
    Analyze(analyze::Args),
    /// Mark the mistakes in saved games, each with a better line
    Review(review::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Done {
        match self {
            Self::Analyze(args) => args.run(context),
            Self::Review(args) => args.run(context),
        }
    }
}

/// Has Ctrl-C end the searches of `control`, which then give what they have found.
fn stop_on_ctrl_c(control: &Control, context: &Context) -> Registration {
    let control = control.clone();
    context.interrupt.divert(move || control.stop())
}
