//! Whatever a hint or a review says of pieces or of a win is borne out by playing its line.

use crate::{careless_game, checkers, fission};
use damson_core::{GameState, Side, Turn};
use damson_engine::{Control, Engine, Hint, Limits, Purpose};

/// A purpose, as its code has it.
struct Claim {
    deed: String,
    moves: usize,
    /// The pieces won, less those lost.
    gain: isize,
}

impl Claim {
    fn of(purpose: &Purpose) -> Self {
        let code = purpose.to_string();
        let mut fields = code.split('/');
        let head = fields.next().unwrap();
        let (deed, moves) = head.split_once('#').unwrap_or((head, "1"));
        let mut count = || fields.next().unwrap_or("").split_terminator('.').count() as isize;
        Self {
            deed: deed.to_owned(),
            moves: moves.parse().unwrap(),
            gain: count() - count(),
        }
    }

    /// Whether `line` bears it out from `game`, unless it says nothing of pieces or of a win.
    fn holds(&self, game: &GameState, line: &[Turn]) -> Option<bool> {
        let (side, games) = (game.side_to_move(), positions(game, line));
        let end = games.last().unwrap();
        let winner = end.outcome().and_then(|it| it.winner);
        let is_over = winner.is_some() || !end.must_capture();
        let leads = Vec::from_iter(games.iter().map(|it| lead(it, side)));
        let reaches = |start: isize| is_over && leads.contains(&(start + self.gain));
        let start = lead_before_exchange(game, side).max(leads[0]);
        Some(match &*self.deed {
            "wins" | "wins-for" => reaches(start) && lead(end, side) >= start + self.gain,
            "trades" | "gives-up" | "takes" | "gives" | "gives-and-takes" => {
                reaches(leads[0]) || reaches(start)
            }
            "holds-out" => winner == Some(side.opponent()),
            _ if self.is_win() => winner == Some(side) && self.is_in_time(&games),
            _ => return None,
        })
    }

    fn is_win(&self) -> bool {
        let wins = "wins-game crowns-to-win leaves-losing-moves forces-win gives-all-away";
        wins.split(' ').any(|it| it == self.deed)
    }

    /// Whether the line is no longer than it says and, if that is short, no defence does better.
    fn is_in_time(&self, games: &[GameState]) -> bool {
        let (side, plies) = (games[0].side_to_move(), 2 * self.moves);
        games.len() <= plies + 1 && (self.moves > 2 || wins(&games[1], side, plies - 1))
    }
}

/// Whether `side` wins within `plies` against every defence.
fn wins(game: &GameState, side: Side, plies: usize) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(side);
    }
    let still_wins = |turn: Turn| wins(&positions(game, &[turn])[1], side, plies - 1);
    let mut turns = game.legal_turns().into_iter();
    match game.side_to_move() == side {
        _ if plies == 0 => false,
        true => turns.any(still_wins),
        false => turns.all(still_wins),
    }
}

/// `game`, and the game after each turn of `line`.
fn positions(game: &GameState, line: &[Turn]) -> Vec<GameState> {
    let mut games = vec![game.clone()];
    for turn in line {
        games.push(games[games.len() - 1].clone());
        games.last_mut().unwrap().play(&turn.path).unwrap();
    }
    games
}

fn lead(game: &GameState, side: Side) -> isize {
    let board = game.board();
    let worth = |(_, piece): (_, damson_core::Piece)| if piece.side == side { 1 } else { -1 };
    board.pieces().map(worth).sum()
}

/// The lead before the captures that have just been made.
fn lead_before_exchange(game: &GameState, side: Side) -> isize {
    let earlier = after(game, game.plies().saturating_sub(1));
    match earlier.board().pieces().count() > game.board().pieces().count() {
        true => lead_before_exchange(&earlier, side),
        false => lead(game, side),
    }
}

fn after(game: &GameState, plies: usize) -> GameState {
    let mut game = game.clone();
    game.rewind(plies);
    game
}

/// Checks `purpose`, and returns its deed if there was anything to check.
fn check(purpose: &Purpose, game: &GameState, line: &[Turn]) -> Option<String> {
    let claim = Claim::of(purpose);
    assert!(claim.holds(game, line)?, "{purpose} in {game:?}: {line:?}");
    Some(claim.deed)
}

fn check_hint(hint: &Hint, game: &GameState) -> Option<String> {
    let line = [std::slice::from_ref(&hint.turn), &hint.sequel].concat();
    check(&hint.purpose, game, &line)
}

/// The deeds that were checked in a review of `game`, whose short searches leave lines unfinished.
fn check_review(game: &GameState) -> Vec<String> {
    let limits = Limits::default().nodes(1_000);
    let review = Engine::new(1, 1).review(game, limits, &Control::default(), &mut |_, _| {});
    let mut deeds = Vec::new();
    for (ply, remark) in review.remarks.iter().enumerate() {
        let better = |purpose| check(purpose, &after(game, ply), &remark.better);
        deeds.extend(remark.purpose.as_ref().and_then(better));
        let punishment = |hint| check_hint(hint, &after(game, ply + 1));
        deeds.extend(remark.punishment.as_ref().and_then(punishment));
    }
    deeds
}

#[test]
fn what_a_review_claims_is_so() {
    let rules = "english international casual russian frisian antidraughts breakthrough";
    let starts = rules.split(' ').map(|rules| checkers(rules, None));
    let mut deeds = Vec::new();
    for start in starts.chain([fission(6, 6)]) {
        for seed in 0..4 {
            deeds.extend(check_review(&careless_game(start.clone(), seed, 100)));
        }
    }
    for deed in ["wins", "wins-for", "trades", "forces-win", "gives"] {
        assert!(deeds.iter().any(|it| it == deed), "{deed}: {deeds:?}");
    }
}

#[test]
fn what_a_hint_claims_is_so() {
    let mut checked = 0;
    for (seed, rules) in (0..).zip(["english", "international", "russian"]) {
        let game = careless_game(checkers(rules, None), seed, 200);
        let positions = (0..game.plies()).map(|plies| after(&game, plies));
        let captures = Vec::from_iter(positions.filter(|it| it.must_capture()));
        let ending = after(&game, game.plies() - 5);
        for game in captures[3..5].iter().chain([&ending]) {
            let hint = Engine::new(1, 1).hint(game, &Control::default()).unwrap();
            checked += check_hint(&hint, game).iter().count();
        }
    }
    assert!(checked >= 5, "{checked}");
}
