//! Exercises on the full screen.

use super::App;
use damson_play::Tone;
use damson_session::{Course, Training};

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
    pub(super) fn drill_status(&self) -> Option<String> {
        let training = self.training()?;
        if training.farewell.is_some() || self.session.view().is_analysing {
            return training.farewell.map(|it| it.to_string());
        }
        let briefing = training.briefing;
        let detail = match briefing.detail.to_string().is_empty() && briefing.tone == Tone::Plain {
            true => briefing.task,
            false => briefing.detail,
        };
        let status = format!("{}. {detail}", briefing.headline);
        Some(status.trim_end().to_owned())
    }

    /// What the panel says of the exercise.
    pub(crate) fn drill_notes(&self) -> Vec<String> {
        let notes = |it: Training| [Some(it.briefing.title), it.standing, it.warning];
        let notes = self.training().into_iter().flat_map(notes);
        notes.flatten().map(|it| it.to_string()).collect()
    }
}
