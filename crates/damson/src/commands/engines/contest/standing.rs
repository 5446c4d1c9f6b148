//! The score of a match.

use super::entrant::Entrant;
use super::played::Played;
use std::time::Duration;

/// What one player has done.
#[derive(Clone, Copy, Default)]
struct Account {
    wins: u32,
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
        format!("{name}: {mean:.3} s a move, {most:.3} s at most; forfeits: {forfeits}\n")
    }
}

/// The results so far.
#[derive(Default)]
pub(super) struct Standing {
    accounts: [Account; 2],
    draws: u32,
}

impl Standing {
    /// The lead in Elo that multiplies the odds by ten.
    const ELO_SCALE: f64 = 400.0;
    /// The chance that the truth lies outside the interval.
    const DOUBT: f64 = 0.05;
    /// The standard errors on either side that leave that chance.
    const SPREAD: f64 = 1.96;

    pub(super) fn add(&mut self, played: &Played) {
        match played
            .outcome
            .winner
            .map(|side| played.fixture.player(side))
        {
            None => self.draws += 1,
            Some(winner) => {
                self.accounts[winner].wins += 1;
                self.accounts[1 - winner].forfeits += u32::from(played.is_forfeit);
            }
        }
        for (account, times) in self.accounts.iter_mut().zip(&played.times) {
            account.moves += times.len() as u32;
            account.thinking += times.iter().sum::<Duration>();
            account.longest = times.iter().copied().fold(account.longest, Duration::max);
        }
    }

    pub(super) fn games(&self) -> u32 {
        self.accounts[0].wins + self.draws + self.accounts[1].wins
    }

    /// A line for each player, and then the first one's result.
    pub(super) fn summary(&self, entrants: &[Entrant; 2]) -> String {
        if self.games() == 0 {
            return "No game was finished\n".to_owned();
        }
        let ([first, second], [one, other]) = (Entrant::names(entrants), self.accounts);
        let (wins, draws, losses) = (one.wins, self.draws, other.wins);
        let (percent, elo) = (100.0 * self.score(), self.elo());
        let result = format!("+{wins} ={draws} -{losses}, score {percent:.1}%, Elo {elo}");
        one.line(&first) + &other.line(&second) + &format!("{first} against {second}: {result}\n")
    }

    fn score(&self) -> f64 {
        (f64::from(self.accounts[0].wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// The first player's lead with its 95% interval, or a bound if one player won every game.
    fn elo(&self) -> String {
        let elo = |score: f64| Self::ELO_SCALE * (score / (1.0 - score)).log10();
        let bound = elo(Self::DOUBT.powf(1.0 / f64::from(self.games())));
        match self.accounts.map(|account| account.wins == self.games()) {
            [true, _] => format!("at least {bound:+.0} (95% bound: all won)"),
            [_, true] => format!("at most {:+.0} (95% bound: all lost)", -bound),
            [false, false] => format!("{:+.0} +/- {:.0}", elo(self.score()), self.margin()),
        }
    }

    /// The variance counts one more win and one more loss, so that a few draws do not look certain.
    fn margin(&self) -> f64 {
        let (score, games) = (self.score(), f64::from(self.games()));
        let [wins, losses] = self.accounts.map(|account| account.wins + 1);
        let results = [(wins, 1.0), (self.draws, 0.5), (losses, 0.0)];
        let squares = results.map(|(count, points)| f64::from(count) * (points - score).powi(2));
        let variance = squares.iter().sum::<f64>() / f64::from(wins + self.draws + losses);
        let slope = Self::ELO_SCALE / std::f64::consts::LN_10 / (score * (1.0 - score));
        Self::SPREAD * (variance / games).sqrt() * slope
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn elo(wins: u32, draws: u32, losses: u32) -> String {
        let account = |wins| Account {
            wins,
            ..Account::default()
        };
        let accounts = [wins, losses].map(account);
        Standing { accounts, draws }.elo()
    }

    #[test]
    fn elo_and_its_error_are_always_finite() {
        assert_eq!(elo(500, 0, 500), "+0 +/- 22");
        assert_eq!(elo(500, 500, 0), "+191 +/- 14");
        assert_eq!(elo(0, 2, 0), "+0 +/- 340");
        assert_eq!(elo(20, 0, 0), "at least +317 (95% bound: all won)");
        assert_eq!(elo(0, 0, 20), "at most -317 (95% bound: all lost)");
    }
}
