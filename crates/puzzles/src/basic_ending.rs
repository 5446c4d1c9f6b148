//! The endings that are practised, and how a position of one is picked.

use crate::Goal;
use crate::material::after;
use crate::placement::squares;
use crate::tablebase::{Tablebase, Worth};
use damson_core::{Board, GameState, Piece, Side, Turn};
use damson_text::{Message, message};
use fastrand::Rng;

/// Some pieces, and what to do with them.
#[derive(Clone, Copy, Debug)]
pub struct BasicEnding {
    /// What the solver must do: win, or hold the draw.
    pub goal: Goal,
    /// The solver's pieces and the other side's, `K` for a king and `M` for a man.
    armies: [&'static str; 2],
}

impl BasicEnding {
    /// Every one, the fewest pieces first.
    pub const ALL: [Self; 14] = [
        Self::new(Goal::Win, "KK", "K"),
        Self::new(Goal::Win, "KM", "K"),
        Self::new(Goal::Hold, "K", "KM"),
        Self::new(Goal::Win, "MM", "M"),
        Self::new(Goal::Hold, "K", "MM"),
        Self::new(Goal::Win, "KKK", "K"),
        Self::new(Goal::Hold, "KK", "KK"),
        Self::new(Goal::Win, "KK", "KM"),
        Self::new(Goal::Hold, "KM", "KK"),
        Self::new(Goal::Win, "KM", "KM"),
        Self::new(Goal::Win, "MM", "MM"),
        Self::new(Goal::Win, "KKK", "KK"),
        Self::new(Goal::Hold, "KK", "KKM"),
        Self::new(Goal::Win, "KKM", "KK"),
    ];
    /// The random placings that a position is picked from.
    const SAMPLES: usize = 400;
    /// A win of fewer plies is no lesson, and one of more is no better a lesson.
    const LENGTHS: std::ops::RangeInclusive<u32> = 5..=35;
    /// What a ply of a win's length counts for, against a pitfall in a hundred moves.
    const FOR_A_PLY: usize = 4;

    const fn new(goal: Goal, own: &'static str, enemy: &'static str) -> Self {
        let armies = [own, enemy];
        Self { goal, armies }
    }

    /// It in words: "win with two kings against a king".
    pub fn aim(&self) -> Message {
        let [own, enemy] = self.armies.map(army_name);
        match self.goal {
            Goal::Win => message!("basic-ending-win", own, enemy),
            Goal::Hold | Goal::Best => message!("basic-ending-draw", own, enemy),
        }
    }

    /// The number of its pieces.
    pub fn pieces(&self) -> usize {
        self.armies.concat().len()
    }

    /// Whether it has too many pieces for the tables that are at hand.
    pub(crate) fn lacks_tables(&self, rules: &GameState, tables: &Tablebase) -> bool {
        let mut random = Rng::with_seed(0);
        let mut games = (0..Self::SAMPLES).filter_map(|_| self.scatter(rules, &mut random));
        let open = games.find(|game| game.outcome().is_none());
        open.is_some_and(|game| tables.lacks(&game))
    }

    /// A testing position under `rules`, unless the tables lack these pieces or have none such.
    pub(crate) fn position(
        &self,
        rules: &GameState,
        tables: &Tablebase,
        seed: u64,
    ) -> Option<GameState> {
        let (mut random, mut best) = (Rng::with_seed(seed), (0, None));
        for game in (0..Self::SAMPLES).filter_map(|_| self.scatter(rules, &mut random)) {
            let merit = self.merit(&game, tables.worth(&game)?, tables).unwrap_or(0);
            if merit > best.0 {
                best = (merit, Some(game));
            }
        }
        best.1
    }

    fn scatter(&self, rules: &GameState, random: &mut Rng) -> Option<GameState> {
        let (profile, solver) = (rules.profile(), Side::BOTH[usize::from(random.bool())]);
        let mut board = Board::filled(profile.size, None);
        let mut free = Vec::from_iter(squares(profile));
        random.shuffle(&mut free);
        for (side, army) in [solver, solver.opponent()].into_iter().zip(self.armies) {
            for kind in army.chars().map(|letter| u8::from(letter == 'K')) {
                board[free.pop()?] = Some(Piece { side, kind });
            }
        }
        rules.with_board(&board, solver).ok()
    }

    /// Prefers positions in which most moves go wrong, and long wins. Nothing may be hanging.
    fn merit(&self, game: &GameState, worth: Worth, tables: &Tablebase) -> Option<usize> {
        let length = match self.goal {
            Goal::Win if worth > Worth::DRAW && worth.plies() >= *Self::LENGTHS.start() => {
                worth.plies()
            }
            Goal::Hold if worth == Worth::DRAW => 0,
            Goal::Win | Goal::Hold | Goal::Best => return None,
        };
        let is_quiet = |game: &GameState| !game.legal_turns().iter().any(Turn::captures);
        let moves = tables.moves(game)?;
        let (_, best) = moves.iter().max_by_key(|(worth, _)| *worth)?;
        if !is_quiet(game) || length == 0 && !is_quiet(&after(game, [best])?) {
            return None;
        }
        let pitfalls = tables.pitfalls(game)?;
        Some(pitfalls + length.min(*Self::LENGTHS.end()) as usize * Self::FOR_A_PLY)
    }
}

fn army_name(army: &str) -> Message {
    let [kings, men] = ['K', 'M'].map(|letter| army.matches(letter).count());
    let kings = (kings > 0).then(|| message!("basic-ending-kings", count = kings));
    let men = (men > 0).then(|| message!("basic-ending-men", count = men));
    Message::all_of(kings.into_iter().chain(men))
}
