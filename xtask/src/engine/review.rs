//! Checks the marks of reviews against a much longer search.

mod judge;
mod sample;
mod tally;
mod trial;

use crate::Done;
use damson_core::locked;
use damson_engine::{Control, Engine, Fault, Review, ReviewEffort};
use damson_record::Record;
use judge::Judge;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Instant;
use tally::Tally;
use trial::Trial;

/// It prints the totals after each game, and fails if a share is below 90% at the end.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Files of games, of which it takes the decisive ones
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The games of each rule set
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// Check the quick review
    #[arg(long)]
    quick: bool,
    /// Search only the moves that have a mark, which cannot show what the review has missed
    #[arg(long)]
    marks_only: bool,
    /// The command line of a Hub 2 engine, which does the long search in Damson's place
    #[arg(long)]
    peer: Option<String>,
    /// Where the long search's results are kept. Empty it when the search or a network changes
    #[arg(long, default_value = "target/review-cache")]
    cache: PathBuf,
}

impl Bench {
    /// The long search's nodes for a position, over the review's mean.
    const TIMES_AS_LONG: u64 = 30;
    /// The part of its threshold that a move must lose, for its mark to hold.
    const HOLDING_PART: f64 = 2.0 / 3.0;

    pub(super) fn run(self) -> Done {
        let nodes = Self::TIMES_AS_LONG * self.effort().mean_nodes();
        let judge = Judge::open(&self.cache, nodes, self.peer.as_deref())?;
        let totals = Mutex::new(BTreeMap::<_, Tally>::new());
        let games = sample::decisive_games(&self.files, self.games)?;
        crate::ensure(!games.is_empty(), "the files have no decisive game")?;
        games.iter().par_bridge().try_for_each(|record| {
            let (tally, rules) = (self.check(record, &judge)?, &record.start().profile().rules);
            let mut totals = locked(&totals);
            let total = totals.entry(rules).or_default();
            *total += tally;
            println!("{rules}: {total}");
            io::Result::Ok(())
        })?;
        let is_met = locked(&totals).values().all(Tally::is_good_enough);
        crate::ensure(is_met, "a share is below 90%")
    }

    fn effort(&self) -> ReviewEffort {
        match self.quick {
            true => ReviewEffort::Quick,
            false => ReviewEffort::Usual,
        }
    }

    fn check(&self, record: &Record, judge: &Judge) -> io::Result<Tally> {
        let (game, control, started) = (record.end(), Control::default(), Instant::now());
        let review = Engine::default().review(&game, self.effort(), &control, &mut |_, _| {});
        let mut tally = Tally::of_review(&review, started.elapsed());
        self.count(&review, &Trial::new(judge, record), &mut tally)?;
        Ok(tally)
    }

    fn count(&self, review: &Review, trial: &Trial, tally: &mut Tally) -> io::Result<()> {
        for (ply, remark) in review.remarks.iter().enumerate() {
            if let Some(fault) = remark.fault {
                let least = Self::HOLDING_PART * fault.least_loss();
                tally.held.count(trial.fall(ply)?.chances() >= least);
            }
            if !self.marks_only && trial.loses(ply, Fault::Mistake.least_loss())? {
                tally.found.count(remark.fault.is_some());
            }
        }
        Ok(())
    }
}
