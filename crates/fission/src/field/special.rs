//! Slides and blasts for any kinds of stone. Plain kinds have a quicker way, in the parent module.

use super::{Field, distance};
use crate::cell::Cell;
use crate::{Effect, Move, Offset, Position, Role, Stop};
use damson_core::Piece;
use std::collections::BTreeMap;

impl Field {
    /// What the kind of its stone makes of `full`, a slide as far as there is room.
    #[cold]
    #[inline(never)]
    pub(super) fn special_slide(&self, position: &Position, full: Move) -> Move {
        let Some(stone) = position.cells[full.from as usize].piece() else {
            return full;
        };
        let (kind, heading) = (self.behaviour(stone), full.heading());
        let step = self.steps[heading];
        let room = full.from.abs_diff(full.to) as usize / step.unsigned_abs();
        let length = room.min(kind.ranges[heading]) as isize;
        let to = (full.from as usize).wrapping_add_signed(length * step) as u32;
        let stop = self.stop(position, Move { to, ..full });
        let blasts = stop == Stop::Stone || !kind.on_landing[stop as usize][heading].is_empty();
        Move { to, blasts, ..full }
    }

    /// Makes `chosen` on the cells of `position`.
    #[cold]
    #[inline(never)]
    pub(super) fn special_play(&self, position: &mut Position, chosen: Move) {
        let effects = self.special_effects(position, chosen);
        position.shift(chosen);
        for Effect { index, after, .. } in effects {
            position.lift(index);
            position.put(index, after.map_or(Cell::EMPTY, Cell::of));
        }
    }

    /// What the blast of `chosen` does, row by row. It spreads from each stone only once.
    #[cold]
    #[inline(never)]
    pub(super) fn special_effects(&self, position: &Position, chosen: Move) -> Vec<Effect> {
        let (mut pending, mut met) = (self.first_reached(position, chosen), BTreeMap::new());
        while let Some(index) = pending.pop() {
            if !met.contains_key(&index)
                && let Some(before) = position.after_shift(chosen, index)
            {
                let role = self.role(position, chosen, index);
                let reaction = self.behaviour(before).reaction(role);
                pending.extend(self.cells_at(index, reaction.spread()));
                met.insert(index, Effect::new(index, before, reaction.remains(before)));
            }
        }
        let matters = |effect: &Effect| effect.after != Some(effect.before);
        met.into_values().filter(matters).collect()
    }

    /// The cells that the mover and the stone that it hits clear between them.
    fn first_reached(&self, position: &Position, chosen: Move) -> Vec<usize> {
        let (heading, stop) = (chosen.heading(), self.stop(position, chosen));
        let own = |mover: Piece| &self.behaviour(mover).on_landing[stop as usize][heading];
        let mover = position.cells[chosen.from as usize].piece();
        let landing = self.cells_at(chosen.to as usize, mover.map_or(&[], |it| own(it)));
        self.blast(position, chosen).chain(landing).collect()
    }

    fn cells_at(&self, centre: usize, offsets: &[Offset]) -> impl Iterator<Item = usize> {
        let cell =
            move |offset: &Offset| centre.wrapping_add_signed(distance(*offset, self.stride));
        offsets.iter().map(cell)
    }

    fn role(&self, position: &Position, chosen: Move, index: usize) -> Role {
        if index == chosen.to as usize {
            Role::Mover(self.stop(position, chosen))
        } else if index == self.obstacle(chosen) {
            Role::Struck
        } else {
            Role::Bystander
        }
    }

    /// What ends `chosen`.
    pub(crate) fn stop(&self, position: &Position, chosen: Move) -> Stop {
        match position.cells[self.obstacle(chosen)] {
            Cell::WALL => Stop::Edge,
            Cell::EMPTY => Stop::Range,
            _stone => Stop::Stone,
        }
    }
}
