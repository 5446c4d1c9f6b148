//! Matches between players in this program, on all cores.

use damson_arena::{Choice, Game, MatchRunner, News, Played, Player};
use damson_arena::{RandomOpenings, Schedule, Sprt, Standing};
use damson_core::{GameState, Turn};
use damson_engine::lab::Recipe;
use damson_engine::{Control, Limits};
use damson_text::Message;
use std::ops::ControlFlow;

/// Chooses the moves of one game.
pub(super) type Mover = Box<dyn FnMut(&GameState) -> Option<Turn> + Send>;
/// Makes a player for one game, from a seed.
pub(super) type Entrant<'a> = &'a (dyn Fn(u64) -> Mover + Sync);

/// The openings and the length of some matches.
pub(super) struct Arena {
    start: GameState,
    games: u32,
    seed: u64,
}

impl Arena {
    /// An arena for `games` games from `start`, or one more to make whole pairs.
    pub(super) fn new(start: &GameState, games: usize, seed: u64) -> Self {
        Self {
            start: start.clone(),
            games: u32::try_from(games.max(1).next_multiple_of(2)).unwrap_or(u32::MAX),
            seed,
        }
    }

    /// Its openings, without end.
    pub(super) fn openings(&self) -> RandomOpenings {
        RandomOpenings::new(self.start.clone(), RandomOpenings::USUAL_PLIES, self.seed)
    }

    /// How `ours` does against `theirs`.
    pub(super) fn hold(&self, ours: Entrant, theirs: Entrant) -> Standing {
        self.test(ours, theirs, None)
    }

    /// The same, but `sprt` may end the match early.
    pub(super) fn test(&self, ours: Entrant, theirs: Entrant, sprt: Option<Sprt>) -> Standing {
        let mut standing = Standing::new(sprt);
        self.play([ours, theirs], |played| {
            standing.add(played.result());
            !standing.is_settled()
        });
        standing
    }

    /// Tells `goes_on` of each game, for as long as it says yes.
    pub(super) fn play(&self, entrants: [Entrant; 2], mut goes_on: impl FnMut(&Played) -> bool) {
        let board = |_| entrants.map(|it| Box::new(Seat(it, None)) as Box<dyn Player>);
        let boards = (0..rayon::current_num_threads()).map(board).collect();
        let schedule = Schedule::new(self.openings(), self.games);
        MatchRunner::default().play(boards, schedule, |news| match news {
            News::Game(played) if !goes_on(&played) => ControlFlow::Break(()),
            News::Game(_) | News::Warning(_) => ControlFlow::Continue(()),
        });
    }

    /// A player that searches within `limits`.
    pub(super) fn searcher(recipe: &Recipe, limits: Limits) -> Mover {
        let (mut engine, control) = (recipe.engine(1), Control::default());
        Box::new(move |game| Some(engine.search(game, limits, &control)?.best().clone()))
    }

    /// The games of `standing`, and the score of its pairs with the wider side of the interval.
    pub(super) fn result(standing: &Standing) -> String {
        let (pairs, repeats) = (standing.pairs(), standing.repeats());
        let score = 100.0 * pairs.score();
        let [low, high] = pairs.interval().map(|it| 100.0 * it);
        let error = f64::max(score - low, high - score);
        let result = format!("{}, {score:.1}% ± {error:.1}", standing.tally());
        let repeats = (repeats > 0).then(|| format!("repeated pairs left out: {repeats}"));
        let test = standing.test().map(|it| it.to_string());
        let remarks = repeats.into_iter().chain(test);
        remarks.fold(result, |line, remark| format!("{line}; {remark}"))
    }
}

/// An entrant, and its player for the game in progress.
struct Seat<'a>(Entrant<'a>, Option<Mover>);

impl Player for Seat<'_> {
    fn new_game(&mut self, _: &Game, seed: u64, _: &Control) -> Result<(), Message> {
        self.1 = Some(self.0(seed));
        Ok(())
    }

    fn choose(&mut self, game: &Game, _: &Control) -> Result<Choice, Message> {
        let turn = self.1.as_mut().and_then(|mover| mover(&game.state));
        let turn = turn.expect("a move in a game that is not over");
        Ok(Choice { turn, score: None })
    }
}
