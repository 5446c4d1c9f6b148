//! The benchmark of `check`.

use super::sample::Sample;
use crate::Done;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

/// It fails if a target is missed. It reads memory from /proc, so it needs Linux.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// The program to measure
    #[arg(long, default_value = "./Checkers")]
    program: String,

    /// A command that replays every game of the file that is added to it
    #[arg(long)]
    peer: Option<String>,

    /// The games in the file that both read
    #[arg(long, default_value = "20")]
    peer_games: usize,
}

/// What one run took.
pub(super) struct Cost {
    pub(super) seconds: f64,
    pub(super) peak_kib: u64,
    pub(super) out: String,
}

impl Bench {
    const DISTINCT_GAMES: u64 = 1000;
    const GAMES: [usize; 2] = [10_000, 100_000];
    /// The most that memory, and the time for one game, may grow with the file.
    const MOST_GROWTH: f64 = 1.3;
    const LEAST_LEAD: f64 = 100.0;

    pub(super) fn run(&self) -> Done {
        let sample = Sample {
            rules: "international".to_owned(),
            games: Self::DISTINCT_GAMES,
            skip: 0,
            notes: false,
        };
        let texts = sample.texts()?;
        let scales = self.scales(&texts)?;
        let leads = self.peer.as_ref().map(|peer| self.leads(peer, &texts));
        let is_met = scales && leads.transpose()?.unwrap_or(true);
        crate::ensure(is_met, "a target was missed")
    }

    fn scales(&self, texts: &[String]) -> Done<bool> {
        let [few, many] = Self::GAMES;
        let small = self.check(file_of(texts, few)?.path(), few)?;
        let large = self.check(file_of(texts, many)?.path(), many)?;
        let time = (large.seconds / many as f64) / (small.seconds / few as f64);
        let memory = large.peak_kib as f64 / small.peak_kib as f64;
        let most = Self::MOST_GROWTH;
        println!("growth: time a game x{time:.2}, memory x{memory:.2} (at most x{most})");
        Ok(time <= most && memory <= most)
    }

    fn leads(&self, peer: &str, texts: &[String]) -> Done<bool> {
        let file = file_of(texts, self.peer_games)?;
        let ours = self.check(file.path(), self.peer_games)?;
        let theirs = Cost::of(crate::race::command_of(peer)?.arg(file.path()))?.seconds;
        let (lead, least) = (theirs / ours.seconds, Self::LEAST_LEAD);
        println!("the peer: {theirs:.2} s, x{lead:.0} our time (at least x{least})");
        Ok(lead >= least)
    }

    fn check(&self, file: &Path, games: usize) -> Done<Cost> {
        let cost = Cost::of(Command::new(&self.program).arg("check").arg(file))?;
        if cost.out.trim() != format!("{games} games, 0 with errors") {
            return Err(format!("check said: {}", cost.out).into());
        }
        let (megabytes, peak) = (file.metadata()?.len() as f64 / 1e6, cost.peak_kib);
        let seconds = cost.seconds;
        println!("{games:>6} games, {megabytes:.1} MB: {seconds:.3} s, peak {peak} KiB");
        Ok(cost)
    }
}

impl Cost {
    const POLL: Duration = Duration::from_millis(2);

    pub(super) fn of(command: &mut Command) -> Done<Self> {
        let (out, started) = (NamedTempFile::new()?, Instant::now());
        command.stdout(out.reopen()?).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let peak_kib = Self::watch(&mut child)?;
        let seconds = started.elapsed().as_secs_f64();
        if !child.wait()?.success() {
            return Err(format!("{command:?} failed").into());
        }
        Ok(Self {
            seconds,
            peak_kib,
            out: std::fs::read_to_string(out)?,
        })
    }

    /// Waits for `child`, and returns its peak memory.
    fn watch(child: &mut Child) -> Done<u64> {
        let mut peak_kib = 0;
        while child.try_wait()?.is_none() {
            peak_kib = peak_of(child.id()).unwrap_or(peak_kib);
            std::thread::sleep(Self::POLL);
        }
        Ok(peak_kib)
    }
}

/// The most memory that a running process has held so far.
fn peak_of(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let after = status.split_once("VmHWM:")?.1;
    after.split_whitespace().next()?.parse().ok()
}

/// A file of `games` games. Like most real ones it has no GameType, so the rules must be inferred.
pub(super) fn file_of(texts: &[String], games: usize) -> Done<NamedTempFile> {
    let mut file = NamedTempFile::new()?;
    let mut out = BufWriter::new(&mut file);
    let records = texts.iter().cycle().take(games);
    let lines = records.flat_map(|text| text.lines());
    for line in lines.filter(|line| !line.starts_with("[GameType")) {
        writeln!(out, "{line}")?;
    }
    out.into_inner().map_err(|error| error.into_error())?;
    Ok(file)
}
