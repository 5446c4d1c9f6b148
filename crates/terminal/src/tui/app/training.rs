//! Exercises on the full screen.

use super::App;
use crate::phrases::full_stop;
use damson_play::Tone;
use damson_session::{Course, Training};
use damson_text::Message;

impl App {
    pub(crate) fn training(&self) -> Option<Training> {
        self.session.training(self.naming.notation())
    }

    pub(super) fn point_at_hint(&mut self) {
        let squares = self.training().map(|it| it.briefing.hint);
        let hint = squares.and_then(|it| it.first().copied());
        self.put_cursor(hint.unwrap_or(self.cursor));
    }

    /// Sets the mistakes of the game on the board.
    pub(super) fn learn(&mut self) {
        let started = Course::mistakes(&self.session.view()).and_then(|it| self.session.train(it));
        self.finish(started.map(drop));
    }

    /// The line under the board, unless the player is analysing or not training.
    pub(super) fn drill_status(&self) -> Option<Message> {
        let training = self.training()?;
        if training.farewell.is_some() || self.session.view().is_analysing {
            return training.farewell;
        }
        let task = training.task_with_stars(self.session.view().profile(), self.naming.notation());
        let briefing = training.briefing;
        let detail = match briefing.tone {
            Tone::Plain => briefing.detail.or(task),
            Tone::Right | Tone::Wrong => briefing.detail,
        };
        let parts = std::iter::once(full_stop(briefing.headline)).chain(detail);
        Some(Message::joined(parts, " "))
    }

    /// What the panel says of the exercise.
    pub(crate) fn drill_notes(&self) -> Vec<Message> {
        let notes = |it: Training| {
            [
                Some(it.heading()),
                it.standing.clone(),
                it.stake(),
                it.warning,
            ]
        };
        let notes = self.training().into_iter().flat_map(notes);
        notes.flatten().collect()
    }
}
