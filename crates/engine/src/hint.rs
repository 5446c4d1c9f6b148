//! A good move, and what it achieves.

mod trade;

use crate::{Control, Engine, Limits, Line, Score};
use damson_core::{GameState, Goal, Piece, Side, Turn};
use std::time::Duration;
use trade::{Trade, describe};

/// A good move, and what it achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The move.
    pub turn: Turn,
    /// What it achieves, as words to follow the move: "wins two men for one".
    pub purpose: String,
    /// The score of the player who makes it.
    pub score: Score,
}

impl Engine {
    const HINT_NODES: u64 = 1_000_000;
    const HINT_TIME: Duration = Duration::from_secs(1);

    /// A hint for the side to move, within about a second. It is `None` when [`Engine::search`] is.
    pub fn hint(&mut self, game: &GameState, control: &Control) -> Option<Hint> {
        let limits = Limits::default().nodes(Self::HINT_NODES);
        let report = self.search(game, limits.time(Self::HINT_TIME).analysis(), control)?;
        Some(Hint {
            turn: report.best().clone(),
            purpose: Purpose::new(game, &report.lines[0]).words(),
            score: report.score(),
        })
    }
}

/// Puts into words what the first turn of a line achieves.
pub(crate) struct Purpose<'a> {
    game: &'a GameState,
    line: &'a Line,
    mover: Side,
}

impl<'a> Purpose<'a> {
    /// A lead of more points than this is worth a mention.
    const CLEAR_LEAD: i32 = Score::PIECE / 2;
    /// A larger board has too many moves to look through for threats.
    const MOST_SQUARES: usize = 10_000;

    /// `line` must start from the last position of `game`.
    pub(crate) fn new(game: &'a GameState, line: &'a Line) -> Self {
        let mover = game.side_to_move();
        Self { game, line, mover }
    }

    pub(crate) fn words(&self) -> String {
        let trade = Trade::along(&self.line.turns, self.mover);
        let deed = || match self.game.profile().goal {
            Goal::GiveAway => trade.gift(self.game.profile()).or_else(|| self.crowning()),
            Goal::Other => None,
            Goal::Outlast | Goal::Capture | Goal::Crown => self.deed(&trade),
        };
        let words = self.ending().or_else(deed);
        words.unwrap_or_else(|| self.outlook().to_owned())
    }

    /// Words for what a move does on the board, in a game where pieces are worth having.
    fn deed(&self, trade: &Trade) -> Option<String> {
        let profile = self.game.profile();
        (trade.profit(profile))
            .or_else(|| self.crowning())
            .or_else(|| self.conversion())
            .or_else(|| trade.exchange(profile))
            .or_else(|| self.rescue())
    }

    /// The words, if the line wins the game or some pieces.
    pub(crate) fn winnings(&self) -> Option<String> {
        let profile = self.game.profile();
        match (self.line.score, self.ending()) {
            (Score::WinsIn(_), Some(won)) => Some(won),
            _ if matches!(profile.goal, Goal::GiveAway | Goal::Other) => None,
            _ => Trade::along(&self.line.turns, self.mover).profit(profile),
        }
    }

    /// The first turn as a hint, if the line wins the game or some pieces.
    pub(crate) fn punishment(&self) -> Option<Hint> {
        Some(Hint {
            purpose: self.winnings()?,
            turn: self.line.turns[0].clone(),
            score: self.line.score,
        })
    }

    /// The position after the first turn, at a cost that does not grow with the game.
    fn after(&self) -> Option<GameState> {
        let mut after = self.game.without_history();
        after.play(&self.line.turns[0].path).ok()?;
        Some(after)
    }

    fn ending(&self) -> Option<String> {
        let outcome = self.game.outcome_after(&self.line.turns[0].path);
        Some(match (outcome.map(|end| end.winner), self.line.score) {
            (Some(None), _) => "draws the game".to_owned(),
            (Some(Some(side)), _) if side == self.mover => self.victory().to_owned(),
            (_, Score::WinsIn(moves)) if self.game.profile().goal == Goal::GiveAway => {
                self.riddance(moves)
            }
            (_, Score::WinsIn(1)) => "leaves the other side only losing moves".to_owned(),
            (_, Score::WinsIn(moves)) => format!("forces a win in {moves} moves"),
            (_, Score::LosesIn(_)) => "holds out longest in a lost game".to_owned(),
            (_, Score::Points(_)) => return None,
        })
    }

    fn victory(&self) -> &'static str {
        let is_goal = self.game.profile().goal == Goal::Crown && self.crowning().is_some();
        if is_goal {
            "crowns a man, and wins the game"
        } else {
            "wins the game"
        }
    }

    /// Words for a forced win in a game that is won by losing every piece, or every move.
    fn riddance(&self, moves: u32) -> String {
        let own = |piece: &Piece| piece.side == self.mover;
        let board = self.game.board();
        let pieces = board.pieces().filter(|(_, piece)| own(piece)).count();
        let lost = self.line.turns.iter().flat_map(Turn::removed);
        let length = format!("{moves} move{}", if moves == 1 { "" } else { "s" });
        match lost.filter(|(_, piece)| own(piece)).count() == pieces {
            true => format!("gives everything away, to win in {length}"),
            false => format!("forces a win in {length}"),
        }
    }

    fn crowning(&self) -> Option<String> {
        let turn = &self.line.turns[0];
        let before = self.game.board()[turn.path.start()]?;
        let after = turn.hops.last()?.piece;
        let name = || describe(&[after], self.game.profile());
        (before != after).then(|| format!("makes {}", name()))
    }

    /// Words for a move that changes a piece of the other side's, and leaves it on the board.
    fn conversion(&self) -> Option<String> {
        let (profile, board) = (self.game.profile(), self.game.board());
        let changed = self.line.turns[0].hops.iter().flat_map(|hop| &hop.changed);
        let mut changes = changed.filter_map(|(square, after)| Some((board[*square]?, *after)));
        let (before, after) = changes.find(|(before, _)| before.side != self.mover)?;
        let [old, new] = [before, after].map(|piece| describe(&[piece], profile));
        Some(if after.side == self.mover {
            format!("wins over {old}")
        } else {
            format!("turns {old} into {new}")
        })
    }

    /// Words for a move that ends a threat.
    fn rescue(&self) -> Option<String> {
        let size = self.game.profile().size;
        if size.width * size.height > Self::MOST_SQUARES {
            return None;
        }
        let passed = self
            .game
            .with_board(&self.game.board(), self.mover.opponent());
        let at_risk = self.prey(&passed.ok()?)?;
        let name = || describe(&at_risk, self.game.profile());
        let is_safe = self.prey(&self.after()?).is_none();
        is_safe.then(|| format!("meets the threat to take {}", name()))
    }

    /// The most of the mover's pieces that the other side, to move in `game`, can take at a profit.
    fn prey(&self, game: &GameState) -> Option<Vec<Piece>> {
        let trade = |turn: &Turn| Trade::along(std::slice::from_ref(turn), turn.side);
        let turns = game.legal_turns();
        let worst = turns.iter().map(trade).max_by_key(Trade::balance)?;
        (worst.balance() > 0).then_some(worst.won)
    }

    fn outlook(&self) -> &'static str {
        match self.line.score {
            Score::Points(points) if points > Self::CLEAR_LEAD => "keeps the advantage",
            Score::Points(points) if points < -Self::CLEAR_LEAD => "limits the damage",
            Score::Points(_) => "keeps the game about level",
            Score::WinsIn(_) => "keeps the advantage",
            Score::LosesIn(_) => "limits the damage",
        }
    }
}
