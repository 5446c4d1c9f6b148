//! Times a large library, which is filled by an import.

use super::Bench;
use super::server::Server;
use crate::Done;
use crate::race::median;
use std::path::Path;
use std::time::Instant;

struct Library<'a> {
    bench: &'a Bench,
    home: &'a Path,
    server: Server,
}

/// Says whether every target is met.
pub(super) fn run(bench: &Bench) -> Done<bool> {
    let folder = tempfile::tempdir()?;
    let (home, server) = (folder.path(), bench.serve(folder.path(), "8")?);
    let library = Library {
        bench,
        home,
        server,
    };
    let verdicts = [library.import()?, library.pages()?, library.commands()?];
    Ok(verdicts == [true; 3])
}

impl Library<'_> {
    const GAMES: usize = 20_000;
    const IMPORTED_AT_ONCE: usize = 2_000;
    const MOST_IMPORT_SECONDS: f64 = 1.8;
    const MOST_PAGE_SECONDS: f64 = 0.03;
    /// Allows for noise in "no longer than".
    const MOST_TRAINING_RATIO: f64 = 1.1;

    fn import(&self) -> Done<bool> {
        let args = "--rules international --computer both --level 1 --seed 1 --save g.pdn";
        self.bench.command(self.home, args)?.output()?;
        let record = std::fs::read_to_string(self.home.join("g.pdn"))?;
        let game = |number| record.replacen("Damson level 1", &format!("Ann {number}"), 1);
        let (games, mut rounds) = (Vec::from_iter((0..Self::GAMES).map(game)), Vec::new());
        for file in games.chunks(Self::IMPORTED_AT_ONCE) {
            let start = Instant::now();
            self.server
                .send("POST /api/games/import", &file.join("\n"))?;
            rounds.push(start.elapsed().as_secs_f64());
        }
        let seconds = median(rounds);
        println!("importing {} games: {seconds:.3} s", Self::IMPORTED_AT_ONCE);
        Ok(seconds <= Self::MOST_IMPORT_SECONDS)
    }

    fn pages(&self) -> Done<bool> {
        // Until a folder has been still for this long, each list looks at every file.
        std::thread::sleep(std::time::Duration::from_secs(2));
        let whole = format!("\"total\":{}", Self::GAMES);
        let page = |query| {
            Ok(self
                .server
                .get(&format!("/api/games?{query}"))?
                .contains(&whole))
        };
        let seconds = [
            Self::time("a page of My games", || page("from=500"))?,
            Self::time("a filter there", || page("filter=ann+77"))?,
        ];
        Ok(seconds.iter().all(|it| *it <= Self::MOST_PAGE_SECONDS))
    }

    fn commands(&self) -> Done<bool> {
        let run = |args| Done::Ok(self.bench.command(self.home, args)?.output()?);
        let lines = || Done::Ok(String::from_utf8(run("games")?.stdout)?.lines().count());
        let listing = Self::time("games", || Ok(lines()? == Self::GAMES))?;
        let args = "train --mine --rules russian";
        let training = Self::time(args, || Ok(run(args)?.status.code() == Some(1)))?;
        Ok(training <= Self::MOST_TRAINING_RATIO * listing)
    }

    /// The median seconds of `work`, which says whether its answer was right.
    fn time(name: &str, work: impl Fn() -> Done<bool>) -> Done<f64> {
        let mut rounds = Vec::new();
        for _ in 0..Bench::ROUNDS {
            let start = Instant::now();
            if !work()? {
                return Err(format!("{name}: the answer is wrong").into());
            }
            rounds.push(start.elapsed().as_secs_f64());
        }
        let seconds = median(rounds);
        println!("{name}: {seconds:.3} s among {} games", Self::GAMES);
        Ok(seconds)
    }
}
