//! The result of a match, in words.

use damson_arena::{Pairs, Played, Standing};
use damson_core::Side;
use std::time::Duration;

/// What one player has done.
#[derive(Clone, Copy, Default)]
struct Account {
    forfeits: u32,
    moves: u32,
    thinking: Duration,
    longest: Duration,
}

impl Account {
    fn line(self, name: &str) -> String {
        let [mean, most] =
            [self.thinking / self.moves.max(1), self.longest].map(|it| it.as_secs_f64());
        let forfeits = self.forfeits;
        format!("{name}: {mean:.3} s a move, {most:.3} s at most; forfeits: {forfeits}")
    }
}

/// The standing, and each player's conduct.
pub(super) struct Summary {
    pub(super) standing: Standing,
    accounts: [Account; 2],
}

impl Summary {
    pub(super) fn new(standing: Standing) -> Self {
        let accounts = Default::default();
        Self { standing, accounts }
    }

    pub(super) fn add(&mut self, played: &Played) {
        self.standing.add(played.result());
        for side in Side::BOTH {
            let account = &mut self.accounts[played.fixture.player(side)];
            account.forfeits += u32::from(played.is_forfeit && played.outcome.winner != Some(side));
            for time in played.fixture.game.times(side) {
                account.moves += 1;
                account.thinking += time;
                account.longest = account.longest.max(time);
            }
        }
    }

    /// A line for each player, then the evidence, and last the first player's result.
    pub(super) fn lines(&self, [first, second]: &[String; 2]) -> Vec<String> {
        let (standing, [one, other]) = (&self.standing, self.accounts);
        if standing.games() == 0 {
            return vec!["No game was finished".to_owned()];
        }
        let mut lines = vec![one.line(first), other.line(second), self.evidence()];
        lines.extend(self.repeats().into_iter().chain(standing.test()));
        let (tally, percent) = (standing.tally(), 100.0 * standing.score());
        let result = format!(
            "{tally}, score {percent:.1}%, Elo {}",
            elo(standing.pairs())
        );
        lines.push(format!("{first} against {second}: {result}"));
        lines
    }

    fn evidence(&self) -> String {
        let pairs = self.standing.pairs();
        let counts = pairs.0.map(|count| count.to_string()).join(" ");
        let [low, high] = pairs.interval().map(|score| 100.0 * score);
        format!(
            "Pairs with 0, 0.5, 1, 1.5 and 2 points: {counts}; 95% interval {low:.1}% to {high:.1}%"
        )
    }

    fn repeats(&self) -> Option<String> {
        let repeats = Some(self.standing.repeats()).filter(|it| *it > 0)?;
        let all = repeats + self.standing.pairs().count();
        Some(format!(
            "Warning: {repeats} of {all} pairs repeated an earlier game, and are not counted as \
             evidence. Give more openings"
        ))
    }
}

/// The first player's lead with the wider side of its interval, or a bound if one player won all.
fn elo(pairs: Pairs) -> String {
    let (lead, [low, high]) = (Pairs::elo(pairs.score()), pairs.interval().map(Pairs::elo));
    match [low, high].map(f64::is_finite) {
        [true, true] => format!("{lead:+.0} +/- {:.0}", f64::max(lead - low, high - lead)),
        [true, false] => format!("at least {low:+.0} (95% bound: all won)"),
        [false, true] => format!("at most {high:+.0} (95% bound: all lost)"),
        [false, false] => "unknown (no pair was finished)".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_and_its_error_are_always_finite() {
        let elo = |counts| elo(Pairs(counts));
        assert_eq!(elo([125, 0, 250, 0, 125]), "+0 +/- 22");
        assert_eq!(elo([0, 0, 1, 0, 0]), "+0 +/- 954");
        assert_eq!(elo([0, 0, 0, 0, 10]), "at least +183 (95% bound: all won)");
        assert_eq!(elo([10, 0, 0, 0, 0]), "at most -183 (95% bound: all lost)");
        assert_eq!(elo([0; 5]), "unknown (no pair was finished)");
    }
}
