//! The routes of a repertoire, whose file is in the body.

use crate::catalog::{Catalog, side_at};
use crate::collection::Collection;
use crate::error::Answer;
use crate::handlers::Call;
use crate::response::Response;
use damson_core::Side;
use damson_session::{Course, Preparation};
use damson_text::{Message, Worded};
use serde::Serialize;

/// What a file holds for one side.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SurveyedSide {
    name: String,
    /// Its rules, how much is due, and what was left out.
    summary: String,
    /// Where each of the user's games left it, or else that they have none.
    games: Vec<String>,
}

impl SurveyedSide {
    fn of(side: Side, file: &Collection, call: &Call) -> Answer<Self> {
        let (preparation, language) = (read(file, side)?, &call.asked.language);
        let summary = [
            &[preparation.summary(call.context())],
            &preparation.caveats[..],
        ]
        .concat();
        let games = preparation.departures(call.context());
        let games = games.unwrap_or_else(|cause| vec![cause.sentence()]);
        Ok(Self {
            name: language.say(preparation.profile().colour(side).message()),
            summary: language.say(Message::joined(summary, " ")),
            games: games.iter().map(|it| language.say(it)).collect(),
        })
    }
}

pub(crate) fn survey(call: &Call) -> Answer<Response> {
    let file = call.collection()?;
    call.shared.catch_up();
    let [first, second] = Side::BOTH.map(|side| SurveyedSide::of(side, &file, call));
    Ok(Response::json(&[first?, second?]))
}

pub(crate) fn drill(call: &Call) -> Answer<Response> {
    let side = side_at(call.asked.side.unwrap_or_default())?;
    let course = Course::repertoire(call.context(), read(&call.collection()?, side)?)?;
    call.change(|room| room.train(course))
}

fn read(file: &Collection, side: Side) -> Answer<Preparation> {
    let preparation = Preparation::read(file.entries(), |_| Ok(side))?;
    Catalog::fit(preparation.profile().size)?;
    Ok(preparation)
}
