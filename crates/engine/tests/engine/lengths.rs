//! "Wins in N" against the solver, and against trying every move under the real counts.

use crate::checkers;
use damson_core::{Game, GameState, History, Path, Side, Turn};
use damson_draughts::{Board8, Clock, Draughts, Position};
use damson_engine::lab::Recipe;
use damson_engine::{Control, Engine, Limits, Line, Score};
use damson_tables::{Endgames, Solution, Solver, Verdict};
use std::collections::HashMap;

type Ending = History<Draughts<Board8>>;

/// An engine that has every table of up to `pieces` pieces for `rules`.
fn engine(rules: &str, pieces: u8) -> Engine {
    let mut recipe = Recipe::default();
    assert!(recipe.make_tables(&checkers(rules, None), pieces));
    recipe.engine(1)
}

fn score(engine: &mut Engine, game: &GameState, limits: Limits) -> Option<Score> {
    let report = engine.search(game, limits.analysis(), &Control::default());
    report.map(|report| report.score())
}

/// The solver's shortest line, from tables that hold `game`.
fn solve(game: &GameState) -> Solution {
    let mut solver = Solver::new(1 << 30);
    solver.complete = true;
    let solution = solver.solve(game).unwrap();
    assert!(solution.is_shortest, "{game:?}");
    solution
}

/// The score that the solver's line amounts to.
fn solved(game: &GameState) -> Score {
    let solution = solve(game);
    let plies = solution.line.len() as u32;
    match solution.winner.unwrap() == game.side_to_move() {
        true => Score::WinsIn(plies.div_ceil(2)),
        false => Score::LosesIn(plies / 2),
    }
}

#[test]
fn a_win_takes_the_moves_that_were_announced() {
    let (mut engine, limits) = (engine("russian", 4), Limits::default().depth(6));
    let mut game = checkers("russian", Some("W:WK31,11,K26:BK3"));
    assert_eq!(solved(&game), Score::WinsIn(13));
    for left in (1..=25_u32).rev() {
        let report = engine.search(&game, limits, &Control::default()).unwrap();
        let expected = [Score::LosesIn(left / 2), Score::WinsIn(left.div_ceil(2))];
        assert_eq!(report.score(), expected[left as usize % 2], "{game:?}");
        assert_eq!(report.lines[0].turns.len(), left as usize, "{game:?}");
        game.play(&report.best().path).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Side::First));
}

#[test]
fn a_win_that_a_count_delays_is_announced_with_the_delay() {
    let game = checkers("russian", Some("W:W13,K23,29:BK10"));
    let limits = Limits::default().depth(6).analysis();
    let report = engine("russian", 4).search(&game, limits, &Control::default());
    let line = &report.unwrap().lines[0];
    assert_eq!([line.score, solved(&game)], [Score::WinsIn(25); 2]);
    assert_eq!(line.turns.len(), 49);
    assert_eq!(winner_after(&game, line), Some(Side::First));
}

#[test]
fn a_win_whose_length_is_not_worked_out_states_none() {
    let (mut engine, hasty) = (engine("russian", 3), Limits::default().depth(1));
    let mut games = endings("russian", 5).take(500).map(GameState::from);
    let is_long = |game: &GameState| {
        matches!(
            score(&mut engine, game, hasty),
            Some(Score::Points(8_000..9_000))
        )
    };
    let game = games.find(is_long).unwrap();
    assert!(matches!(solved(&game), Score::WinsIn(6..)));
    assert_eq!(
        score(&mut engine, &game, hasty.depth(6)),
        Some(solved(&game))
    );
}

/// The winner at the end of `line`, which starts from `game`.
fn winner_after(game: &GameState, line: &Line) -> Option<Side> {
    let mut game = game.clone();
    for turn in &line.turns {
        game.play(&turn.path).unwrap();
    }
    game.outcome()?.winner
}

/// Holds `line` to the win or loss that its score promises, if it does.
fn assert_whole(game: &GameState, line: &Line) {
    let (mover, plies) = (game.side_to_move(), line.turns.len() as u32);
    let (winner, length) = match line.score {
        Score::WinsIn(moves) => (mover, 2 * moves - 1),
        Score::LosesIn(moves) => (mover.opponent(), 2 * moves),
        Score::Points(8_000..) => (mover, plies),
        Score::Points(_) => return,
    };
    let found = (winner_after(game, line), plies);
    assert_eq!(found, (Some(winner), length), "{game:?}");
}

#[test]
fn every_line_that_the_tables_win_or_lose_is_shown_to_its_end() {
    let (mut engine, mut unproved) = (engine("russian", 3), 0);
    let games = endings("russian", 5).take(600).map(GameState::from);
    for (game, depth) in games.zip([1, 6].into_iter().cycle()) {
        let limits = Limits::default().depth(depth).lines(3);
        let report = engine.search(&game, limits, &Control::default()).unwrap();
        for line in report.lines {
            assert_whole(&game, &line);
            unproved += usize::from(matches!(line.score, Score::Points(8_000..)));
        }
    }
    assert!(unproved > 0);
}

/// Tries every move, with no table.
#[derive(Default)]
struct Exhaustive(HashMap<(Position<u64>, Clock, usize, Side), bool>);

impl Exhaustive {
    fn wins(&mut self, ending: &mut Ending, plies: usize, winner: Side) -> bool {
        let (game, moves) = (ending.game().clone(), ending.legal_moves());
        if moves.is_empty() || plies == 0 || game.drawn_by(ending.clock()).is_some() {
            return moves.is_empty() && game.winner(ending.position()) == Some(winner);
        }
        let claim = (*ending.position(), ending.clock(), plies, winner);
        if !self.0.contains_key(&claim) {
            let attacks = game.side_to_move(ending.position()) == winner;
            let decides = |chosen| self.wins_after(ending, chosen, plies - 1, winner) == attacks;
            let wins = moves.into_iter().any(decides) == attacks;
            self.0.insert(claim, wins);
        }
        self.0[&claim]
    }

    fn wins_after(
        &mut self,
        ending: &mut Ending,
        chosen: <Draughts<Board8> as Game>::Move,
        plies: usize,
        winner: Side,
    ) -> bool {
        ending.play(chosen);
        let wins = self.wins(ending, plies, winner);
        ending.rewind(ending.played().len() - 1);
        wins
    }
}

/// Seeded positions of two pieces against one, after fewer than `plies` random moves.
fn endings(rules: &str, plies: usize) -> impl Iterator<Item = Ending> {
    let game = checkers(rules, None)
        .history::<Draughts<Board8>>()
        .unwrap()
        .game()
        .clone();
    let mut random = fastrand::Rng::with_seed(5);
    let sample = move || {
        let mut piece = |_| format!("{}{}", ["", "K"][random.usize(..2)], random.u8(1..=32));
        let white: Vec<String> = (0..2).map(&mut piece).collect();
        let start = game.read_position(&format!("W:W{}:B{}", white.join(","), piece(0)));
        let mut ending = History::new(game.clone(), start.ok()?);
        for _ in 0..random.usize(..plies) {
            ending.play(random.choice(ending.legal_moves())?);
        }
        ending.outcome().is_none().then_some(ending)
    };
    std::iter::repeat_with(sample).flatten()
}

#[test]
fn the_engine_and_the_solver_give_the_same_lengths() {
    for rules in ["russian", "czech", "pool", "english"] {
        let (mut engine, mut claims) = (engine(rules, 3), 0);
        for game in endings(rules, 5).take(12).map(GameState::from) {
            let score = score(&mut engine, &game, Limits::default().depth(6));
            if let Some(claim @ (Score::WinsIn(_) | Score::LosesIn(_))) = score {
                assert_eq!(claim, solved(&game), "{game:?}");
                claims += 1;
            }
        }
        assert!(claims > 3, "{rules}");
    }
}

#[test]
fn a_real_length_is_the_least_in_which_trying_every_move_wins() {
    let tables = Endgames::new(endings("russian", 5).next().unwrap().game(), None);
    tables.make(3, &|_| {}).unwrap();
    let (mut search, mut doubted) = (Exhaustive::default(), 0);
    for mut ending in endings("russian", 5).take(150) {
        let (at, clock) = (*ending.position(), ending.clock());
        let Some(Verdict::Win(length @ 3..=15)) = tables.probe(&at, clock, 0) else {
            continue;
        };
        let real = || tables.distance(&at, clock, 0, &mut || true)?.plies();
        let real = usize::from(real().unwrap());
        let mover = ending.game().side_to_move(&at);
        let wins = [real - 2, real].map(|plies| search.wins(&mut ending, plies, mover));
        assert_eq!(wins, [false, true], "{at:?}");
        doubted += usize::from(!tables.is_length_sure(length, clock, 0));
    }
    assert!(doubted > 0);
}

#[test]
fn a_search_that_is_cut_short_does_not_call_a_sound_position_lost() {
    for ending in endings("english", 5).take(150) {
        for nodes in 1..8 {
            let (limits, game) = (Limits::default().nodes(nodes), ending.clone().into());
            if let Some(Score::LosesIn(moves)) = score(&mut Engine::new(1, 1), &game, limits) {
                let (winner, plies) = (game.side_to_move().opponent(), 2 * moves as usize);
                assert!(Exhaustive::default().wins(&mut ending.clone(), plies, winner));
            }
        }
    }
}

/// The game after the two moves of `there`, the two moves back, and those of `there` again.
fn there_and_back(start: &GameState, there: [&Turn; 2]) -> Option<GameState> {
    let ends = there.map(|turn| (turn.path.start(), turn.path.end()));
    let back = ends.map(|(from, to)| (to, from));
    let mut game = start.clone();
    for (from, to) in [ends, back, ends].concat() {
        game.play(&Path::between(from, to)).ok()?;
    }
    Some(game)
}

fn after(game: &GameState, turn: &Turn) -> GameState {
    let mut next = game.clone();
    next.play(&turn.path).unwrap();
    next
}

#[test]
fn a_win_in_the_tables_is_not_let_slip_into_a_third_repetition() {
    let (start, mut tried) = (checkers("english", Some("B:WK32:BK18,K19")), 0);
    for first in start.legal_turns() {
        let replies = after(&start, &first).legal_turns().into_iter();
        for game in replies.filter_map(|reply| there_and_back(&start, [&first, &reply])) {
            let limits = Limits::default().depth(6);
            let report = engine("english", 3).search(&game, limits, &Control::default());
            let next = after(&game, report.unwrap().best());
            let mut ends = next.legal_turns().into_iter().map(|it| after(&next, &it));
            assert!(ends.all(|end| end.outcome().is_none()), "{game:?}");
            tried += 1;
        }
    }
    assert!(tried > 4);
}
