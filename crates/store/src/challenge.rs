//! The user's part in a game against the computer.

use crate::place::tag;
use damson_core::{Profile, Side};
use damson_play::{Controller, Seating, Studied};
use damson_record::Tags;

/// A game of one person against the computer, as its tags tell it.
#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    /// The person's side.
    pub(crate) side: Side,
    /// The level that a win beats. There is none unless both played the whole game from the usual start.
    pub(crate) rung: Option<u8>,
}

impl Challenge {
    /// Marks a game in which the computer's side or level was changed on the way.
    const RESEATED: &'static str = "DamsonReseated";
    const SIDE: &'static str = "Computer";
    const LEVEL: &'static str = "ComputerLevel";

    /// That of a game of `profile` with these `tags`, if it is one.
    pub(crate) fn of(tags: &Tags, profile: &Profile, has_usual_start: bool) -> Option<Self> {
        let computer = Seating::sides_named(tags.get(Self::SIDE)?, profile)?;
        let level = tags.get(Self::LEVEL).and_then(|it| it.parse().ok());
        let seating = Seating {
            computer,
            level: level.unwrap_or_default(),
            ..Seating::default()
        };
        let is_whole = tags.get(Studied::TAG).is_none() && tags.get(Self::RESEATED).is_none();
        let counts = has_usual_start && is_whole && level.is_some();
        Some(Self {
            side: seating.challenger()?,
            rung: counts.then_some(seating.level.number()),
        })
    }

    /// Marks the game of `controller` if it has another opponent than in `saved`, its last record.
    pub fn note_change(saved: &[u8], controller: &mut Controller) {
        let tags = &controller.view().header.tags;
        let differs = |name| tag(saved, name) != tags.get(name);
        let is_changed = differs(Self::SIDE) || differs(Self::LEVEL);
        if is_changed && !saved.is_empty() && tags.get(Self::SIDE).is_some() {
            controller.set_tag(Self::RESEATED, "yes");
        }
    }
}
