//! What a process lends to a session.

use crate::context::Context;
use crate::engine_thread::{EngineThread, Inbox};
use crate::picture::PictureFile;
use damson_session::{GameFactory, OpenGame, Options, Services, Session};
use damson_store::Done;

/// A thread for the engine and a file for the picture, and where that engine's replies arrive.
///
/// # Errors
///
/// If the picture would replace something else, or no thread can be started.
pub fn equip(options: &Options, context: &Context) -> Done<(Services, Inbox)> {
    let engine = EngineThread::spawn(options.seed)?;
    let inbox = engine.inbox.clone();
    let services = Services {
        runner: Box::new(engine),
        picture: Box::new(PictureFile::new(options, context)?),
        is_interactive: true,
    };
    Ok((services, inbox))
}

/// A session of `game` for a terminal or a pipe, which has yet to begin.
///
/// # Errors
///
/// As for [`equip`].
pub fn session(
    game: OpenGame,
    factory: GameFactory,
    context: &Context,
    is_interactive: bool,
) -> Done<Session> {
    let (mut services, _) = equip(&factory.options, context)?;
    services.is_interactive = is_interactive;
    Ok(Session::new(game, factory, services))
}
