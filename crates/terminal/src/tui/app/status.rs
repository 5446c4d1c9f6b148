//! The line under the board.

use super::App;
use damson_core::{Outcome, Side};
use damson_play::{Refusal, View};

impl App {
    /// What was last said, or else how the game stands.
    pub(crate) fn status(&self) -> String {
        let view = self.session.view();
        let said = self.message.clone().or_else(|| review_progress(&view));
        said.or_else(|| self.drill_status())
            .or_else(|| self.ending(&view))
            .unwrap_or_else(|| result(&view) + &self.turn(&view))
    }

    fn turn(&self, view: &View) -> String {
        let mover = view.profile().name(view.shown.side_to_move());
        match (view.offer, &view.lock) {
            (Some(side), _) => offer(view, side),
            (None, _) if view.is_thinking => format!("{mover} is thinking..."),
            (None, Some(Refusal::Paused)) => "The clock is paused: = resumes.".to_owned(),
            (None, Some(_)) => {
                "An earlier position: > goes back to the game, and z analyses.".into()
            }
            (None, None) if self.selection.may_stop() => {
                "Jump on, or pick the same square again to stop here.".to_owned()
            }
            (None, None) => self.phrases(view).prompt().trim_end_matches(':').to_owned(),
        }
    }

    fn ending(&self, view: &View) -> Option<String> {
        let (outcome, phrases) = (view.shown_outcome()?, self.phrases(view));
        let (reason, verdict) = (&outcome.reason, view.profile().verdict(outcome));
        let mut parts = vec![format!("{reason}. {verdict}.")];
        if !view.is_analysing {
            parts.extend(phrases.score(self.session.controller().score()));
            parts.push(phrases.rematch_prompt().replace(':', "."));
        }
        Some(parts.join(" "))
    }
}

/// How the game itself has ended, for a board that shows another position.
fn result(view: &View) -> String {
    let words =
        |it: &Outcome| format!("Game over. {}. {}. ", it.reason, view.profile().verdict(it));
    view.outcome.as_ref().map(words).unwrap_or_default()
}

fn review_progress(view: &View) -> Option<String> {
    let (done, all) = (view.reviewing?.len(), view.game.turns().len());
    Some(format!("Reviewing move {} of {all}...", all.min(done + 1)))
}

fn offer(view: &View, side: Side) -> String {
    let [offerer, other] = [side, side.opponent()].map(|it| view.profile().name(it));
    match view.seating.is_computer(side.opponent()) {
        true => format!("{other} is thinking about the draw..."),
        false => format!("{offerer} offers a draw: o accepts, and Esc or {other}'s move declines."),
    }
}
