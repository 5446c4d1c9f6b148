//! Training.

use super::board::indexes;
use damson_play::Tone;
use damson_session::Session;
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
    pub(super) fn of(session: &Session) -> Option<Self> {
        let profile = session.view().profile();
        let training = session.training(profile.notation)?;
        let briefing = training.briefing;
        Some(Self {
            title: briefing.title.to_string(),
            task: briefing.task.to_string(),
            headline: briefing.headline.to_string(),
            detail: briefing.detail.to_string(),
            tone: tone(briefing.tone),
            hint: indexes(&briefing.hint, profile),
            busy: briefing.is_busy,
            may_retry: briefing.may_retry,
            may_reveal: briefing.may_reveal,
            standing: training.standing.map(|it| it.to_string()),
            warning: training.warning.map(|it| it.to_string()),
            farewell: training.farewell.map(|it| it.to_string()),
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
