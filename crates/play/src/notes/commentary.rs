//! People's comments on one position, taken apart.

use super::drawing::Drawing;
use crate::commands;
use damson_core::Profile;
use damson_record::tidy_comment;

/// The comments at one place in a record: their words, and what their commands ask for.
#[derive(Clone, Copy, Debug)]
pub struct Commentary<'a>(pub(crate) &'a [String]);

impl<'a> Commentary<'a> {
    /// The command that asks for a diagram in print.
    pub(super) const DIAGRAM: &'static str = "diagram";

    /// What players should see. [`Line::PARAGRAPH`](damson_record::Line::PARAGRAPH) parts its paragraphs.
    pub fn words(self) -> String {
        let words = self.0.iter().map(|it| commands::without(it, |_| true));
        tidy_comment(&Vec::from_iter(words).join(" "))
    }

    /// Its arrows and rings, in a game of `profile`.
    pub fn drawing(self, profile: &Profile) -> Drawing {
        Drawing::read(self.0, profile)
    }

    /// Whether a handout has a diagram here.
    pub fn has_diagram(self) -> bool {
        self.commands().any(Self::is_diagram)
    }

    pub(super) fn is_diagram(command: &str) -> bool {
        commands::arguments(command, Self::DIAGRAM).is_some()
    }

    /// Its embedded commands, such as `[%clk 0:04:57]`.
    pub(super) fn commands(self) -> impl Iterator<Item = &'a str> {
        self.0.iter().flat_map(|comment| commands::of(comment))
    }
}
