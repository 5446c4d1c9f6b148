//! A good move, and what it achieves.

mod purpose;
mod trade;

pub use purpose::{Purpose, name_pieces};

use crate::{Control, Engine, Limits, Line, Score};
use damson_core::{GameState, Goal, Piece, Side, Turn};
use purpose::Deed;
use std::time::Duration;
use trade::Trade;

/// A good move, and what it achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The move.
    pub turn: Turn,
    /// What it achieves.
    pub purpose: Purpose,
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
            purpose: Explainer::new(game, &report.lines[0]).purpose(),
            score: report.score(),
        })
    }
}

/// Works out what the first turn of a line achieves.
pub(crate) struct Explainer<'a> {
    game: &'a GameState,
    line: &'a Line,
    mover: Side,
}

impl<'a> Explainer<'a> {
    /// A lead of more points than this is worth a mention.
    const CLEAR_LEAD: i32 = Score::PIECE / 2;
    /// A larger board has too many moves to look through for threats.
    const MOST_SQUARES: usize = 10_000;

    /// `line` must start from the last position of `game`.
    pub(crate) fn new(game: &'a GameState, line: &'a Line) -> Self {
        let mover = game.side_to_move();
        Self { game, line, mover }
    }

    pub(crate) fn purpose(&self) -> Purpose {
        let trade = Trade::along(&self.line.turns, self.mover);
        let deed = || match self.game.profile().goal {
            Goal::GiveAway => trade.gift().or_else(|| self.crowning()),
            Goal::Other => None,
            Goal::Outlast | Goal::Capture | Goal::Crown => self.deed(&trade),
        };
        let purpose = self.ending().or_else(deed);
        purpose.unwrap_or_else(|| self.outlook().alone())
    }

    /// What a move does on the board, in a game where pieces are worth having.
    fn deed(&self, trade: &Trade) -> Option<Purpose> {
        (trade.profit())
            .or_else(|| self.crowning())
            .or_else(|| self.conversion())
            .or_else(|| trade.exchange())
            .or_else(|| self.rescue())
    }

    /// The purpose, if the line wins the game or some pieces.
    pub(crate) fn winnings(&self) -> Option<Purpose> {
        let profile = self.game.profile();
        match (self.line.score, self.ending()) {
            (Score::WinsIn(_), Some(won)) => Some(won),
            _ if matches!(profile.goal, Goal::GiveAway | Goal::Other) => None,
            _ => Trade::along(&self.line.turns, self.mover).profit(),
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

    fn ending(&self) -> Option<Purpose> {
        let outcome = self.game.outcome_after(&self.line.turns[0].path);
        let goal = self.game.profile().goal;
        Some(match (outcome.map(|end| end.winner), self.line.score) {
            (Some(None), _) => Deed::Draws.alone(),
            (Some(Some(side)), _) if side == self.mover => match self.crowning() {
                Some(_) if goal == Goal::Crown => Deed::CrownsToWin.alone(),
                _ => Deed::WinsGame.alone(),
            },
            (_, Score::WinsIn(moves)) if goal == Goal::GiveAway => self.riddance().within(moves),
            (_, Score::WinsIn(1)) => Deed::LeavesLosingMoves.alone(),
            (_, Score::WinsIn(moves)) => Deed::ForcesWin.within(moves),
            (_, Score::LosesIn(_)) => Deed::HoldsOut.alone(),
            (_, Score::Points(_)) => return None,
        })
    }

    /// The purpose of a forced win in a game that is won by losing every piece, or every move.
    fn riddance(&self) -> Deed {
        let own = |piece: &Piece| piece.side == self.mover;
        let board = self.game.board();
        let pieces = board.pieces().filter(|(_, piece)| own(piece)).count();
        let lost = self.line.turns.iter().flat_map(Turn::removed);
        match lost.filter(|(_, piece)| own(piece)).count() == pieces {
            true => Deed::GivesAllAway,
            false => Deed::ForcesWin,
        }
    }

    fn crowning(&self) -> Option<Purpose> {
        let turn = &self.line.turns[0];
        let before = self.game.board()[turn.path.start()]?;
        let after = turn.hops.last()?.piece;
        (before != after).then(|| Deed::Makes.with(&[after], &[]))
    }

    /// The purpose of a move that changes a piece of the other side's, and leaves it on the board.
    fn conversion(&self) -> Option<Purpose> {
        let board = self.game.board();
        let changed = self.line.turns[0].hops.iter().flat_map(|hop| &hop.changed);
        let mut changes = changed.filter_map(|(square, after)| Some((board[*square]?, *after)));
        let (before, after) = changes.find(|(before, _)| before.side != self.mover)?;
        Some(if after.side == self.mover {
            Deed::WinsOver.with(&[before], &[])
        } else {
            Deed::Turns.with(&[before], &[after])
        })
    }

    /// The purpose of a move that ends a threat.
    fn rescue(&self) -> Option<Purpose> {
        let size = self.game.profile().size;
        if size.width * size.height > Self::MOST_SQUARES {
            return None;
        }
        let board = self.game.board();
        let at_risk = self.prey(&self.game.with_board(&board, self.mover.opponent()).ok()?)?;
        // Without its history, the cost does not grow with the game.
        let mut after = self.game.without_history();
        after.play(&self.line.turns[0].path).ok()?;
        let is_safe = self.prey(&after).is_none();
        is_safe.then(|| Deed::MeetsThreat.with(&[], &at_risk))
    }

    /// The most of the mover's pieces that the other side, to move in `game`, can take at a profit.
    fn prey(&self, game: &GameState) -> Option<Vec<Piece>> {
        let trade = |turn: &Turn| Trade::along(std::slice::from_ref(turn), turn.side);
        let turns = game.legal_turns();
        let worst = turns.iter().map(trade).max_by_key(Trade::balance)?;
        (worst.balance() > 0).then_some(worst.won)
    }

    fn outlook(&self) -> Deed {
        match self.line.score {
            Score::Points(points) if points > Self::CLEAR_LEAD => Deed::KeepsAdvantage,
            Score::Points(points) if points < -Self::CLEAR_LEAD => Deed::LimitsDamage,
            Score::Points(_) => Deed::KeepsLevel,
            Score::WinsIn(_) => Deed::KeepsAdvantage,
            Score::LosesIn(_) => Deed::LimitsDamage,
        }
    }
}
