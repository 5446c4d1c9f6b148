//! A record as text.

use super::page::Page;
use crate::dialect::Dialect;
use crate::line::tidy_comment;
use crate::score::Score;
use crate::{Line, Ply, Record};
use std::fmt;

impl fmt::Display for Record {
    /// PDN 3.0 keeps the result in its tag, and ends every game with `*`.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_setup = |name: &str| Dialect::TAGS.iter().any(|t| t.eq_ignore_ascii_case(name));
        let own = self.tags.iter().filter(|(name, _)| !is_setup(name));
        let setup = self.origin.setup.iter();
        for (name, value) in own.chain(setup.map(|(name, value)| (*name, &**value))) {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(formatter, "[{name} \"{value}\"]")?;
        }
        let mut page = Page::default();
        self.write_line(&mut page, &self.line, 0);
        write_comments(&mut page, &self.line.afterword);
        page.word(Score::UNFINISHED);
        writeln!(formatter, "\n{}", page.finish())
    }
}

impl Record {
    /// `variation`, which replaces the move after the first `plies`, as it is written in a file.
    pub fn variation_text(&self, variation: &Line, plies: usize) -> String {
        let mut page = Page::default();
        self.write_variation(&mut page, variation, plies);
        page.finish()
    }

    fn write_variation(&self, page: &mut Page, variation: &Line, plies: usize) {
        page.prefix("(");
        self.write_line(page, variation, plies);
        page.suffix(")");
        write_comments(page, &variation.afterword);
    }

    fn write_line(&self, page: &mut Page, line: &Line, before: usize) {
        write_comments(page, &line.comments);
        let mut interrupted = true;
        for (plies, ply) in (before..).zip(&line.plies) {
            let number = self.move_number(plies);
            if interrupted || !number.ends_with("...") {
                page.prefix(&(number + " "));
            }
            self.write_ply(page, ply, plies);
            interrupted = !(ply.comments.is_empty() && ply.variations.is_empty());
        }
    }

    fn write_ply(&self, page: &mut Page, ply: &Ply, plies: usize) {
        page.word(&self.move_text(ply));
        for (index, mark) in ply.marks.iter().enumerate() {
            if index == 0 && mark.is_strength() {
                page.suffix(&mark.to_string());
            } else {
                page.word(&mark.to_string());
            }
        }
        write_comments(page, &ply.comments);
        for variation in &ply.variations {
            self.write_variation(page, variation, plies);
        }
    }
}

fn write_comments(page: &mut Page, comments: &[String]) {
    for comment in comments {
        page.prefix("{");
        tidy_comment(comment)
            .split(' ')
            .for_each(|word| page.word(word));
        page.suffix("}");
    }
}
