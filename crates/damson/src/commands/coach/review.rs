//! The `review` command.

use super::annotation::annotate;
use super::effort::Effort;
use crate::commands::records::{Collection, Pass};
use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::progress::Progress;
use damson_engine::{Control, Engine, Review};
use damson_record::{Entry, Record};
use std::num::NonZeroUsize;

#[derive(clap::Args)]
#[command(
    after_help = "With no limit, each position gets 400,000 nodes or half a second. \
                        Ctrl-C ends it with the moves reviewed so far."
)]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,

    /// Review only this game of the file, counting from 1
    #[arg(long = "game", value_name = "N")]
    number: Option<NonZeroUsize>,

    #[command(flatten)]
    effort: Effort,
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Done {
        let pass = Pass::new(&self.collection, "Reading", context)?;
        let mut coach = Coach {
            args: &self,
            context,
            pass: &pass,
            engine: self.effort.engine(),
            reviewed: 0,
            has_refused: false,
        };
        let visited = pass.run(&mut |file, entry| coach.visit(file, entry));
        let finished = pass.finish();
        visited.and(finished).and_then(|()| coach.conclude())
    }
}

struct Coach<'a> {
    args: &'a Args,
    context: &'a Context,
    pass: &'a Pass<'a>,
    engine: Engine,
    reviewed: usize,
    /// Whether a game that was asked for has errors.
    has_refused: bool,
}

impl Coach<'_> {
    fn visit(&mut self, file: &str, entry: &Entry) -> Done {
        if self
            .args
            .number
            .is_some_and(|wanted| wanted.get() != entry.number)
        {
            return Ok(());
        }
        self.pass.notice_faults(file, entry);
        self.has_refused |= entry.record.is_err();
        let record = entry.record.as_ref();
        record.map_or(Ok(()), |record| self.coach(record, entry.number))
    }

    fn coach(&mut self, record: &Record, number: usize) -> Done {
        let control = Control::default();
        let ctrl_c = super::stop_on_ctrl_c(&control, self.context);
        let review = self.review(record, number, &control);
        drop(ctrl_c);
        let gap = if self.reviewed > 0 { "\n" } else { "" };
        self.reviewed += 1;
        let text = annotate(record, &review).to_string();
        self.pass.print(format_args!("{gap}{}", text.trim_end()))?;
        (!control.is_stopped())
            .then_some(())
            .ok_or(Failure::Interrupted)
    }

    fn review(&mut self, record: &Record, number: usize, control: &Control) -> Review {
        let limits = self
            .args
            .effort
            .limits()
            .unwrap_or_else(Review::usual_limits);
        let (game, progress) = (
            record.end(),
            Progress::new(&format!("Reviewing game {number}")),
        );
        let mut done = 0;
        self.engine.clear();
        self.engine.review(&game, limits, control, &mut |_| {
            done += 1;
            progress.set(done, game.plies() as u64);
        })
    }

    fn conclude(&self) -> Done {
        let games = self.pass.games.get();
        match (self.reviewed, self.args.number) {
            _ if self.has_refused => Err(Failure::Reported),
            (0, Some(number)) if games > 0 => Err(Failure::Failed(format!(
                "there is no game {number}: the last is game {games}"
            ))),
            (0, _) => Err(Failure::Failed("there is no game to review".to_owned())),
            _ => Ok(()),
        }
    }
}
