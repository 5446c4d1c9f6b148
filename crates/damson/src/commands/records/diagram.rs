//! The `diagram` command.

use super::collection::Collection;
use super::pass::Pass;
use damson_diagram::{Sheet, Svg};
use damson_native::Context;
use damson_store::{Done, Failure};
use std::io::{self, BufWriter, Write};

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
        let wrong = |cause: &str| Err(Failure::usage(cause.to_owned()));
        match self.collection.named_files().next() {
            Some(_) if self.position.is_some() => wrong("give a FILE or --position, not both"),
            Some(_) if self.flip => wrong("a sheet has each solver at the bottom, so not --flip"),
            Some(_) => self.print_sheet(context),
            None if self.title.is_some() => wrong("--title is for a sheet, so name a FILE"),
            None => self.print_position(context),
        }
    }

    fn print_position(&self, context: &Context) -> Done {
        let mut request = self.collection.request(context)?;
        request.position.clone_from(&self.position);
        let game = context.family.open(&request)?;
        let (mut svg, mut out) = (
            Svg::of(&game, self.flip, &context.language),
            BufWriter::new(io::stdout()),
        );
        svg.has_numbers = self.numbers;
        write!(out, "{svg}")?;
        Ok(out.flush()?)
    }

    fn print_sheet(&self, context: &Context) -> Done {
        let pass = Pass::new(&self.collection, "Drawing", context)?;
        let mut sheet = Sheet::new(&self.title(), self.numbers, context.language.clone());
        pass.run(&mut |file, entry| {
            pass.notice_faults(file, entry);
            sheet.add(entry);
            Ok(())
        })?;
        if sheet.is_empty() {
            let cause = format!("{}; --position draws any position", Sheet::no_problem());
            return pass.finish().and(Err(Failure::failed(cause)));
        }
        pass.print(sheet.to_string().trim_end())?;
        remarks(&sheet).for_each(|remark| pass.notice(remark));
        pass.finish()
    }

    fn title(&self) -> String {
        let first = self.collection.named_files().next();
        let name = first
            .and_then(|path| path.file_stem())
            .filter(|name| *name != "-");
        let name = name.map_or("Problems".into(), |name| name.to_string_lossy());
        self.title.clone().unwrap_or(name.into_owned())
    }
}

fn remarks(sheet: &Sheet) -> impl Iterator<Item = String> {
    let remarks = [
        (
            sheet.passed_over,
            "Games left out, as they have no sound start position of their own",
            "",
        ),
        (
            sheet.unsolved(),
            "Problems with no solution in the file",
            " The answers give their positions, for analyze --position or solve --position.",
        ),
    ];
    let due = remarks.into_iter().filter(|(count, ..)| *count > 0);
    due.map(|(count, what, advice)| format!("{what}: {count}.{advice}"))
}
