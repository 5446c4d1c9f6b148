//! Perfect play from the endgame tables, whatever the board.

use crate::Appraisal;
use crate::material::after;
use damson_core::{GameState, Profile, Turn};
use damson_draughts::{Draughts, Layout};
use damson_engine::{Control, Score};
use damson_games::Typed;
use damson_tables::{Endgames, Verdict};
use std::sync::Arc;

/// The tables of one rule set. The small ones are made on the calling thread when they are first
/// needed, and larger ones are read from the user's cache.
pub(crate) struct Tablebase {
    profile: Profile,
    tables: Box<dyn Probe>,
}

/// A result for the side to move. The greater is the better, and 0 is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Worth(i32);

impl Worth {
    pub(crate) const DRAW: Self = Self(0);
    const WON: i32 = 10_000;

    fn win(plies: u16) -> Self {
        Self(Self::WON - i32::from(plies))
    }

    fn turned(self) -> Self {
        Self(-self.0)
    }

    /// The length of a win or a loss.
    pub(crate) fn plies(self) -> u32 {
        (Self::WON - self.0.abs()).unsigned_abs()
    }

    fn score(self) -> Score {
        match self.0 {
            0 => Score::Points(0),
            1.. => Score::WinsIn(self.plies().div_ceil(2)),
            ..0 => Score::LosesIn(self.plies().div_ceil(2)),
        }
    }
}

trait Probe: Send {
    fn obey(&self, control: Control);
    fn worth(&self, game: &GameState) -> Option<Worth>;
    fn most_pieces(&self) -> usize;
    /// Whether the rules allow a table for its kinds of piece, however many there are.
    fn admits(&self, game: &GameState) -> bool;
}

impl<L: Layout> Probe for Endgames<L> {
    fn most_pieces(&self) -> usize {
        Endgames::most_pieces(self)
    }

    fn admits(&self, game: &GameState) -> bool {
        let history = game.history::<Draughts<L>>();
        history.is_some_and(|history| self.has_kinds_of(history.position()))
    }

    fn obey(&self, control: Control) {
        self.work_in_place(Arc::new(move || !control.is_stopped()));
    }

    fn worth(&self, game: &GameState) -> Option<Worth> {
        let history = game.history::<Draughts<L>>()?;
        let (position, clock) = (history.position(), history.clock());
        let quiet = history.quiet_plies();
        let probe = || self.probe(position, clock, quiet);
        let mut budget = 0..Tablebase::SLOW_WIN_BUDGET;
        let may_go_on = &mut || budget.next().is_some();
        let mut real = || self.distance(position, clock, quiet, may_go_on)?.plies();
        // The first probe of a table only makes it.
        Some(match probe().or_else(probe)? {
            Verdict::Win(plies) => Worth::win(plies),
            Verdict::SlowWin(_) => real().map_or(Worth::DRAW, Worth::win),
            Verdict::Draw => Worth::DRAW,
            Verdict::SlowLoss(_) => real().map_or(Worth::DRAW, Worth::win).turned(),
            Verdict::Loss(plies) => Worth::win(plies).turned(),
        })
    }
}

impl Tablebase {
    /// The positions that may go on proving that a win comes before a draw by count.
    const SLOW_WIN_BUDGET: usize = 20_000;
    /// The plies of best play that are given for a draw. A win is given to its end.
    const DRAWN_LINE: usize = 15;

    /// Those for `game`, which are the `open` ones if they fit. Only Checkers has any.
    pub(crate) fn of(game: &GameState, open: Option<Self>, control: &Control) -> Option<Self> {
        let new = || {
            let tables = match Typed::of(game) {
                Typed::Draughts8(it) => open_for(it.game()),
                Typed::Draughts10(it) => open_for(it.game()),
                Typed::Draughts12(it) => open_for(it.game()),
                Typed::Fission(_) | Typed::Other => return None,
            };
            let profile = game.profile().clone();
            Some(Self { profile, tables })
        };
        let kept = open.filter(|it| it.profile == *game.profile());
        let tablebase = kept.or_else(new)?;
        tablebase.tables.obey(control.clone());
        Some(tablebase)
    }

    /// The value of `game`, if it is over or in the tables.
    pub(crate) fn worth(&self, game: &GameState) -> Option<Worth> {
        match game.outcome().map(|outcome| outcome.winner) {
            None => self.tables.worth(game),
            Some(None) => Some(Worth::DRAW),
            Some(Some(side)) if side == game.side_to_move() => Some(Worth::win(0)),
            Some(Some(_)) => Some(Worth::win(0).turned()),
        }
    }

    /// The most pieces that tables can be made for.
    pub(crate) fn most_pieces(&self) -> usize {
        self.tables.most_pieces()
    }

    /// Whether `game` is missing from the tables only because of the number of its pieces.
    pub(crate) fn lacks(&self, game: &GameState) -> bool {
        self.tables.admits(game) && self.worth(game).is_none()
    }

    /// Each move with what it is worth to its player.
    pub(crate) fn moves(&self, game: &GameState) -> Option<Vec<(Worth, Turn)>> {
        let judged = |turn| Some((self.worth(&after(game, [&turn])?)?.turned(), turn));
        match game.outcome() {
            Some(_) => Some(Vec::new()),
            None => game.legal_turns().into_iter().map(judged).collect(),
        }
    }

    /// The moves in a hundred that would change the result of `game` for the worse.
    pub(crate) fn pitfalls(&self, game: &GameState) -> Option<usize> {
        let results: Vec<i32> = self.moves(game)?.iter().map(|it| it.0.0.signum()).collect();
        let best = results.iter().max()?;
        Some(100 * results.iter().filter(|it| *it < best).count() / results.len())
    }

    pub(crate) fn appraise(&self, game: &GameState) -> Option<Appraisal> {
        let worth = self.worth(game)?;
        let mut turns = Vec::new();
        let mut reached = game.clone();
        let longest = match worth {
            Worth::DRAW => Self::DRAWN_LINE,
            _ => worth.plies() as usize,
        };
        while turns.len() < longest && reached.outcome().is_none() {
            turns.push(reached.play(&self.best(&reached)?.path).ok()?);
        }
        Some(Appraisal {
            mover: game.side_to_move(),
            score: worth.score(),
            turns,
            is_exact: true,
        })
    }

    /// The quickest win or the longest defence. Of moves that draw, it takes the one that leaves the
    /// other side the most ways to go wrong.
    fn best(&self, game: &GameState) -> Option<Turn> {
        let mut moves = self.moves(game)?;
        let best = moves.iter().map(|(worth, _)| *worth).max()?;
        moves.retain(|(worth, _)| *worth == best);
        let traps = |turn: &Turn| match best {
            Worth::DRAW => self.pitfalls(&after(game, [turn])?),
            _ => None,
        };
        moves.into_iter().map(|(_, turn)| turn).max_by_key(traps)
    }
}

fn open_for<L: Layout>(rules: &Draughts<L>) -> Box<dyn Probe> {
    Box::new(Endgames::new(rules, damson_tables::user_folder()))
}
