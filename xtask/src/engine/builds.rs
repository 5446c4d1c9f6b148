//! Times the build for any x86-64 against the one that `make` makes for this processor.

use crate::Done;
use crate::race::median;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// It fails if the builds count differently, or the general one has under 90% of the other's speed.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// The folder with the programs for this processor
    #[arg(long, default_value = "target/make/release")]
    special: PathBuf,
    /// The folder with the programs for any processor of its kind
    #[arg(long, default_value = "target/release")]
    general: PathBuf,
    /// How often to run each; the runs are interleaved, so that noise hits both alike
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

impl Bench {
    const LEAST_RATIO: f64 = 0.9;
    const CALLS: [&str; 12] = [
        "checkers perft --threads 1 --rules english --depth 11",
        "checkers perft --threads 1 --rules international --depth 10",
        "checkers perft --threads 1 --rules russian --depth 11",
        "checkers perft --threads 1 --rules canadian --depth 8",
        "checkers perft --threads 1 --rules international --depth 6 --position W:WK46-50,K41-43:BK1-5,K8-10",
        "checkers perft --threads 1 --rules english --depth 9 --position B:WK25-32:BK1-8",
        "fission perft 8 8 --threads 1 --depth 6",
        "checkers analyze 8 --hash 16 --depth 19",
        "checkers analyze --hash 16 --rules english --depth 19",
        "checkers analyze --hash 16 --rules international --depth 16",
        "checkers analyze --hash 16 --rules canadian --depth 15",
        "fission analyze 8 8 --hash 16 --depth 11",
    ];

    pub(crate) fn run(&self) -> Done {
        println!("millions a second, medians of {} runs", self.rounds);
        println!("       count  special  general  ratio");
        let mut lowest = f64::INFINITY;
        for call in Self::CALLS {
            lowest = lowest.min(self.compare(call)?);
        }
        let miss = format!("a ratio is below {}", Self::LEAST_RATIO);
        crate::ensure(lowest >= Self::LEAST_RATIO, &miss)
    }

    /// Prints the line of `call`, and returns its ratio.
    fn compare(&self, call: &str) -> Done<f64> {
        let round = |_| Ok([Run::of(&self.special, call)?, Run::of(&self.general, call)?]);
        let rounds: Vec<[Run; 2]> = (0..self.rounds).map(round).collect::<Done<_>>()?;
        let count = rounds[0][0].count;
        if let Some(Run { count: other, .. }) = rounds.iter().flatten().find(|it| it.count != count)
        {
            return Err(format!("`{call}` counted both {count} and {other}").into());
        }
        let middle = |of: fn(&[Run; 2]) -> f64| median(rounds.iter().map(of).collect());
        let (special, general) = (middle(|it| it[0].speed), middle(|it| it[1].speed));
        let ratio = middle(|[special, general]| general.speed / special.speed);
        println!("{count:12} {special:8.1} {general:8.1} {ratio:6.2}  {call}");
        Ok(ratio)
    }
}

/// The leaves or nodes of one run, and their millions a second.
struct Run {
    count: u64,
    speed: f64,
}

impl Run {
    fn of(folder: &Path, call: &str) -> Done<Self> {
        let (name, args) = call.split_once(' ').ok_or("a call has no arguments")?;
        let (program, started) = (folder.join(name), Instant::now());
        let output = Command::new(&program).args(args.split(' ')).output();
        let seconds = started.elapsed().as_secs_f64();
        let output =
            output.map_err(|error| format!("cannot run {}: {error}", program.display()))?;
        let count = Self::count_in(&String::from_utf8_lossy(&output.stdout));
        let count = count.ok_or(format!("`{call}` printed no count"))?;
        let speed = count as f64 / seconds / 1e6;
        Ok(Self { count, speed })
    }

    /// Perft ends with a bare count, and a search with "Searched N nodes" and its move.
    fn count_in(printed: &str) -> Option<u64> {
        let last = printed.lines().last()?;
        let searched = printed.split_once("Searched ").map(|(_, rest)| rest);
        searched.unwrap_or(last).split(' ').next()?.parse().ok()
    }
}
