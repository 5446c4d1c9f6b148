//! Training as data.

use damson_core::Square;
use damson_play::Tone;
use damson_session::Session;
use serde_json::{Value, json};

/// What the page shows of training, if there is any.
pub(super) fn state(session: &Session) -> Option<Value> {
    let profile = session.view().profile();
    let training = session.training(profile.notation)?;
    let briefing = training.briefing;
    let index = |it: &Square| it.row * profile.size.width + it.column;
    Some(json!({
        "title": briefing.title,
        "task": briefing.task,
        "headline": briefing.headline,
        "detail": briefing.detail,
        "tone": tone(briefing.tone),
        "hint": Vec::from_iter(briefing.hint.iter().map(index)),
        "busy": briefing.is_busy,
        "mayRetry": briefing.may_retry,
        "mayReveal": briefing.may_reveal,
        "standing": training.standing,
        "warning": training.warning,
        "farewell": training.farewell,
    }))
}

fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Right => "right",
        Tone::Wrong => "wrong",
    }
}
