//! Games on the clock. The time is whatever a test says, so none of them waits.

use crate::support::{english, moves, play, read, start, work};
use damson_core::Side;
use damson_draughts::Checkers;
use damson_engine::{Control, Level};
use damson_play::{Browse, Controller, Edit, EngineGoal, Evaluation, NewGame, Play, Reading};
use damson_play::{Refusal, Rematch, Seating, Step, TimeControl, Worker, without_commands};
use std::time::Duration;

fn at(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn timed(control: &str, seating: Seating) -> Controller {
    let new = NewGame::new(start("english", None).start().clone(), seating);
    let mut game = Controller::start(new.timed(Some(control.parse().unwrap())));
    game.tick(Duration::ZERO);
    game
}

fn play_at(game: &mut Controller, seconds: f64, text: &str) {
    assert!(!game.tick(at(seconds)));
    play(game, text);
}

/// At 120 seconds Red is to move with 60 left, and White has 55.
fn opened() -> Controller {
    let mut game = timed("1+3", Seating::default());
    play_at(&mut game, 109.0, "11-15");
    play_at(&mut game, 117.0, "23-19");
    game.tick(at(120.0));
    game
}

fn against_computer(level: Level) -> Seating {
    let computer = Seating::only(Side::Second);
    Seating {
        computer,
        level,
        engine: None,
        wants_coach: false,
    }
}

fn times(game: &Controller) -> String {
    let text = |time: Option<Duration>| time.map_or("?".to_owned(), |it| Reading(it).to_string());
    game.view().times().map(text).join(" ")
}

fn reopened(game: &Controller) -> Controller {
    read(&game.record().to_string(), &Checkers)
}

#[test]
fn a_time_control_is_read_as_players_write_it() {
    let spellings = [
        ("5+3", "5+3"),
        (" 5 + 3 ", "5+3"),
        ("10", "10+0"),
        ("30s+0", "30s+0"),
        ("0.5+1.5", "30s+1.5"),
        ("1:30|2s", "90s+2"),
        ("1.5H+1 min", "90+60"),
        ("30/move", "30/move"),
        (" 30S / Move ", "30/move"),
        ("30 seconds per move", "30/move"),
        ("1.5 min a move", "90/move"),
        ("0:45/move", "45/move"),
    ];
    for (text, usual) in spellings {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), usual);
    }
}

#[test]
fn a_bad_time_control_is_refused_with_its_cause() {
    let cause = |text: &str| text.parse::<TimeControl>().unwrap_err().to_string();
    for text in [
        "", "+3", "5+", "5+3+1", "-5", "inf", "1e3", "5x", "1:75", "1,5", "5é", "/move",
        "5+3/move", "30move", "30/moves", "1/30",
    ] {
        assert!(cause(text).contains("is not a time control"), "{text}");
    }
    assert!(cause("0+3").contains("some time") && cause("0/move").contains("some time"));
    assert!(cause("25h").contains("at most") && cause(&"9".repeat(400)).contains("at most"));
}

#[test]
fn the_clock_starts_with_the_first_move_and_the_record_has_each_time() {
    assert_eq!(timed("1+3", Seating::default()).deadline(), None);
    let game = opened();
    assert_eq!(times(&game), "1:00 0:55");
    let expected = "1. 11-15 {[%clk 0:01:03]} 23-19 {[%clk 0:00:55]} *";
    assert_eq!(moves(&game), expected);
    assert_eq!(game.record().tags.get("TimeControl"), Some("60+3"));
}

#[test]
fn a_flag_falls_at_the_deadline_and_undo_raises_it() {
    let mut game = opened();
    assert_eq!(game.deadline(), Some(at(180.0)));
    assert!(!game.tick(at(179.9)) && game.tick(at(180.0)) && !game.tick(at(181.0)));
    let record = game.record();
    assert_eq!(record.tags.get("Termination"), Some("Time forfeit"));
    assert_eq!(record.outcome().unwrap().winner, Some(Side::Second));
    assert_eq!(game.view().lock, Some(Refusal::GameOver));
    assert_eq!([times(&game), times(&reopened(&game))], ["0:00 0:55"; 2]);
    game.apply(Play::Undo).unwrap();
    assert_eq!(game.deadline(), Some(at(181.0 + 63.0)));
}

#[test]
fn undo_gives_the_time_back_and_redo_takes_it_again() {
    let mut game = opened();
    let played = moves(&game);
    game.apply(Play::Undo).unwrap();
    assert_eq!(times(&game), "1:03 1:00");
    game.apply(Play::Undo).unwrap();
    assert_eq!((&*moves(&game), game.deadline()), ("*", None));
    game.apply(Play::Redo).unwrap();
    game.apply(Play::Redo).unwrap();
    assert_eq!((moves(&game), &*times(&game)), (played, "1:03 0:55"));
}

#[test]
fn a_move_that_is_played_again_keeps_its_comment_and_has_one_time() {
    let mut game = opened();
    game.apply(Edit::Comment("Solid".into())).unwrap();
    game.apply(Play::Undo).unwrap();
    play_at(&mut game, 140.0, "23-19");
    assert!(moves(&game).ends_with("23-19 {[%clk 0:00:43]} {Solid} *"));
}

#[test]
fn a_paused_clock_stands_and_allows_no_move_even_after_a_restart() {
    let mut game = opened();
    game.apply(Play::Pause(true)).unwrap();
    assert!(!game.tick(at(1000.0)));
    let mut game = reopened(&game);
    assert_eq!(game.view().lock, Some(Refusal::Paused));
    game.tick(at(5.0));
    game.apply(Play::Pause(false)).unwrap();
    assert_eq!(game.deadline(), Some(at(65.0)));
    assert_eq!(english("").apply(Play::Pause(true)), Err(Refusal::NoClock));
}

#[test]
fn a_game_resumes_to_the_millisecond() {
    let mut game = opened();
    let saved = game.revision();
    game.tick(at(130.25));
    assert_eq!(game.revision(), saved);
    game.note_time();
    assert_ne!(game.revision(), saved);
    let mut resumed = reopened(&game);
    resumed.tick(at(9000.0));
    assert_eq!(resumed.deadline(), Some(at(9049.75)));
    assert_eq!(resumed.record(), game.record());
}

#[test]
fn the_stored_form_opens_and_a_stale_or_damaged_one_falls_back_on_the_moves() {
    let sample = include_str!("../data/timed-1.pdn");
    assert_eq!(times(&read(sample, &Checkers)), "4:41 4:57");
    for tag in ["3 281.25 296.5", "2 x 296.5", "2 -1 5", ""] {
        let text = sample.replace("2 281.25 296.5 paused", tag);
        assert_eq!(times(&read(&text, &Checkers)), "5:03 4:57", "{tag}");
    }
}

#[test]
fn analysis_neither_stops_the_clock_nor_gives_time_back() {
    let mut game = opened();
    game.apply(Browse::Analyse(true)).unwrap();
    play_at(&mut game, 150.0, "8-11 22-17");
    assert_eq!(times(&game), "0:30 0:55");
    game.apply(Edit::PlayFromHere).unwrap();
    game.apply(Browse::Step(Step::First)).unwrap();
    assert_eq!(times(&game), "0:30 0:55");
    assert!(game.tick(at(180.0)));
}

#[test]
fn a_game_that_is_opened_for_analysis_shows_its_times_and_stands_still() {
    let mut game = reopened(&opened()).analysed(false);
    assert!(!game.tick(at(0.0)) && !game.tick(at(1000.0)));
    assert_eq!(times(&game), "1:00 1:00");
    game.apply(Browse::Step(Step::Forward)).unwrap();
    assert_eq!(times(&game), "1:03 1:00");
    game.apply(Browse::Analyse(false)).unwrap();
    assert_eq!(game.deadline(), Some(at(1060.0)));
}

#[test]
fn the_computer_moves_during_analysis_waits_in_a_pause_and_outlives_a_stall() {
    let mut game = timed("1+0", against_computer(Level::LOWEST));
    play(&mut game, "11-15");
    game.apply(Play::Pause(true)).unwrap();
    assert_eq!(game.engine_goal(Evaluation::Off), None);
    game.apply(Play::Pause(false)).unwrap();
    game.apply(Browse::Analyse(true)).unwrap();
    assert!(game.deadline().is_none() && !game.tick(at(1000.0)));
    work(&mut game);
    assert_eq!(game.deadline(), Some(at(1060.0)));
}

#[test]
fn the_highest_level_moves_with_next_to_no_time() {
    let mut game = timed("0.01s", against_computer(Level::HIGHEST));
    play(&mut game, "11-15");
    let goal = game.engine_goal(Evaluation::Off).unwrap();
    assert!(matches!(goal, EngineGoal::Move(..)));
    let reply = Worker::new(None).run(&game.task(goal), &Control::default(), &|_| ());
    game.receive(reply);
    assert_eq!(game.view().game.turns().len(), 2);
}

#[test]
fn a_host_that_delays_every_move_for_show_leaves_the_computer_its_reserve() {
    let (mut game, mut now) = (
        timed("1+0", against_computer(Level::LOWEST)),
        Duration::ZERO,
    );
    play(&mut game, "11-15");
    for _ in 0..200 {
        now += game.view().clock.unwrap().longest_delay();
        game.tick(now);
    }
    assert_eq!(times(&game), "1:00 0:10");
}

#[test]
fn a_rematch_has_the_same_control_and_full_clocks() {
    let mut game = opened();
    game.apply(Play::Resign(None)).unwrap();
    let next = Controller::start(reopened(&game).rematch(Rematch::Swap).unwrap());
    assert_eq!(next.view().clock.unwrap().control().to_string(), "1+3");
    assert_eq!(times(&next), "1:00 1:00");
}

#[test]
fn times_by_colour_go_to_the_right_sides() {
    let text = "1. 32-28 {[%clock w0:04:57 B0:05:00]} 19-23 {so [%clock W0:04:57\nb0:04:41]} *";
    let mut game = read(text, &Checkers);
    assert_eq!(times(&game), "4:57 4:41");
    game.apply(Browse::Step(Step::Back)).unwrap();
    assert_eq!(times(&game), "4:57 5:00");
    let red_first = english("1. 11-15 {[%clock W1:05:00 b0:04:57.4]}");
    assert_eq!(times(&red_first), "4:57 1:05:00");
    assert_eq!(times(&english("1. 11-15 {[%clk soon]}")), "? ?");
    assert_eq!(times(&english("1. 11-15 {[%clock 1:00 2:00]}")), "? ?");
}

#[test]
fn a_time_control_with_no_times_is_only_a_tag() {
    let game = english(r#"[TimeControl "300+3"] [Termination "Time forfeit"] 1. 11-15 1-0"#);
    assert_eq!((game.view().clock, &*times(&game)), (None, "? ?"));
}

#[test]
fn a_time_is_written_on_one_line_or_left_out() {
    let mut game = opened();
    play(&mut game, "8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24");
    game.apply(Edit::Comment("See [1]".into())).unwrap();
    assert_eq!(game.record().to_string().matches("{[%clk 0:0").count(), 10);
    let plain = without_commands(game.record()).to_string();
    assert!(plain.replace('\n', " ").contains("{See (1)}") && !plain.contains("DamsonClock"));
    assert!(!plain.contains('%'));
}

#[test]
fn the_time_for_a_move_is_set_afresh_and_outlasts_the_record() {
    let mut game = timed("30/move", Seating::default());
    play_at(&mut game, 100.0, "11-15");
    play_at(&mut game, 129.0, "23-19");
    game.tick(at(140.0));
    assert_eq!(game.record().tags.get("TimeControl"), Some("1/30"));
    assert_eq!([times(&game), times(&reopened(&game))], ["0:19 0:30"; 2]);
    assert_eq!(game.view().clock.unwrap().low_time(), at(10.0));
    assert!(game.tick(at(159.0)));
    assert_eq!([times(&game), times(&reopened(&game))], ["0:00 0:30"; 2]);
    let next = Controller::start(reopened(&game).rematch(Rematch::Same).unwrap());
    assert_eq!(next.view().clock.unwrap().control().to_string(), "30/move");
    game.apply(Play::Undo).unwrap();
    assert_eq!(times(&game), "0:30 0:30");
}

#[test]
fn a_period_of_several_moves_is_only_a_tag() {
    for tag in ["40/7200", "1/30:60", "1/0", "1/", "*30"] {
        let game = english(&format!(
            "[TimeControl \"{tag}\"] 1. 11-15 {{[%clk 0:00:30]}}"
        ));
        assert_eq!(game.view().clock, None, "{tag}");
    }
}
