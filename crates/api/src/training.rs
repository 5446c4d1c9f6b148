//! The trainer's routes. Moves, hints, another try and the solution are
//! ordinary actions.

use crate::catalog::{Catalog, Setup};
use crate::error::Answer;
use crate::handlers::Call;
use crate::response::Response;
use crate::room::Room;
use damson_core::Size;
use damson_puzzles::Lesson;
use damson_record::Entry;
use damson_session::{Course, Session};
use damson_store::Listed;
use serde::Deserialize;
use std::num::NonZeroUsize;

#[derive(Deserialize)]
#[serde(tag = "course", rename_all = "lowercase")]
enum Request {
    Puzzles {
        setup: Setup,
    },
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
    /// Goes on from the exercise of this serial number, so that a second click skips none.
    Next {
        serial: u64,
    },
    Stop,
}

pub(crate) fn act(call: &Call) -> Answer<Response> {
    let request = call.json()?;
    call.shared.change(|room| obey(request, room))?;
    Ok(call.state())
}

fn obey(request: Request, room: &mut Room) -> Answer {
    let context = &room.catalog.context;
    let course = match request {
        Request::Puzzles { setup } => Course::puzzles(room.catalog.open(&setup)?)?,
        Request::Endings { setup, number } => Course::endings(room.catalog.open(&setup)?, number)?,
        Request::Library { game } => {
            let is_shown = |game: &Listed| game.size.is_some_and(fits);
            Course::library(context, context.family_named(&game)?, None, is_shown)?
        }
        Request::Game => Course::mistakes(&room.session.view())?,
        Request::Next { serial } => return next(&mut room.session, serial),
        Request::Stop => return room.stop_training(),
    };
    room.train(course)
}

fn next(session: &mut Session, serial: u64) -> Answer {
    session
        .is_training()
        .then_some(())
        .ok_or("you are not training")?;
    if serial == session.serial() {
        session.next_exercise();
    }
    Ok(())
}

/// Sets the problems of the file in the body.
pub(crate) fn open(call: &Call) -> Answer<Response> {
    let collection = call.collection()?;
    let family = collection.game();
    let is_shown = |entry: &Entry| {
        entry
            .playable()
            .is_none_or(|it| fits(it.start().profile().size))
    };
    let course = Course::file(collection.entries(family.as_ref()).filter(is_shown), None)?;
    call.shared.change(|room| room.train(course))?;
    Ok(call.state())
}

/// The names of the lessons among the endings, in order.
pub(crate) fn lessons(_: &Call) -> Answer<Response> {
    let aims = Vec::from_iter(Lesson::ALL.iter().map(Lesson::aim));
    Ok(Response::json(&aims))
}

fn fits(size: Size) -> bool {
    Catalog::fit(size).is_ok()
}
