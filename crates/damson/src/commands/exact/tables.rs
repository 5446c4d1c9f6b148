//! The `tables` command.

use super::threads::Threads;
use damson_core::{GameState, printable};
use damson_native::{Context, Progress};
use damson_session::GameArgs;
use damson_store::{Done, Failure};
use damson_tables::{Progress as Table, Source};
use indicatif::HumanCount;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::sync::mpsc;

#[derive(clap::Args)]
#[command(mut_arg("position", |arg| arg.hide(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// The most pieces on the board; by default 5 on 8x8 and 4 on larger boards, and at most 6 on 8x8 and 5 on 10x10. Turkish stops at 4
    #[arg(long, value_name = "N")]
    pieces: Option<usize>,

    #[command(flatten)]
    pub(super) threads: Threads,
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        if self.game.position.is_some() {
            let cause = "tables hold every position, so --position does not apply; try solve";
            return Err(Failure::usage(cause.to_owned()));
        }
        let homeless = || Failure::failed("there is no cache folder: set HOME".to_owned());
        let folder = damson_tables::user_folder().ok_or_else(homeless)?;
        summarise(self.build(&self.game.open(context)?, &folder, context)?)?;
        let folder = printable(&folder.to_string_lossy());
        Ok(writeln!(std::io::stdout(), "The tables are in {folder}")?)
    }

    fn build(&self, state: &GameState, folder: &Path, context: &Context) -> Done<Vec<Table>> {
        let (bar, (finished, tables)) = (Progress::new("Building"), mpsc::channel());
        let built = damson_tables::build_tables(state, self.pieces, folder, &|table| {
            bar.set(table.done, table.total);
            bar.suspend(|| announce(table, context));
            finished.send(table.clone()).ok();
        });
        let game = &state.profile().game;
        let no_tables = format!("endgame tables are for Checkers; for {game}, try solve");
        match built.ok_or(Failure::usage(no_tables))? {
            Ok(()) => Ok(tables.try_iter().collect()),
            Err(error) if error.is_about_size() => Err(Failure::usage(error.to_string())),
            Err(error) => Err(Failure::failed(error.to_string())),
        }
    }
}

fn announce(table: &Table, context: &Context) {
    let (name, percent) = (&table.name, 100 * table.done / table.total);
    let news = match table.source {
        Source::Made => "made",
        Source::Remade => "was damaged or outdated, and is made again",
        Source::Read => return,
    };
    context.notice(format!("{percent:>3}% {name} {news}"));
}

/// Prints a row for each number of pieces against each other number.
fn summarise(tables: Vec<Table>) -> Done {
    let mut rows = BTreeMap::new();
    for table in tables {
        let [more, fewer] = table.pieces;
        let (positions, longest) = rows.entry((more + fewer, fewer, more)).or_insert((0, 0));
        *positions += table.positions;
        *longest = table.longest.max(*longest);
    }
    let mut out = std::io::stdout().lock();
    writeln!(out, "Pieces  Positions a side  Longest win in plies")?;
    for ((_, fewer, more), (positions, longest)) in rows {
        let positions = HumanCount(positions / if more == fewer { 1 } else { 2 }).to_string();
        writeln!(out, "{more}v{fewer}     {positions:>16}  {longest:>20}")?;
    }
    Ok(())
}
