//! The opened file, for the explorer.

use crate::collection::Collection;
use crate::error::Answer;
use damson_explorer::{Corpus, Document};
use std::io::{self, Read};

/// Each game is a document of its own, so that the file is indexed in short steps.
struct OpenedGame<'a> {
    id: String,
    stamp: &'a str,
    text: &'a str,
}

/// The games of `collection`, as far as each is sound.
pub(super) fn corpus(collection: &Collection) -> Answer<Corpus<'_>> {
    let games = collection.games();
    let document = |(place, text)| {
        let (id, stamp) = (format!("opened {place}"), &games.fingerprint);
        Box::new(OpenedGame { id, stamp, text }) as Box<dyn Document>
    };
    let texts = collection.list()?.iter().filter_map(|it| it.game.text());
    let documents = texts.enumerate().map(document).collect();
    Ok(Corpus::new(documents, games.family.clone()))
}

impl Document for OpenedGame<'_> {
    fn id(&self) -> &str {
        &self.id
    }

    fn stamp(&self) -> Option<&str> {
        Some(self.stamp)
    }

    fn length(&self) -> u64 {
        self.text.len() as u64
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.text.as_bytes()))
    }
}
