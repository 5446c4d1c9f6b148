//! Training.

use super::board::indexes;
use damson_play::Tone;
use damson_session::Session;
use damson_text::{Language, Message};
use serde::Serialize;

/// How the exercise on the board stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Training {
    title: String,
    task: String,
    headline: String,
    detail: String,
    /// "plain", "right" or "wrong".
    tone: &'static str,
    /// The piece to move, or its whole path.
    hint: Vec<usize>,
    busy: bool,
    may_retry: bool,
    may_reveal: bool,
    /// The player's rating.
    standing: Option<String>,
    warning: Option<String>,
    /// Why there are no more.
    farewell: Option<String>,
}

impl Training {
    pub(super) fn of(session: &Session, language: &Language) -> Option<Self> {
        let profile = session.view().profile();
        let training = session.training(profile.notation)?;
        let briefing = training.briefing;
        let say = |words: Option<Message>| words.map(|it| language.say(it));
        Some(Self {
            title: language.say(briefing.title),
            task: say(briefing.task).unwrap_or_default(),
            headline: language.say(briefing.headline),
            detail: say(briefing.detail).unwrap_or_default(),
            tone: tone(briefing.tone),
            hint: indexes(&briefing.hint, profile),
            busy: briefing.is_busy,
            may_retry: briefing.may_retry,
            may_reveal: briefing.may_reveal,
            standing: say(training.standing),
            warning: say(training.warning),
            farewell: say(training.farewell),
        })
    }
}

fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Right => "right",
        Tone::Wrong => "wrong",
    }
}
