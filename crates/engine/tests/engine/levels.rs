//! The levels against models of people, and against each other. Every game is seeded.

use crate::{checkers, fission};
use damson_core::{GameState, Side, Turn};
use damson_engine::lab::Novice;
use damson_engine::{Control, Decision, Level, Opponent};

/// Chooses a move, or `None` to claim a draw.
type Player = Box<dyn FnMut(&GameState) -> Option<Turn>>;

fn novice(care: u8) -> impl Fn(u64) -> Player {
    move |seed| {
        let mut novice = Novice::new(care, seed);
        Box::new(move |game| novice.choose(game))
    }
}

fn level(number: u8) -> impl Fn(u64) -> Player {
    move |seed| {
        let mut opponent = Opponent::new(Level::new(number).unwrap(), Some(seed));
        Box::new(
            move |game| match opponent.decide(game, &Control::default())? {
                Decision::Play(turn) => Some(turn),
                Decision::Claim(_) => None,
            },
        )
    }
}

fn dice(seed: u64) -> Player {
    let mut random = fastrand::Rng::with_seed(seed);
    Box::new(move |game| random.choice(game.legal_turns()))
}

fn both_games() -> [GameState; 2] {
    [checkers("casual", None), fission(8, 8)]
}

fn winner(mut game: GameState, mut players: [Player; 2]) -> Option<Side> {
    while game.outcome().is_none() {
        let turn = players[game.side_to_move().index()](&game)?;
        game.play(&turn.path).unwrap();
    }
    game.outcome()?.winner
}

/// The games in a hundred that one player wins and loses.
#[derive(Debug, Default)]
struct Tally {
    wins: u32,
    losses: u32,
}

impl Tally {
    fn of(start: &GameState, ours: impl Fn(u64) -> Player, theirs: impl Fn(u64) -> Player) -> Self {
        let mut tally = Self::default();
        for (seed, side) in (0..100).zip(Side::BOTH.into_iter().cycle()) {
            let mut players = [ours(seed), theirs(!seed)];
            players.rotate_left(side.index());
            let winner = winner(start.clone(), players);
            tally.wins += u32::from(winner == Some(side));
            tally.losses += u32::from(winner == Some(side.opponent()));
        }
        tally
    }

    fn percent(&self) -> u32 {
        (100 + self.wins - self.losses) / 2
    }
}

#[test]
fn a_child_holds_its_own_against_level_1_and_a_learner_wins_most_games() {
    for start in both_games() {
        let child = Tally::of(&start, novice(Novice::CHILD), level(1));
        let learner = Tally::of(&start, novice(Novice::LEARNER), level(1));
        assert!(child.percent() >= 40, "{start:?} {child:?}");
        assert!(learner.wins > 50, "{start:?} {learner:?}");
    }
}

#[test]
fn level_1_is_far_better_than_dice() {
    for start in both_games() {
        let tally = Tally::of(&start, level(1), dice);
        assert!(tally.percent() >= 75, "{start:?} {tally:?}");
    }
}

#[test]
fn level_1_beats_dice_even_where_dice_must_capture_too() {
    let tally = Tally::of(&checkers("english", None), level(1), dice);
    assert!(tally.percent() > 55, "{tally:?}");
}

#[test]
fn level_1_usually_takes_a_piece_that_is_offered() {
    let game = checkers("casual", Some("B:W15,29,30,31,32:B1,2,3,4,11"));
    let takes = |seed: &u64| Novice::length(&level(1)(*seed)(&game).unwrap()) > 0;
    let taken = (0..200).filter(takes).count();
    assert!(taken > 100, "{taken}");
}

#[test]
fn each_of_the_quick_levels_beats_the_last() {
    for start in both_games() {
        for number in 2..=5 {
            let tally = Tally::of(&start, level(number), level(number - 1));
            assert!(tally.wins > tally.losses, "{start:?} {number} {tally:?}");
        }
    }
}
