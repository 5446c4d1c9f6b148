//! The number of moves in a game, which is far quicker to count than to replay.

use crate::data_folder::DataFolder;
use std::path::Path;
use std::sync::OnceLock;

/// Reads a game's file when it is first asked, so that a list pays only for the rows that it shows.
#[derive(Clone)]
pub(crate) struct Length {
    data: DataFolder,
    moves: OnceLock<usize>,
}

impl Length {
    pub(crate) fn new(data: &DataFolder) -> Self {
        Self {
            data: data.clone(),
            moves: OnceLock::new(),
        }
    }

    /// That of the game at `path`, which must be the same each time.
    pub(crate) fn of(&self, path: &Path) -> usize {
        let count = || Self::count(&self.data.contents(path).unwrap_or_default());
        *self.moves.get_or_init(count)
    }

    /// How many move numbers the main line of `record` has. A move and its reply share one.
    pub(crate) fn count(record: &[u8]) -> usize {
        let main_line = Self::main_line(record);
        let number = |word: &str| word.split_once('.')?.0.parse::<usize>().ok();
        let mut numbers = Vec::from_iter(main_line.split_ascii_whitespace().filter_map(number));
        numbers.dedup();
        numbers.len()
    }

    /// The text outside its tags, comments and variations.
    fn main_line(record: &[u8]) -> String {
        let lines = record.split_inclusive(|byte| *byte == b'\n');
        let moves = lines.skip_while(|line| line.starts_with(b"[")).flatten();
        let (mut text, mut depth, mut is_comment) = (String::new(), 0, false);
        for byte in moves {
            match byte {
                b'{' | b'}' => is_comment = *byte == b'{',
                _ if is_comment => {}
                b'(' => depth += 1,
                b')' => depth -= 1,
                _ if depth == 0 => text.push(char::from(*byte)),
                _ => {}
            }
        }
        text
    }
}

impl std::fmt::Debug for Length {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.moves.fmt(formatter)
    }
}
