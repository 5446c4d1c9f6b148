//! The shipped puzzles, the miner and the coach.

use damson_core::{Family, GameState, Request, Size, Turn};
use damson_draughts::Checkers;
use damson_engine::lab::Novice;
use damson_engine::{Control, Engine, Limits, Score};
use damson_puzzles::{
    Appraisal, BasicEnding, Coach, Criteria, Examiner, Finding, Gathering, Goal, Pack, Placement,
    Puzzle, Query, Rigour,
};
use std::collections::HashSet;

fn open(rules: &str, position: Option<&str>) -> GameState {
    Checkers
        .open(&Request::new(Some(rules), None, position))
        .unwrap()
}

/// What the audit says against every `stride`th puzzle of each of `packs`.
fn doubts(packs: impl IntoIterator<Item = Pack>, stride: usize) -> Vec<String> {
    let of_pack = |pack: Pack| {
        let rules = pack.rules().unwrap();
        pack.lines()
            .unwrap()
            .into_iter()
            .step_by(stride)
            .filter_map(move |line| {
                let doubt = Examiner::audit(&Puzzle::read(&line, &rules).unwrap()).err()?;
                Some(format!("{}: {line}: {doubt}", pack.name))
            })
    };
    packs.into_iter().flat_map(of_pack).collect()
}

fn fission() -> Pack {
    Pack::ALL
        .into_iter()
        .find(|it| it.name == "fission")
        .unwrap()
}

fn fission_puzzles() -> impl Iterator<Item = Puzzle> {
    let rules = fission().rules().unwrap();
    fission()
        .lines()
        .unwrap()
        .into_iter()
        .map(move |line| Puzzle::read(&line, &rules).unwrap())
}

fn after(game: &GameState, turns: &[Turn]) -> GameState {
    let mut game = game.clone();
    for turn in turns {
        game.play(&turn.path).unwrap();
    }
    game
}

fn appraise(coach: &mut Coach, game: &GameState) -> Appraisal {
    match coach.answer(Query::Appraise(Rigour::Exact), game, &Control::default()) {
        Finding::Appraisal(appraisal) => appraisal,
        other => panic!("{game:?}: {other:?}"),
    }
}

fn ending(coach: &mut Coach, rules: &GameState, first: usize) -> (Goal, GameState) {
    let found = coach.answer(Query::Ending(first, 1), rules, &Control::default());
    let Finding::Ending(index, text) = found else {
        panic!("{rules:?} has no ending");
    };
    (
        BasicEnding::ALL[index].goal,
        Placement::read(&text, rules).unwrap(),
    )
}

#[test]
#[ignore = "slow"]
fn every_shipped_puzzle_of_checkers_stands_a_deeper_search() {
    let packs = Pack::ALL.into_iter().filter(|it| it.name != fission().name);
    assert_eq!(doubts(packs, 1), Vec::<String>::new());
}

#[test]
#[ignore = "slow"]
fn every_shipped_puzzle_of_fission_stands_a_deeper_search() {
    assert_eq!(doubts([fission()], 1), Vec::<String>::new());
}

#[test]
fn a_sample_of_the_shipped_puzzles_stands_a_deeper_search() {
    assert_eq!(doubts(Pack::ALL, 150), Vec::<String>::new());
}

#[test]
fn each_pack_has_500_different_puzzles_and_all_fit_in_500_kb() {
    for pack in Pack::ALL {
        let (rules, mut starts) = (pack.rules().unwrap(), HashSet::new());
        for line in &pack.lines().unwrap() {
            let puzzle = Puzzle::read(line, &rules).expect(line);
            assert_eq!(puzzle.to_string(), *line);
            assert!(puzzle.solution.len() >= 3 && puzzle.start.legal_turns().len() >= 3);
            assert!(starts.insert(puzzle.start.key()), "{line}");
        }
        assert!(starts.len() >= 500, "{}", pack.name);
        assert!((0..183).step_by(60).all(|day| pack.daily(day).is_ok()));
        assert_eq!(Pack::of(rules.profile()).unwrap().name, pack.name);
    }
    let lines = Pack::ALL.iter().flat_map(|pack| pack.lines().unwrap());
    assert!(lines.map(|line| line.len() + 1).sum::<usize>() < 500_000);
}

#[test]
fn the_audit_refuses_a_line_that_is_short_or_not_the_only_win() {
    for pack in [Pack::ALL[1], fission()] {
        let (line, rules) = (&pack.lines().unwrap()[0], pack.rules().unwrap());
        let mut puzzle = Puzzle::read(line, &rules).unwrap();
        let doubt = |puzzle: &Puzzle| Examiner::audit(puzzle).unwrap_err();
        puzzle.solution.truncate(1);
        assert_eq!(doubt(&puzzle), "the line is not a whole solution");
        let mut others = puzzle.start.legal_turns().into_iter();
        puzzle.solution[0] = others.find(|it| *it != puzzle.solution[0]).unwrap();
        assert_eq!(doubt(&puzzle), "move 1 is not the only win");
    }
}

#[test]
fn rules_with_no_pack_get_a_puzzle_on_the_spot_and_the_same_for_a_seed() {
    let rules = open("spanish", None);
    let mine =
        |control| Coach::default().answer(Query::Mine(Criteria::default(), 3), &rules, control);
    let (going, stopped) = (Control::default(), Control::default());
    stopped.stop();
    let Finding::Puzzle(line) = mine(&going) else {
        panic!("no puzzle was found");
    };
    assert!(Pack::of(rules.profile()).is_none());
    assert_eq!(
        Examiner::audit(&Puzzle::read(&line, &rules).unwrap()),
        Ok(())
    );
    assert_eq!(
        [mine(&going), mine(&stopped)],
        [Finding::Puzzle(line), Finding::Nothing]
    );
}

#[test]
fn most_puzzles_of_fission_start_with_a_move_that_gains_nothing() {
    let grabs = fission_puzzles().filter(|it| Novice::length(&it.solution[0]) > 0);
    assert!(grabs.count() < fission().lines().unwrap().len() * 2 / 5);
}

#[test]
fn the_finish_of_a_puzzle_wins_and_is_as_long_as_the_engine_finds() {
    let limits = Limits::default().nodes(300_000).analysis();
    for puzzle in fission_puzzles().step_by(50) {
        let (game, finish) = (after(&puzzle.start, &puzzle.solution), puzzle.finish());
        let report = Engine::new(1, 1).search(&game, limits, &Control::default());
        let score = report.map_or(Score::LosesIn(0), |it| it.score());
        assert_eq!(score, Score::LosesIn(finish.len() as u32 / 2), "{puzzle}");
        let winner = after(&game, &finish).outcome().unwrap().winner;
        assert_eq!(winner, Some(puzzle.start.side_to_move()));
    }
}

#[test]
fn other_boards_of_fission_get_a_combination_on_the_spot_and_vast_ones_a_blast() {
    for (width, height, plies) in [(6, 4, 3), (20, 20, 1)] {
        let request = Request::new(None, Some(Size::new(width, height)), None);
        let rules = damson_fission::Setups::default().open(&request).unwrap();
        let found = Coach::default().answer(
            Query::Mine(Criteria::default(), 1),
            &rules,
            &Control::default(),
        );
        let Finding::Puzzle(line) = found else {
            panic!("{rules:?} has no puzzle");
        };
        let puzzle = Puzzle::read(&line, &rules).unwrap();
        assert_eq!(
            (puzzle.solution.len(), Examiner::audit(&puzzle)),
            (plies, Ok(()))
        );
    }
}

#[test]
fn a_placement_with_too_many_or_too_few_squares_is_refused() {
    let game = open("english", Some("W:WK29:B5"));
    let text = Placement::write(&game);
    assert_eq!(Placement::read(&text, &game).unwrap().key(), game.key());
    for bad in [
        &format!("{text}1"),
        &text[..text.len() - 1],
        "W:0W31",
        "X:W31",
        "W:?31",
        "",
    ] {
        assert!(Placement::read(bad, &game).is_none(), "{bad}");
    }
}

#[test]
fn an_ending_played_perfectly_gives_the_result_of_its_lesson() {
    for (rules, first) in [("english", 0), ("russian", 0), ("international", 4)] {
        let mut coach = Coach::default();
        let (goal, mut game) = ending(&mut coach, &open(rules, None), first);
        let (solver, promised) = (game.side_to_move(), appraise(&mut coach, &game).score);
        while let Some(turn) = appraise(&mut coach, &game).turns.first() {
            game.play(&turn.path).unwrap();
        }
        let expected = match goal {
            Goal::Win => (Some(solver), Score::WinsIn(game.plies().div_ceil(2) as u32)),
            Goal::Hold | Goal::Best => (None, Score::Points(0)),
        };
        assert_eq!((game.outcome().unwrap().winner, promised), expected);
    }
}

#[test]
fn a_move_is_about_as_good_unless_it_loses_chances_or_half_a_piece() {
    let solver = damson_core::Side::First;
    let worth = |points| Appraisal {
        mover: solver,
        score: Score::Points(points),
        turns: Vec::new(),
        is_exact: false,
    };
    let accepts = |goal: Goal, best, kept| goal.accepts(solver, &worth(best), &worth(kept));
    assert!(accepts(Goal::Best, 10, 0) && !accepts(Goal::Best, 10, -20));
    assert!(accepts(Goal::Best, 500, 460) && !accepts(Goal::Best, 500, 400));
    assert!(accepts(Goal::Win, 500, 200) && !accepts(Goal::Win, 200, 40));
    assert!(accepts(Goal::Hold, 60, 0) && !accepts(Goal::Hold, 0, -60));
}

#[test]
fn a_gathering_has_only_what_is_asked_for_and_the_same_for_a_seed() {
    let rules = open("english", None);
    let criteria = Criteria::read(Some("King shot"), Some("800-1200"), rules.profile()).unwrap();
    let lines = |seed| {
        let gathering = Gathering::new(&rules, criteria, 6.try_into().ok(), seed).unwrap();
        assert!(gathering.is_over() && gathering.shortfall().is_none());
        for puzzle in &gathering.found {
            assert!(puzzle.theme.word() == "king-shot" && (800..=1200).contains(&puzzle.rating));
        }
        Vec::from_iter(gathering.found.iter().map(Puzzle::to_string))
    };
    assert!(lines(1) == lines(1) && lines(1) != lines(2) && lines(1).len() == 6);
}

#[test]
fn a_gathering_gives_up_and_says_so() {
    let rules = open("english", None);
    let criteria = Criteria::read(None, Some("-100"), rules.profile()).unwrap();
    let mut gathering = Gathering::new(&rules, criteria, None, 1).unwrap();
    gathering.resume(&[], 99);
    assert!(!gathering.is_over());
    gathering.mine();
    let cause = gathering.shortfall().unwrap().to_string();
    assert!(gathering.is_over() && cause.starts_with("no such puzzle turned up"));
}
