//! What each route does.

use crate::asked::{Asked, read_json};
use crate::catalog::{Arrangement, Setup};
use crate::collection::Collection;
use crate::error::{Answer, require};
use crate::request::read_action;
use crate::response::Response;
use crate::room::Room;
use crate::shared_state::SharedState;
use crate::state::board::Proposal;
use damson_session::{Context, OpenGame};
use damson_text::message;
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

    pub(crate) fn context(&self) -> &Context {
        &self.shared.catalog.context
    }

    /// The games in its body, of which there is at least one.
    pub(crate) fn collection(&self) -> Answer<Collection> {
        let usual = self.shared.read(|it| it.session.factory.options.encoding);
        let encoding = self.asked.encoding.as_deref().map(str::parse).transpose()?;
        let collection = Collection::new(self.body, encoding.or(usual), &self.shared.catalog);
        require(!collection.list()?.is_empty(), message!("request-no-game"))?;
        Ok(collection)
    }

    /// Makes a `change` to the room, and answers with the state.
    pub(crate) fn change(&self, change: impl FnOnce(&mut Room) -> Answer) -> Answer<Response> {
        self.shared.change(change)?;
        state(self)
    }
}

/// A position to check and draw, which changes nothing.
#[derive(Deserialize)]
struct PositionRequest {
    setup: Setup,
    board: Option<Arrangement>,
}

pub(crate) fn state(call: &Call) -> Answer<Response> {
    Ok(call.shared.state(&call.asked))
}

pub(crate) fn act(call: &Call) -> Answer<Response> {
    let request = read_action(call.body)?;
    call.change(|room| room.act(request))
}

pub(crate) fn position(call: &Call) -> Answer<Response> {
    let PositionRequest { setup, board } = call.json()?;
    let start = call.shared.catalog.open(&setup)?;
    let game = board.map(|it| it.under(&start)).unwrap_or(Ok(start))?;
    Ok(Response::json(&Proposal::of(&game, &call.asked.language)))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Upload {
    /// Whether the file held one game, which is now on the board.
    opened: bool,
}

pub(crate) fn open(call: &Call) -> Answer<Response> {
    let collection = call.collection()?;
    let opened = collection.list()?.len() == 1;
    match opened {
        true => call.shared.change(|room| room.admit(collection.open(0)?))?,
        false => call.shared.change(|room| room.set_collection(collection)),
    }
    Ok(Response::json(&Upload { opened }))
}

pub(crate) fn record(Call { shared, asked, .. }: &Call) -> Answer<Response> {
    shared.catch_up();
    let record = shared.read(|room| room.session.controller().record());
    Ok(Response::record(record, asked.plain))
}

pub(crate) fn kept_record(call: &Call) -> Answer<Response> {
    let id = call.asked.id.as_ref().ok_or(message!("request-no-id"))?;
    let context = call.context();
    let (family, path) = (context.family_named(id.game())?, id.path(&context.data)?);
    let game = OpenGame::kept(&context.data, &path, family.as_ref())?;
    let text = context.data.open(&path)?.contents().to_vec();
    let name = damson_store::file_name(&game.controller.record());
    Ok(Response::download(&name, Response::TEXT, text))
}
