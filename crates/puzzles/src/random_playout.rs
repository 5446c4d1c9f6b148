//! Careless self-play at Fission, where good players draw, and so pass no position worth setting.

use crate::prover::Prover;
use damson_core::{Capture, Game, GameState, History, Profile, Side, Square};
use damson_engine::Control;
use damson_fission::{Fission, Move, Offset, Position};
use damson_games::Typed;
use fastrand::Rng;
use std::ops::RangeInclusive;

/// Plays any move that keeps the sides near each other in stones.
pub(crate) struct RandomPlayout {
    game: Fission,
    random: Rng,
    control: Control,
}

impl RandomPlayout {
    /// The fewest and the most stones with which a win can be in sight.
    const STONES: RangeInclusive<u32> = 6..=11;
    /// The largest board on which it looks for combinations.
    const MOST_SQUARES: usize = 144;
    /// The most stones by which a side may lead.
    const MOST_LEAD: u32 = 2;
    /// The moves in a hundred on which it looks for a blast: with many stones, and with few.
    const BLASTS: [u8; 2] = [28, 4];
    /// A game is given up after so many moves in a row with no blast.
    const STALLED: usize = 24;
    /// The quiet moves in a hundred on which it joins a friend. Only stones that stand together
    /// can be taken at a gain.
    const HUDDLES: u8 = 80;

    /// One for the rules and board of `rules`, if those are Fission's.
    pub(crate) fn new(rules: &GameState, seed: u64, control: &Control) -> Option<Self> {
        Some(Self {
            game: Typed::of(rules).fission()?.game().clone(),
            random: Rng::with_seed(seed),
            control: control.clone(),
        })
    }

    /// Whether `profile` is of Fission on a board where stones are too seldom near each other for a
    /// combination, so that one winning blast must do.
    pub(crate) fn is_vast(profile: &Profile) -> bool {
        profile.capture == Capture::Blasts
            && profile.size.width * profile.size.height > Self::MOST_SQUARES
    }

    /// Plays a game from the start, and gives `examine` each position in which a lead can be forced.
    pub(crate) fn play(&mut self, examine: &mut dyn FnMut(Vec<GameState>)) -> Option<()> {
        let (game, control) = (self.game.clone(), self.control.clone());
        let (mut position, mut quiet) = (game.start(), 0);
        let mut prover = Prover::of_leads(&game, &control);
        let promises = match Self::is_vast(game.profile()) {
            true => Prover::has_grab,
            false => Prover::has_combination,
        };
        while quiet < Self::STALLED && !control.is_stopped() {
            let chosen = self.choose(&position)?;
            game.play(&mut position, chosen);
            quiet = if chosen.is_quiet() { quiet + 1 } else { 0 };
            if self.is_fit(&position) && promises(&mut prover, &position) {
                examine(vec![History::new(game.clone(), position.clone()).into()]);
            }
        }
        Some(())
    }

    /// Whether there are few stones, and the side to move has no more than the other.
    fn is_fit(&self, position: &Position) -> bool {
        let mover = self.game.side_to_move(position);
        let [ours, theirs] = [mover, mover.opponent()].map(|side| position.stones(side));
        ours <= theirs && Self::STONES.contains(&(ours + theirs))
    }

    fn choose(&mut self, position: &Position) -> Option<Move> {
        let mut moves = Vec::new();
        let is_late = Prover::is_sparse(position);
        self.game.moves(position, &mut moves);
        let first = self.random.usize(..moves.len().max(1));
        moves.rotate_left(first);
        let wants_blast = self.random.u8(..100) < Self::BLASTS[usize::from(is_late)];
        let wants_company = !wants_blast && self.random.u8(..100) < Self::HUDDLES;
        let wanted = moves.iter().filter(|it| it.is_quiet() != wants_blast);
        let wanted = wanted.filter(|it| !wants_company || self.joins_friend(position, **it));
        let mut choices = wanted.chain(&moves).copied();
        choices.find(|it| self.keeps_game_open(position, *it))
    }

    fn keeps_game_open(&self, position: &Position, chosen: Move) -> bool {
        let mut child = position.clone();
        self.game.play(&mut child, chosen);
        let [first, second] = Side::BOTH.map(|side| child.stones(side));
        first.abs_diff(second) <= Self::MOST_LEAD && first + second >= *Self::STONES.start()
    }

    /// Whether `chosen` lands beside another stone of its side, so that one blast could take both.
    fn joins_friend(&self, position: &Position, chosen: Move) -> bool {
        let (from, to) = self.game.ends(chosen);
        let size = self.game.profile().size;
        let mover = self.game.side_to_move(position);
        let is_friend = |by: Offset| {
            let near = Square::new(
                to.row.wrapping_add_signed(by.rows.into()),
                to.column.wrapping_add_signed(by.columns.into()),
            );
            let stone =
                (near != from && size.contains(near)).then(|| self.game.stone(position, near));
            stone.flatten().is_some_and(|it| it.side == mover)
        };
        Offset::AROUND.into_iter().any(is_friend)
    }
}
