//! The `convert` command.

use super::collection::{Collection, Pass};
use crate::context::Context;
use crate::failure::Done;
use damson_record::Record;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,

    /// What to write for each game
    #[arg(
        long,
        value_enum,
        value_name = "FORMAT",
        default_value_t,
        ignore_case = true
    )]
    to: Target,
}

#[derive(clap::ValueEnum, Clone, Copy, Default)]
pub(super) enum Target {
    /// The whole record, as clean PDN 3.0
    #[default]
    Pdn,
    /// The final position, on one line
    Fen,
}

impl Target {
    pub(super) fn write(self, record: &Record, pass: &Pass) -> Done {
        match self {
            Self::Pdn => pass.print(record),
            Self::Fen => pass.print(record.end().position_text()),
        }
    }
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        let pass = Pass::new(&self.collection, "Converting", context)?;
        pass.run(&mut |file, entry| {
            pass.notice_faults(file, entry);
            let mut sound = entry.record.iter();
            sound.try_for_each(|record| self.to.write(record, &pass))
        })?;
        pass.finish_strictly()
    }
}
