//! The answers of one kind of stone.

use crate::reaction::Reaction;
use crate::{Offset, Role, StoneKind, Stop};
use damson_core::{Look, SetupError};

/// One value for each of [`Offset::AROUND`].
pub(crate) type ByHeading<T> = [T; 8];

/// What a [`StoneKind`] says, whatever the board.
pub(crate) struct Behaviour {
    pub(crate) worth: i32,
    /// The most squares that it slides: 0 where it may not.
    pub(crate) ranges: ByHeading<usize>,
    pub(crate) when_hit: ByHeading<Vec<Offset>>,
    /// By [`Stop`].
    pub(crate) on_landing: [ByHeading<Vec<Offset>>; 3],
    /// One for each of [`Behaviour::ROLES`].
    reactions: Vec<Reaction>,
}

impl Behaviour {
    const UNLIMITED: usize = usize::MAX;
    const ROLES: [Role; 5] = [
        Role::Mover(Stop::Edge),
        Role::Mover(Stop::Stone),
        Role::Mover(Stop::Range),
        Role::Struck,
        Role::Bystander,
    ];

    /// `looks` are those of all the game's kinds, which it may name.
    pub(crate) fn new(kind: &dyn StoneKind, looks: &[Look]) -> Result<Self, SetupError> {
        let range = |way| match kind.slides(way) {
            true => kind.range(way).unwrap_or(Self::UNLIMITED),
            false => 0,
        };
        let on_landing = |stop| Offset::AROUND.map(|way| kind.cleared_on_landing(way, stop));
        let reactions = Self::ROLES.map(|role| Reaction::new(kind.fate(role), looks));
        Ok(Self {
            worth: kind.worth(),
            ranges: Offset::AROUND.map(range),
            when_hit: Offset::AROUND.map(|way| kind.cleared_when_hit(way)),
            on_landing: Stop::ALL.map(on_landing),
            reactions: reactions.into_iter().collect::<Result<_, _>>()?,
        })
    }

    pub(crate) fn reaction(&self, role: Role) -> &Reaction {
        let index = Self::ROLES.iter().position(|known| *known == role);
        &self.reactions[index.expect("every role is listed")]
    }

    /// The kinds that one blast can turn it into.
    pub(crate) fn successors(&self) -> impl Iterator<Item = u8> {
        self.reactions.iter().filter_map(Reaction::new_kind)
    }

    /// How far from the board a slide or a blast of its can look.
    pub(crate) fn reach(&self) -> usize {
        let landings = self.on_landing.iter().flatten();
        let blasts = self.when_hit.iter().chain(landings).flatten();
        let spreads = self.reactions.iter().flat_map(Reaction::spread);
        let reaches = blasts.chain(spreads).map(|offset| offset.reach());
        reaches.fold(1, usize::max)
    }

    /// See [`Fission::is_plain`](crate::Fission::is_plain).
    pub(crate) fn is_plain(&self) -> bool {
        let is_all_or_nothing = |range: &usize| matches!(*range, 0 | Self::UNLIMITED);
        let only_leaves = |reaction: &Reaction| *reaction == Reaction::Leaves(Vec::new());
        self.ranges.iter().all(is_all_or_nothing)
            && self.on_landing.iter().flatten().all(Vec::is_empty)
            && self.reactions.iter().all(only_leaves)
    }
}
