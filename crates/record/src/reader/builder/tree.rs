//! Puts the moves of one game together, with their notes.

use crate::label::Label;
use crate::line::tidy_comment;
use crate::reader::draft::{Draft, DraftLine, DraftPly, Sequel};
use crate::reader::lexer::Kind;
use crate::{Fault, Mark};
use damson_core::excerpt;

/// What the last token of the moves was, where that changes how the next is read.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Other,
    Number(Label),
    Word,
}

impl Last {
    /// More dots after a number, as in `7...`, pass over its first move.
    fn after_filler(self) -> Self {
        match self {
            Self::Number(label) => Self::Number(label.second()),
            Self::Other | Self::Word => self,
        }
    }
}

#[derive(Default)]
pub(super) struct Tree {
    /// The main line since its last setup command.
    pub(super) main: DraftLine,
    /// Each stretch before that, with the position and the line of the command that ended it.
    earlier: Vec<(DraftLine, String, usize)>,
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
    /// The variations that are open, each with the line that it starts on.
    open: Vec<(DraftLine, usize)>,
    /// How many more are open, which are nested too deep to keep.
    excess: usize,
    last: Last,
    /// The last move number of the main line.
    pub(super) number: usize,
}

impl Tree {
    const DEEPEST: usize = 100;
    const MOST_SETUPS: usize = 1000;

    pub(super) fn is_in_main_line(&self) -> bool {
        self.open.is_empty()
    }

    /// Adds a token that is on `line`. A tag has no place here, and is passed over.
    pub(super) fn add(&mut self, kind: Kind, line: usize) {
        let last = std::mem::take(&mut self.last);
        match kind {
            Kind::Open => self.open_variation(line),
            Kind::Close => self.close_variation(line),
            _ if self.excess > 0 => {}
            Kind::Tag(..) | Kind::BrokenTag(..) => {}
            Kind::Broken(cause) => self.cut(line, cause),
            Kind::Result(text) | Kind::Comment(text) => self.innermost().open_comments().push(text),
            Kind::Brace => self.cut(line, "this } closes no comment".to_owned()),
            Kind::Setup(position) => self.add_setup(position, line),
            Kind::Number(number) => self.add_number(number),
            Kind::Filler => self.last = last.after_filler(),
            Kind::Word(word) | Kind::Position(word) => self.add_word(&word, line, last),
            Kind::Move(text) => self.add_move(text, line, last),
            Kind::Mark(mark) => self.add_mark(mark, last),
        }
    }

    /// Moves all that it holds to `draft`.
    pub(super) fn finish(mut self, draft: &mut Draft) {
        if let Some((_, line)) = self.open.last() {
            let cause = "the variation that starts here is never closed with )";
            self.cut(*line, cause.to_owned());
            self.abandon();
        }
        draft.moves = self.main;
        for (before, position, line) in self.earlier.into_iter().rev() {
            let moves = std::mem::replace(&mut draft.moves, before);
            draft.sequels.push(Sequel {
                position,
                line,
                moves,
            });
        }
        draft.sequels.reverse();
        draft.faults = self.faults;
        draft.warnings.append(&mut self.warnings);
    }

    /// Ends the main line here, and drops the variations that are open.
    pub(super) fn abandon(&mut self) {
        self.open.clear();
        self.main.cut.get_or_insert(self.main.plies.len());
    }

    /// Notes that the innermost line cannot be followed past this point. What comes after one such
    /// fault is not reported.
    pub(super) fn cut(&mut self, line: usize, cause: String) {
        let mut lines = self.open.iter().map(|(open, _)| open);
        if self.main.cut.is_none() && lines.all(|line| line.cut.is_none()) {
            self.report(line, cause);
        }
        let innermost = self.innermost();
        innermost.cut.get_or_insert(innermost.plies.len());
    }

    pub(super) fn report(&mut self, line: usize, cause: String) {
        let mut fault = Fault::new(line, cause);
        fault.at_move = (self.number > 0).then(|| self.number.to_string());
        fault.add_to(&mut self.faults);
    }

    /// Adds a word that cannot be a move, whatever it looks like.
    pub(super) fn add_prose(&mut self, word: &str) {
        self.add_remark(word, self.last);
    }

    fn add_setup(&mut self, position: String, line: usize) {
        let most = Self::MOST_SETUPS;
        if self.earlier.len() == most {
            self.cut(
                line,
                format!("the record is over the limit of {most} setup commands"),
            );
        } else if self.is_in_main_line() && self.main.cut.is_none() {
            self.earlier
                .push((std::mem::take(&mut self.main), position, line));
            self.number = 0;
        } else {
            self.add_setup_as_text(&position, line);
        }
    }

    /// A variation cannot be followed past a setup, and is only text from there on.
    fn add_setup_as_text(&mut self, position: &str, line: usize) {
        let cause = "the moves after this setup command are kept only as a comment";
        Fault::new(line, cause).add_to(&mut self.warnings);
        let innermost = self.innermost();
        innermost.cut.get_or_insert(innermost.plies.len());
        innermost
            .open_comments()
            .push(tidy_comment(&format!("FEN {position}")));
    }

    fn innermost(&mut self) -> &mut DraftLine {
        let variation = self.open.last_mut();
        variation.map_or(&mut self.main, |(variation, _)| variation)
    }

    fn add_number(&mut self, number: usize) {
        self.last = Last::Number(Label::first_of(number));
        if self.is_in_main_line() {
            self.number = number;
        }
    }

    fn add_move(&mut self, text: String, line: usize, last: Last) {
        let number = match last {
            Last::Number(number) => Some(number),
            Last::Other | Last::Word => None,
        };
        let variations = std::mem::take(&mut self.innermost().trials);
        if !variations.is_empty() {
            let cause = "a variation must follow the move that it replaces";
            self.report(line, cause.to_owned());
        }
        self.innermost().plies.push(DraftPly {
            text,
            line,
            number,
            variations,
            ..DraftPly::default()
        });
    }

    fn add_mark(&mut self, mark: Mark, last: Last) {
        match self.innermost().plies.last_mut() {
            Some(ply) if last != Last::Word => ply.marks.push(mark),
            _ => self.add_remark(&mark.to_string(), last),
        }
    }

    /// Loose words become a comment, but one that may be a mistyped move is a fault too.
    fn add_word(&mut self, word: &str, line: usize, last: Last) {
        let is_digit = |sign: char| sign.is_ascii_digit();
        let is_count = word.trim_end_matches([',', ':']).chars().all(is_digit);
        match last {
            Last::Word if is_count => {}
            Last::Word | Last::Other if !word.contains(is_digit) => {}
            _ => self.cut(line, format!("\"{}\" is not a move", excerpt(word))),
        }
        self.add_remark(word, last);
    }

    fn add_remark(&mut self, word: &str, last: Last) {
        self.last = Last::Word;
        let (word, comments) = (tidy_comment(word), self.innermost().open_comments());
        match comments.last_mut() {
            Some(remark) if last == Last::Word => remark.extend([" ", &word]),
            _ => comments.push(word),
        }
    }

    fn open_variation(&mut self, line: usize) {
        let most = Self::DEEPEST;
        if self.open.len() < most {
            return self.open.push((DraftLine::default(), line));
        }
        if self.excess == 0 {
            self.cut(
                line,
                format!("variations are nested over the limit of {most} deep"),
            );
        }
        self.excess += 1;
    }

    fn close_variation(&mut self, line: usize) {
        if self.excess > 0 {
            self.excess -= 1;
            return;
        }
        let Some((variation, _)) = self.open.pop() else {
            return self.cut(line, "this ) closes no variation".to_owned());
        };
        self.innermost().attach(variation);
    }
}
