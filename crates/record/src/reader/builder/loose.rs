//! What follows a tag, until it is known whether more tags or the moves come next.

use super::tree::Tree;
use crate::Fault;
use crate::reader::lexer::{Kind, Token};
use damson_core::excerpt;
use damson_text::message;

#[derive(Default)]
pub(super) struct Loose {
    tokens: Vec<Token>,
    /// The warning for the first stray text between two tags, if there has been any.
    pub(super) stray: Option<Fault>,
}

impl Loose {
    const MOST: usize = 1000;

    /// Whether a token of this `kind` can wait here. Any other is surely part of the moves.
    pub(super) fn takes(&self, kind: &Kind) -> bool {
        let is_of_moves = matches!(
            kind,
            Kind::Move(_) | Kind::Result(_) | Kind::Setup(_) | Kind::Broken(_)
        );
        !is_of_moves && self.tokens.len() < Self::MOST
    }

    pub(super) fn push(&mut self, token: Token) {
        self.tokens.push(token);
    }

    pub(super) fn has_text(&self) -> bool {
        !self.tokens.iter().all(is_comment)
    }

    /// Another tag has come: `tree` gets the comments, and the rest is dropped.
    pub(super) fn settle_as_stray(&mut self, tree: &mut Tree) {
        for token in self.tokens.drain(..) {
            if is_comment(&token) {
                tree.add(token.kind, token.line);
            } else if self.stray.is_none() {
                self.stray = Some(warning(&token));
            }
        }
    }

    /// The moves have come, or the end of the game, and `tree` gets what stands before them. Where
    /// the other tags had stray words after them, so has the last, which is on `tag_line`.
    pub(super) fn settle_as_moves(&mut self, tree: &mut Tree, tag_line: usize) {
        let is_start = |token: &Token| token.kind == Kind::Number(1);
        let start = self.tokens.iter().position(is_start).unwrap_or(0);
        for (index, Token { kind, line, .. }) in self.tokens.drain(..).enumerate() {
            match kind {
                Kind::Word(_) | Kind::Brace | Kind::Close
                    if line == tag_line && self.stray.is_some() && index < start => {}
                Kind::Word(word) if index < start => tree.add_prose(&word),
                other => tree.add(other, line),
            }
        }
    }
}

fn is_comment(token: &Token) -> bool {
    matches!(token.kind, Kind::Comment(_))
}

fn warning(token: &Token) -> Fault {
    let cause = match &token.kind {
        Kind::Word(word) => message!("record-stray-word", word = excerpt(word)),
        _ => message!("record-stray-text"),
    };
    Fault::new(token.line, cause)
}
