//! Exercises on the full screen.

use super::App;
use crate::line::DrillWord;
use damson_play::{Browse, Tone};
use damson_session::{Course, Training};

impl App {
    pub(crate) fn training(&self) -> Option<Training> {
        self.session.training(self.naming.notation())
    }

    /// What `typed` means in training. Short of the last move, `next` is still a step.
    pub(super) fn drill_word(&self, typed: &str) -> Option<DrillWord> {
        let is_step =
            |word: &DrillWord| *word == DrillWord::Next && !self.session.view().is_at_end();
        DrillWord::read(typed).filter(|word| self.session.is_training() && !is_step(word))
    }

    pub(super) fn drill(&mut self, word: DrillWord) {
        match word {
            DrillWord::Act(action) if self.session.view().is_analysing => self.act(action),
            DrillWord::Act(action) => match self.session.apply(action) {
                Ok(()) => self.refresh(),
                Err(refusal) => self.refuse(refusal),
            },
            DrillWord::Analyse => self.act(Browse::Analyse(!self.session.view().is_analysing)),
            DrillWord::Next => {
                self.session.next_exercise();
                self.refresh();
            }
        }
        self.point_at_hint();
    }

    fn point_at_hint(&mut self) {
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
