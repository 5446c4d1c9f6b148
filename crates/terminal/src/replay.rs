//! Stepping through recorded games.

mod chooser;
mod game_list;
mod viewer;

use crate::command::Exit;
use crate::exploring::Pane;
use crate::line::{self, Input, LineArgs, Talk, Tutor};
use crate::tui;
use chooser::Chooser;
use damson_native::Context;
use damson_play::Seating;
use damson_session::{GameFactory, Session};
use damson_store::Done;
use game_list::GameList;
use std::path::Path;
use viewer::Viewer;

/// What to replay, and how to show it.
pub struct Replay<'a> {
    /// A file of games. With none, they are the user's own.
    pub file: Option<&'a Path>,
    /// How boards and moves are written.
    pub line: LineArgs,
    /// Whether to use the full screen.
    pub tui: bool,
    /// Whether a person is at the terminal.
    pub is_interactive: bool,
}

impl Replay<'_> {
    /// Shows the games that the user picks, on the standard streams.
    ///
    /// # Errors
    ///
    /// If there is no game to show, or a file cannot be read or written.
    pub fn run(&self, factory: &GameFactory, context: &Context) -> Done {
        let _terminal = context.interrupt.keep_terminal();
        let open = |path| GameList::open(path, &factory.options, context);
        let mut chooser = Chooser {
            list: self.file.map(open).transpose()?,
            input: Input::new(),
        };
        let Some(game) = chooser.first(factory)? else {
            return Ok(());
        };
        let session = damson_native::session(game, factory.clone(), context, self.is_interactive)?;
        self.study(session, context, chooser)
    }

    /// Shows games until the user leaves, or picks a position to play on from.
    fn study(&self, mut session: Session, context: &Context, mut chooser: Chooser) -> Done {
        let (mut pane, numbers) = (Pane::default(), self.line.numbers);
        session.begin()?;
        if self.tui {
            return tui::play(session, context, numbers, false);
        }
        loop {
            match self.view(&mut session, &mut chooser.input, &mut pane)? {
                Exit::Play => return self.play_on(session, context),
                Exit::Learn => Tutor::teach(&mut session, numbers, &mut chooser.input)?,
                Exit::Games => match chooser.next(&session.factory)? {
                    Some(game) => _ = session.replace(game),
                    None => break,
                },
                Exit::Quit => break,
            }
        }
        session.close(session.controller().is_changed())
    }

    fn view(&self, session: &mut Session, input: &mut Input, pane: &mut Pane) -> Done<Exit> {
        let mut talk = Talk::new(session, input, self.line.numbers, Viewer);
        talk.pane = std::mem::take(pane);
        let exit = talk.converse();
        *pane = talk.pane;
        exit
    }

    fn play_on(&self, mut session: Session, context: &Context) -> Done {
        session.play_on(Seating::default())?;
        line::play(session, context, self.line)
    }
}
