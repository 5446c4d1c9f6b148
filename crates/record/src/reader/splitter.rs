//! Tells where one game ends and the next begins.

mod seam;

use super::builder::Builder;
use super::draft::Draft;
use super::lexer::{Kind, Lexer, Token};
use damson_core::Profile;
use seam::Seam;
use std::collections::VecDeque;
use std::io::Read;

pub(super) struct Splitter<'a> {
    pub(super) lexer: Lexer<'a>,
    /// The first tokens of the next game, if they have been read.
    held: VecDeque<Token>,
    seam: Seam,
}

impl<'a> Splitter<'a> {
    /// The most comments between two games that are looked past.
    const MOST_HELD: usize = 16;

    pub(super) fn new(input: Box<dyn Read + 'a>, profile: Option<&Profile>) -> Self {
        Self {
            lexer: Lexer::new(input, profile),
            held: VecDeque::new(),
            seam: Seam::default(),
        }
    }

    pub(super) fn next(&mut self) -> Option<Draft> {
        let are_adjacent = self.held.front().is_some_and(|it| !it.after_empty_line);
        let mut draft = self.gather()?;
        self.seam.inspect(&mut draft, are_adjacent);
        self.lexer.has_skipped_text |= draft.has_stray_text;
        Some(draft)
    }

    fn gather(&mut self) -> Option<Draft> {
        let (mut builder, start) = (Builder::default(), self.lexer.source.offset);
        while let Some(token) = self.token(builder.is_blank()) {
            if builder.is_ended_by(&token) {
                let draft = builder.finish_before(&token);
                self.held.push_front(token);
                return Some(draft);
            }
            builder.add(token, self.lexer.source.offset - start);
            if builder.has_result() {
                self.add_last_comments(&mut builder, start);
                return Some(builder.finish());
            }
        }
        self.lexer.has_skipped_text |= builder.is_blank() && builder.has_comments();
        // A game that an error of the input cut short would pass for a whole one.
        let is_whole = !builder.is_blank() && self.lexer.source.error.is_none();
        is_whole.then(|| builder.finish())
    }

    fn token(&mut self, between_games: bool) -> Option<Token> {
        self.held.pop_front().or_else(|| {
            if between_games {
                self.lexer.skip_titles();
            }
            self.lexer.next()
        })
    }

    /// Comments after the result are the game's up to an empty line, and all are if no game follows.
    fn add_last_comments(&mut self, builder: &mut Builder, start: usize) {
        let mut ahead = VecDeque::new();
        while let Some(token) = self.token(true) {
            let is_comment = matches!(token.kind, Kind::Comment(_));
            if is_comment && ahead.is_empty() && !token.after_empty_line {
                builder.add(token, self.lexer.source.offset - start);
                continue;
            }
            ahead.push_back(token);
            if !is_comment || ahead.len() == Self::MOST_HELD {
                self.held = ahead;
                return;
            }
        }
        for token in ahead {
            builder.add(token, self.lexer.source.offset - start);
        }
    }
}
