//! The `check` command.

use super::collection::Collection;
use super::pass::Pass;
use damson_native::Context;
use damson_store::Done;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        let pass = Pass::new(&self.collection, "Checking", context)?;
        pass.run(&mut |file, entry| {
            let mut faults = entry.faults().iter();
            faults.try_for_each(|fault| pass.print(fault.in_file(file)))
        })?;
        let (games, rejected) = (pass.games.get(), pass.rejected.get());
        pass.print(format!("{games} games, {rejected} with errors"))?;
        pass.finish_strictly()
    }
}
