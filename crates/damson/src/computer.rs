//! The computer's place in a game.

use crate::failure::{Done, Failure};
use damson_core::{GameState, Profile, Side, excerpt};
use damson_engine::{Control, Decision, Level, Opponent};
use damson_record::Record;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The options that bring the computer in.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Opponent")]
pub(crate) struct ComputerArgs {
    /// Let the computer play a colour, or both, or none
    #[arg(long, value_name = "SIDE")]
    pub(crate) computer: Option<String>,

    /// The computer's strength, from 1 (a beginner) to 10; alone, it lets it play second
    #[arg(long, value_name = "1..10")]
    pub(crate) level: Option<Level>,

    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

/// The sides that the computer plays, if any, and the player behind them. Clones share the player.
#[derive(Clone)]
pub(crate) struct Computer {
    /// By [`Side::index`].
    sides: [bool; 2],
    level: Level,
    seed: Option<u64>,
    /// Made at the first move, as its table is large.
    opponent: Arc<Mutex<Option<Opponent>>>,
}

impl ComputerArgs {
    /// The computer that these options ask for. What they leave out is as `record` has it.
    pub(crate) fn seat(&self, record: &Record) -> Done<Computer> {
        let profile = record.start().profile();
        let tag = |name| record.tags.get(name);
        let recorded = tag(Computer::SIDE_TAG).and_then(|name| sides_named(name, profile).ok());
        let sides = match &self.computer {
            Some(name) => sides_named(name, profile)?,
            None => recorded.unwrap_or([false, self.level.is_some()]),
        };
        let level = self
            .level
            .or_else(|| tag(Computer::LEVEL_TAG)?.parse().ok());
        Ok(Computer::new(sides, level.unwrap_or_default(), self.seed))
    }
}

fn sides_named(name: &str, profile: &Profile) -> Done<[bool; 2]> {
    match (name.to_lowercase().as_str(), profile.side_named(name)) {
        (_, Some(named)) => Ok(Side::BOTH.map(|side| side == named)),
        ("both", _) => Ok([true; 2]),
        ("none", _) => Ok([false; 2]),
        _ => {
            let [first, second] = Side::BOTH.map(|side| profile.name(side).to_lowercase());
            let choices = format!("--computer takes {first}, {second}, both or none in this game");
            Err(Failure::Usage(format!(
                "{choices}, not \"{}\"",
                excerpt(name)
            )))
        }
    }
}

impl Computer {
    const SIDE_TAG: &'static str = "Computer";
    const LEVEL_TAG: &'static str = "ComputerLevel";

    /// The computer on the `sides` that are true, by [`Side::index`].
    pub(crate) fn new(sides: [bool; 2], level: Level, seed: Option<u64>) -> Self {
        let opponent = Arc::default();
        Self {
            sides,
            level,
            seed,
            opponent,
        }
    }

    pub(crate) fn plays(&self, side: Side) -> bool {
        self.sides[side.index()]
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    /// The side of the one person who plays against it.
    pub(crate) fn challenger(&self) -> Option<Side> {
        let faces_it = |side: &Side| !self.plays(*side) && self.plays(side.opponent());
        Side::BOTH.into_iter().find(faces_it)
    }

    /// The colour that it plays, or `both`.
    pub(crate) fn seat_name(&self, profile: &Profile) -> Option<&'static str> {
        let one = self.challenger().map(|side| profile.name(side.opponent()));
        one.or(self.plays(Side::First).then_some("both"))
    }

    /// Notes its part in `record`, so that a resumed game has the same opponent.
    pub(crate) fn sign(&self, record: &mut Record) {
        let Some(seat) = self.seat_name(record.start().profile()) else {
            record.tags.remove(Self::SIDE_TAG);
            return record.tags.remove(Self::LEVEL_TAG);
        };
        record.tags.set(Self::SIDE_TAG, seat);
        record.tags.set(Self::LEVEL_TAG, &self.level.to_string());
        let is_new = record.line.plies.is_empty();
        for side in Side::BOTH
            .into_iter()
            .filter(|side| is_new && self.plays(*side))
        {
            record.set_player(side, &format!("Damson level {}", self.level));
        }
    }

    /// Thinks, and returns what it does in `game`.
    pub(crate) fn decide(&self, game: &GameState, control: &Control) -> Option<Decision> {
        self.opponent()
            .get_or_insert_with(|| self.recruit())
            .decide(game, control)
    }

    /// Whether it agrees to a draw in `game`, as the player of `side`.
    pub(crate) fn accepts_draw(&self, game: &GameState, side: Side) -> bool {
        self.opponent()
            .get_or_insert_with(|| self.recruit())
            .accepts_draw(game, side, &Control::default())
    }

    fn opponent(&self) -> MutexGuard<'_, Option<Opponent>> {
        self.opponent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn recruit(&self) -> Opponent {
        Opponent::new(self.level, self.seed)
    }
}
