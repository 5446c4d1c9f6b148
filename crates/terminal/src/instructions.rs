//! The paragraphs and tables that say how to play, laid out in lines.

use crate::columns::{fill, halves, unbroken};
use crate::naming::Naming;
use crate::phrases::{Phrases, full_stop};
use crate::word::{Mode, Word};
use damson_core::{Look, Notation, Square, Turn};
use damson_text::{Message, Worded, message};

impl Phrases<'_> {
    const WIDTH: usize = 79;
    const MOST_LISTED: usize = 300;

    pub(crate) fn banner(&self) -> String {
        let clock = self.view.clock.filter(|it| it.is_live());
        let mut lines = vec![full_stop(self.view.title())];
        lines.extend(self.profile.caveat.clone());
        lines.extend(self.seating());
        lines.extend((self.view.seating.coach() == Some(true)).then(|| self.coach()));
        lines.extend(clock.map(|it| message!("banner-clock", control = it.control())));
        lines.push(self.legend());
        lines.extend(self.example().map(|turn| self.how_to_move(&turn)));
        lines.extend((self.naming == Naming::Both).then(|| message!("banner-numbers")));
        lines.push(message!("banner-more"));
        String::from_iter(lines.iter().map(|line| self.paragraph(line, "") + "\n"))
    }

    pub(crate) fn help(&self) -> String {
        let mut parts = vec![self.say(message!("words-ways"))];
        let ways = self.example().map(|turn| self.ways(&turn));
        parts.extend(ways.map(|ways| self.table(ways, "  ", 12)));
        if self.profile.has_jumps() {
            let example = self.profile.numbering.map_or("c3xc5xe5", |_| "c3xe5xg7");
            parts.push(self.paragraph(message!("words-jumps", example), ""));
        }
        parts.push(self.say(message!("words-heading")));
        let is_of_use = |word: &Word| match word.name() {
            "numbers" => self.profile.numbering.is_some(),
            "coach" => self.view.seating.coach().is_some(),
            "engine" => self.session.factory.options.engine().is_some(),
            "pause" => self.view.clock.is_some(),
            _ => true,
        };
        parts.push(self.table(Word::help(Mode::Play, is_of_use), "  ", 12));
        parts.join("\n")
    }

    /// The help for the words of `mode`.
    pub(crate) fn words(&self, mode: Mode) -> String {
        self.table(Word::help(mode, |_| true), "", 15)
    }

    /// The help for the words that annotate.
    pub(crate) fn note_words(&self) -> String {
        self.table(Word::help(Mode::Study, Word::annotates), "", 15)
    }

    pub(crate) fn rules(&self) -> String {
        let bullet = |article| self.paragraph(format!("- {}", self.say(article)), "  ");
        let articles = Vec::from_iter(self.profile.articles.iter().map(bullet));
        self.say(message!("talk-rules", title = self.view.title())) + "\n" + &articles.join("\n")
    }

    pub(crate) fn moves(&self) -> String {
        let mut turns = self.view.shown.state().legal_turns();
        turns.sort_by_key(|turn| (turn.path.start().column, turn.path.clone()));
        let name = |turn: &Turn| unbroken(&self.named(turn)).message();
        let mut names = Vec::from_iter(turns.iter().take(Self::MOST_LISTED).map(name));
        let count = turns.len() - names.len();
        names.extend((count > 0).then(|| message!("talk-more-moves", count)));
        let (count, moves) = (turns.len(), Message::joined(names, ", "));
        self.paragraph(message!("talk-legal-moves", count, moves), "  ")
    }

    fn legend(&self) -> Message {
        let entry = |look: &Look| {
            let [first, second] = look.letters;
            message!("banner-letters", first, second, piece = look.name)
        };
        let letters = Message::joined(self.profile.looks.iter().map(entry), ", ");
        let [first, second] = self.profile.colours;
        message!("banner-legend", first, second, letters)
    }

    fn how_to_move(&self, turn: &Turn) -> Message {
        let write = |notation: &Notation| self.profile.write_turn(turn, *notation);
        let example = Message::choice_of(self.naming.notations().iter().map(write));
        let what = &self.profile.words.typed_move;
        message!("banner-how-to-move", what, example)
    }

    /// A legal move to show how moves are typed.
    fn example(&self) -> Option<Turn> {
        match self.view.outcome {
            None => self.view.shown.state().example_turn(),
            Some(_) => None,
        }
    }

    fn ways(&self, turn: &Turn) -> Vec<Message> {
        let write = |notation| self.profile.write_path(&turn.path, false, notation);
        let example = write(Notation::Coordinates);
        let mut ways = vec![message!("words-coordinates", example)];
        if self.profile.numbering.is_some() {
            let example = write(Notation::Numbers);
            ways.push(message!("words-square-numbers", example));
        }
        let pair = |square: &Square| format!("{} {}", square.row, square.column);
        let example = Message::joined(turn.path.squares().iter().map(pair), " ");
        ways.push(message!("words-rows", example));
        ways
    }

    fn table(&self, rows: Vec<Message>, indent: &str, least: usize) -> String {
        let said = Vec::from_iter(rows.iter().map(|row| self.say(row))).join("\n");
        let line = |(call, purpose)| format!("{indent}{call}{purpose}");
        Vec::from_iter(halves(&said, least).into_iter().map(line)).join("\n")
    }

    fn paragraph(&self, what: impl Worded, indent: &str) -> String {
        let options = textwrap::Options::new(Self::WIDTH).subsequent_indent(indent);
        fill(&self.say(what), options.break_words(false))
    }
}
