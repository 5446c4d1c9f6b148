//! Holds the explorer against a plain replay of a real file.

use crate::Done;
use damson_core::{GameState, Side};
use damson_draughts::Checkers;
use damson_explorer::{Corpus, Document, Index, MemoryCache, Results, Scope, Variant};
use damson_record::{Reader, Record};
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// Every position is put to the explorer's library, and the busiest of each file to the program.
#[derive(clap::Args)]
pub(crate) struct Check {
    /// Files of draughts games
    files: Vec<PathBuf>,

    /// The program to ask
    #[arg(long, default_value = "./Checkers")]
    program: String,
}

/// By the text of the next position: the games, the first mover's wins, the draws, the other's wins.
type Onward = BTreeMap<String, [usize; 4]>;

/// What a replay finds, by the text of each position and with no hashing.
#[derive(Default)]
struct Replay(BTreeMap<(Variant, String), Onward>);

struct Bytes(Vec<u8>);

impl Check {
    const BUSIEST: usize = 3;

    pub(super) fn run(&self) -> Done {
        let mut positions = 0;
        for file in &self.files {
            let bytes = std::fs::read(file)?;
            let replay = Replay::of(&bytes)?;
            let checked = replay
                .check_library(bytes)
                .and_then(|()| self.check_program(file, &replay));
            checked.map_err(|error| format!("{}: {error}", file.display()))?;
            positions += replay.0.len();
        }
        println!("{positions} positions count as in a replay");
        Ok(())
    }

    fn check_program(&self, file: &Path, replay: &Replay) -> Done {
        let mut busiest = Vec::from_iter(&replay.0);
        busiest.sort_by_key(|(_, onward)| std::cmp::Reverse(onward.len()));
        for ((variant, position), expected) in busiest.into_iter().take(Self::BUSIEST) {
            let options = ["--position", position, "--only", &variant.to_string()];
            let mut command = Command::new(&self.program);
            command.arg("explore").arg(file).args(options);
            let out = command.output()?.stdout;
            let game = variant.open(&Checkers, Some(position))?;
            let found = read_table(&game, &String::from_utf8(out)?)?;
            compare(&game, &found, expected)?;
        }
        Ok(())
    }
}

impl Replay {
    fn of(bytes: &[u8]) -> Done<Self> {
        let mut replay = Self::default();
        for entry in Reader::new(bytes, &Checkers) {
            entry?.playable().map(|it| replay.add(it)).transpose()?;
        }
        Ok(replay)
    }

    fn add(&mut self, record: &Record) -> Done {
        let (mut game, mut seen) = (record.start().clone(), HashSet::new());
        let winner = record.outcome().map(|outcome| outcome.winner);
        let endings = [Some(Side::First), None, Some(Side::Second)];
        let column = endings.iter().position(|ending| Some(*ending) == winner);
        for ply in &record.line.plies {
            let position = (Variant::of(game.profile()), game.position_text());
            game.play(&ply.path)?;
            if seen.insert(position.clone()) {
                let onward = self.0.entry(position).or_default();
                let counts = onward.entry(game.position_text()).or_default();
                counts[0] += 1;
                if let Some(column) = column {
                    counts[1 + column] += 1;
                }
            }
        }
        Ok(())
    }

    fn check_library(&self, bytes: Vec<u8>) -> Done {
        let corpus = Corpus::new(vec![Box::new(Bytes(bytes))], Arc::new(Checkers));
        let cache = MemoryCache::default();
        let mut index = Index::open(&corpus, &cache, &|_, _| {});
        for ((variant, position), expected) in &self.0 {
            let (game, mut found) = (variant.open(&Checkers, Some(position))?, Onward::new());
            for played in index.explore(&game, &Scope::default())?.continuations {
                let Results { wins, draws, .. } = played.results;
                let counts = [played.results.games(), wins[0], draws, wins[1]];
                found.insert(after(&game, &played.text)?, counts);
            }
            compare(&game, &found, expected)?;
        }
        Ok(())
    }
}

fn read_table(game: &GameState, table: &str) -> Done<Onward> {
    let mut found = Onward::new();
    for line in table.lines().skip(1) {
        let mut words = line.split_whitespace();
        let next = after(game, words.next().unwrap_or_default())?;
        let count = |_| words.next()?.parse().ok();
        found.insert(
            next,
            std::array::from_fn(count).map(Option::unwrap_or_default),
        );
    }
    Ok(found)
}

fn after(game: &GameState, text: &str) -> Done<String> {
    let mut next = game.clone();
    next.play(&game.profile().read_path(text)?.0)?;
    Ok(next.position_text())
}

fn compare(game: &GameState, found: &Onward, expected: &Onward) -> Done {
    if found == expected {
        return Ok(());
    }
    Err(format!("in {game:?} the explorer has {found:?}, and a replay {expected:?}").into())
}

impl Document for Bytes {
    fn id(&self) -> &str {
        "file"
    }

    fn stamp(&self) -> Option<&str> {
        None
    }

    fn length(&self) -> u64 {
        self.0.len() as u64
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(&self.0[..]))
    }
}
