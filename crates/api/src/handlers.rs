//! What each route does.

use crate::asked::Asked;
use crate::catalog::{Arrangement, Catalog, Setup};
use crate::collection::Collection;
use crate::error::{Answer, ApiError};

use crate::response::Response;
use crate::shared_state::SharedState;
use crate::state::board::Proposal;
use damson_session::OpenGame;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// One request to the room.
pub struct Call<'a> {
    pub(crate) shared: &'a SharedState,
    pub(crate) asked: Asked,
    pub(crate) body: &'a [u8],
}

impl Call<'_> {
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Answer<T> {
        read_json(self.body)
    }

    pub(crate) fn catalog(&self) -> Catalog {
        self.shared.read(|room| room.catalog.clone())
    }

    pub(crate) fn collection(&self) -> Answer<Collection> {
        self.asked.collection(self.body, self.shared)
    }

    pub(crate) fn state(&self) -> Response {
        self.shared.state(self.asked.known.as_deref())
    }
}

/// The data in the `body` of a request.
///
/// # Errors
///
/// If it is not JSON, or not that of a `T`.
pub fn read_json<T: DeserializeOwned>(body: &[u8]) -> Answer<T> {
    serde_json::from_slice(body).map_err(|error| match error.is_data() {
        true => ApiError::refused(error),
        false => ApiError::Malformed(format!("that is not JSON: {error}")),
    })
}

/// A position to check and draw, which changes nothing.
#[derive(Deserialize)]
struct PositionRequest {
    setup: Setup,
    board: Option<Arrangement>,
}

pub(crate) fn state(call: &Call) -> Answer<Response> {
    Ok(call.state())
}

pub(crate) fn act(call: &Call) -> Answer<Response> {
    let request = call.json()?;

    call.shared.change(|room| room.act(request))?;
    Ok(call.state())
}

pub(crate) fn position(call: &Call) -> Answer<Response> {
    let PositionRequest { setup, board } = call.json()?;
    let game = call.catalog().open(&setup)?;
    let arranged = board.map(|board| board.under(&game));
    Ok(Response::json(&Proposal::of(
        &arranged.unwrap_or(Ok(game))?,
    )))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Upload {
    /// Whether the file held one game, which is now on the board.
    opened: bool,
}

pub(crate) fn open(call: &Call) -> Answer<Response> {
    let collection = call.collection()?;
    let is_one = collection.list()?.len() == 1;
    match is_one {
        true => call.shared.change(|room| room.pick(&collection, 0))?,
        false => call.shared.change(|room| room.set_collection(collection)),
    }
    Ok(Response::json(&Upload { opened: is_one }))
}

pub(crate) fn record(Call { shared, asked, .. }: &Call) -> Answer<Response> {
    shared.catch_up();
    let record = shared.read(|room| room.session.controller().record());
    Ok(Response::record(record, asked.plain))
}

pub(crate) fn kept_record(call: &Call) -> Answer<Response> {
    let id = call.asked.id.as_ref().ok_or("name a game, as in ?id=...")?;
    let context = call.catalog().context;
    let (family, path) = (context.family_named(id.game())?, id.path(&context.data)?);
    let game = OpenGame::kept(&context.data, &path, family.as_ref())?;
    let text = context.data.open(&path)?.contents().to_vec();
    Ok(Response::as_kept(&game.controller.record(), text))
}
