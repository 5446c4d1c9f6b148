//! The times in a move's comments.

use crate::reading::Reading;
use damson_core::{Profile, Side};
use std::time::Duration;

/// What a record says each side had left after one move, by [`Side::index`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stamp(pub(crate) [Option<Duration>; 2]);

impl Stamp {
    /// Each colour's time after its initial, as lidraughts writes it.
    const BOTH: &'static str = "[%clock ";

    pub(crate) fn is_command(command: &str) -> bool {
        command.starts_with(Reading::COMMAND) || command.starts_with(Self::BOTH)
    }

    /// What `commands` say after a move of `mover`. A time that cannot be read is unknown.
    pub(crate) fn read(commands: &[&str], mover: Side, profile: &Profile) -> Self {
        let (mut stamp, white) = (Self::default(), profile.side_named("white"));
        let white = white.unwrap_or(Side::First);
        for word in commands.iter().flat_map(|it| Self::arguments(it)) {
            let (side, time) = match word.split_at_checked(1) {
                Some(("w" | "W", time)) => (white, time),
                Some(("b" | "B", time)) => (white.opponent(), time),
                _ => (mover, word),
            };
            stamp.0[side.index()] = Reading::parse(time).or(stamp.0[side.index()]);
        }
        stamp
    }

    /// Of several, only those that name a colour say whose time they are.
    fn arguments(command: &str) -> Vec<&str> {
        let mut words: Vec<&str> = command
            .trim_end_matches(']')
            .split_whitespace()
            .skip(1)
            .collect();
        let is_alone = words.len() == 1;
        words.retain(|word| is_alone || word.starts_with(char::is_alphabetic));
        words
    }

    /// It with what it lacks taken from an `earlier` one.
    pub(crate) fn or(self, earlier: Self) -> Self {
        Self(Side::BOTH.map(|side| self.0[side.index()].or(earlier.0[side.index()])))
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().all(Option::is_none)
    }
}
