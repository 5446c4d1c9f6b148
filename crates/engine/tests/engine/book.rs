//! The opening books.

use damson_core::{Family, GameState, Request, Size};
use damson_draughts::Checkers;
use damson_engine::lab::Book;
use damson_engine::{Control, Decision, Engine, Level, Limits, Opponent, Score};
use std::collections::HashSet;

fn start(rules: &str, side: Option<usize>) -> GameState {
    let size = side.map(|side| Size::new(side, side));
    Checkers
        .open(&Request::new(Some(rules), size, None))
        .unwrap()
}

/// Each position of the book for `rules`, and the number of moves that its line offers.
fn positions(rules: &'static str, text: &'static str) -> impl Iterator<Item = (GameState, usize)> {
    text.lines().map(move |line| {
        let (mut game, (route, choices)) = (start(rules, None), line.split_once(':').unwrap());
        for word in route.split_whitespace() {
            game.play(&game.profile().read_path(word).unwrap().0)
                .unwrap();
        }
        (game, choices.split_whitespace().count())
    })
}

/// A search of `nodes` must put each move of every `stride`th position within half a man of its best.
fn assert_sound(stride: usize, nodes: u64) {
    let mut book = Book::default();
    let sample = |(rules, text)| positions(rules, text).step_by(stride);
    for (game, _) in Book::SHIPPED.into_iter().flat_map(sample) {
        let limits = Limits::default().nodes(nodes).lines(100);
        let lines = Engine::default()
            .search(&game, limits, &Control::default())
            .unwrap()
            .lines;
        for turn in book.moves(&game) {
            let line = lines.iter().find(|line| line.turns[0] == turn).unwrap();
            let (Score::Points(best), Score::Points(own)) = (lines[0].score, line.score) else {
                panic!("{game:?} is decided");
            };
            assert!(best - own < Score::PIECE / 2, "{turn:?} in {game:?}");
        }
    }
}

#[test]
fn every_line_is_read_and_every_move_is_legal() {
    let mut book = Book::default();
    for (rules, text) in Book::SHIPPED {
        assert!(text.lines().count() >= 400);
        for (game, count) in positions(rules, text) {
            assert!(count > 0 && book.moves(&game).len() == count, "{game:?}");
        }
    }
}

#[test]
fn a_sample_of_the_moves_gives_nothing_away() {
    assert_sound(50, 100_000);
}

#[test]
#[ignore = "slow"]
fn no_move_gives_anything_away() {
    assert_sound(1, 400_000);
}

#[test]
fn other_boards_and_house_rules_have_none() {
    let mut book = Book::default();
    assert!(!book.moves(&start("casual", None)).is_empty());
    for game in [
        start("casual", Some(10)),
        start("casual with flying-kings", None),
    ] {
        assert_eq!(book.moves(&game), []);
    }
}

#[test]
fn the_top_levels_vary_their_openings_within_it_and_do_not_search() {
    let (game, control) = (start("international", None), Control::default());
    let known = Book::default().moves(&game);
    let mut played = HashSet::new();
    for (level, seed) in [9, 10]
        .into_iter()
        .flat_map(|it| (0..8).map(move |seed| (it, seed)))
    {
        let mut player = Opponent::new(Level::new(level).unwrap(), Some(seed));
        let Some(Decision::Play(turn)) = player.decide(&game, &control) else {
            panic!("no move");
        };
        assert!(known.contains(&turn) && player.last_score().is_none());
        played.insert(turn.path);
    }
    assert!(played.len() > 1);
}

#[test]
fn lower_levels_and_a_player_without_it_search() {
    let (game, control) = (start("international", None), Control::default());
    let nine = Opponent::new(Level::new(9).unwrap(), None);
    for mut player in [
        Opponent::new(Level::new(8).unwrap(), None),
        nine.without_book(),
    ] {
        assert!(player.decide(&game, &control).is_some() && player.last_score().is_some());
    }
}
