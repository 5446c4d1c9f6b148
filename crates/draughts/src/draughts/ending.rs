//! How a game is won, and the counts that draw it.

use crate::rules::{DrawRule, Ending};
use crate::{Bits, Clock, Draughts, Layout, Position};
use damson_core::{Game, Goal};
use damson_text::{Message, message};

impl<L: Layout> Draughts<L> {
    /// Whether the side to move is the winner of `position`, which must have no moves.
    #[inline(always)]
    pub(super) fn has_mover_won(&self, position: &Position<L::Bits>) -> bool {
        if self.is_won_by_crowning(position) {
            return !(position.enemy & position.kings).any();
        }
        let is_alone = position.own.any() && !position.enemy.any();
        is_alone != (self.rules.goal == Goal::GiveAway)
    }

    /// What has ended the game in `position`, if anything has.
    pub(super) fn why_over(&self, position: &Position<L::Bits>) -> Option<Message> {
        let colour = |side| self.profile.colour(side);
        let bare = |side| message!("checkers-no-pieces", side = colour(side));
        Some(match (position.own.any(), position.enemy.any()) {
            _ if self.is_won_by_crowning(position) => {
                message!("checkers-crowned", side = colour(self.winner(position)?))
            }
            (false, _) => bare(position.side),
            (true, false) => bare(position.side.opponent()),
            (true, true) if self.count_moves(position, &mut Vec::new()) > 0 => return None,
            (true, true) => message!("checkers-no-move", side = colour(position.side)),
        })
    }

    /// The draws that `position` can be on its way to. A last piece that can be taken is not drawn.
    #[inline(always)]
    pub(super) fn draws_in(&self, position: &Position<L::Bits>) -> &'static [DrawRule] {
        match self.rules.draws {
            [others @ .., last]
                if self.is_orthogonal()
                    && last.ending == Ending::OneEach
                    && last.ending.holds::<L>(position)
                    && self.can_capture(position) =>
            {
                others
            }
            all => all,
        }
    }

    /// The plies in which a win comes before the draw of the counts that are running, if any is.
    #[inline]
    pub fn plies_left(&self, clock: Clock) -> Option<u8> {
        clock.plies_left(self.rules.draws)
    }

    /// The plies within which a win at `clock` comes before any draw by count, whichever counts
    /// start on the way. It is `None` if the rules count nothing.
    #[inline]
    pub fn safe_plies(&self, clock: Clock) -> Option<u8> {
        let counts = self.rules.draws.iter().filter(|rule| rule.moves > 0);
        // A count that starts with the next ply runs out no sooner than this.
        let shortest = counts.map(|rule| rule.fewest_plies() + 1).min()?;
        Some(self.plies_left(clock).unwrap_or(shortest).min(shortest))
    }
}
