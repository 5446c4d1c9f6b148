//! The coach: what it asks about, that it is right, and what becomes of the move.

use crate::support::{moves, play, read, start};
use damson_core::{Family, GameState, Goal, Request, Side, Size, Turn};
use damson_draughts::Checkers;
use damson_engine::{Control, Decision, Engine, Hint, Level};
use damson_fission::Setups;
use damson_play::{Action, Reply, Seat, Viewer};
use damson_play::{Ask, Browse, Controller, Doubt, NewGame, Play, Refusal, Rematch, Seating};
use std::time::Duration;

fn words(doubt: &Doubt, game: &GameState) -> String {
    let profile = game.profile();
    let square = |square| profile.write_square(square, profile.notation);
    let name = |turn: &Turn| profile.write_turn(turn, profile.notation);
    doubt.words(profile, square, name).to_string()
}

/// Each line of `table` has rules, a position, a move, and what the coach says or a dash.
fn assert_says(family: &dyn Family, table: &str) {
    for row in table.trim().lines() {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        let request = Request::new(Some(cells[0]), None, Some(cells[1]));
        let game = family.open(&request).unwrap();
        let (path, notation) = game.profile().read_path(cells[2]).unwrap();
        let doubt = Doubt::about(&game.resolve(&path, notation).unwrap(), &game);
        let said = doubt.map_or("-".to_owned(), |it| words(&it, &game));
        assert_eq!(said, cells[3], "{row}");
    }
}

#[test]
fn it_says_what_a_move_loses() {
    let table = "
        casual  | B:Wh8,f6,e5:Ba1,e3,h2 | e3-d4 | Then White can capture your man on d4.
        english | B:W22,32:B4,9,14 | 14-18 | Then White can capture your man on 18.
        english | B:W22,32:B1,11,14 | 14-18 | Then White can capture your men on 18 and 11.
        english | B:W23,32:B14 | 14-18 | Then White can win the game, with 23x14.
        english | B:W22,32:B4,8,11,K14 | 14-18 | Then White can play 22x15. In the end you lose a king, and White loses only a man.
        breakthrough | W:W50,26:B45,1 | 50-44 | Then Black can win the game, with 45-50.
        antidraughts | W:W33,50:B22,5 | 33-28 | -
        antidraughts | W:WK26:B16,K46 | 26-31 | Then Black can play 46-37. In the end you capture a king and lose nothing, but in this game you want to lose your pieces.";
    assert_says(&Checkers, table);
    let table = "
        standard | r5/2br2/3bR1/2brB1/R1rb2/1B4 b | c5-c4 | With that move you lose two light stones, and Red loses nothing.
        standard | 2r3/5R/6/6/6/RB2Bb b | e1-c1 | Then Red can win the game, with f5-f2.
        standard | r5/3r1R/b5/3r2/R2b2/1Br1B1 b | b1-b6 | Then Red can play c1-d1. In the end you lose a regular stone and a light stone, and Red loses only a light stone.
        standard | R2B/4/3B/R3 b | d4-d3 | That move loses the game.";
    assert_says(&Setups::default(), table);
}

#[test]
fn it_lets_a_trade_a_combination_and_a_loss_that_must_come_pass() {
    let table = "
        english | B:W22,32:B4,8,11,14 | 14-18 | -
        english | B:W13,21,22,24,27,28,31,32:B2,3,4,5,6,8,12,14 | 14-17 | -
        english | B:W22,32:B13 | 13-17 | -
        english | B:W21,23,22,26,25:B14 | 14-18 | -";
    assert_says(&Checkers, table);
}

/// How many more pieces `side` has than the other, or fewer where the aim is to lose them.
fn lead(game: &GameState, side: Side) -> isize {
    let board = game.board();
    let sign = |owner| if owner == side { 1 } else { -1 };
    let lead: isize = board.pieces().map(|(_, piece)| sign(piece.side)).sum();
    match game.profile().goal {
        Goal::GiveAway => -lead,
        _ => lead,
    }
}

/// The lead of `side` once nobody gains by another capture, by plain minimax. Only a search that
/// is cut off at `depth` has none.
fn settled(game: &GameState, side: Side, depth: usize) -> Option<isize> {
    let (now, mover) = (lead(game, side), game.side_to_move());
    if let Some(outcome) = game.outcome() {
        return Some((outcome.winner).map_or(now, |it| if it == side { 99 } else { -99 }));
    }
    let mut ends = Vec::from_iter((!game.must_capture()).then_some(now));
    for turn in game.legal_turns().iter().filter(|it| it.captures()) {
        let next = after(game, turn);
        if game.must_capture() || lead(&next, mover) > lead(game, mover) {
            ends.push(settled(&next, side, depth.checked_sub(1)?)?);
        }
    }
    (ends.into_iter()).max_by_key(|it| if mover == side { *it } else { -it })
}

fn after(game: &GameState, turn: &Turn) -> GameState {
    let mut next = game.clone();
    next.play(&turn.path).unwrap();
    next
}

fn has_kings(game: &GameState) -> bool {
    game.profile().has_jumps() && game.board().pieces().any(|(_, piece)| piece.kind > 0)
}

/// Plays the claim of `doubt` out.
fn assert_true(doubt: &Doubt, game: &GameState) {
    let (side, case) = (doubt.turn.side, format!("{game:?}: {}", words(doubt, game)));
    let end = (doubt.replies.iter()).fold(after(game, &doubt.turn), |game, it| after(&game, it));
    let winner = end.outcome().and_then(|it| it.winner);
    let claimed = doubt.loses_game.then_some(side.opponent());
    assert_eq!(winner, claimed, "{case}");
    assert!(game.legal_turns().len() > 1, "{case}");
    // A king outweighs a man, which the test's own count does not know.
    assert!(has_kings(game) || is_avoidable_loss(game, &end), "{case}");
}

/// Whether `end` is worse than `game`, is not made good, and is worse than another move's end.
fn is_avoidable_loss(game: &GameState, end: &GameState) -> bool {
    let side = game.side_to_move();
    let reached = settled(end, side, 0).filter(|it| *it == -99);
    let reached = reached.unwrap_or(lead(end, side));
    let is_better =
        |turn: &Turn| settled(&after(game, turn), side, 4).is_none_or(|it| it > reached);
    reached < lead(game, side)
        && settled(end, side, 4).is_none_or(|it| it <= reached)
        && game.legal_turns().iter().any(is_better)
}

/// Checks every doubt about the moves of random games from `start`, and counts them.
fn doubts_in_play(start: &GameState, random: &mut fastrand::Rng) -> usize {
    let (mut game, mut count) = (start.clone(), 0);
    for _ in 0..600 {
        if game.outcome().is_some() {
            game = start.clone();
        }
        let turn = random.choice(game.legal_turns()).unwrap();
        if let Some(doubt) = Doubt::about(&turn, &game) {
            assert_true(&doubt, &game);
            count += 1;
        }
        game.play(&turn.path).unwrap();
    }
    count
}

#[test]
fn every_claim_holds_when_it_is_played_out_under_all_rules() {
    let mut random = fastrand::Rng::with_seed(25);
    let families: [&dyn Family; 2] = [&Checkers, &Setups::default()];
    for family in families {
        for set in family.about().rule_sets {
            let request = Request::new(Some(&set.name), None, None);
            let count = doubts_in_play(&family.open(&request).unwrap(), &mut random);
            assert!(count > 0, "{}", set.name);
        }
    }
}

#[test]
fn a_board_too_large_to_play_out_raises_no_doubt() {
    let request = Request::new(None, Some(Size::new(700, 700)), None);
    let game = Setups::default().open(&request).unwrap();
    assert_eq!(Doubt::about(&game.example_turn().unwrap(), &game), None);
}

/// Red's 14-18 loses a man, and the coach holds it.
fn doubting(level: u8) -> Controller {
    let seating = Seating {
        computer: Seating::only(Side::Second),
        level: Level::new(level).unwrap(),
        engine: None,
        wants_coach: true,
    };
    let start = start("english", Some("B:W22,32:B4,9,14")).start().clone();
    let mut game = Controller::start(NewGame::new(start, seating).timed("1+0".parse().ok()));
    play(&mut game, "14-18");
    game
}

#[test]
fn the_move_is_held_until_the_player_insists() {
    let mut game = doubting(3);
    assert_eq!((moves(&game), game.is_changed()), ("*".into(), false));
    assert!(game.apply(Play::Undo).is_err());
    game.apply(game.view().doubt().unwrap().insist()).unwrap();
    assert!(game.view().doubt().is_none() && moves(&game).starts_with("1. 14-18"));
}

#[test]
fn it_does_not_doubt_the_move_of_a_hint() {
    let mut game = doubting(1);
    let turn = game.view().doubt().unwrap().turn.clone();
    game.apply(Ask::Hint).unwrap();
    let hint = Engine::new(1, 1).hint(game.view().game.state(), &Control::default());
    game.receive(Reply::Hint(hint.map(|it| Hint { turn, ..it })));
    play(&mut game, "14-18");
    assert!(moves(&game).starts_with("1. 14-18"));
}

#[test]
fn any_other_action_drops_it() {
    let browsing = [Browse::Reconsider, Browse::Flip].map(Action::from);
    for action in browsing.into_iter().chain([Ask::Hint.into()]) {
        let mut game = doubting(1);
        game.apply(action).unwrap();
        assert!(game.view().doubt().is_none());
        play(&mut game, "14-18");
        assert!(game.view().doubt().is_some());
    }
}

#[test]
fn the_clock_runs_while_it_asks() {
    let mut game = doubting(1);
    game.tick(Duration::ZERO);
    play(&mut game, "4-8");
    let (path, _) = game.view().profile().read_path("32-28").unwrap();
    let reply = game.view().game.state().fits(&path).remove(0);
    game.receive(Reply::Decision(Some(Decision::Play(reply))));
    play(&mut game, "14-18");
    assert!(game.view().doubt().is_some() && game.tick(Duration::from_secs(60)));
    assert!(game.view().doubt().is_none());
}

#[test]
fn it_outlasts_the_record_and_a_rematch_but_is_only_for_the_lower_levels() {
    let mut game = read(&doubting(3).record().to_string(), &Checkers);
    game.apply(Play::Resign(None)).unwrap();
    let coach = |how| {
        Controller::start(game.rematch(how).unwrap())
            .view()
            .seating
            .coach()
    };
    assert_eq!(
        [Rematch::Swap, Rematch::Harder].map(coach),
        [Some(true), None]
    );
    let mut strong = doubting(4);
    assert!(moves(&strong).starts_with("1. 14-18"));
    assert_eq!(strong.apply(Ask::Coach(true)), Err(Refusal::NoCoach));
    let mut guest = Viewer::new(Seat::Player(Side::First));
    let asked = doubting(1).apply_as(&mut guest, Ask::Coach(true).into());
    assert_eq!(asked, Err(Refusal::NotWhenShared));
}
