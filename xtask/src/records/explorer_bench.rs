//! The benchmark of `explore`, and of `find --pattern`.

use super::bench::{Cost, file_of};
use super::sample::Sample;
use crate::Done;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// It fails if a target is missed. It reads memory from /proc, so it needs Linux.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// The program to measure
    #[arg(long, default_value = "./Checkers")]
    program: String,

    /// The games of the larger file; the smaller has a tenth of them
    #[arg(long, default_value = "100000")]
    games: usize,
}

/// The program, a file of games, and a cache folder that starts empty.
struct Trial<'a> {
    program: &'a str,
    file: &'a Path,
    cache: TempDir,
}

impl Bench {
    const DISTINCT_GAMES: u64 = 5000;
    const MOST_TIMES_CHECK: f64 = 5.0;
    const MOST_MEGABYTES: f64 = 500.0;
    /// The most that the time for one game may grow with the file.
    const MOST_GROWTH: f64 = 1.3;
    const MOST_MILLISECONDS: f64 = 50.0;
    const QUESTIONS: [&'static [&'static str]; 3] = [
        &[],
        &["--player", "player 17"],
        &["--moves", "32-28 19-23 28x19 14x23"],
    ];

    const MOST_SHARE_OF_CHECK: f64 = 0.5;
    /// One that few games have, so that all are followed to their ends, and one that all are listed for.
    const PATTERNS: [&'static str; 2] = ["W27,28,32:B19,23,24:E29", "E32"];

    pub(super) fn run(&self) -> Done {
        let (texts, few) = (Self::texts()?, self.games / 10);
        let (small, large) = (file_of(&texts, few)?, file_of(&texts, self.games)?);
        let small_seconds = Trial::new(&self.program, small.path())?.index(few)?.0;
        let trial = Trial::new(&self.program, large.path())?;
        let (seconds, megabytes) = trial.index(self.games)?;
        let check = trial.run("check", &[])?.seconds;
        let growth = (seconds / self.games as f64) / (small_seconds / few as f64);
        let verdicts = [
            within("times check", seconds / check, Self::MOST_TIMES_CHECK),
            within("MB of memory or disk", megabytes, Self::MOST_MEGABYTES),
            within("times as long for one game", growth, Self::MOST_GROWTH),
            Self::answers_in_time(&trial)?,
            Self::finds_in_time(&trial, check)?,
        ];
        crate::ensure(!verdicts.contains(&false), "a target was missed")
    }

    fn texts() -> Done<Vec<String>> {
        let sample = Sample {
            rules: "international".to_owned(),
            games: Self::DISTINCT_GAMES,
            skip: 0,
            notes: false,
        };
        let name = |(n, text)| format!("[White \"Player {n}\"]\n[Black \"Rival {n}\"]\n{text}");
        Ok(sample.texts()?.into_iter().enumerate().map(name).collect())
    }

    fn answers_in_time(trial: &Trial) -> Done<bool> {
        let mut is_met = true;
        for question in Self::QUESTIONS {
            let unit = format!("ms for explore FILE {}", question.join(" "));
            is_met &= within(&unit, trial.answer(question)?, Self::MOST_MILLISECONDS);
        }
        Ok(is_met)
    }

    /// `check` took so many seconds.
    fn finds_in_time(trial: &Trial, check: f64) -> Done<bool> {
        let mut is_met = true;
        for pattern in Self::PATTERNS {
            let Cost { seconds, out, .. } = trial.run("find", &["--pattern", pattern])?;
            let games = out.lines().count();
            println!("find FILE --pattern {pattern}: {games} games in {seconds:.2} s");
            let share = seconds / check;
            is_met &= games > 0 && within("times check", share, Self::MOST_SHARE_OF_CHECK);
        }
        Ok(is_met)
    }
}

impl<'a> Trial<'a> {
    const RUNS: usize = 9;

    fn new(program: &'a str, file: &'a Path) -> Done<Self> {
        let cache = TempDir::new()?;
        Ok(Self {
            program,
            file,
            cache,
        })
    }

    fn run(&self, name: &str, args: &[&str]) -> Done<Cost> {
        let mut command = Command::new(self.program);
        command.env("XDG_CACHE_HOME", self.cache.path());
        Cost::of(command.arg(name).arg(self.file).args(args))
    }

    /// The seconds that indexing the file's `games` takes, and the greater of its megabytes of
    /// memory and of disk.
    fn index(&self, games: usize) -> Done<(f64, f64)> {
        let cost = self.run("explore", &[])?;
        let count = |line: &str| line.split_whitespace().nth(1)?.parse::<usize>().ok();
        if cost.out.lines().filter_map(count).sum::<usize>() != games {
            return Err(format!("explore said: {}", cost.out).into());
        }
        let files = walkdir::WalkDir::new(&self.cache).into_iter().flatten();
        let bytes: u64 = files.flat_map(|it| it.metadata()).map(|it| it.len()).sum();
        let (disk, memory) = (bytes as f64 / 1e6, (cost.peak_kib << 10) as f64 / 1e6);
        let (seconds, file) = (cost.seconds, self.file.metadata()?.len() as f64 / 1e6);
        println!(
            "{games} games, {file:.1} MB: {seconds:.2} s, peak {memory:.0} MB, index {disk:.0} MB"
        );
        Ok((seconds, disk.max(memory)))
    }

    /// The median milliseconds of the whole command.
    fn answer(&self, question: &[&str]) -> Done<f64> {
        let time = |_| Ok(self.run("explore", question)?.seconds * 1e3);
        let mut times = (0..Self::RUNS).map(time).collect::<Done<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        Ok(times[Self::RUNS / 2])
    }
}

fn within(unit: &str, figure: f64, most: f64) -> bool {
    println!("{figure:.2} {unit} (at most {most})");
    figure <= most
}
