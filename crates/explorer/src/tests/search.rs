use super::{Text, corpus, english};
use crate::period::{Fit, Period};
use crate::{Index, MemoryCache, Pattern, Place, Query, Search};
use damson_core::{Family, GameState, Outcome, Request, Side, Size};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_record::{Reader, Record};
use fastrand::Rng;
use std::sync::Arc;

/// A game's number in its file, and where it matches.
type Found = Vec<(usize, Option<Place>)>;

/// What an index finds, which must be what reading the file does, and the remarks of both.
fn find(index: &mut Index, text: &str, family: &dyn Family, query: &Query) -> (Found, String) {
    let begin = || Search::new(query, family, &Request::default()).unwrap();
    let (mut indexed, mut plain) = (begin(), begin());
    let (hits, matches): (Vec<_>, Vec<_>) = index.search(&mut indexed).unwrap().into_iter().unzip();
    let numbers = index
        .cards(&hits)
        .unwrap()
        .into_iter()
        .map(|it| it.1.number);
    let found = Vec::from_iter(numbers.zip(matches.into_iter().map(|it| it.place)));
    let entries = Reader::new(text.as_bytes(), family).map(Result::unwrap);
    let read = entries.filter_map(|it| Some((it.number, plain.examine(&it).unwrap()?.place)));
    assert_eq!(found, Vec::from_iter(read), "{query:?}");
    assert_eq!(indexed.remarks(), plain.remarks());
    (
        found,
        String::from_iter(plain.remarks().iter().map(|it| it.to_string())),
    )
}

/// Random games, some from positions of their own, with every position of each.
struct Played(Vec<(Record, Vec<GameState>)>);

impl Played {
    const GAMES: usize = 40;
    const PLIES: usize = 90;
    const QUERIES: usize = 12;

    fn new(start: &GameState, random: &mut Rng) -> Self {
        Self(Vec::from_iter(
            (0..Self::GAMES).map(|_| Self::game(start, random)),
        ))
    }

    fn game(start: &GameState, random: &mut Rng) -> (Record, Vec<GameState>) {
        let (mut game, skipped) = (start.clone(), [0, 0, 9, 30][random.usize(..4)]);
        let mut play =
            |game: &mut GameState| game.play(&random.choice(game.legal_turns())?.path).ok();
        (0..skipped).for_each(|_| _ = play(&mut game));
        let mut game = game.without_history();
        let turns = Vec::from_iter((0..Self::PLIES).map_while(|_| play(&mut game)));
        let winner = [Some(Side::First), None, Some(Side::Second)][random.usize(..3)];
        let mut record = Record::new(game).with_play(&turns, Some(&Outcome::new(winner, "Agreed")));
        record
            .tags
            .set("Date", &format!("{}.03.??", random.u32(1990..1994)));
        let positions = Vec::from_iter((0..=turns.len()).map(|plies| record.after(plies)));
        (record, positions)
    }

    /// A few squares of one of the positions.
    fn pattern(&self, random: &mut Rng) -> Pattern {
        let (_, positions) = random.choice(&self.0).unwrap();
        let game = random.choice(positions).unwrap();
        let (board, profile) = (game.board(), game.profile());
        let is_used = |at: &_| profile.numbering.is_none() || profile.is_dark(*at);
        let mut squares = random.choose_multiple(board.size().squares().filter(is_used), 3);
        let pieces = random.usize(..4);
        squares.extend(random.choose_multiple(board.pieces().map(|it| it.0), pieces));
        let squares = squares.into_iter().map(|at| (at, board[at])).collect();
        let to_move = None;
        Pattern { squares, to_move }
    }

    /// What looking at every board finds, in the games that `takes` accepts.
    fn replay(&self, pattern: &Pattern, takes: impl Fn(&Record) -> bool) -> Found {
        let fits = |game: &GameState| {
            let board = game.board();
            pattern.squares.iter().all(|(at, it)| board[*at] == *it)
        };
        let games = (1..).zip(&self.0).filter(|(_, game)| takes(&game.0));
        let first = |(number, (record, positions)): (usize, &(Record, Vec<GameState>))| {
            Some((
                number,
                Some(place(record, positions.iter().position(fits)?)),
            ))
        };
        games.filter_map(first).collect()
    }
}

fn place(record: &Record, plies: usize) -> Place {
    plies
        .checked_sub(1)
        .map_or(Place::Start, |last| Place::After {
            number: record.move_number(last),
            text: record.move_text(&record.line.plies[last]),
        })
}

/// A query for `pattern`, at times with a date and a result, and what a replay finds for it.
fn trial(played: &Played, random: &mut Rng) -> (Query, Found) {
    let (pattern, is_dated, is_drawn) =
        (played.pattern(random), random.bool(), random.u8(..4) == 0);
    let query = Query {
        pattern: Some(pattern.write(played.0[0].0.start().profile())),
        date: is_dated.then(|| "1991-1992".to_owned()),
        result: is_drawn.then(|| "1-1".to_owned()),
        ..Query::default()
    };
    let takes = |record: &Record| {
        let is_in_time = ("1991".."1993").contains(&record.tags.get("Date").unwrap());
        (is_in_time || !is_dated) && (record.outcome().unwrap().winner.is_none() || !is_drawn)
    };
    (query, played.replay(&pattern, takes))
}

fn assert_finds_as_a_replay(family: Arc<dyn Family>, rules: &str, size: Option<Size>) {
    let (start, mut random) = (Request::new(Some(rules), size, None), Rng::with_seed(26));
    let played = Played::new(&family.open(&start).unwrap(), &mut random);
    let text = String::from_iter(played.0.iter().map(|(record, _)| format!("{record}\n")));
    let (texts, cache) = ([Text::new("games", &text)], MemoryCache::default());
    let corpus = corpus(&texts, family.clone());
    let (mut index, mut matches) = (Index::open(&corpus, &cache, &|_, _| {}), 0);
    for _ in 0..Played::QUERIES {
        let (query, expected) = trial(&played, &mut random);
        let (found, _) = find(&mut index, &text, &*family, &query);
        assert_eq!(found, expected, "{rules} {query:?}");
        matches += found.len();
    }
    assert!(matches > Played::QUERIES, "{rules}: {matches}");
    assert_eq!(texts[0].reads.get(), 1);
}

#[test]
fn a_pattern_is_found_as_in_a_replay() {
    for rules in ["english", "russian", "frisian", "turkish", "canadian"] {
        assert_finds_as_a_replay(Arc::new(Checkers), rules, None);
    }
    for (rules, size) in [
        ("standard", Size::new(14, 12)),
        ("original", Size::new(8, 8)),
    ] {
        assert_finds_as_a_replay(Arc::new(Setups::default()), rules, Some(size));
    }
}

fn club(change: impl Fn(&mut Query)) -> (Vec<usize>, String) {
    let text = r#"[GameType "21"][Event "Coupe d'Été"][Date "1995.03.28"] 11-15 23-19 1-0
        [GameType "20"][Event "Spring cup"][Date "1995"][White "Ann"] 32-28 19-23 2-0
        [GameType "21"][Event "Spring cup"][Date "03.04.1996"][Result "0-1"] 9-13 1-32 *
        [GameType "21"][Date "????.??.??"][Black "Ann"] 11-15 24-20 *"#;
    let (texts, cache) = ([Text::new("games", text)], MemoryCache::default());
    let (corpus, mut query) = (corpus(&texts, Arc::new(Checkers)), Query::default());
    let mut index = Index::open(&corpus, &cache, &|_, _| {});
    change(&mut query);
    let (found, remarks) = find(&mut index, text, &Checkers, &query);
    (found.into_iter().map(|it| it.0).collect(), remarks)
}

#[test]
fn a_result_is_a_score_or_a_colour() {
    let with = |result: &str| club(|query| query.result = Some(result.into())).0;
    assert_eq!([with("1-0"), with("2 - 0")], [[1, 2]; 2]);
    assert_eq!([with("White"), with("white wins")], [[2, 3]; 2]);
    assert_eq!([with("red"), with("black")], [[1]; 2]);
    assert_eq!(
        (with("*"), with("draw"), with("½-½")),
        (vec![4], vec![], vec![])
    );
}

#[test]
fn every_filter_must_hold() {
    assert_eq!(club(|query| query.event = Some("ETE coupe".into())).0, [1]);
    assert_eq!(
        club(|query| query.only.size = Some(Size::new(10, 10))).0,
        [2]
    );
    let with = |pattern: &str| {
        club(|query| {
            query.position = Some("W:W21-32:B1-10,12,15".into());
            query.players = vec!["ann".into()];
            query.pattern = Some(pattern.into());
        })
    };
    assert_eq!((with("W20").0, with("W19").0), (vec![4], vec![]));
    let (_, remarks) = club(|query| query.only.rules = Some("pool".into()));
    assert!(remarks.contains("those rules"));
    assert!(with("W51").1.contains("None of these games can match"));
}

#[test]
fn a_game_whose_date_may_lie_outside_is_counted_and_not_listed() {
    let within = |date: &str| club(|query| query.date = Some(date.into()));
    assert_eq!(within("1995-1996"), (vec![1, 2, 3], String::new()));
    let (found, remarks) = within("1995.03-1996.03");
    assert!(
        found == [1] && remarks.starts_with("2 more games"),
        "{remarks}"
    );
}

#[test]
fn a_pasted_fen_keeps_its_side_to_move() {
    let with = |pattern: &str| club(|query| query.pattern = Some(pattern.into())).0;
    assert_eq!([with("W:W23:B15:E11"), with("?:W23:B15:E11")], [[1, 4]; 2]);
    assert_eq!(
        (with("B:W23:B15:E11"), with("W:B15:E11")),
        (vec![4], vec![1, 4])
    );
}

fn read(text: &str, game: &GameState, family: &dyn Family) -> String {
    let pattern = Pattern::read(text, game.profile(), family);
    pattern.map_or_else(|cause| cause.to_string(), |it| it.write(game.profile()))
}

#[test]
fn a_pattern_is_read_as_people_type_it() {
    for (text, expected) in [
        (
            " e 13 - 15, 20 : b k1; 2 : w 27-28.",
            "W27,28:BK1,2:E13,14,15,20",
        ),
        ("Rc3:W27:W:Ed4", "W27:B11:E15"),
        ("W27:E27", "square 27 twice"),
        ("Ea2", "light square"),
        ("E33", "off the 8x8 board"),
        ("E9-3", "lower number to a higher"),
        ("EK3", "off the 8x8 board"),
        ("W1", "crowning row"),
        ("27,28", "starts with B, E or W"),
        ("W:B:E", "at least one square"),
    ] {
        let found = read(text, &english(""), &Checkers);
        assert!(found.contains(expected), "{text}: {found}");
    }
}

#[test]
fn in_fission_each_kind_of_stone_has_its_letter() {
    let family = Setups::default();
    let read = |text| read(text, &family.open(&Request::default()).unwrap(), &family);
    assert_eq!(read("e a1:bC2 b2:Rh8"), "Rh8:bb2,c2:Ea1");
    assert!(read("Wa1").contains("B, E, R, b or r"));
    assert!(read("R5").contains("as in Rb2,c3:Bc2:Ea1"));
}

#[test]
fn dates_are_read_as_people_and_files_write_them() {
    let day = |text| Period::read(text).unwrap();
    for text in "1995-03-28 1995/3/28 28.03.1995 3/28/1995 19950328".split(' ') {
        assert_eq!(day(text), day("1995.03.28"), "{text}");
    }
    for text in [
        "1995.03.??",
        "1995-03",
        "March 1995",
        "1995.03.01 - 31 mar 1995",
    ] {
        assert_eq!(day(text), day("1995.03"), "{text}");
    }
    for text in ["199?", "1990-99", "1990..1999.", "1990 – 1999", "1990/1999"] {
        assert_eq!(day(text), day("1990.01.01-1999.12.31"), "{text}");
    }
}

#[test]
fn a_period_holds_a_date_only_if_that_is_sure() {
    let day = |text| Period::read(text).unwrap();
    assert_eq!(day("1990-").holds("2020.1.1"), Fit::Yes);
    assert_eq!(day("-1995").holds("1995.12.31"), Fit::Yes);
    assert_eq!(day("..1995").holds("1996-??-??"), Fit::No);
    assert_eq!(day("2009").holds("17 maart 2009"), Fit::Yes);
    assert_eq!(day("2007").holds("2007/2008"), Fit::Unsure);
    assert_eq!(day("2003").holds("03.07.20"), Fit::Unsure);
}

#[test]
fn a_date_that_is_not_clear_is_refused() {
    for (text, cause) in [
        ("03/04/1995", "write 1995.03.04 or 1995.04.03"),
        ("2003-04", "2003.01.01-2004.12.31 or 2003.04.01-2003.04.30"),
        ("1995-1990", "end before they start"),
        ("1995.02.30", "is no date"),
        ("1999-00", "is no date"),
        ("95", "is no date"),
        ("-", "is no date"),
        ("", "is no date"),
        ("é995-é9", "is no date"),
    ] {
        let found = Period::read(text).unwrap_err().to_string();
        assert!(found.contains(cause), "{text}: {found}");
    }
}
