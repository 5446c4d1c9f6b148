//! Mines the shipped puzzles.

use crate::Done;
use damson_puzzles::{Examiner, Pack};
use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Mine {
    /// The packs to mine, such as english or fission; by default all
    packs: Vec<String>,
    /// The puzzles to keep for each, all of which have passed the audit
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

    /// Writes each puzzle as it is found, so that a run which is cut short leaves a smaller pack.
    fn mine(&self, pack: &Pack) -> Done {
        let mut miner = pack.miner(self.seed).ok_or("its rules are gone")?;
        let path = self.out.join(pack.name).with_extension("txt");
        let mut file = File::create(&path)?;
        let found = std::iter::repeat_with(|| miner.next_game()).flatten();
        let mut starts = HashSet::new();
        let sound = found.filter(|it| Examiner::audit(it).is_ok() && starts.insert(it.start.key()));
        for puzzle in sound.take(self.count) {
            file.write_all(format!("{puzzle}\n").as_bytes())?;
        }
        println!("{}: {} puzzles", path.display(), self.count);
        Ok(())
    }
}
