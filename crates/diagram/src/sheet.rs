//! Problems to print.

use crate::escaped::Escaped;
use crate::svg::Svg;
use damson_core::Side;
use damson_play::Notes;
use damson_record::{Entry, Line, Record};
use std::fmt;

/// Displays as an HTML page: a diagram of each problem, and on a later page the answers.
pub struct Sheet {
    title: String,
    has_numbers: bool,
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
    /// Why a sheet with no problem is not made.
    pub const NO_PROBLEM: &'static str = "there is no problem to print: a problem is a game \
        that starts from a position of its own, as a FEN tag gives one";
    const STYLE: &'static str = include_str!("sheet.css");

    /// An empty sheet. Squares are numbered where the answers need it, and with `has_numbers` in
    /// every game that has any.
    pub fn new(title: &str, has_numbers: bool) -> Self {
        Self {
            title: title.to_owned(),
            has_numbers,
            problems: Vec::new(),
            passed_over: 0,
        }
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
        let mut svg = Svg::of(start, start.side_to_move() != Side::First);
        (svg.has_numbers, svg.has_caption) = (svg.has_numbers || self.has_numbers, false);
        let event = record
            .tags
            .get("Event")
            .filter(|it| it.contains(char::is_alphanumeric));
        let source = Vec::from_iter(event.into_iter().chain([&*start.profile().rules]));
        Problem {
            diagram: svg.to_string(),
            task: task(record),
            source: source.join(" · "),
            solution: solution(record, entry),
            position: start.position_text(),
        }
    }

    fn head(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (title, style) = (Escaped(&self.title), Self::STYLE);
        writeln!(
            out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">"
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
}

impl Problem {
    fn write_figure(&self, number: usize, out: &mut fmt::Formatter) -> fmt::Result {
        let (task, source) = (&self.task, Escaped(&self.source));
        write!(out, "<figure>\n{}", self.diagram)?;
        writeln!(
            out,
            "<figcaption><b>{number}. {task}</b><br><small>{source}</small></figcaption>"
        )?;
        writeln!(out, "</figure>")
    }

    fn write_answer(&self, number: usize, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<li><b>No. {number}:</b> ")?;
        match &self.solution {
            Some(solution) => writeln!(out, "{}</li>", unbroken(solution)),
            None => writeln!(
                out,
                "<i>None given.</i> <small>{}</small></li>",
                self.position
            ),
        }
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbered = || (1..).zip(&self.problems);
        self.head(out)?;
        numbered().try_for_each(|(number, problem)| problem.write_figure(number, out))?;
        writeln!(out, "</main>\n<section>\n<h2>Answers</h2>")?;
        if self.unsolved() > 0 {
            let advice =
                "Where the file gives no solution, open the position in Damson to analyse it.";
            writeln!(out, "<p>{advice}</p>")?;
        }
        writeln!(out, "<ol>")?;
        numbered().try_for_each(|(number, problem)| problem.write_answer(number, out))?;
        writeln!(out, "</ol>\n</section>\n</body>\n</html>")
    }
}

/// Who moves, and what the record's result asks of them.
fn task(record: &Record) -> String {
    let (profile, mover) = (record.start().profile(), record.start().side_to_move());
    let aim = match record.outcome().map(|outcome| outcome.winner) {
        None => String::new(),
        Some(None) => " and draw".to_owned(),
        Some(Some(winner)) if winner == mover => " and win".to_owned(),
        Some(Some(winner)) => format!("; {} wins", profile.name(winner)),
    };
    format!("{} to move{aim}", profile.name(mover))
}

fn solution(record: &Record, entry: &Entry) -> Option<String> {
    let line = Notes::readable(&record.line_text(&answer(record), 0));
    let line = Some(line).filter(|line| line.contains(char::is_alphanumeric))?;
    let theme = record.tags.get("Theme").map(|theme| format!(" [{theme}]"));
    let is_cut = entry
        .record
        .as_ref()
        .is_err_and(|it| !it.has_whole_main_line);
    let cut = if is_cut {
        " (The record has a bad move here.)"
    } else {
        ""
    };
    Some(line + cut + &theme.unwrap_or_default())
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
