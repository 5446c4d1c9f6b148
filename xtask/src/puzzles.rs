//! Mines the shipped puzzles.

use crate::Done;
use damson_puzzles::{Pack, Puzzle};
use std::fs;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Mine {
    /// The packs to mine, such as english or fission; by default all
    packs: Vec<String>,
    /// The puzzles to find for each, before any are withdrawn
    #[arg(long, default_value_t = 530)]
    count: usize,
    /// Decides the games of self-play
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder to write in
    #[arg(long, default_value = "crates/puzzles/data")]
    out: PathBuf,
}

impl Mine {
    /// The positions of the puzzles that the audit refuted, one to a line.
    const WITHDRAWN: &'static str = include_str!("../../crates/puzzles/data/withdrawn.txt");

    pub(crate) fn run(&self) -> Done {
        let names = Pack::ALL.map(|pack| pack.name);
        if let Some(odd) = self.packs.iter().find(|it| !names.contains(&it.as_str())) {
            return Err(format!("there is no pack {odd}: choose from {}", names.join(", ")).into());
        }
        let is_wanted =
            |pack: &&Pack| self.packs.is_empty() || self.packs.iter().any(|it| it == pack.name);
        let mut wanted = Pack::ALL.iter().filter(is_wanted);
        wanted.try_for_each(|pack| self.mine(pack))
    }

    fn mine(&self, pack: &Pack) -> Done {
        let mut miner = pack.miner(self.seed).ok_or("its rules are gone")?;
        let found = std::iter::repeat_with(|| miner.next_game()).flatten();
        let lines = found.take(self.count).map(|puzzle| format!("{puzzle}\n"));
        let kept: Vec<String> = lines.filter(|line| !Self::is_withdrawn(line)).collect();
        let path = self.out.join(pack.name).with_extension("txt");
        fs::write(&path, kept.concat())?;
        println!("{}: {} puzzles", path.display(), kept.len());
        Ok(())
    }

    fn is_withdrawn(line: &str) -> bool {
        let position = Puzzle::outline(line).map(|(_, position)| position);
        Self::WITHDRAWN.lines().any(|it| Some(it) == position)
    }
}
