//! A line that has been played out, so that what is said of it is true.

use crate::{Control, Engine, Limits, Line, Report, Score};
use damson_core::{GameState, Side, Turn};

/// A line that goes on until nothing hangs, or to the end of the game if its score is a win or a loss.
pub(crate) struct Playout {
    pub(crate) line: Line,
    /// The position that it leads to.
    end: GameState,
    /// Whether it got that far. A search may leave its line in the middle of an exchange.
    pub(crate) is_complete: bool,
    /// The positions that were searched to lengthen it.
    pub(crate) nodes: u64,
}

impl Playout {
    /// The turns of a search's line that are trusted. Its last ones had next to no search.
    const TRUSTED_PLIES: usize = 12;
    const MOST_SEARCHES: usize = 24;
    /// The nodes of each of them.
    const NODES: u64 = 5_000;

    /// `line`, which starts from the last position of `game`, as far as it goes.
    fn new(game: &GameState, line: Line) -> Self {
        let (score, turns) = (line.score, Vec::new());
        let mut playout = Self {
            line: Line { score, turns },
            end: game.without_history(),
            is_complete: false,
            nodes: 0,
        };
        playout.extend(line);
        playout
    }

    /// The side that has won at its end, and the moves that it took.
    pub(crate) fn win(&self) -> Option<(Side, u32)> {
        let winner = self.end.outcome()?.winner?;
        let own = self.line.turns.iter().filter(|turn| turn.side == winner);
        Some((winner, own.count() as u32))
    }

    fn extend(&mut self, line: Line) {
        let kept = match line.score {
            Score::Points(_) => Self::TRUSTED_PLIES,
            Score::WinsIn(_) | Score::LosesIn(_) => usize::MAX,
        };
        for turn in line.turns.into_iter().take(kept) {
            self.line.turns.extend(self.end.play(&turn.path));
        }
        self.is_complete = self.end.outcome().is_some();
    }

    /// Takes in the best play from its end.
    fn go_on(&mut self, mut report: Report) {
        let mut sequel = report.lines.swap_remove(0);
        self.nodes += report.nodes;
        if let Score::Points(_) = self.line.score {
            let last = self.line.turns.last_chunk::<2>();
            let is_calm = last.is_some_and(|last| !last.iter().any(Turn::captures));
            self.is_complete = is_calm && !sequel.turns[0].captures();
            sequel.turns.truncate(1);
        }
        if !self.is_complete {
            self.extend(sequel);
        }
    }
}

impl Engine {
    /// Plays out `line` from the last position of `game`, by short searches within `limits`.
    pub(crate) fn play_out(
        &mut self,
        game: &GameState,
        line: Line,
        limits: Limits,
        control: &Control,
    ) -> Playout {
        let mut playout = Playout::new(game, line);
        let limits = limits.nodes(Playout::NODES).fitted_to(game.profile());
        for _ in 0..Playout::MOST_SEARCHES {
            let is_due = !playout.is_complete && limits.nodes >= Limits::FEWEST_USEFUL_NODES;
            match is_due.then(|| self.search(&playout.end, limits, control)) {
                Some(Some(report)) if !control.is_stopped() => playout.go_on(report),
                _ => break,
            }
        }
        playout
    }
}
