//! The `convert` command.

use super::collection::Collection;
use super::pass::Pass;
use damson_diagram::Handout;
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
    /// A page to print, with the comments, variations and diagrams
    Html,
}

impl Target {
    /// Writes the game of `entry`, unless its main line is cut short and would pass for a whole one.
    pub(super) fn write(self, entry: &Entry, pass: &Pass) -> Done {
        entry
            .whole()
            .map_or(Ok(()), |record| self.print(record, pass))
    }

    pub(super) fn print(self, record: &Record, pass: &Pass) -> Done {
        match self {
            Self::Pdn => pass.print(record),
            Self::Fen => pass.print(record.end().position_text()),
            Self::Html => {
                let handout = Handout(&pass.context.language);
                pass.enclose(|| handout.start(record), Handout::END)?;
                pass.print(handout.game(record))
            }
        }
    }
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        let pass = Pass::new(&self.collection, message!("convert-converting"), context)?;
        pass.run(&mut |file, entry| {
            pass.notice_faults(file, entry);
            match entry.whole() {
                Some(record) if self.no_clocks => {
                    self.to.print(&without_commands(record.clone()), &pass)
                }
                Some(_) | None => self.to.write(entry, &pass),
            }
        })?;
        pass.finish_strictly()
    }
}
