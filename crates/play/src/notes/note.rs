//! One change to what is said of a position.

use super::commentary::Commentary;
use super::drawing::Drawing;
use super::shape::Shape;
use crate::commands;
use damson_core::{Profile, Square};
use damson_record::{Line, Mark, Sign, tidy_comment};

/// A change to a person's own notes. Text stays text, and each line of it is a paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Replaces the words of the comment.
    Comment(String),
    /// Adds to its last paragraph.
    Append(String),
    /// Adds a paragraph.
    Paragraph(String),
    /// Gives the move this sign, in place of any other of its kind.
    Mark(Sign),
    /// Takes off the move's sign of this kind, or else of both kinds.
    Unmark(Option<Sign>),
    /// Draws a shape, which must be on the board, in place of any with the same ends.
    Draw(Shape),
    /// Erases the shape with these ends, or else all of them.
    Erase(Option<[Square; 2]>),
    /// Says whether a handout has a diagram here.
    Diagram(bool),
}

impl Note {
    /// Makes the change to the `comments` and `marks` of a position, in a game of `profile`.
    pub(crate) fn apply(
        self,
        comments: &mut Vec<String>,
        marks: &mut Vec<Mark>,
        profile: &Profile,
    ) {
        let old = Commentary(comments).words();
        match self {
            Self::Comment(text) => reword(comments, &text),
            Self::Append(text) => reword(comments, &format!("{old} {text}")),
            Self::Paragraph(text) => reword(comments, &format!("{old}\n{text}")),
            Self::Mark(sign) => mark(marks, sign),
            Self::Unmark(kind) => unmark(marks, kind),
            Self::Draw(shape) => redraw(comments, profile, |it| it.add(shape, profile)),
            Self::Erase(ends) => redraw(comments, profile, |it| it.erase(ends)),
            Self::Diagram(is_wanted) => ask_for_diagram(comments, is_wanted),
        }
    }
}

/// Their commands are kept.
fn reword(comments: &mut Vec<String>, text: &str) {
    let words = tidy_comment(&text.replace(['\n', '\r'], Line::PARAGRAPH));
    let commands = Vec::from_iter(Commentary(comments).commands()).join(" ");
    *comments = vec![words.replace("[%", "[ %"), commands];
    comments.retain(|comment| !comment.is_empty());
}

/// PDN has a move's strength before any glyph.
fn mark(marks: &mut Vec<Mark>, sign: Sign) {
    unmark(marks, Some(sign));
    let place = if sign.judges_move() { 0 } else { marks.len() };
    marks.insert(place, sign.into());
}

/// A glyph that has no sign is another program's business, and stays.
fn unmark(marks: &mut Vec<Mark>, kind: Option<Sign>) {
    let is_of_kind = |mark: &Mark| kind.is_none_or(|it| it.judges_move() == mark.judges_move());
    marks.retain(|mark| mark.printed().is_none() || !is_of_kind(mark));
}

fn redraw(comments: &mut Vec<String>, profile: &Profile, change: impl FnOnce(&mut Drawing)) {
    let mut drawing = Drawing::read(comments, profile);
    let before = drawing.shapes();
    change(&mut drawing);
    if drawing.shapes() != before {
        drawing.write(comments);
    }
}

fn ask_for_diagram(comments: &mut Vec<String>, is_wanted: bool) {
    match (is_wanted, Commentary(comments).has_diagram()) {
        (true, false) => comments.push(format!("[%{}]", Commentary::DIAGRAM)),
        (false, true) => commands::remove(comments, Commentary::is_diagram),
        (true, true) | (false, false) => {}
    }
}
