//! The trainer's routes. Moves, hints, another try and the solution are ordinary actions.

use crate::catalog::{Catalog, Setup};
use crate::error::Answer;
use crate::handlers::Call;
use crate::puzzles::PuzzleChoice;
use crate::response::Response;
use crate::room::Room;
use damson_core::Size;
use damson_puzzles::BasicEnding;
use damson_record::{Entry, Record};
use damson_session::Course;
use damson_store::Listed;
use serde::Deserialize;
use std::num::NonZeroUsize;

#[derive(Deserialize)]
#[serde(tag = "course", rename_all = "lowercase")]
enum Request {
    Lessons {
        setup: Setup,
        number: Option<NonZeroUsize>,
    },
    /// The puzzle of the page's own `date`.
    Daily {
        setup: Setup,
        date: String,
    },
    Puzzles(PuzzleChoice),
    Endings {
        setup: Setup,
        number: Option<NonZeroUsize>,
    },
    /// The mistakes in all the user's games of this kind.
    Library {
        game: String,
    },
    /// Those of the game on the board.
    Game,
    /// Another problem of the file that is being trained.
    Problem {
        number: NonZeroUsize,
    },
    Next {
        serial: u64,
    },
    Stop,
}

pub(crate) fn act(call: &Call) -> Answer<Response> {
    let request = call.json()?;
    call.change(|room| obey(request, room))
}

fn obey(request: Request, room: &mut Room) -> Answer {
    let (catalog, context) = (&room.catalog, &room.catalog.context);
    let course = match request {
        Request::Lessons { setup, number } => {
            Course::lessons(context, &catalog.open(&setup)?, number)?
        }
        Request::Daily { setup, date } => Course::daily(&catalog.open(&setup)?, date.parse()?)?,
        Request::Puzzles(choice) => choice.course(catalog)?,
        Request::Endings { setup, number } => Course::endings(catalog.open(&setup)?, number)?,
        Request::Library { game } => {
            let is_shown = |game: &Listed| game.size.is_some_and(fits);
            Course::library(context, context.family_named(&game)?, None, is_shown)?
        }
        Request::Game => Course::mistakes(&room.session.view())?,
        Request::Problem { number } => return Ok(room.session.go_to_problem(number)?),
        Request::Next { serial } => return room.next_exercise(serial),
        Request::Stop => return room.stop_training(),
    };
    room.train(course)
}

/// Sets the problems of the file in the body.
pub(crate) fn open(call: &Call) -> Answer<Response> {
    let collection = call.collection()?;
    let size = |record: &Record| record.start().profile().size;
    let is_shown = |entry: &Entry| entry.playable().map(size).is_none_or(fits);
    let course = Course::file(collection.entries().filter(is_shown), None)?;
    call.change(|room| room.train(course))
}

/// What each of the basic endings asks for, in order.
pub(crate) fn endings(call: &Call) -> Answer<Response> {
    let aim = |ending: &BasicEnding| call.asked.language.say(ending.aim());
    let aims = Vec::from_iter(BasicEnding::ALL.iter().map(aim));
    Ok(Response::json(&aims))
}

fn fits(size: Size) -> bool {
    Catalog::fit(size).is_ok()
}
