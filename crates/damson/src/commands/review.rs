//! The `review` command.

use super::effort::Effort;
use super::records::{Collection, Pass};
use damson_engine::{Control, Engine, Review};
use damson_native::{Context, Progress};
use damson_play::{Reply, annotate};
use damson_record::{Entry, Record};
use damson_session::OpenGame;
use damson_store::{Done, Failure, Library};
use damson_text::message;
use std::io::{self, BufRead, IsTerminal, Write};
use std::num::NonZeroUsize;

#[derive(clap::Args)]
#[command(
    after_help = "With no FILE, it reviews one of your own games and keeps the review in it. With no limit, each position gets 400,000 nodes or half a second. \
                        Ctrl-C ends it with the moves reviewed so far."
)]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,

    /// Review only this game of the file, counting from 1; with no FILE, this one of your own
    #[arg(long = "game", value_name = "N")]
    number: Option<NonZeroUsize>,

    #[command(flatten)]
    effort: Effort,
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Done {
        let mut reviewer = Reviewer {
            args: &self,
            context,
            engine: self.effort.engine(),
            reviewed: 0,
            has_faults: false,
        };
        if !self.collection.names_a_file() && !has_input()? {
            return reviewer.own_game();
        }
        let pass = Pass::new(&self.collection, message!("reviewing-files"), context)?;
        let visited = pass.run(&mut |file, entry| reviewer.visit(file, entry, &pass));
        visited.and(pass.finish())?;
        reviewer.conclude(pass.games.get())
    }
}

/// Whether records are being piped in.
fn has_input() -> Done<bool> {
    Ok(!io::stdin().is_terminal() && !io::stdin().lock().fill_buf()?.is_empty())
}

struct Reviewer<'a> {
    args: &'a Args,
    context: &'a Context,
    engine: Engine,
    reviewed: usize,
    /// Whether a game that was asked for has errors.
    has_faults: bool,
}

impl Reviewer<'_> {
    /// A review that was cut short does not replace the one in the library.
    fn own_game(mut self) -> Done {
        let (data, family) = (&self.context.data, self.context.family.as_ref());
        let path = Library::of(data, &family.about().name).numbered(self.args.number)?;
        let mut game = OpenGame::kept(data, &path, family)?;
        self.context.notice(message!("reviewing-own", path));
        let record = game.controller.record();
        let (review, finished) = self.review(&record, self.args.number.map_or(1, usize::from));
        game.controller.receive(Reply::Review(review));
        if finished.is_ok() {
            self.context
                .postpone(|| game.autosave.keep(&mut game.controller));
        }
        write!(io::stdout(), "{}", game.controller.record())?;
        let problem = game.autosave.problem().or(game.fault.as_ref());
        finished.and(problem.map_or(Ok(()), |it| Err(Failure::failed(it))))
    }

    /// The review as far as it got, and whether Ctrl-C stopped it.
    fn review(&mut self, record: &Record, number: usize) -> (Review, Done) {
        let limits = self.args.effort.limits();
        let limits = limits.unwrap_or_else(Review::usual_limits);
        let (game, control) = (record.end(), Control::default());
        let _ctrl_c = self.context.interrupt.stop_searches(&control);
        let doing = message!("reviewing-game", number);
        let (progress, mut done) = (Progress::new(doing, &self.context.language), 0);
        self.engine.clear();
        let review = self.engine.review(&game, limits, &control, &mut |_| {
            done += 1;
            progress.set(done, game.plies() as u64);
        });
        let stopped = control.is_stopped().then_some(Failure::Interrupted);
        (review, stopped.map_or(Ok(()), Err))
    }

    /// Reviews a game of a file as far as it is sound.
    fn visit(&mut self, file: &str, entry: &Entry, pass: &Pass) -> Done {
        let wanted = self.args.number;
        if wanted.is_some_and(|wanted| wanted.get() != entry.number) {
            return Ok(());
        }
        pass.notice_faults(file, entry);
        self.has_faults |= entry.record.is_err();
        let is_worth_it = |it: &&Record| entry.record.is_ok() || !it.line.plies.is_empty();
        let record = entry.playable().filter(is_worth_it);
        record.map_or(Ok(()), |record| self.print(record, entry.number, pass))
    }

    fn print(&mut self, record: &Record, number: usize, pass: &Pass) -> Done {
        let (review, finished) = self.review(record, number);
        let gap = if self.reviewed > 0 { "\n" } else { "" };
        self.reviewed += 1;
        let text = annotate(record.clone(), &review).to_string();
        pass.print(format_args!("{gap}{}", text.trim_end()))?;
        finished
    }

    fn conclude(&self, games: usize) -> Done {
        Err(Failure::failed(match self.args.number.map(usize::from) {
            _ if self.has_faults => return Err(Failure::Reported),
            _ if self.reviewed > 0 => return Ok(()),
            Some(number) if games > 0 => message!("reviewing-no-such-game", number, games),
            Some(_) | None => message!("reviewing-nothing"),
        }))
    }
}
