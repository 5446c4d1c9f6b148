//! The `convert` command.

use super::collection::Collection;
use super::pass::Pass;
use damson_native::Context;
use damson_play::without_commands;
use damson_record::{Entry, Record};
use damson_store::Done;
use damson_text::message;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,

    /// What to write for each game
    #[arg(long, value_name = "FORMAT", default_value = "pdn", ignore_case = true)]
    to: Target,

    /// Leave out clock times and all other [%...] commands, which CheckerBoard takes for tags
    #[arg(long)]
    no_clocks: bool,
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub(super) enum Target {
    /// The whole record, as clean PDN 3.0
    Pdn,
    /// The final position, on one line
    Fen,
}

impl Target {
    /// Writes the game of `entry`, unless its main line is cut short and would pass for a whole one.
    pub(super) fn write(self, entry: &Entry, pass: &Pass) -> Done {
        whole(entry).map_or(Ok(()), |record| self.print(record, pass))
    }

    pub(super) fn print(self, record: &Record, pass: &Pass) -> Done {
        match self {
            Self::Pdn => pass.print(record),
            Self::Fen => pass.print(record.end().position_text()),
        }
    }
}

fn whole(entry: &Entry) -> Option<&Record> {
    match &entry.record {
        Err(rejected) if !rejected.has_whole_main_line => None,
        Ok(_) | Err(_) => entry.playable(),
    }
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        let pass = Pass::new(&self.collection, message!("convert-converting"), context)?;
        pass.run(&mut |file, entry| {
            pass.notice_faults(file, entry);
            match whole(entry) {
                Some(record) if self.no_clocks => {
                    self.to.print(&without_commands(record.clone()), &pass)
                }
                Some(_) | None => self.to.write(entry, &pass),
            }
        })?;
        pass.finish_strictly()
    }
}
