//! A game with all that goes on around it.

use crate::context::Context;
use crate::failure::Done;
use crate::picture::Picture;
use crate::play_args::PlayArgs;
use crate::referee::Referee;

/// What the terminal front ends share: the referee, and the files that follow the game.
pub(crate) struct Sitting {
    pub(crate) referee: Referee,
    pub(crate) context: Context,
    pub(crate) picture: Picture,
}

impl Sitting {
    pub(crate) fn new(referee: Referee, args: &PlayArgs, context: &Context) -> Done<Self> {
        let mut sitting = Self {
            referee,
            context: context.clone(),
            picture: Picture::new(args.html.clone(), context),
        };
        sitting.keep_up();
        Ok(sitting)
    }

    /// Brings the files up to date. Call it after every change to the game.
    pub(crate) fn keep_up(&mut self) {
        let usual = self.context.family.about().html_file;
        self.picture.follow(&self.referee, usual.as_deref());
    }
}
