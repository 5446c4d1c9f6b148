//! A record as text.

use super::page::Page;
use crate::cursor::Cursor;
use crate::dialect::Dialect;
use crate::line::tidy_comment;
use crate::score::Score;
use crate::{Line, Mark, Ply, Record};
use damson_core::{GameState, Path};
use std::fmt;

impl fmt::Display for Record {
    /// PDN 3.0 keeps the result in its tag, and ends every game with `*`.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.origin.setup.iter();
        let reserved = || setup.clone().map(|tag| tag.0).chain(Dialect::TAGS);
        let is_setup = |name: &str| reserved().any(|it| it.eq_ignore_ascii_case(name));
        let own = self.tags.iter().filter(|(name, _)| !is_setup(name));
        for (name, value) in own.chain(setup.clone().map(|(name, value)| (*name, &**value))) {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(formatter, "[{name} \"{value}\"]")?;
        }
        let mut writer = Writer::new(self);
        (writer.repeats_numbers, writer.is_for_people) = (false, false);
        writer.line(&self.line, 0, self.dialect().is_pdn().then(|| self.start()));
        writer.comments(&self.line.afterword);
        writer.page.word(Score::UNFINISHED);
        writeln!(formatter, "\n{}", writer.page.finish())
    }
}

impl Record {
    /// `line`, which starts after the first `plies` moves of the game, as people read it: with full
    /// paths and notes, and with signs for the numbered glyphs that have one.
    pub fn line_text(&self, line: &Line, plies: usize) -> String {
        let mut writer = Writer::new(self);
        writer.line(line, plies, None);
        writer.comments(&line.afterword);
        writer.page.finish()
    }
}

/// Writes moves. Given the position that a line starts from, it shortens captures as PDN asks.
struct Writer<'a> {
    record: &'a Record,
    page: Page,
    /// Whether a reply gets its number again after a note. In a main line, that trips some readers.
    repeats_numbers: bool,
    is_for_people: bool,
}

impl<'a> Writer<'a> {
    fn new(record: &'a Record) -> Self {
        Self {
            record,
            page: Page::default(),
            repeats_numbers: true,
            is_for_people: true,
        }
    }

    fn variation(&mut self, variation: &Line, before: usize, start: Option<&GameState>) {
        self.page.prefix("(");
        let outer = std::mem::replace(&mut self.repeats_numbers, true);
        self.line(variation, before, start);
        self.repeats_numbers = outer;
        self.page.suffix(")");
        self.comments(&variation.afterword);
    }

    fn line(&mut self, line: &Line, before: usize, start: Option<&GameState>) {
        self.comments(&line.comments);
        if line.plies.is_empty() {
            for trial in &line.trials {
                self.variation(trial, before, start);
            }
        }
        self.plies(line, before, start);
    }

    fn plies(&mut self, line: &Line, before: usize, start: Option<&GameState>) {
        let (mut cursor, mut interrupted) = (start.map(Cursor::new), true);
        for (index, ply) in line.plies.iter().enumerate() {
            let label = self.record.label(before + index);
            if interrupted || !label.is_second() {
                self.page.prefix(&format!("{label} "));
            }
            let needs_position = ply.path.squares().len() > 2 || !ply.variations.is_empty();
            let game = match &mut cursor {
                Some(cursor) if needs_position => Some(cursor.after(&line.plies[..index])),
                _ => None,
            };
            self.ply(ply, before + index, game);
            interrupted = self.repeats_numbers && ply.is_interrupted();
        }
    }

    fn ply(&mut self, ply: &Ply, before: usize, game: Option<&GameState>) {
        let short = game.and_then(|game| short_form(&ply.path, game));
        let path = short.as_ref().unwrap_or(&ply.path);
        let profile = self.record.start().profile();
        self.page
            .word(&profile.write_path(path, ply.captures, profile.notation));
        self.marks(&ply.marks);
        self.comments(&ply.comments);
        for variation in &ply.variations {
            let start = game.map(|it| it.without_history());
            self.variation(variation, before, start.as_ref());
        }
    }

    fn marks(&mut self, marks: &[Mark]) {
        for (index, mark) in marks.iter().enumerate() {
            match mark.sign() {
                _ if index == 0 && mark.is_strength() => self.page.suffix(&mark.to_string()),
                Some(sign) if self.is_for_people => self.page.word(&sign.to_string()),
                Some(_) | None => self.page.word(&mark.to_string()),
            }
        }
    }

    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            self.page.prefix("{");
            for (index, paragraph) in tidy_comment(comment).split(Line::PARAGRAPH).enumerate() {
                if index > 0 {
                    self.page.paragraph();
                }
                self.words(paragraph);
            }
            self.page.suffix("}");
        }
    }

    fn words(&mut self, paragraph: &str) {
        for word in paragraph.split(' ') {
            // Other programs look for a clock's time, a drawing or a score on one line.
            match self.page.is_in_command() {
                true => self.page.suffix(&format!(" {word}")),
                false => self.page.word(word),
            }
        }
    }
}

/// The two ends of `path`, if they stand for it and for nothing else.
fn short_form(path: &Path, game: &GameState) -> Option<Path> {
    let short = Path::between(path.start(), path.end());
    matches!(&game.fits(&short)[..], [only] if only.path == *path).then_some(short)
}
