//! Runs the programs in a folder of their own, which is also their home.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

/// One of the two programs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Program {
    Checkers,
    Fission,
}

impl Program {
    pub(crate) fn path(self) -> &'static str {
        match self {
            Self::Checkers => env!("CARGO_BIN_EXE_checkers"),
            Self::Fission => env!("CARGO_BIN_EXE_fission"),
        }
    }

    /// The path of the example `name`. `cargo test` builds the examples beside the programs, unless it
    /// is asked for one test program.
    pub(crate) fn example(name: &str) -> String {
        let file = format!("examples/{name}{}", std::env::consts::EXE_SUFFIX);
        let path = PathBuf::from(Self::Fission.path()).with_file_name(file);
        assert!(path.exists(), "build it first: cargo build --examples");
        path.display().to_string()
    }

    /// Runs it in a new sandbox. See [`Sandbox::run`].
    pub(crate) fn run(self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Sandbox::new().run(self, args, input)
    }
}

/// `text` with its lines joined, as a record's are before they are wrapped.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Tests that were started by `nohup`, or by `&` in a script, would pass on the signals that they
/// ignore. A handler is not passed on.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(signal, always).unwrap();
    }
}

/// Waits until something that nothing announces `holds`.
pub(crate) fn wait_until(holds: impl Fn() -> bool) {
    let start = std::time::Instant::now();
    while !holds() {
        assert!(start.elapsed() < Sandbox::TIMEOUT);
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A file in the place of a folder.
pub(crate) struct Blockade(PathBuf);

impl Drop for Blockade {
    /// The program may make the folder again first, which is then left as it is.
    fn drop(&mut self) {
        std::fs::remove_file(&self.0).unwrap();
        let _ = std::fs::rename(self.0.with_extension("aside"), &self.0);
    }
}

/// What a finished program left.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }
}

/// A temporary working folder that also takes the place of the user's data and cache folders.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    /// Only a hung program waits this long.
    pub(crate) const TIMEOUT: Duration = Duration::from_secs(120);

    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// The records of the user's games of Checkers, in no order.
    pub(crate) fn library(&self) -> Vec<String> {
        let files = std::fs::read_dir(self.path("data/damson/games/checkers"));
        let paths = files.into_iter().flatten().map(|file| file.unwrap().path());
        let games = paths.filter(|path| path.extension().is_some_and(|it| it == "pdn"));
        games
            .map(|path| std::fs::read_to_string(path).unwrap())
            .collect()
    }

    /// Waits until the user's games have `text`.
    pub(crate) fn until_kept(&self, text: &str) {
        wait_until(|| one_line(&self.library().concat()).contains(text));
    }

    /// Has every save to `folder` fail, as on a full disk, until the blockade is dropped.
    pub(crate) fn block(&self, folder: &str) -> Blockade {
        let folder = self.path(folder);
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::rename(&folder, folder.with_extension("aside")).unwrap();
        std::fs::write(&folder, "").unwrap();
        Blockade(folder)
    }

    /// Puts a game among them.
    pub(crate) fn keep(&self, name: &str, record: &str) {
        std::fs::create_dir_all(self.path("data/damson/games/checkers")).unwrap();
        self.write(&format!("data/damson/games/checkers/{name}"), record);
    }

    pub(crate) fn environment(&self) -> [(&'static str, PathBuf); 3] {
        let folders = [
            ("HOME", ""),
            ("XDG_DATA_HOME", "data"),
            ("XDG_CACHE_HOME", "cache"),
        ];
        folders.map(|(variable, folder)| (variable, self.path(folder)))
    }

    /// `program` with `args`, which are split as a shell would.
    pub(crate) fn command(&self, program: Program, args: &str) -> Command {
        let mut command = self.other_command(program.path());
        command.args(shlex::split(args).unwrap());
        command
    }

    /// Any `program`, to be run in here.
    pub(crate) fn other_command(&self, program: &str) -> Command {
        #[cfg(unix)]
        stop_ignoring_signals();
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).envs(self.environment());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs `program` to its end, with `input` on a pipe.
    pub(crate) fn run(&self, program: Program, args: &str, input: impl AsRef<[u8]>) -> Run {
        Self::finish(self.command(program, args), input)
    }

    /// Runs `command` to its end, with `input` on a pipe.
    pub(crate) fn finish(command: Command, input: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::from_std(command);
        command.write_stdin(input.as_ref()).timeout(Self::TIMEOUT);
        let output = command.output().unwrap();
        Run {
            status: output.status.code().expect("a signal ended it"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}
