//! What the player has done so far, for the home screen.

use crate::catalog::{Catalog, Setup};
use crate::error::Answer;
use crate::handlers::Call;
use crate::lists::KeptGame;
use crate::response::Response;
use damson_core::{Profile, locked};
use damson_play::View;
use damson_session::{Achievements, Course, DailyState};
use damson_store::Ladder;
use damson_text::Language;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct Request {
    setup: Setup,
    /// The page's own.
    date: String,
}

/// What the player has done under one rule set.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlayerProgress {
    title: String,
    has_puzzles: bool,
    #[serde(flatten)]
    training: Trained,
    #[serde(flatten)]
    games: Played,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Trained {
    lessons: Vec<ListedLesson>,
    /// It has failed only once its solution has been seen.
    #[cfg_attr(test, ts(type = r#""new" | "solved" | "failed" | null"#))]
    daily: Option<DailyState>,
    /// The days in a row with a daily puzzle solved, under any rules.
    streak: usize,
    rating: Option<i32>,
    /// The oldest first.
    ratings: Vec<i32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ListedLesson {
    title: String,
    is_done: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Played {
    beaten: Vec<u8>,
    next_level: u8,
    wins: usize,
    draws: usize,
    losses: usize,
    /// The game that was played last, under any rules, if it is not over.
    unfinished: Option<KeptGame>,
}

pub(crate) fn answer(call: &Call) -> Answer<Response> {
    let Request { setup, date } = call.json()?;
    let (rules, language) = (call.shared.catalog.open(&setup)?, &call.asked.language);
    let achievements = Achievements::of(call.context(), &rules, date.parse()?);
    Ok(Response::json(&PlayerProgress {
        title: language.say(View::title_of(rules.profile())),
        has_puzzles: Course::has_puzzles(&rules),
        training: Trained::of(achievements, language),
        games: Played::of(call, rules.profile()),
    }))
}

impl Trained {
    fn of(achievements: Achievements, language: &Language) -> Self {
        let listed = |(title, is_done)| ListedLesson {
            title: language.say(title),
            is_done,
        };
        Self {
            lessons: achievements.lessons.into_iter().map(listed).collect(),
            daily: achievements.daily,
            streak: achievements.streak,
            rating: achievements.ratings.last().copied(),
            ratings: achievements.ratings,
        }
    }
}

impl Played {
    fn of(call: &Call, profile: &Profile) -> Self {
        let Catalog { context, games } = &call.shared.catalog;
        let [kept, _deleted] = &call.shared.listings;
        let mut listing = locked(kept);
        let all = listing.refresh(&context.data, games.all(), false);
        let ladder = Ladder::of(all, &profile.game, &profile.rules);
        let last_played = all.iter().find(|game| !game.is_study());
        let unfinished = last_played.filter(|game| game.is_unfinished());
        Self {
            beaten: ladder.beaten,
            next_level: ladder.next,
            wins: ladder.wins,
            draws: ladder.draws,
            losses: ladder.losses,
            unfinished: unfinished.map(|game| KeptGame::of(game.clone(), &call.asked.language)),
        }
    }
}
