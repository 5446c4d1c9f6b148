//! The `check` command.

use super::collection::Collection;
use super::pass::Pass;
use damson_native::Context;
use damson_store::Done;
use damson_text::message;

pub(super) fn run(files: &Collection, context: &Context) -> Done {
    let pass = Pass::new(files, message!("check-checking"), context)?;
    pass.run(&mut |file, entry| {
        let mut faults = entry.faults().iter();
        faults.try_for_each(|fault| pass.say(fault.in_file(file)))
    })?;
    let (games, rejected) = (pass.games.get(), pass.rejected.get());
    pass.say(message!("check-summary", games, rejected))?;
    pass.finish_strictly()
}
