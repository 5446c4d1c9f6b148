//! What a process lends to a session.

use crate::context::Context;
use crate::engine_thread::{Deliver, EngineThread};
use crate::picture::PictureFile;
use damson_session::{GameFactory, OpenGame, Options, Services, Session};
use damson_store::Done;

/// A thread for the engine and a file for the picture.
///
/// # Errors
///
/// If the picture would replace something else, or no thread can be started.
pub fn equip(options: &Options, context: &Context, deliver: Option<Deliver>) -> Done<Services> {
    let engines = context.engines.clone();
    Ok(Services {
        runner: EngineThread::spawn(options.seed, engines)?.runner(deliver),
        picture: Box::new(PictureFile::new(options, context)?),
        is_interactive: true,
    })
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
    let mut services = equip(&factory.options, context, None)?;
    services.is_interactive = is_interactive;
    Ok(Session::new(game, factory, services))
}
