//! The index against plain replays.

mod counts;
mod search;
mod upkeep;

use crate::{Cache, Corpus, Document, Index, MemoryCache, Opening, Scope};
use damson_core::{Family, GameState, Request};
use damson_draughts::Checkers;
use std::cell::Cell;
use std::io::{self, Read};
use std::sync::Arc;

/// A document that counts how often it is read. One with no text cannot be.
struct Text {
    id: String,
    text: Option<String>,
    reads: Cell<usize>,
}

impl Text {
    fn new(id: impl ToString, text: &str) -> Self {
        Self {
            id: id.to_string(),
            text: Some(text.to_owned()),
            reads: Cell::new(0),
        }
    }
}

impl Document for &Text {
    fn id(&self) -> &str {
        &self.id
    }

    fn stamp(&self) -> Option<&str> {
        self.text.as_deref().or(Some(""))
    }

    fn length(&self) -> u64 {
        self.text.as_ref().map_or(0, String::len) as u64
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        self.reads.update(|reads| reads + 1);
        let text = self.text.as_ref().ok_or(io::Error::other("no entry"))?;
        Ok(Box::new(text.as_bytes()))
    }
}

fn corpus(texts: &[Text], family: Arc<dyn Family>) -> Corpus<'_> {
    let documents = texts.iter().map(|text| Box::new(text) as Box<dyn Document>);
    Corpus::new(documents.collect(), family)
}

fn english(moves: &str) -> GameState {
    let request = Request::new(Some("english"), None, None);
    let mut game = Checkers.open(&request).unwrap();
    for text in moves.split_whitespace() {
        let (path, _) = game.profile().read_path(text).unwrap();
        game.play(&path).unwrap();
    }
    game
}

fn explore_in(cache: &dyn Cache, texts: &[Text], game: &GameState) -> Vec<String> {
    let corpus = corpus(texts, Arc::new(Checkers));
    let mut index = Index::open(&corpus, cache, &|_, _| {});
    lines(&index.explore(game, &Scope::default()).unwrap())
}

/// Each continuation of `game` in the file `text`.
fn explore(text: &str, game: &GameState) -> Vec<String> {
    explore_in(&MemoryCache::default(), &[Text::new("games", text)], game)
}

/// Each continuation with its wins, draws, losses and unfinished games.
fn lines(opening: &Opening) -> Vec<String> {
    let line = |it: &crate::Continuation| {
        let ([first, second], results) = (it.results.wins, it.results);
        format!(
            "{} {first} {} {second} {}",
            it.text, results.draws, results.unfinished
        )
    };
    opening.continuations.iter().map(line).collect()
}
