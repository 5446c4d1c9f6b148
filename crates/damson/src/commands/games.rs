//! The `games` command.

use damson_native::Context;
use damson_store::{Done, Filter, Listed, Listing};
use damson_text::{Language, message};
use std::io::{self, BufWriter, IsTerminal, Write};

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
        let (language, is_terminal) = (&context.language, io::stdout().is_terminal());
        let matches = |game: &Listed| match is_terminal {
            true => game.matches(&filter, language),
            false => game.line_matches(&filter, language),
        };
        let listed = Vec::from_iter((1..).zip(&games).filter(|(_, game)| matches(game)));
        if count == 0 {
            context.notice(message!("games-none"));
        } else if listed.is_empty() {
            context.notice(message!("games-no-match", count));
        }
        Self::print(&listed, count.to_string().len(), language)
    }

    fn print(listed: &[(usize, &Listed)], width: usize, language: &Language) -> Done {
        let is_terminal = io::stdout().is_terminal();
        let mut out = BufWriter::new(io::stdout().lock());
        for (number, game) in listed {
            writeln!(
                out,
                "{number:<width$}  {}",
                game.printed(is_terminal, language)
            )?;
        }
        Ok(out.flush()?)
    }
}
