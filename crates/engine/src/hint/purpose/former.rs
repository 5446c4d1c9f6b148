//! The English that earlier releases wrote into records, where that differs from today's.

use super::{Deed, Purpose, name_pieces, number};
use damson_core::Profile;

impl Purpose {
    /// What an older record has for it, by which a reader knows that nobody has edited that.
    pub fn former_english(&self, profile: &Profile) -> Option<String> {
        Some(match (self.deed, self.moves) {
            (Deed::Draws, _) => "draws the game".into(),
            (Deed::LeavesLosingMoves, _) => "leaves the other side only losing moves".into(),
            (Deed::ForcesWin, 1) => "forces a win in 1 move".into(),
            (Deed::ForcesWin, moves) => format!("forces a win in {moves} moves"),
            (Deed::HoldsOut, _) => "holds out longest in a lost game".into(),
            (Deed::KeepsAdvantage, _) => "keeps the advantage".into(),
            (Deed::KeepsLevel, _) => "keeps the game about level".into(),
            (Deed::LimitsDamage, _) => "limits the damage".into(),
            _ => self.former_exchange(profile)?,
        })
    }

    fn former_exchange(&self, profile: &Profile) -> Option<String> {
        let [won, lost] = [&self.won, &self.lost].map(|kinds| name_pieces(kinds, profile));
        let few = self.is_brief().then(|| number(self.lost.len()));
        Some(match self.deed {
            Deed::WinsFor => format!("wins {won} for {}", few.unwrap_or(lost)),
            Deed::WinsOver => format!("wins over {won}"),
            Deed::Trades => format!("trades {lost} for {}", few.unwrap_or(won)),
            Deed::GivesUp => format!("gives up {lost} for {won}"),
            Deed::Takes => format!("takes {won}, as it must"),
            Deed::MeetsThreat => format!("meets the threat to take {lost}"),
            _ => return None,
        })
    }
}
