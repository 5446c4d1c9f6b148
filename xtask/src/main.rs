//! Development tasks, run as `cargo xtask TASK` from the project's root.

mod engine;
mod records;
mod style;

use clap::Parser;
use std::path::Path;
use std::process::ExitCode;

/// How a task ends.
type Done<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Damson's development tasks.
#[derive(Parser)]
enum Task {
    /// Check the house style: at most 20 lines a function, and no globals
    Style,
    #[command(flatten)]
    Records(records::Task),
    #[command(flatten)]
    Engine(engine::Task),
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Style => style::run(Path::new(".")),
        Task::Records(task) => task.run(),
        Task::Engine(task) => task.run(),
    };
    let done = done.inspect_err(|error| eprintln!("xtask: {error}"));
    done.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
