//! A good move, and what it achieves.

mod playout;
mod purpose;
mod trade;

pub use purpose::{Purpose, name_pieces};

use crate::{Control, Engine, Limits, Score};
use damson_core::{GameState, Goal, Outcome, Piece, Side, Turn};
use playout::Playout;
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
    /// The play after it, which bears out what its purpose says of pieces or of a win.
    pub sequel: Vec<Turn>,
}

impl Engine {
    const HINT_NODES: u64 = 1_000_000;
    const HINT_TIME: Duration = Duration::from_secs(1);
    /// For each of the searches that play its line out.
    const PLAYOUT_TIME: Duration = Duration::from_millis(50);

    /// A hint for the side to move, within about a second. It is `None` when [`Engine::search`] is.
    pub fn hint(&mut self, game: &GameState, control: &Control) -> Option<Hint> {
        let limits = Limits::default().nodes(Self::HINT_NODES);
        let mut report = self.search(game, limits.time(Self::HINT_TIME).analysis(), control)?;
        let limits = Limits::default().time(Self::PLAYOUT_TIME);
        let playout = self.play_out(game, report.lines.swap_remove(0), limits, control);
        let explainer = Explainer::new(game, &last_captures(game), playout);
        Some(explainer.hint(explainer.purpose()))
    }
}

/// The run of captures that has led to the last position of `game`.
fn last_captures(game: &GameState) -> Vec<Turn> {
    let (mut earlier, paths) = (game.clone(), game.paths());
    let turns = paths.iter().enumerate().rev().map_while(|(ply, path)| {
        earlier.rewind(ply);
        earlier.play(path).ok().filter(Turn::captures)
    });
    turns.collect()
}

/// Works out what the first turn of a line achieves.
pub(crate) struct Explainer {
    /// Without its history, so that the cost does not grow with the game.
    game: GameState,
    /// How the first turn ends the game, if it does.
    outcome: Option<Outcome>,
    playout: Playout,
    /// There is none unless the line was played out.
    trade: Option<Trade>,
    mover: Side,
}

impl Explainer {
    /// A lead of more points than this is worth a mention.
    const CLEAR_LEAD: i32 = Score::PIECE / 2;
    /// A larger board has too many moves to look through for threats.
    const MOST_SQUARES: usize = 10_000;

    /// `playout` must start from the last position of `game`, to which the `earlier` turns led.
    pub(crate) fn new(game: &GameState, earlier: &[Turn], playout: Playout) -> Self {
        let mover = game.side_to_move();
        let trade = || Trade::along(&playout.line.turns, mover).following(earlier, mover);
        Self {
            game: game.without_history(),
            outcome: game.outcome_after(&playout.line.turns[0].path),
            trade: playout.is_complete.then(trade),
            playout,
            mover,
        }
    }

    /// The turns of the line.
    pub(crate) fn turns(&self) -> &[Turn] {
        &self.playout.line.turns
    }

    fn score(&self) -> Score {
        self.playout.line.score
    }

    /// The first turn, with its `purpose`.
    pub(crate) fn hint(&self, purpose: Purpose) -> Hint {
        Hint {
            turn: self.turns()[0].clone(),
            purpose,
            score: self.score(),
            sequel: self.turns()[1..].to_vec(),
        }
    }

    pub(crate) fn purpose(&self) -> Purpose {
        let deed = || match self.game.profile().goal {
            Goal::GiveAway => {
                (self.trade.as_ref().and_then(Trade::gift)).or_else(|| self.crowning())
            }
            Goal::Other => None,
            Goal::Outlast | Goal::Capture | Goal::Crown => self.deed(),
        };
        let purpose = self.ending().or_else(deed);
        purpose.unwrap_or_else(|| self.outlook().alone())
    }

    /// What a move does on the board, in a game where pieces are worth having.
    fn deed(&self) -> Option<Purpose> {
        let trade = self.trade.as_ref();
        (trade.and_then(Trade::profit))
            .or_else(|| self.crowning())
            .or_else(|| self.conversion())
            .or_else(|| trade.and_then(Trade::exchange))
            .or_else(|| self.rescue())
    }

    /// The purpose, if the line wins the game or some pieces.
    pub(crate) fn winnings(&self) -> Option<Purpose> {
        let profile = self.game.profile();
        match (self.score(), self.ending()) {
            (Score::WinsIn(_), Some(won)) => Some(won),
            _ if matches!(profile.goal, Goal::GiveAway | Goal::Other) => None,
            _ => self.trade.as_ref()?.profit(),
        }
    }

    /// Whether the line wins some pieces, and starts by taking one.
    pub(crate) fn snatches_piece(&self) -> bool {
        self.turns()[0].captures() && self.winnings().is_some()
    }

    /// Whether one side has more pieces than the other, before the line.
    pub(crate) fn has_unequal_forces(&self) -> bool {
        let board = self.game.board();
        let own = board.pieces().filter(|(_, it)| it.side == self.mover);
        2 * own.count() != board.pieces().count()
    }

    /// The score, unless it is a win or a loss that the line does not bear out.
    fn proven_score(&self) -> Option<Score> {
        let (winner, taken) = self.playout.win()?;
        match self.score().seen_by(winner, self.mover) {
            Score::WinsIn(moves) if taken <= moves => Some(self.score()),
            _ => None,
        }
    }

    fn ending(&self) -> Option<Purpose> {
        let goal = self.game.profile().goal;
        let purpose = match self.outcome.as_ref().map(|end| end.winner) {
            Some(None) => Deed::Draws.alone(),
            Some(Some(side)) if side == self.mover => match self.crowning() {
                Some(_) if goal == Goal::Crown => Deed::CrownsToWin.alone(),
                _ => Deed::WinsGame.alone(),
            },
            _ => match self.proven_score()? {
                Score::WinsIn(moves) if goal == Goal::GiveAway => self.riddance().within(moves),
                Score::WinsIn(1) => Deed::LeavesLosingMoves.alone(),
                Score::WinsIn(moves) => Deed::ForcesWin.within(moves),
                Score::LosesIn(_) | Score::Points(_) => Deed::HoldsOut.alone(),
            },
        };
        Some(purpose)
    }

    /// The purpose of a forced win in a game that is won by losing every piece, or every move.
    fn riddance(&self) -> Deed {
        let own = |piece: &Piece| piece.side == self.mover;
        let board = self.game.board();
        let pieces = board.pieces().filter(|(_, piece)| own(piece)).count();
        let lost = self.turns().iter().flat_map(Turn::removed);
        match lost.filter(|(_, piece)| own(piece)).count() == pieces {
            true => Deed::GivesAllAway,
            false => Deed::ForcesWin,
        }
    }

    fn crowning(&self) -> Option<Purpose> {
        let turn = &self.turns()[0];
        let before = self.game.board()[turn.path.start()]?;
        let after = turn.hops.last()?.piece;
        (before != after).then(|| Deed::Makes.with(&[after], &[]))
    }

    /// The purpose of a move that changes a piece of the other side's, and leaves it on the board.
    fn conversion(&self) -> Option<Purpose> {
        let board = self.game.board();
        let changed = self.turns()[0].hops.iter().flat_map(|hop| &hop.changed);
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
        let mut after = self.game.clone();
        after.play(&self.turns()[0].path).ok()?;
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
        match self.score() {
            Score::Points(points) if points > Self::CLEAR_LEAD => Deed::KeepsAdvantage,
            Score::Points(points) if points < -Self::CLEAR_LEAD => Deed::LimitsDamage,
            Score::Points(_) => Deed::KeepsLevel,
            Score::WinsIn(_) => Deed::KeepsAdvantage,
            Score::LosesIn(_) => Deed::LimitsDamage,
        }
    }
}
