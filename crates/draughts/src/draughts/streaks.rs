//! Frisian's counts of king steps, in the field that lidraughts adds to a FEN.
//!
//! It is `+`, Black's count and the two digits of that king's square, and the same for White:
//! `+0+246`. It is written only while a count is running.

use crate::streak::Streak;
use crate::{Bits, Draughts, Layout, Position, fen};
use damson_core::{SetupError, Side, excerpt};
use damson_text::message;

impl<L: Layout> Draughts<L> {
    /// The field with its colon, or nothing.
    pub(super) fn streaks_field(&self, position: &Position<L::Bits>) -> String {
        let write = |side: Side| {
            let streak = position.streaks[usize::from(side != position.side)];
            let number = self.profile.number_of(self.square(streak.king()));
            match (streak.steps(), number) {
                (0, _) | (_, None) => "+0".to_owned(),
                (steps, Some(number)) => format!("+{steps}{number:02}"),
            }
        };
        match position.streaks == [Streak::NONE; 2] {
            true => String::new(),
            false => format!(":{}{}", write(Side::Second), write(Side::First)),
        }
    }

    /// `position` with the counts of the FEN `text`, if the rules have any.
    pub(super) fn with_streaks_of(
        &self,
        text: &str,
        position: Position<L::Bits>,
    ) -> Result<Position<L::Bits>, SetupError> {
        let mut streaks = [Streak::NONE; 2];
        let entries = match fen::streaks(text) {
            Some(field) if self.rules.limits_king_steps() => field.split('+').map(str::trim),
            _ => return Ok(position.with_streaks(streaks)),
        };
        for (entry, side) in entries.zip([Side::Second, Side::First]) {
            let unfit = || SetupError::new(message!("fen-king-steps", entry = excerpt(entry)));
            let (side, streak) = self.streak(entry, side, &position).ok_or_else(unfit)?;
            if streak != Streak::NONE {
                streaks[usize::from(side != position.side)] = streak;
            }
        }
        Ok(position.with_streaks(streaks))
    }

    /// The count of `entry`, and whose it is. One with no square is of the only king of `side`.
    /// A count that fits no king has lapsed: a FEN keeps it when the position is edited.
    fn streak(&self, entry: &str, side: Side, at: &Position<L::Bits>) -> Option<(Side, Streak)> {
        let (steps, number) = entry.split_at_checked(1).unwrap_or(("0", ""));
        let steps = steps.parse().ok().filter(|it| *it <= Streak::LONGEST)?;
        let kings = match number {
            _ if steps == 0 => return Some((side, Streak::NONE)),
            "" => at.pieces(side) & at.kings,
            _ => L::Bits::only(self.index(self.profile.read_square(number).ok()?)?) & at.kings,
        };
        match kings.count() {
            0 => Some((side, Streak::NONE)),
            1 => Some((
                at.piece(kings.first())?.side,
                Streak::new(kings.first(), steps),
            )),
            _ => None,
        }
    }
}
