//! Problems to print.

use crate::escaped::Escaped;
use crate::svg::Svg;
use damson_core::Side;
use damson_play::Notes;
use damson_puzzles::Theme;
use damson_record::{Entry, Line, Record};
use damson_text::{Language, Message, Worded, message};
use std::fmt;

/// Displays as an HTML page: a diagram of each problem, and on a later page the answers.
pub struct Sheet {
    title: String,
    has_numbers: bool,
    language: Language,
    problems: Vec<Problem>,
    /// The games that were left out, as they start from the usual position or cannot be set up.
    pub passed_over: usize,
}

struct Problem {
    diagram: String,
    task: String,
    /// Its name and rules.
    source: String,
    /// `None` if the record has neither moves nor a comment.
    solution: Option<String>,
    position: String,
}

impl Sheet {
    /// The media type of such a page.
    pub const MEDIA_TYPE: &'static str = "text/html; charset=utf-8";
    const STYLE: &'static str = include_str!("sheet.css");

    /// An empty sheet. Squares are numbered where the answers need it, and with `has_numbers` in
    /// every game that has any.
    pub fn new(title: &str, has_numbers: bool, language: Language) -> Self {
        Self {
            title: title.to_owned(),
            has_numbers,
            language,
            problems: Vec::new(),
            passed_over: 0,
        }
    }

    /// Why a sheet with no problem is not made.
    pub fn no_problem() -> Message {
        message!("sheet-no-problem")
    }

    /// Adds the game of `entry`, if it starts from a position of its own. The solver is at the
    /// bottom.
    pub fn add(&mut self, entry: &Entry) {
        let is_problem = |record: &&Record| record.start().custom_start().is_some();
        match entry.playable().filter(is_problem) {
            Some(record) => self.problems.push(self.problem(record, entry)),
            None => self.passed_over += 1,
        }
    }

    /// Whether it has no problem.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    /// How many of its problems have no solution in their records.
    pub fn unsolved(&self) -> usize {
        self.problems
            .iter()
            .filter(|it| it.solution.is_none())
            .count()
    }

    fn problem(&self, record: &Record, entry: &Entry) -> Problem {
        let start = record.start();
        let mut svg = Svg::of(start, start.side_to_move() != Side::First, &self.language);
        (svg.has_numbers, svg.has_caption) = (svg.has_numbers || self.has_numbers, false);
        let event = record
            .tags
            .get("Event")
            .filter(|it| it.contains(char::is_alphanumeric));
        let source = Vec::from_iter(event.into_iter().chain([&*start.profile().rules]));
        Problem {
            diagram: svg.to_string(),
            task: self.language.say(task(record)),
            source: source.join(" · "),
            solution: solution(record, entry).map(|it| self.language.say(it)),
            position: start.position_text(),
        }
    }

    fn head(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (title, style, tag) = (Escaped(&self.title), Self::STYLE, self.language.tag());
        writeln!(
            out,
            "<!DOCTYPE html>\n<html lang=\"{tag}\">\n<head>\n<meta charset=\"utf-8\">"
        )?;
        writeln!(
            out,
            r#"<meta name="viewport" content="width=device-width">"#
        )?;
        writeln!(
            out,
            "<title>{title}</title>\n<style>\n{style}</style>\n</head>"
        )?;
        writeln!(out, "<body>\n<h1>{title}</h1>\n<main>")
    }

    fn write_answer(
        &self,
        number: usize,
        problem: &Problem,
        out: &mut fmt::Formatter,
    ) -> fmt::Result {
        write!(
            out,
            "<li><b>{}</b> ",
            self.say(message!("sheet-number", number))
        )?;
        let (none, position) = (self.say(message!("sheet-no-solution")), &problem.position);
        match &problem.solution {
            Some(solution) => writeln!(out, "{}</li>", unbroken(solution)),
            None => writeln!(out, "<i>{none}</i> <small>{position}</small></li>"),
        }
    }

    fn say(&self, message: Message) -> String {
        Escaped(&self.language.say(message)).to_string()
    }
}

impl Problem {
    fn write_figure(&self, number: usize, out: &mut fmt::Formatter) -> fmt::Result {
        let (task, source) = (Escaped(&self.task), Escaped(&self.source));
        write!(out, "<figure>\n{}", self.diagram)?;
        writeln!(
            out,
            "<figcaption><b>{number}. {task}</b><br><small>{source}</small></figcaption>"
        )?;
        writeln!(out, "</figure>")
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbered = || (1..).zip(&self.problems);
        self.head(out)?;
        numbered().try_for_each(|(number, problem)| problem.write_figure(number, out))?;
        let heading = self.say(message!("sheet-answers"));
        writeln!(out, "</main>\n<section>\n<h2>{heading}</h2>")?;
        if self.unsolved() > 0 {
            let advice = self.say(message!("sheet-advice"));
            writeln!(out, "<p>{advice}</p>")?;
        }
        writeln!(out, "<ol>")?;
        numbered().try_for_each(|(number, problem)| self.write_answer(number, problem, out))?;
        writeln!(out, "</ol>\n</section>\n</body>\n</html>")
    }
}

/// Who moves, and what the record's result asks of them.
fn task(record: &Record) -> Message {
    let (profile, mover) = (record.start().profile(), record.start().side_to_move());
    let side = profile.colour(mover);
    match record.outcome().map(|outcome| outcome.winner) {
        None => message!("diagram-to-move", side),
        Some(None) => message!("sheet-to-draw", side),
        Some(Some(winner)) if winner == mover => message!("sheet-to-win", side),
        Some(Some(winner)) => message!("sheet-to-lose", side, winner = profile.colour(winner)),
    }
}

fn solution(record: &Record, entry: &Entry) -> Option<Message> {
    let line = Notes::readable(&record.line_text(&answer(record), 0));
    let line = line
        .contains(char::is_alphanumeric)
        .then(|| line.message())?;
    let rejected = entry.record.as_ref().err();
    let is_cut = rejected.is_some_and(|it| !it.has_whole_main_line);
    let cut = is_cut.then(|| message!("sheet-bad-move"));
    let theme = record.tags.get("Theme").map(|name| {
        let theme = Theme::named(name).map_or(name.message(), |it| it.message());
        message!("sheet-theme", theme)
    });
    Some(Message::joined(
        [Some(line), cut, theme].into_iter().flatten(),
        " ",
    ))
}

/// The main line. Each of Damson's own puzzles opens with the same note on its rating, which is
/// no part of the answer.
fn answer(record: &Record) -> Line {
    let mut line = record.line.clone();
    if record.tags.get("Rating").is_some() && record.tags.get("Theme").is_some() {
        line.comments.clear();
    }
    line
}

/// `text` as markup in which no line breaks at the hyphen of a move.
fn unbroken(text: &str) -> String {
    let longest_move = "aa100-aa100?!".len();
    let word = |word: &str| match word.contains('-') && word.len() <= longest_move {
        true => format!("<span>{}</span>", Escaped(word)),
        false => Escaped(word).to_string(),
    };
    Vec::from_iter(text.split_whitespace().map(word)).join(" ")
}
