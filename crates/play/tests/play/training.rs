//! Exercises on the controller.

use crate::support::{english, moves, play, start, work};
use damson_core::{Notation, Side};
use damson_engine::Score;
use damson_play::{Ask, Briefing, Browse, Controller, Edit, Exercise, Play, Refusal, Reply, Tone};
use damson_puzzles::{Appraisal, Finding, Puzzle};

fn puzzle() -> Controller {
    let line = "620 s W:1ww1rw5wrr4wwrr1w6rr 27-24 20x27 31x8";
    let puzzle = Puzzle::read(line, start("english", None).start());
    Controller::drilling(Exercise::puzzle(puzzle.unwrap()))
}

fn problem(text: &str) -> Controller {
    let exercise = Exercise::problem(&english(text).record(), 1);
    let mut drill = Controller::drilling(exercise.unwrap());
    work(&mut drill);
    drill
}

fn said(drill: &Controller) -> Briefing {
    drill.briefing(Notation::Numbers).unwrap()
}

fn answer(drill: &mut Controller, text: &str) -> Briefing {
    play(drill, text);
    work(drill);
    said(drill)
}

fn mark(drill: &Controller) -> Option<bool> {
    drill.mark().map(|(_, is_solved)| is_solved)
}

#[test]
fn a_puzzle_is_solved_from_the_bottom_against_its_defence() {
    let mut drill = puzzle();
    assert!(drill.view().is_flipped && drill.view().shown.side_to_move() == Side::Second);
    play(&mut drill, "27-24");
    assert_eq!(
        (said(&drill).tone, drill.view().lock),
        (Tone::Right, Some(Refusal::ComputersMove))
    );
    work(&mut drill);
    assert_eq!((drill.view().game.turns().len(), mark(&drill)), (2, None));
    assert_eq!(answer(&mut drill, "31x8").headline, "Solved");
    assert_eq!((mark(&drill), drill.is_changed()), (Some(true), false));
    assert_eq!(drill.view().lock, Some(Refusal::ExerciseOver));
}

#[test]
fn a_wrong_move_is_told_at_once_refuted_and_taken_back() {
    let mut drill = puzzle();
    play(&mut drill, "27-23");
    assert_eq!(said(&drill).tone, Tone::Wrong);
    work(&mut drill);
    let detail = said(&drill).detail.unwrap();
    assert!(
        detail.to_string().starts_with("27-23 does not win"),
        "{detail}"
    );
    assert_eq!(drill.view().game.turns().len(), 2);
    drill.apply(Play::Undo).unwrap();
    assert!(drill.is_blank() && drill.apply(Play::Undo) == Err(Refusal::NothingToRetry));
    answer(&mut drill, "27-24");
    assert_eq!(answer(&mut drill, "31x8").headline, "Solved");
    assert_eq!(mark(&drill), Some(false));
}

#[test]
fn hints_the_solution_and_analysis_each_cost_the_mark() {
    let (mut hinted, mut shown, mut analysed) = (puzzle(), puzzle(), puzzle());
    for detail in ["Move the piece on 27.", "Play 27-24."] {
        hinted.apply(Ask::Hint).unwrap();
        assert_eq!(said(&hinted).detail.unwrap(), detail);
    }
    answer(&mut shown, "27-23");
    shown.apply(Play::Resign(None)).unwrap();
    work(&mut shown);
    assert_eq!(moves(&shown), "1... 27-24 2. 20x27 31x8 *");
    analysed.apply(Browse::Analyse(true)).unwrap();
    assert_eq!(
        analysed.apply(Edit::PlayFromHere),
        Err(Refusal::NotInTraining)
    );
    assert_eq!([&hinted, &shown, &analysed].map(mark), [Some(false); 3]);
}

#[test]
fn another_win_than_the_files_is_accepted_and_a_draw_is_named() {
    let text = "[FEN \"B:WK32:BK23,K24\"][Result \"1-0\"] 1. 24-19 32-28 1-0";
    let mut drill = problem(text);
    assert!(drill.is_blank() && said(&drill).task.unwrap() == "Red to win.");
    assert_eq!(answer(&mut drill, "24-20").tone, Tone::Right);
    let detail = answer(&mut problem(text), "23-27").detail.unwrap();
    assert!(
        detail
            .to_string()
            .starts_with("23-27 throws away the win: it is a draw."),
        "{detail}"
    );
}

#[test]
fn the_defence_moves_first_when_the_other_side_is_to_win() {
    let drill = problem("[FEN \"W:WK32:BK14,K15\"][Result \"1-0\"] 1-0");
    assert_eq!(
        (drill.view().game.turns().len(), drill.view().lock),
        (1, None)
    );
    assert!(!drill.view().is_flipped && said(&drill).task.unwrap() == "Red to win.");
}

#[test]
fn a_problem_with_no_solution_says_so_and_is_not_marked() {
    let mut drill = problem("[FEN \"B:WK32:BK1\"][Result \"1-0\"] 1-0");
    let detail = said(&drill).detail.unwrap().to_string();
    assert!(detail.contains("as it is a draw with best play"));
    drill.apply(Browse::Analyse(true)).unwrap();
    assert_eq!(mark(&drill), None);
}

#[test]
fn a_mistake_takes_any_good_move_but_not_the_one_played() {
    let mut game = english("1. 9-13 24-20 2. 13-17 22x13 3. 11-15 *");
    game.apply(Ask::REVIEW).unwrap();
    work(&mut game);
    let exercise = Exercise::mistakes(&game.view(), |_| true).remove(0);
    let verdict = |text: &str| answer(&mut Controller::drilling(exercise.clone()), text);
    assert_eq!(
        verdict("13-17").task.unwrap(),
        "Red played 13-17 here. Find a better move."
    );
    let detail = verdict("13-17").detail.unwrap().to_string();
    assert!(detail.starts_with("13-17 is the move that was played"));
    let others = ["11-15", "11-16", "10-14", "10-15", "5-9"];
    let solved = others.iter().filter(|it| verdict(it).headline == "Solved");
    assert!(solved.count() >= 2);
}

#[test]
fn an_ending_is_held_for_ten_moves() {
    let position = start("english", Some("B:WK32:BK1")).start().clone();
    let mut drill = Controller::drilling(Exercise::ending(position, None));
    work(&mut drill);
    while said(&drill).may_reveal {
        (0..2).for_each(|_| drill.apply(Ask::Hint).unwrap());
        let hint = said(&drill).detail.unwrap().to_string();
        answer(
            &mut drill,
            hint.trim_start_matches("Play ").trim_end_matches('.'),
        );
    }
    assert_eq!(said(&drill).headline, "Solved");
    assert!(drill.view().game.turns().len() == 19 || drill.view().outcome.is_some());
}

#[test]
fn a_solution_whose_line_stops_short_is_searched_on_to_the_gain() {
    let text = "[FEN \"W:WK23,K24:BK4\"][Result \"0-1\"] 0-1";
    let mut drill = Controller::drilling(Exercise::problem(&english(text).record(), 1).unwrap());
    let (mover, score, is_exact) = (Side::Second, Score::Points(200), false);
    let turns = drill.view().game.state().legal_turns()[..1].to_vec();
    let short = Appraisal {
        mover,
        score,
        turns,
        is_exact,
    };
    drill.receive(Reply::Finding(Finding::Appraisal(short)));
    drill.apply(Play::Resign(None)).unwrap();
    work(&mut drill);
    assert!(drill.view().game.turns().len() > 1 && !said(&drill).is_busy);
}
