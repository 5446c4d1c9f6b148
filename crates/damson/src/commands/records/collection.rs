//! The games of the files on a command line.

mod pass;

pub(crate) use pass::Pass;

use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::game_args::GameArgs;
use damson_core::Request;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

/// Which files to read, and under which rules.
#[derive(clap::Args)]
pub(crate) struct Collection {
    /// Files of games; - or none is standard input. A board's size may stand among them
    #[arg(value_name = "FILE")]
    words: Vec<PathBuf>,

    /// Replay under this rule set, instead of the one that is tagged or inferred
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
}

impl Collection {
    const STANDARD_INPUT: &'static str = "-";

    /// The rules and size that the user asks for.
    pub(super) fn request(&self, context: &Context) -> Done<Request> {
        let sizes = self.words.iter().filter(|word| is_size(word));
        let game = GameArgs {
            size: sizes.map(|size| size.display().to_string()).collect(),
            rules: self.rules.clone(),
            ..GameArgs::default()
        };
        game.open(context)?;
        game.request(context)
    }

    fn named_files(&self) -> impl Iterator<Item = &Path> {
        self.words
            .iter()
            .map(|word| &**word)
            .filter(|word| !is_size(word))
    }

    fn files(&self) -> Done<Vec<&Path>> {
        let files: Vec<&Path> = self.named_files().collect();
        match (files.is_empty(), std::io::stdin().is_terminal()) {
            (false, _) => Ok(files),
            (true, false) => Ok(vec![Path::new(Self::STANDARD_INPUT)]),
            (true, true) => Err(Self::no_file()),
        }
    }

    fn no_file() -> Failure {
        Failure::Usage("too few arguments: name a FILE of games, such as games.pdn".to_owned())
    }
}

/// Whether `word` is like `8` or `8x6`, and names no file.
fn is_size(word: &Path) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    word.to_str()
        .is_some_and(|text| text.split('x').all(is_number))
        && !word.exists()
}
