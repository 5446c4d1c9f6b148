//! What a front end shows of training.

use damson_core::{Notation, Profile};
use damson_play::Briefing;
use damson_text::{Message, message};
use serde::Serialize;

/// All that a front end shows of training, beside the game.
#[derive(Clone, Debug)]
pub struct Training {
    /// What is being trained.
    pub course: CourseKind,
    /// Where the exercise comes among the lessons, or in its file.
    pub place: Option<Place>,
    /// How the exercise stands.
    pub briefing: Briefing,
    /// The player's rating in words if this is a puzzle, or what is left of a repertoire.
    pub standing: Option<Message>,
    /// Whether a look at the analysis or the explorer would now cost rating.
    pub is_at_stake: bool,
    /// What is wrong with the stored progress, or else what to know before the first move.
    pub warning: Option<Message>,
    /// Why there are no more exercises, as a sentence.
    pub farewell: Option<Message>,
}

/// Where a course's exercises come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CourseKind {
    /// A beginner's lessons.
    Lessons,
    /// The puzzle of the day.
    Daily,
    /// Puzzles near the player's rating.
    Puzzles,
    /// The tables.
    Endings,
    /// The player's own games.
    Mistakes,
    /// A file.
    Problems,
    /// The lines of a file, for one side.
    Repertoire,
}

/// Where an exercise comes in its course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Its number, from 1.
    pub number: usize,
    /// That of the last.
    pub total: usize,
}

impl Training {
    /// The exercise's title, with a lesson's number. It has no full stop.
    pub fn heading(&self) -> Message {
        let title = &self.briefing.title;
        match (self.course, self.place) {
            (CourseKind::Lessons, Some(Place { number, total })) => {
                message!("lessons-heading", number, total, title)
            }
            _ => title.clone(),
        }
    }

    /// The task, and where its stars are on the board of `profile`.
    pub fn task_with_stars(&self, profile: &Profile, notation: Notation) -> Option<Message> {
        let names = (self.briefing.stars.iter()).map(|star| profile.write_square(*star, notation));
        let (count, squares) = (names.len(), Message::all_of(names));
        let stars = (count > 0).then(|| message!("lessons-stars", count, squares));
        let parts = std::iter::once(self.briefing.task.clone()?).chain(stars);
        Some(Message::joined(parts, " "))
    }

    /// A sentence that says what would cost rating, while anything would.
    pub fn stake(&self) -> Option<Message> {
        self.is_at_stake.then(|| message!("training-stake"))
    }
}
