//! The endings that tables can be made for, under one rule set.
//!
//! A table holds a value for each placing of the pieces, and its men never go back. So it leaves out
//! any ending in which, now or later, more than the pieces counts or a man can return.

use super::TableError;
use super::material::{Area, Army, Material};
use damson_core::Goal;
use damson_draughts::{Bits, Position, Rules};
use rayon::prelude::*;

/// What each side may have.
#[derive(Clone, Copy)]
enum Armies {
    Any,
    /// A king ends the game.
    Men,
    /// Men step sideways.
    Kings,
    /// A king beside a man has its steps counted.
    KingsOrOneMan,
}

impl Armies {
    fn under(rules: &Rules) -> Self {
        match rules.goal() {
            Goal::Crown => Self::Men,
            _ if rules.is_orthogonal() => Self::Kings,
            _ if rules.limits_king_steps() => Self::KingsOrOneMan,
            _ => Self::Any,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scope {
    armies: Armies,
    /// The most pieces.
    pub(super) most: usize,
    /// The most pieces of tables that can all be in memory at once, and so need no files.
    pub(super) in_memory: usize,
    pub(super) area: Area,
}

impl Scope {
    /// The dark squares of 8x8.
    const SMALL_BOARD: usize = 32;
    /// Those of 10x10. On more squares, one more piece would take too much memory to work out.
    const MIDDLE_BOARD: usize = 50;

    /// The most pieces in memory, on a board where they have so many `squares`.
    pub(super) const fn in_memory_on(squares: usize) -> usize {
        if squares <= Self::SMALL_BOARD { 5 } else { 4 }
    }

    pub(super) fn of(rules: &Rules, side: usize, has_files: bool) -> Self {
        let row = if rules.is_orthogonal() {
            side
        } else {
            side / 2
        };
        let squares = row * side;
        let in_memory = Self::in_memory_on(squares);
        Self {
            armies: Armies::under(rules),
            most: in_memory + usize::from(has_files && squares <= Self::MIDDLE_BOARD),
            in_memory,
            area: Area { squares, row },
        }
    }

    #[inline]
    pub(super) fn holds(self, material: Material) -> bool {
        let admits = |army: Army| match self.armies {
            Armies::Any => true,
            Armies::Men => army.kings == 0,
            Armies::Kings => army.men() == 0,
            Armies::KingsOrOneMan => army.men() == 0 || army.pieces == 1,
        };
        admits(material.0[0]) && admits(material.0[1])
    }

    /// Whether its table is made unasked, and is always whole in memory.
    pub(super) fn is_small(self, material: Material) -> bool {
        material.pieces() < self.in_memory
    }

    /// Whether its table takes so much time and memory that only a build makes it.
    pub(super) fn is_huge(self, material: Material) -> bool {
        material.pieces() > self.in_memory
    }

    /// That of `position`, if it can have a table.
    #[inline]
    pub(super) fn material<B: Bits>(self, position: &Position<B>) -> Option<Material> {
        Material::of(position, self.most).filter(|material| self.holds(*material))
    }

    /// All that have at most `pieces`, by [`Material::stage`].
    pub(super) fn up_to(self, pieces: usize) -> Vec<Material> {
        let mut materials = Material::up_to(pieces);
        materials.retain(|material| self.holds(*material));
        materials
    }

    /// Has `make` work through `materials`, which are by [`Material::stage`]. Those of one stage go
    /// side by side, but there is memory for only one huge table at a time.
    pub(super) fn in_turn(
        self,
        materials: &[Material],
        make: &(dyn Fn(&Material) -> Result<(), TableError> + Sync),
    ) -> Result<(), TableError> {
        let mut stages = materials.chunk_by(|one, other| one.stage() == other.stage());
        stages.try_for_each(|stage| match self.is_huge(stage[0]) {
            true => stage.iter().try_for_each(make),
            false => stage.par_iter().try_for_each(make),
        })
    }

    /// Those of `armies` and of all that play can lead to from them, by [`Material::stage`].
    pub(super) fn sequels(self, armies: [Army; 2]) -> Vec<Material> {
        let mut materials = self.up_to(self.most);
        materials.retain(|material| material.follows(armies));
        materials
    }

    /// Those that one move can lead to from `material`.
    pub(super) fn successors(self, material: Material) -> impl Iterator<Item = Material> {
        let smaller = self.up_to(material.pieces()).into_iter();
        smaller.filter(move |next| material.leads_to(*next))
    }
}
