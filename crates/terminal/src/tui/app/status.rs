//! The line under the board.

use super::App;
use crate::phrases::full_stop;
use damson_core::Side;
use damson_play::{Refusal, View};
use damson_text::{Message, message};

impl App {
    /// What was last said, or else how the game stands.
    pub(crate) fn status(&self) -> Message {
        let view = self.session.view();
        let said = self.message.clone().or_else(|| self.interruption());
        let said = said.or_else(|| review_progress(&view));
        let news = || self.phrases().doubt().or_else(|| self.crownings(&view));
        let parts = || [result(&view), news(), Some(self.turn(&view))];
        said.or_else(|| self.drill_status())
            .or_else(|| self.ending(&view))
            .unwrap_or_else(|| Message::joined(parts().into_iter().flatten(), " "))
    }

    /// The line that is being looked at, or how the opponent has failed.
    fn interruption(&self) -> Option<Message> {
        let phrases = self.phrases();
        let parts = match self.preview() {
            Some(preview) => [phrases.previewed(preview), message!("screen-preview-keys")],
            None => [phrases.breakdown()?, full_stop(phrases.awaited())],
        };
        Some(Message::joined(parts, " "))
    }

    /// Those of the last move, and of the one before if the computer has answered that at once.
    fn crownings(&self, view: &View) -> Option<Message> {
        let turns = view.shown.turns();
        let is_reply = view.seating.challenger() == Some(view.shown.side_to_move());
        let count = if is_reply && view.is_live() { 2 } else { 1 };
        let recent = &turns[turns.len().saturating_sub(count)..];
        let hops = recent.iter().flat_map(|turn| &turn.hops);
        let news = Vec::from_iter(hops.filter_map(|hop| self.phrases().crowning(hop)));
        (!news.is_empty()).then(|| Message::joined(news, " "))
    }

    fn turn(&self, view: &View) -> Message {
        let side = view.profile().colour(view.shown.side_to_move());
        match (view.offer, &view.lock) {
            (Some(offerer), _) => offer(view, offerer),
            (None, _) if view.is_thinking => message!("screen-thinking", side),
            (None, Some(Refusal::Paused)) => message!("screen-paused"),
            (None, Some(_)) => message!("screen-earlier"),
            (None, None) if self.selection.may_stop() => message!("screen-jump-on"),
            (None, None) => self.phrases().awaited(),
        }
    }

    fn ending(&self, view: &View) -> Option<Message> {
        let outcome = view.shown_outcome()?;
        let (reason, verdict) = (&outcome.reason, view.profile().verdict(outcome));
        let mut parts = vec![message!("screen-result", reason, verdict)];
        if !view.is_analysing {
            parts.extend(self.phrases().score());
            parts.push(full_stop(self.phrases().rematch()));
        }
        Some(Message::joined(parts, " "))
    }
}

/// How the game itself has ended, for a board that shows another position.
fn result(view: &View) -> Option<Message> {
    let outcome = view.outcome.as_ref()?;
    let (reason, verdict) = (&outcome.reason, view.profile().verdict(outcome));
    Some(message!("screen-game-over", reason, verdict))
}

fn review_progress(view: &View) -> Option<Message> {
    let (done, all) = (view.reviewing?.done(), view.game.turns().len());
    Some(message!("screen-reviewing", done, all))
}

fn offer(view: &View, offerer: Side) -> Message {
    let [side, other] = [offerer, offerer.opponent()].map(|it| view.profile().colour(it));
    match view.seating.is_computer(offerer.opponent()) {
        true => message!("screen-thinking-of-draw", side = other),
        false => message!("screen-offer", side, other),
    }
}
