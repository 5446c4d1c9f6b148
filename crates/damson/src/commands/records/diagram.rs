//! The `diagram` command.

use super::collection::Collection;
use super::pass::Pass;
use damson_diagram::{Sheet, Svg};
use damson_native::Context;
use damson_store::{Done, Failure};
use damson_text::message;
use std::io::{self, BufWriter, Write};
use std::path::Path;

#[derive(clap::Args)]
#[command(mut_arg("words", |arg| arg.help(Args::FILES)))]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,

    /// Draw this position, and not the usual start
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,

    /// Write each square's number on it
    #[arg(long)]
    numbers: bool,

    /// Put the first mover at the top of a single position
    #[arg(long)]
    flip: bool,

    /// The heading of a sheet; by default the file's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl Args {
    const FILES: &'static str = "Files of problems for a sheet, or folders of them; - is standard input. A board's size may stand among them, or alone";

    pub(super) fn run(&self, context: &Context) -> Done {
        let wrong = |cause| Err(Failure::Usage(cause));
        match self.collection.named_files().next() {
            Some(_) if self.position.is_some() => wrong(message!("diagram-two-sources")),
            Some(_) if self.flip => wrong(message!("diagram-stray-flip")),
            Some(_) => self.print_sheet(context),
            None if self.title.is_some() => wrong(message!("diagram-stray-title")),
            None => self.print_position(context),
        }
    }

    fn print_position(&self, context: &Context) -> Done {
        let mut request = self.collection.request(context)?;
        request.position.clone_from(&self.position);
        let game = context.family.open(&request)?;
        let mut svg = Svg::of(&game, self.flip, &context.language);
        let mut out = BufWriter::new(io::stdout());
        svg.has_numbers = self.numbers;
        write!(out, "{svg}")?;
        Ok(out.flush()?)
    }

    fn print_sheet(&self, context: &Context) -> Done {
        let pass = Pass::new(&self.collection, message!("diagram-drawing"), context)?;
        let mut sheet = Sheet::new(&self.title(context), self.numbers, context.language.clone());
        pass.run(&mut |file, entry| {
            pass.notice_faults(file, entry);
            sheet.add(entry);
            Ok(())
        })?;
        if sheet.is_empty() {
            let cause = message!("diagram-no-problem", cause = Sheet::no_problem());
            return pass.finish().and(Err(Failure::failed(cause)));
        }
        pass.print(sheet.to_string().trim_end())?;
        remark_on(&sheet, &pass);
        pass.finish()
    }

    fn title(&self, context: &Context) -> String {
        let first = self.collection.named_files().next();
        match (&self.title, first.and_then(Path::file_stem)) {
            (Some(title), _) => title.clone(),
            (None, Some(name)) if name != "-" => name.to_string_lossy().into_owned(),
            (None, _) => context.say(message!("diagram-usual-title")),
        }
    }
}

fn remark_on(sheet: &Sheet, pass: &Pass) {
    if sheet.passed_over > 0 {
        pass.notice(message!("diagram-left-out", count = sheet.passed_over));
    }
    if sheet.unsolved() > 0 {
        pass.notice(message!("diagram-unsolved", count = sheet.unsolved()));
    }
}
