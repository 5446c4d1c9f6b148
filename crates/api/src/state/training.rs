//! Training.

use super::board::indexes;
use damson_core::Profile;
use damson_play::{Briefing, Tone};
use damson_session::{CourseKind, Place, Session};
use damson_text::{Language, Message};
use serde::Serialize;

/// How the training stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Training {
    #[cfg_attr(
        test,
        ts(
            type = r#""lessons" | "daily" | "puzzles" | "endings" | "mistakes" | "problems" | "repertoire""#
        )
    )]
    course: CourseKind,
    /// Where a lesson comes in its course, or a problem in its file, from 1.
    #[cfg_attr(test, ts(type = "{ number: number, total: number } | null"))]
    place: Option<Place>,
    #[serde(flatten)]
    exercise: Exercise,
    /// The player's rating.
    standing: Option<String>,
    /// Whether a look at the analysis or the explorer would cost rating.
    at_stake: bool,
    warning: Option<String>,
    /// Why there are no more.
    farewell: Option<String>,
}

/// How the exercise on the board stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Exercise {
    title: String,
    task: String,
    headline: String,
    detail: String,
    /// "plain", "right" or "wrong".
    tone: &'static str,
    /// The piece to move, or its whole path.
    hint: Vec<usize>,
    /// The squares to mark with a star.
    goal: Vec<usize>,
    busy: bool,
    may_retry: bool,
    may_reveal: bool,
}

impl Training {
    pub(super) fn of(session: &Session, language: &Language) -> Option<Self> {
        let profile = session.view().profile();
        let training = session.training(profile.notation)?;
        let say = |words: Option<Message>| words.map(|it| language.say(it));
        Some(Self {
            course: training.course,
            place: training.place,
            exercise: Exercise::of(training.briefing, profile, language),
            standing: say(training.standing),
            at_stake: training.is_at_stake,
            warning: say(training.warning),
            farewell: say(training.farewell),
        })
    }
}

impl Exercise {
    fn of(briefing: Briefing, profile: &Profile, language: &Language) -> Self {
        let say = |words: Option<Message>| words.map(|it| language.say(it)).unwrap_or_default();
        Self {
            title: language.say(briefing.title),
            task: say(briefing.task),
            headline: language.say(briefing.headline),
            detail: say(briefing.detail),
            tone: tone(briefing.tone),
            hint: indexes(&briefing.hint, profile),
            goal: indexes(&briefing.stars, profile),
            busy: briefing.is_busy,
            may_retry: briefing.may_retry,
            may_reveal: briefing.may_reveal,
        }
    }
}

fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Right => "right",
        Tone::Wrong => "wrong",
    }
}
