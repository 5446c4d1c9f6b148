use super::{Text, corpus, english, explore, lines};
use crate::format::Contents;
use crate::{Index, MemoryCache, Opening, PlayerFilter, Scope, Variant};
use damson_core::{Family, GameState, Outcome, Path, Request, Side, Size};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_record::{Reader, Record};
use fastrand::Rng;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

fn games(records: &[(&str, &str)]) -> String {
    let game = |(result, moves)| format!("[GameType \"21\"]\n[Result \"{result}\"]\n{moves} *\n\n");
    records.iter().copied().map(game).collect()
}

#[test]
fn transpositions_count_together() {
    let text = games(&[
        ("1-0", "9-13 24-20 11-15 22-18"),
        ("1/2-1/2", "11-15 24-20 9-13 22-18"),
        ("0-1", "11-15 24-20 9-13 28-24"),
        ("*", "11-15 24-20 9-13"),
    ]);
    let found = explore(&text, &english("9-13 24-20 11-15"));
    assert_eq!(found, ["22-18 1 1 0 0", "28-24 0 0 1 0"]);
}

#[test]
fn a_game_counts_once_with_its_first_move_there() {
    let text = "[GameType \"21\"][FEN \"B:WK32:BK1\"] 1-5 32-28 5-1 28-32 1-6 *";
    let request = Request::new(Some("english"), None, Some("B:WK32:BK1"));
    let found = explore(text, &Checkers.open(&request).unwrap());
    assert_eq!(found, ["1-5 0 0 0 1"]);
}

#[test]
fn a_bad_game_counts_as_far_as_it_is_sound() {
    let text = games(&[
        ("1-0", "11-15 23-19 1-32 22-17"),
        ("0-1", "11-15 23-19 8-11"),
    ]);
    let after = |moves| explore(&text, &english(moves));
    assert_eq!(after("11-15"), ["23-19 0 0 1 1"]);
    assert_eq!(after("11-15 23-19"), ["8-11 0 0 1 0"]);
}

#[test]
fn both_ways_round_a_ring_are_one_move() {
    let position = "B:W14,15,22,23:BK10";
    let game = |way| format!("[GameType \"21\"][FEN \"{position}\"] {way} *\n\n");
    let text = game("10x17x26x19x10") + &game("10x19x26x17x10");
    let request = Request::new(Some("english"), None, Some(position));
    let found = explore(&text, &Checkers.open(&request).unwrap());
    assert!(
        matches!(&found[..], [both] if both.ends_with(" 2")),
        "{found:?}"
    );
}

#[test]
fn other_rules_on_the_same_board_do_not_count() {
    let text = "[GameType \"21\"] 11-15 * [GameType \"23\"] 11-16 * [GameType \"23,W\"] c3-d4 *";
    let (texts, everyone) = ([Text::new("games", text)], Scope::default());
    let (corpus, cache) = (corpus(&texts, Arc::new(Checkers)), MemoryCache::default());
    let mut index = Index::open(&corpus, &cache, &|_, _| {});
    let variants = index.variants().unwrap();
    assert_eq!(variants.len(), 3);
    for (variant, _) in variants {
        let start = variant.open(&Checkers, None).unwrap();
        assert_eq!(Variant::of(start.profile()), variant);
        assert_eq!(index.explore(&start, &everyone).unwrap().hits.len(), 1);
    }
}

fn by(names: &[String], side: Option<Side>) -> Scope {
    Scope {
        players: PlayerFilter::new(names, side),
        has_variations: false,
    }
}

/// What is played after `moves` in the one game of `text`, and the moves that lead there in it.
fn with_variations(text: &str, moves: &str) -> (Opening, Vec<Path>) {
    let (texts, cache) = ([Text::new("games", text)], MemoryCache::default());
    let (corpus, mut scope) = (corpus(&texts, Arc::new(Checkers)), Scope::default());
    scope.has_variations = true;
    let opening = Index::open(&corpus, &cache, &|_, _| {}).explore(&english(moves), &scope);
    let entry = Reader::new(text.as_bytes(), &Checkers).next().unwrap();
    let (opening, record) = (opening.unwrap(), entry.unwrap().record.unwrap());
    assert_eq!((opening.hits.len(), opening.results.games()), (1, 1));
    let route = opening.hits[0].route_in(&record);
    (opening, route)
}

#[test]
fn variations_count_if_asked_and_a_game_still_counts_once() {
    let moves =
        "1. 11-15 (1. 9-13 24-20 (1... 22-18) 2. 11-15 28-24) (1. 11-15 23-19) 24-20 2. 9-13";
    let text = games(&[("1-0", moves)]);
    assert_eq!(explore(&text, &english("")), ["11-15 1 0 0 0"]);
    assert!(explore(&text, &english("9-13")).is_empty());
    let found = |moves| with_variations(&text, moves);
    assert_eq!(lines(&found("").0), ["11-15 1 0 0 0", "9-13 0 0 0 1"]);
    assert_eq!(lines(&found("11-15").0).len(), 2);
    let (transposed, route) = found("9-13 24-20 11-15");
    assert_eq!(lines(&transposed), ["28-24 0 0 0 1"]);
    assert_eq!((transposed.results.wins, transposed.ended), ([1, 0], 0));
    assert_eq!(route, english("11-15 24-20 9-13").paths());
    let (nested, route) = found("9-13 22-18");
    assert_eq!((nested.results.unfinished, nested.ended), (1, 1));
    assert_eq!(route, english("9-13 22-18").paths());
}

#[test]
fn lines_that_are_tried_before_any_move_are_variations() {
    let (opening, _) = with_variations("[GameType \"21\"] (1. 11-15) (1. 9-13) *", "");
    assert_eq!(lines(&opening), ["11-15 0 0 0 1", "9-13 0 0 0 1"]);
}

#[test]
fn players_are_picked_by_name_and_side() {
    let text = r#"[GameType "21"][Black "Ann Řeh"][White "Bo"] 11-15 *
        [GameType "21"][Black "Bo"][White "Reh, Ann"] 9-13 *
        [GameType "21"][Black "Cy"][White "Bo"] 9-14 *"#;
    let (texts, cache) = ([Text::new("games", text)], MemoryCache::default());
    let corpus = corpus(&texts, Arc::new(Checkers));
    let mut index = Index::open(&corpus, &cache, &|_, _| {});
    let mut moves = |names: &[&str], side| {
        let names = Vec::from_iter(names.iter().map(|it| it.to_string()));
        let found = index.explore(&english(""), &by(&names, side));
        let found = lines(&found.unwrap());
        Vec::from_iter(found.iter().map(|line| line.replace(" 0 0 0 1", ""))).join(" ")
    };
    assert_eq!(moves(&["reh ANN"], None), "11-15 9-13");
    assert_eq!(moves(&["ann"], Some(Side::Second)), "9-13");
    assert_eq!(moves(&["bo", "cy"], Some(Side::Second)), "9-14");
    assert_eq!(moves(&["ann bo"], None), "");
}

/// A cached index is only as good as the keys that it was made with.
#[test]
fn new_keys_need_a_new_version() {
    let fission = Setups::default().open(&Request::new(None, Some(Size::new(8, 8)), None));
    let keys = [english("11-15").key(), fission.unwrap().key()];
    assert_eq!(
        (Contents::VERSION, keys),
        (5, [13118505789018435517, 4109880982472941947])
    );
}

/// Random games that often share their first moves, counted by the text of each position.
#[derive(Default)]
struct Replayed {
    text: String,
    /// The position, and for each next position the numbers of Ann's games that go there.
    positions: HashMap<String, (GameState, BTreeMap<String, Vec<usize>>)>,
}

impl Replayed {
    const GAMES: usize = 150;
    const PLIES: usize = 30;

    fn new(start: &GameState) -> Self {
        let mut replayed = Self::default();
        for number in 1..=Self::GAMES {
            let record = Self::random(start, number);
            replayed.text += &format!("{record}\n");
            if record.player(Side::First) == Some("Ann") {
                replayed.count(&record, number);
            }
        }
        replayed
    }

    fn random(start: &GameState, number: usize) -> Record {
        let (mut game, mut random) = (start.clone(), Rng::with_seed(number as u64));
        let play = |_| {
            let turns = game.legal_turns();
            let turn = random.choice(&turns[..turns.len().min(2)])?;
            game.play(&turn.path).ok()
        };
        let turns = Vec::from_iter((0..Self::PLIES).map_while(play));
        let drawn = Outcome::new(None, "Agreed");
        let mut record = Record::new(start.clone()).with_play(&turns, Some(&drawn));
        record.set_player(Side::First, ["Ann", "Ann", "Bo"][random.usize(..3)]);
        record
    }

    fn count(&mut self, record: &Record, number: usize) {
        let mut seen = HashSet::new();
        for plies in 0..=record.line.plies.len() {
            let (game, next) = (record.after(plies), record.after(plies + 1));
            if seen.insert(game.position_text()) {
                let position = self.positions.entry(game.position_text());
                let (_, onward) = position.or_insert((game, BTreeMap::new()));
                onward.entry(next.position_text()).or_default().push(number);
            }
        }
    }
}

fn assert_same(index: &mut Index, game: &GameState, onward: &BTreeMap<String, Vec<usize>>) {
    let opening = index.explore(game, &by(&["ann".to_owned()], None)).unwrap();
    let mut expected = Vec::from_iter(onward.values().flatten().copied());
    expected.sort();
    let cards = index.cards(&opening.hits).unwrap();
    let numbers = Vec::from_iter(cards.iter().map(|(_, card)| card.number));
    assert_eq!(numbers, expected);
    let counts = onward.iter().map(|(next, all)| (next.clone(), all.len()));
    let mut counts = BTreeMap::from_iter(counts);
    counts.remove(&game.position_text());
    assert_eq!(by_next_position(game, &opening), counts);
    assert!(game.profile().game == "Fission" || opening.continuations.len() == counts.len());
}

/// In Fission, two moves may blow up the same stones.
fn by_next_position(game: &GameState, opening: &Opening) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for continuation in &opening.continuations {
        let mut next = game.clone();
        next.play(&continuation.path).unwrap();
        *counts.entry(next.position_text()).or_default() += continuation.results.draws;
    }
    counts
}

fn assert_counts_as_a_replay(family: Arc<dyn Family>, request: &Request) {
    let replayed = Replayed::new(&family.open(request).unwrap());
    let texts = [Text::new("games", &replayed.text)];
    let (corpus, cache) = (corpus(&texts, family), MemoryCache::default());
    let mut index = Index::open(&corpus, &cache, &|_, _| {});
    assert!(replayed.positions.len() > Replayed::GAMES);
    for (game, onward) in replayed.positions.values() {
        assert_same(&mut index, game, onward);
    }
}

#[test]
fn every_position_counts_as_in_a_replay() {
    for rules in ["casual", "russian", "international"] {
        assert_counts_as_a_replay(Arc::new(Checkers), &Request::new(Some(rules), None, None));
    }
    let request = Request::new(None, Some(Size::new(8, 8)), None);
    assert_counts_as_a_replay(Arc::new(Setups::default()), &request);
}
