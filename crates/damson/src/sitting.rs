//! A game with all that goes on around it.

mod files;

pub(crate) use files::refuse_clash;

use crate::computer::Computer;
use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::keeper::Keeper;
use crate::origin::Origin;
use crate::picture::Picture;
use crate::play_args::PlayArgs;
use crate::referee::{DrawStep, Referee, Rejection};
use damson_core::{Notation, Path, Side, Turn};
use damson_engine::Decision;

/// What the terminal front ends share: the referee, the computer, and the files that follow the
/// game. Each change made through it is on disk before it returns.
pub(crate) struct Sitting {
    referee: Referee,
    keeper: Keeper,
    /// Failed saves that the players have not been told of.
    warnings: Vec<String>,
    pub(crate) computer: Computer,
    pub(crate) context: Context,
    pub(crate) picture: Picture,
}

impl Sitting {
    /// Sets the game of `origin` up as `args` ask. An `interactive` one is archived too.
    pub(crate) fn new(
        mut origin: Origin,
        args: &PlayArgs,
        context: &Context,
        interactive: bool,
    ) -> Done<Self> {
        let computer = args.computer.seat(&origin.record)?;
        computer.sign(&mut origin.record);
        let mut sitting = Self {
            keeper: files::keeper(&origin, args, interactive),
            referee: origin.referee,
            warnings: Vec::new(),
            computer,
            context: context.clone(),
            picture: Picture::new(args.html.clone(), context),
        };
        sitting.open_files(args.save.is_some())?;
        Ok(sitting)
    }

    pub(crate) fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Whether the game waits for the computer.
    pub(crate) fn is_computers_turn(&self) -> bool {
        self.referee.outcome().is_none() && self.computer.plays(self.referee.side_to_move())
    }

    /// Whether the board starts with the first mover at the top.
    pub(crate) fn is_flipped(&self) -> bool {
        self.computer.challenger() == Some(Side::Second)
    }

    /// See [`Referee::play`].
    pub(crate) fn play(&mut self, path: &Path, notation: Notation) -> Result<Turn, Rejection> {
        let turn = self.referee.play(path, notation)?;
        self.keep_up();
        Ok(turn)
    }

    /// Does what the computer has decided, and returns its move if it made one.
    pub(crate) fn carry_out(&mut self, decision: Option<Decision>) -> Done<Option<Turn>> {
        let failed = |cause| Failure::Failed(format!("the computer cannot move: {cause}"));
        match decision.ok_or_else(|| failed("it does not know this game".to_owned()))? {
            Decision::Play(turn) => {
                let played = self.play(&turn.path, Notation::Coordinates);
                played.map(Some).map_err(|error| failed(error.to_string()))
            }
            Decision::Claim(draw) => {
                self.referee.declare(draw);
                self.keep_up();
                Ok(None)
            }
        }
    }

    /// Takes back a person's last move and the computer's reply. Says whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let by_person = |turn: &Turn| !self.computer.plays(turn.side);
        if !self.referee.turns().iter().any(by_person) && !self.referee.is_declared() {
            return false;
        }
        while self.referee.undo()
            && self.computer.challenger().is_some()
            && self.is_computers_turn()
        {}
        self.keep_up();
        true
    }

    /// Plays again what [`Sitting::undo`] took back.
    pub(crate) fn redo(&mut self) -> Vec<Turn> {
        let mut turns = Vec::from_iter(self.referee.redo());
        if self.is_computers_turn() {
            turns.extend(self.referee.redo());
        }
        self.keep_up();
        turns
    }

    /// Claims, offers or accepts a draw for the person who is being asked. Returns what to say, if
    /// the game goes on.
    pub(crate) fn draw(&mut self) -> Option<String> {
        let side = self.referee.offer().map_or(self.person(), Side::opponent);
        let mut step = self.referee.draw(side);
        if step == DrawStep::Offered && self.computer.plays(side.opponent()) {
            if !self
                .computer
                .accepts_draw(self.referee.state(), side.opponent())
            {
                return self.decline_draw();
            }
            step = self.referee.draw(side.opponent());
        }
        self.keep_up();
        let name = self.referee.profile().name(side);
        (step == DrawStep::Offered).then(|| format!("{name} offers a draw."))
    }

    /// Declines the offer of a draw, if there is one, and returns what to say.
    pub(crate) fn decline_draw(&mut self) -> Option<String> {
        let side = self.referee.offer()?.opponent();
        self.referee.decline_draw();
        Some(format!(
            "{} declines the draw.",
            self.referee.profile().name(side)
        ))
    }

    pub(crate) fn resign(&mut self) {
        self.referee.resign(self.person());
        self.keep_up();
    }

    /// The side of the person at the keyboard.
    fn person(&self) -> Side {
        self.computer
            .challenger()
            .unwrap_or(self.referee.side_to_move())
    }
}
