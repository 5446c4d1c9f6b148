//! The `lessons` command.

use super::sitting::Sitting;
use damson_native::Context;
use damson_session::{Course, GameArgs, Options};
use damson_store::{Done, Failure};
use damson_text::message;
use std::num::NonZeroUsize;

#[derive(clap::Args)]
#[command(mut_arg("position", |arg| arg.hide(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Start with this lesson; by default, with the first that you have not done
    #[arg(long, value_name = "N")]
    from: Option<NonZeroUsize>,

    #[command(flatten)]
    sitting: Sitting,
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Done {
        if self.game.position.is_some() {
            return Err(Failure::usage(message!("lessons-stray-position")));
        }
        let options = Options {
            game: self.game,
            ..Options::default()
        };
        let course = |rules| Course::lessons(context, &rules, self.from);
        self.sitting.run(context, &options, course)
    }
}
