//! Times perft commands against each other.

use crate::{Done, command_line};
use std::process::Command;
use std::time::Instant;

/// Commands that must print the same count as their last line.
#[derive(clap::Args)]
pub(crate) struct Race {
    /// How often to run each; the runs are interleaved, so that noise hits all alike
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,

    /// Whole command lines; each is compared with the last
    #[arg(required = true)]
    commands: Vec<String>,
}

impl Race {
    pub(crate) fn run(&self) -> Done {
        let mut times = vec![Vec::new(); self.commands.len()];
        let mut counts = Vec::new();
        for _ in 0..self.rounds {
            for (command, times) in self.commands.iter().zip(&mut times) {
                let (leaves, seconds) = time(command)?;
                counts.push(leaves);
                times.push(seconds);
            }
        }
        counts.dedup();
        let [leaves] = counts[..] else {
            return Err(format!("the counts differ: {counts:?}").into());
        };
        self.report(leaves, times.into_iter().map(median).collect());
        Ok(())
    }

    fn report(&self, leaves: u64, medians: Vec<f64>) {
        println!("{leaves} leaves; medians of {} runs", self.rounds);
        for (command, seconds) in self.commands.iter().zip(&medians) {
            let speed = leaves as f64 / seconds / 1e6;
            let ratio = medians[medians.len() - 1] / seconds;
            println!("{seconds:7.3} s {speed:6.0} M leaves/s {ratio:5.2} x  {command}");
        }
    }
}

/// The program that `line` names, with its arguments.
pub(crate) fn command_of(line: &str) -> Done<Command> {
    let words = command_line::split(line).ok_or("a command is empty or has an open quote")?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

/// The count that `command` prints, and the seconds from its start to its exit.
fn time(command: &str) -> Done<(u64, f64)> {
    let (mut program, started) = (command_of(command)?, Instant::now());
    let output = program.output();
    let seconds = started.elapsed().as_secs_f64();
    let output = output.map_err(|error| format!("cannot run {command}: {error}"))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let last_line = printed.lines().last().unwrap_or_default();
    let count = last_line.trim().parse().ok();
    Ok((
        count.ok_or(format!("the last line of `{command}` is no count"))?,
        seconds,
    ))
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
