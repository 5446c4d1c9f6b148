//! The `games` command.

use damson_native::Context;
use damson_store::{Done, Filter, Listing};
use damson_text::message;
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
#[command(
    after_help = "Give a game's number to --resume, review or replay, as in: replay --game 2"
)]
pub(crate) struct Args {
    /// List only the games that have these words in their line
    #[arg(value_name = "WORD")]
    words: Vec<String>,
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Done {
        let games = Listing::read(&context.data, std::slice::from_ref(&context.family), false);
        let (filter, count) = (Filter::new(&self.words.join(" ")), games.len());
        let numbered = (1..).zip(&games);
        let listed: Vec<_> = numbered
            .filter(|(_, game)| game.matches(&filter, &context.language))
            .collect();
        if count == 0 {
            context.notice(message!("games-none"));
        } else if listed.is_empty() {
            context.notice(message!("games-no-match", count));
        }
        let (mut out, width) = (BufWriter::new(io::stdout().lock()), count.to_string().len());
        for (number, game) in listed {
            writeln!(out, "{number:<width$}  {}", game.line(&context.language))?;
        }
        Ok(out.flush()?)
    }
}
