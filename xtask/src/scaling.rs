//! Shows how Fission's time and memory grow with the board.

use crate::Done;
use crate::race::median;
use damson_core::{Family, Notation, Request, Size};
use damson_fission::Setups;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Plays the same number of moves on ever larger boards, HTML file included.
#[derive(clap::Args)]
pub(crate) struct Scaling {
    /// The Fission program
    #[arg(default_value = "./Fission")]
    program: PathBuf,
}

/// What one run cost.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    peak_bytes: f64,
}

impl Scaling {
    const SIDES: [usize; 4] = [100, 250, 500, 1000];
    const MOVES: usize = 10;
    const ROUNDS: usize = 3;
    /// How much more a square of the largest board may cost than one of the smallest, for noise.
    const ALLOWANCE: f64 = 1.25;

    pub(crate) fn run(&self) -> Done {
        let mut per_square = Vec::new();
        println!(" side  seconds  peak MB  ns/square  bytes/square");
        for side in Self::SIDES {
            let Cost {
                seconds,
                peak_bytes,
            } = self.measure(side)?;
            let (area, megabytes) = ((side * side) as f64, peak_bytes / 1e6);
            let (time, memory) = (seconds * 1e9 / area, peak_bytes / area);
            println!("{side:5} {seconds:8.3} {megabytes:8.1} {time:10.0} {memory:13.1}");
            per_square.push([time, memory]);
        }
        let (first, last) = (per_square[0], per_square[per_square.len() - 1]);
        let linear = (0..2).all(|cost| last[cost] <= first[cost] * Self::ALLOWANCE);
        crate::ensure(linear, "the cost grows faster than the area")
    }

    fn measure(&self, side: usize) -> Done<Cost> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("moves"), script(side)?)?;
        let costs = (0..Self::ROUNDS).map(|_| self.play(side, folder.path()));
        let costs = costs.collect::<Done<Vec<Cost>>>()?;
        Ok(Cost {
            seconds: median(costs.iter().map(|cost| cost.seconds).collect()),
            peak_bytes: median(costs.iter().map(|cost| cost.peak_bytes).collect()),
        })
    }

    fn play(&self, side: usize, folder: &Path) -> Done<Cost> {
        let mut command = Command::new(self.program.canonicalize()?);
        command
            .args([side.to_string(), side.to_string()])
            .current_dir(folder);
        command
            .stdin(File::open(folder.join("moves"))?)
            .stdout(Stdio::null());
        let (started, mut child) = (Instant::now(), command.spawn()?);
        let mut peak = None;
        while child.try_wait()?.is_none() {
            peak = peak_kilobytes(child.id()).or(peak);
            std::thread::sleep(Duration::from_micros(200));
        }
        crate::ensure(child.wait()?.success(), "the run failed")?;
        Ok(Cost {
            seconds: started.elapsed().as_secs_f64(),
            peak_bytes: 1024.0 * peak.ok_or("this is not Linux")?,
        })
    }
}

fn script(side: usize) -> Done<String> {
    let mut game =
        Setups::default().open(&Request::new(None, Some(Size::new(side, side)), None))?;
    let (mut lines, mut random) = (String::new(), fastrand::Rng::with_seed(1));
    for _ in 0..Scaling::MOVES {
        let turn = random.choice(game.legal_turns()).ok_or("no move")?;
        lines += &(game.profile().write_turn(&turn, Notation::Coordinates) + "\n");
        game.play(&turn.path)?;
    }
    Ok(lines)
}

fn peak_kilobytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    line.split_whitespace().nth(1)?.parse().ok()
}

/// The same in megabytes, for a process that is still running.
pub(crate) fn peak_megabytes(process: u32) -> Done<f64> {
    Ok(peak_kilobytes(process).ok_or("only Linux tells the peak memory")? * 1024.0 / 1e6)
}
