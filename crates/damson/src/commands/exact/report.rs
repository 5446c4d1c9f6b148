//! What `solve` prints.

use damson_core::{GameState, Outcome, Profile, Side};
use damson_tables::{Method, Solution};
use damson_text::Message;
use indicatif::HumanCount;

/// A solution in words.
pub(super) struct Report {
    pub(super) state: GameState,
    pub(super) solution: Solution,
    pub(super) shows_tables: bool,
}

impl Report {
    fn profile(&self) -> &Profile {
        self.state.profile()
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let outcome = Outcome::new(self.solution.winner, "");
        let verdict = match self.solution.method {
            Some(_) => self.profile().verdict(&outcome),
            None => Message::plain("Unknown"),
        };
        let sentence = |text: String| text + ".";
        let reasons = [self.tables(), Some(self.proof())].map(|it| it.map(sentence));
        let play = [
            self.line(),
            self.ending().map(sentence),
            Some(verdict.to_string()),
        ];
        reasons.into_iter().chain(play).flatten().collect()
    }

    fn tables(&self) -> Option<String> {
        let tables = self.solution.tables;
        let [all, wins, draws, losses] =
            [tables.positions(), tables.wins, tables.draws, tables.losses].map(HumanCount);
        self.shows_tables.then(|| {
            let results = format!("the side to move wins {wins}, draws {draws} and loses {losses}");
            format!("Tables: {all} positions, of which {results}")
        })
    }

    fn proof(&self) -> String {
        let nodes = HumanCount(self.solution.nodes);
        match self.solution.method {
            None => format!(
                "Stopped after {nodes} positions of search. {}",
                self.so_far()
            ),
            Some(Method::GameOver) => "The game is over".to_owned(),
            Some(Method::Tables) => "Proved by the tables".to_owned(),
            Some(Method::Enumeration) => "Proved by listing all that can follow".to_owned(),
            Some(_) => format!("Proved by a search of {nodes} positions"),
        }
    }

    fn so_far(&self) -> String {
        let mut sides = Side::BOTH.into_iter();
        match sides.find(|side| self.solution.cannot_win[side.index()]) {
            Some(side) => format!("{} has no forced win", self.profile().name(side)),
            None => "More --time may help".to_owned(),
        }
    }

    fn line(&self) -> Option<String> {
        let profile = self.profile();
        let turns = self.solution.line.iter();
        let moves: Vec<String> = turns
            .map(|turn| profile.write_turn(turn, profile.notation))
            .collect();
        let title = match self.solution.winner.is_none() || self.solution.is_shortest {
            true => "Best play",
            false => "A winning line, perhaps not the shortest",
        };
        (!moves.is_empty()).then(|| format!("{title}: {}", moves.join(" ")))
    }

    /// Why the game is over at the end of the line, or that it is not.
    fn ending(&self) -> Option<String> {
        self.solution.method?;
        let mut end = self.state.clone();
        for turn in &self.solution.line {
            end.play(&turn.path).ok()?;
        }
        Some(match (end.outcome(), self.solution.winner) {
            (Some(outcome), _) => outcome.reason.to_string(),
            (None, None) => "Play goes on, and neither side can force a win".to_owned(),
            (None, Some(_)) => "The line stops before the end of the game".to_owned(),
        })
    }
}
