//! The games of the files on a command line.

use damson_core::Request;
use damson_explorer::Corpus;
use damson_native::{Context, FileDocument, Input};
use damson_record::Encoding;
use damson_session::{GameArgs, Games, HouseArgs};
use damson_store::{Done, Failure};
use damson_text::message;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

/// Which files to read, and under which rules.
#[derive(clap::Args)]
pub(crate) struct Collection {
    /// Files of games, or folders of them; - or none is standard input. A board's size may stand among them
    #[arg(value_name = "FILE")]
    words: Vec<PathBuf>,

    /// Replay under this rule set, instead of the one that is tagged or inferred
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    #[command(flatten)]
    house: HouseArgs,

    /// Read text that is not UTF-8 in this encoding, such as windows-1250, instead of guessing
    #[arg(long, value_name = "NAME")]
    pub(super) encoding: Option<Encoding>,
}

impl Collection {
    /// The rules and size that the user asks for.
    pub(super) fn request(&self, context: &Context) -> Done<Request> {
        let sizes = self.words.iter().filter(|word| is_size(word));
        let game = GameArgs {
            size: sizes.map(|size| size.display().to_string()).collect(),
            rules: self.rules.clone(),
            house: self.house.clone(),
            ..GameArgs::default()
        };
        game.open(context)?;
        game.request(context)
    }

    /// The rules and board that the `text` of `--only` names.
    pub(super) fn only(text: Option<&str>, context: &Context) -> Done<Request> {
        let words = text.into_iter().flat_map(str::split_whitespace);
        let is_size = |word: &&str| word.starts_with(|sign: char| sign.is_ascii_digit());
        let (size, rules): (Vec<_>, Vec<_>) = words.partition(is_size);
        let only = GameArgs {
            size: size.into_iter().map(str::to_owned).collect(),
            rules: (!rules.is_empty()).then(|| rules.join(" ")),
            ..GameArgs::default()
        };
        only.request(context)
    }

    pub(crate) fn named_files(&self) -> impl Iterator<Item = &Path> {
        let words = self.words.iter().map(PathBuf::as_path);
        words.filter(|word| !is_size(word))
    }

    pub(crate) fn names_a_file(&self) -> bool {
        self.named_files().next().is_some()
    }

    pub(super) fn inputs(&self) -> Done<Vec<Input>> {
        let files = Vec::from_iter(self.named_files().flat_map(Input::named));
        match (files.is_empty(), std::io::stdin().is_terminal()) {
            (false, _) => Ok(files),
            (true, false) => Ok(vec![Input::Standard]),
            (true, true) => Err(Self::no_file()),
        }
    }

    /// The same for the explorer's index.
    pub(super) fn games(&self, context: &Context) -> Done<Games<'static>> {
        let request = self.request(context)?;
        let document = |input| FileDocument::boxed(input, &context.language);
        let documents = self.inputs()?.into_iter().map(document);
        let mut corpus = Corpus::new(documents.collect(), context.family.clone());
        (corpus.request, corpus.encoding) = (request, self.encoding);
        Ok(Games::of(context, corpus))
    }

    pub(super) fn no_file() -> Failure {
        Failure::usage(message!("files-none"))
    }
}

/// Whether `word` is like `8` or `8x6`, and names no file.
fn is_size(word: &Path) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    word.to_string_lossy().split('x').all(is_number) && !word.exists()
}
