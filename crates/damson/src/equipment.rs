//! What a process lends to a session.

use crate::context::Context;
use crate::engine_thread::{EngineThread, Inbox};
use crate::picture::PictureFile;
use damson_host::failure::Done;
use damson_host::open_game::OpenGame;
use damson_host::options::Options;
use damson_host::origin::Origin;
use damson_host::session::{Equipment, Session};

/// A thread for the engine and a file for the picture, and where that engine's replies arrive.
pub(crate) fn equip(options: &Options, context: &Context) -> Done<(Equipment, Inbox)> {
    let engine = EngineThread::spawn(options.seed)?;
    let inbox = engine.inbox.clone();
    let equipment = Equipment {
        runner: Box::new(engine),
        picture: Box::new(PictureFile::new(options, context)?),
        is_interactive: true,
    };
    Ok((equipment, inbox))
}

/// A session of `game` for a terminal or a pipe, which has yet to begin.
pub(crate) fn session(
    game: OpenGame,
    origin: Origin,
    context: &Context,
    is_interactive: bool,
) -> Done<Session> {
    let (mut equipment, _) = equip(&origin.options, context)?;
    equipment.is_interactive = is_interactive;
    Ok(Session::new(game, origin, equipment))
}
