//! The full-screen terminal front end.

mod app;
mod board;
mod clocks;
mod explorer;
mod games;
mod help;
mod keys;
mod marks;
mod menu;
mod mouse;
mod panel;
mod screen;
mod section;
mod selection;
mod sprite;
mod view;
mod viewport;

use crate::line::print;
use app::App;
use damson_native::Context;
use damson_session::Session;
use damson_store::{Done, Failure};
use damson_text::message;
use screen::Screen;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Fails unless there is a terminal to take over.
///
/// # Errors
///
/// If input or output is a pipe or a file.
pub fn require_terminal() -> Done {
    match io::stdin().is_terminal() && io::stdout().is_terminal() {
        true => Ok(()),
        false => Err(Failure::usage(message!("screen-needs-terminal"))),
    }
}

/// Plays the game of `session`, and any that the player starts after it. With `menu_first`, the
/// new-game menu is open at the start.
///
/// # Errors
///
/// If the terminal fails, or a file cannot be written.
pub fn play(session: Session, context: &Context, numbers: bool, menu_first: bool) -> Done {
    let interrupt = &context.interrupt;
    let signalled = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&signalled);
    let _at_second_signal = interrupt.before_exit(Screen::restore);
    let _at_first_signal = interrupt.divert(move || flag.store(true, Ordering::Relaxed));
    let mut app = App::new(session, numbers);
    if menu_first {
        app.open_menu();
    }
    // Crossterm would read a closed terminal for ever.
    let played = interrupt.while_at_terminal(|| run(Screen::enter()?, &mut app, &signalled));
    let closed = app.session.close(true);
    // The result is left in the terminal, where the board no longer is.
    let announced = app.phrases().result().map_or(Ok(()), print);
    played.and(announced).and(closed)
}

fn run(mut screen: Screen, app: &mut App, signalled: &AtomicBool) -> Done {
    let mut is_stale = true;
    while !app.has_left() && !signalled.load(Ordering::Relaxed) {
        is_stale |= app.advance();
        // A burst of events, as from a moving mouse, is drawn once.
        if is_stale && !screen.has_event()? {
            screen.draw(|frame| view::draw(frame, app))?;
            is_stale = false;
        }
        if let Some(event) = screen.next_event()? {
            keys::handle(event, app)?;
            is_stale = true;
        }
    }
    Ok(())
}
