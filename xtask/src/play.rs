//! Times moves in a long game, and the listing of a large library, through the real program.

mod library;
mod server;

use crate::Done;
use crate::race::median;
use server::Server;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// Compares long games with short ones, and times a library of 20,000 games.
#[derive(clap::Args)]
pub(crate) struct Bench {
    /// The Checkers program
    #[arg(default_value = "./Checkers")]
    program: PathBuf,
}

impl Bench {
    const PLIES: [usize; 2] = [200, 20_000];
    const SHUFFLE: [&'static str; 4] = ["a1-b2", "h8-g7", "b2-a1", "g7-h8"];
    const TIMED_MOVES: usize = 200;
    const MOST_GROWTH: f64 = 2.0;
    const TYPED_PLIES: [usize; 2] = [2_000, 20_000];
    const MOST_TYPED_GROWTH: f64 = 12.0;
    const MOST_MEGABYTES: f64 = 80.0;
    const ROUNDS: usize = 5;

    pub(crate) fn run(&self) -> Done {
        let verdicts = [
            self.growth("a move", Self::time_move)?,
            self.growth("the page's state", Self::time_state)?,
            self.growth("a reviewed move", Self::time_review)?,
            self.typing()?,
            self.memory()?,
            library::run(self)?,
        ];
        let is_met = verdicts.iter().all(|verdict| *verdict);
        crate::ensure(is_met, "a target was missed")
    }

    fn growth(&self, name: &str, time: fn(&Self, &Path, usize) -> Done<f64>) -> Done<bool> {
        let mut rounds = [Vec::new(), Vec::new()];
        for index in [0, 1].repeat(Self::ROUNDS) {
            let plies = Self::PLIES[index];
            let home = tempfile::tempdir()?;
            fs::write(home.path().join("g.pdn"), Self::long_game(plies))?;
            rounds[index].push(time(self, home.path(), plies)? * 1e6);
        }
        let ([short, long], [early, late]) = (rounds.map(median), Self::PLIES);
        let growth = long / short;
        println!(
            "{name}: {short:.0} µs at ply {early}, {long:.0} µs at ply {late}: {growth:.2} times"
        );
        Ok(growth <= Self::MOST_GROWTH)
    }

    /// A game that is not ours, so that going on with it by pipe saves nothing.
    fn long_game(plies: usize) -> String {
        let moves: Vec<&str> = Self::SHUFFLE.into_iter().cycle().take(plies).collect();
        let tags = "[DamsonGame \"Checkers\"] [DamsonRules \"casual\"] [DamsonSize \"8x8\"]";
        format!(
            "A title\n\n{tags} [FEN \"B:WKh8:BKa1\"]\n{} *\n",
            moves.join(" ")
        )
    }

    fn command(&self, home: &Path, args: &str) -> Done<Command> {
        let mut command = Command::new(self.program.canonicalize()?);
        command
            .args(args.split(' '))
            .current_dir(home)
            .env("XDG_DATA_HOME", home);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        Ok(command)
    }

    fn time_move(&self, home: &Path, _plies: usize) -> Done<f64> {
        let mut command = self.command(home, "--resume g.pdn")?;
        let mut child = command.stdin(Stdio::piped()).spawn()?;
        let mut input = child.stdin.take().ok_or("no input")?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        let mut prompts = lines
            .map_while(Result::ok)
            .filter(|it| it.contains(" to move"));
        prompts.next();
        let (start, moves) = (Instant::now(), Self::SHUFFLE.repeat(Self::TIMED_MOVES / 4));
        input.write_all((moves.join("\n") + "\n").as_bytes())?;
        prompts
            .nth(Self::TIMED_MOVES - 1)
            .ok_or("the game stopped")?;
        let seconds = start.elapsed().as_secs_f64();
        drop(input);
        child.wait()?;
        Ok(seconds / Self::TIMED_MOVES as f64)
    }

    /// The answer that a page gets after each move, without the save that comes before it.
    fn time_state(&self, home: &Path, _plies: usize) -> Done<f64> {
        let server = self.serve(home, "--resume g.pdn")?;
        let state = server.get("/api/state")?;
        let known = state
            .split("\"treeVersion\":\"")
            .nth(1)
            .and_then(|it| it.split('"').next());
        let route = format!("/api/state?known={}", known.ok_or("no version")?);
        let start = Instant::now();
        for _ in 0..Self::TIMED_MOVES {
            server.get(&route)?;
        }
        Ok(start.elapsed().as_secs_f64() / Self::TIMED_MOVES as f64)
    }

    /// The whole review's time for each move, reading and writing included.
    fn time_review(&self, home: &Path, plies: usize) -> Done<f64> {
        let start = Instant::now();
        let output = self
            .command(home, "review g.pdn --depth 2 --hash 1")?
            .output()?;
        let seconds = start.elapsed().as_secs_f64();
        crate::ensure(output.status.success(), "the review failed")?;
        Ok(seconds / plies as f64)
    }

    /// A whole game from its start, typed into a pipe.
    fn typing(&self) -> Done<bool> {
        let (home, mut rounds) = (tempfile::tempdir()?, [Vec::new(), Vec::new()]);
        let script = home.path().join("moves.txt");
        for index in [0, 1].repeat(Self::ROUNDS) {
            let moves = Self::SHUFFLE.repeat(Self::TYPED_PLIES[index] / Self::SHUFFLE.len());
            fs::write(&script, moves.join("\n"))?;
            let mut command = self.command(home.path(), "8 --position B:WKh8:BKa1")?;
            let start = Instant::now();
            command.stdin(fs::File::open(&script)?).output()?;
            rounds[index].push(start.elapsed().as_secs_f64());
        }
        let ([short, long], [few, many]) = (rounds.map(median), Self::TYPED_PLIES);
        let growth = long / short;
        println!("typing: {short:.2} s for {few} plies, {long:.2} s for {many}: {growth:.1} times");
        Ok(growth <= Self::MOST_TYPED_GROWTH)
    }

    /// The server's peak, once it has sent the whole state of a long game.
    fn memory(&self) -> Done<bool> {
        let (home, [_, plies]) = (tempfile::tempdir()?, Self::PLIES);
        fs::write(home.path().join("g.pdn"), Self::long_game(plies))?;
        let server = self.serve(home.path(), "--resume g.pdn")?;
        server.get("/api/state")?;
        let megabytes = server.peak_megabytes()?;
        println!("the whole state at ply {plies}: {megabytes:.0} MB");
        Ok(megabytes <= Self::MOST_MEGABYTES)
    }

    fn serve(&self, home: &Path, args: &str) -> Done<Server> {
        Server::start(self.command(home, &format!("{args} --web --no-open --port 0"))?)
    }
}
