//! All that is drawn on one position.

use super::shape::Shape;
use crate::commands;
use damson_core::{Profile, Square};
use damson_text::{Message, message};

/// The arrows and rings of one position, as its comments list them. An entry that cannot be read
/// is not shown, but it stays in the record.
#[derive(Clone, Debug)]
pub struct Drawing(Vec<Entry>);

#[derive(Clone, Debug)]
struct Entry {
    command: &'static str,
    code: String,
    shape: Option<Shape>,
}

impl Drawing {
    const COMMANDS: [&'static str; 2] = [Shape::RINGS, Shape::ARROWS];

    pub(super) fn read(comments: &[String], profile: &Profile) -> Self {
        let listed = |command| {
            let found = comments.iter().flat_map(|it| commands::of(it));
            let lists = found.filter_map(move |it| commands::arguments(it, command));
            let codes = lists.flat_map(|it| it.split(',').flat_map(str::split_whitespace));
            codes.map(move |code| Entry {
                command,
                code: code.to_owned(),
                shape: Shape::read(command, code, profile),
            })
        };
        Self(Self::COMMANDS.into_iter().flat_map(listed).collect())
    }

    /// What there is to show.
    pub fn shapes(&self) -> Vec<Shape> {
        self.0.iter().filter_map(|entry| entry.shape).collect()
    }

    /// A sentence on its arrows and one on its rings, if it has any. A square is called its `name`.
    pub fn sentences(&self, name: impl Fn(Square) -> String) -> Vec<Message> {
        let words = |shape: Shape| {
            let (ink, [from, to]) = (shape.ink, shape.ends.map(&name));
            match shape.is_ring() {
                true => message!("drawn-ring", ink, square = from),
                false => message!("drawn-arrow", ink, from, to),
            }
        };
        let list = |shapes: Vec<Shape>| {
            (!shapes.is_empty()).then(|| Message::all_of(shapes.into_iter().map(words)))
        };
        let (rings, arrows) = self.shapes().into_iter().partition(|it| it.is_ring());
        let arrows = list(arrows).map(|arrows| message!("drawn-arrows", arrows));
        let rings = list(rings).map(|rings| message!("drawn-rings", rings));
        arrows.into_iter().chain(rings).collect()
    }

    /// Adds `shape`, in place of one that has the same ends.
    pub(super) fn add(&mut self, shape: Shape, profile: &Profile) {
        self.erase(Some(shape.ends));
        self.0.push(Entry {
            command: shape.command(),
            code: shape.code(profile),
            shape: Some(shape),
        });
    }

    /// Takes out what has these `ends`, or else everything.
    pub(super) fn erase(&mut self, ends: Option<[Square; 2]>) {
        let stays = |entry: &Entry| ends.is_some() && entry.shape.map(|it| it.ends) != ends;
        self.0.retain(stays);
    }

    /// Puts it in `comments`, in place of the one that they have.
    pub(super) fn write(&self, comments: &mut Vec<String>) {
        let is_own =
            |it: &str| Self::COMMANDS.map(|name| commands::arguments(it, name)) != [None; 2];
        let list = |command| {
            let entries = self.0.iter().filter(|entry| entry.command == command);
            let codes = Vec::from_iter(entries.map(|entry| &*entry.code));
            (!codes.is_empty()).then(|| format!("[%{command} {}]", codes.join(",")))
        };
        let lists = Vec::from_iter(Self::COMMANDS.into_iter().filter_map(list));
        commands::remove(comments, is_own);
        comments.extend((!lists.is_empty()).then(|| lists.join(" ")));
    }
}
