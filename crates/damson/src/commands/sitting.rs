//! What `train` and `lessons` share: a course in the line front end, or in the full screen.

use damson_core::GameState;
use damson_native::Context;
use damson_play::Controller;
use damson_record::Record;
use damson_session::{Course, GameFactory, OpenGame, Options};
use damson_store::Done;
use damson_terminal::line::{Input, Tutor};
use damson_terminal::tui;

#[derive(clap::Args)]
pub(super) struct Sitting {
    /// Use the full screen, with the mouse or the arrows
    #[arg(long)]
    tui: bool,

    /// Checkers: show the squares' numbers, and write moves in them
    #[arg(long)]
    numbers: bool,
}

impl Sitting {
    /// Takes the user through the `course` for the game that the `options` name.
    pub(super) fn run(
        &self,
        context: &Context,
        options: &Options,
        course: impl FnOnce(GameState) -> Done<Course>,
    ) -> Done {
        let rules = options.game.open(context)?;
        self.tui.then(tui::require_terminal).transpose()?;
        let factory = GameFactory::new(options, context)?;
        let blank = OpenGame::new(&context.data, Controller::new(Record::new(rules.clone())));
        let mut session = damson_native::session(blank, factory, context, false)?;
        session.train(course(rules)?)?;
        if self.tui {
            return tui::play(session, context, self.numbers, false);
        }
        let _terminal = context.interrupt.keep_terminal();
        Tutor::run(&mut session, &mut Input::new(), self.numbers)
    }
}
