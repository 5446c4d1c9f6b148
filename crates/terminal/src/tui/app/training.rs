//! Exercises on the full screen.

use super::App;
use damson_play::Tone;
use damson_session::{Course, Training};

impl App {
    pub(crate) fn training(&self) -> Option<Training> {
        self.session.training(self.naming.notation())
    }

    pub(super) fn point_at_hint(&mut self) {
        let hint = self
            .training()
            .and_then(|it| it.briefing.hint.first().copied());
        self.put_cursor(hint.unwrap_or(self.cursor));
    }

    /// Sets the mistakes of the game on the board.
    pub(super) fn learn(&mut self) {
        let started = Course::mistakes(&self.session.view()).and_then(|it| self.session.train(it));
        self.finish(started.map(drop));
    }

    /// The line under the board, unless the player is analysing or not training.
    pub(super) fn drill_status(&self) -> Option<String> {
        let Training {
            briefing, farewell, ..
        } = self.training()?;
        let is_opening = briefing.tone == Tone::Plain && briefing.detail.is_empty();
        let detail = if is_opening {
            briefing.task
        } else {
            briefing.detail
        };
        let status = format!("{}. {detail}", briefing.headline);
        farewell
            .or_else(|| (!self.session.view().is_analysing).then(|| status.trim_end().to_owned()))
    }

    /// What the panel says of the exercise.
    pub(crate) fn drill_notes(&self) -> Vec<String> {
        let notes = |it: Training| [Some(it.briefing.title), it.standing, it.warning];
        self.training()
            .into_iter()
            .flat_map(notes)
            .flatten()
            .collect()
    }
}
