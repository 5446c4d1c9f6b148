//! Tables that are made by the search itself, as in a browser.

use damson_core::Game;
use damson_draughts::{Board8, Draughts, Rules};
use damson_tables::{Endgames, Verdict};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

fn game() -> Draughts<Board8> {
    Draughts::new(Rules::named("english").unwrap())
}

fn two_kings_against_one(tables: &Endgames<Board8>) -> Option<Verdict> {
    let position = game().read_position("W:WK22,K23:BK1").unwrap();
    let probe = || tables.probe(&position, game().start_clock(&position), 0);
    probe().or_else(probe)
}

#[test]
fn work_that_is_broken_off_leaves_no_wrong_table_and_is_taken_up_again() {
    let (whole, tables) = (Endgames::new(&game(), None), Endgames::new(&game(), None));
    whole.make(3, &|_| ()).unwrap();
    let answer_after = |questions: u32| {
        let asked = AtomicU32::new(0);
        tables.work_in_place(Arc::new(move || asked.fetch_add(1, Relaxed) < questions));
        two_kings_against_one(&tables)
    };
    assert_eq!([0, 1, 3].map(answer_after), [None; 3]);
    let expected = two_kings_against_one(&whole).unwrap();
    assert_eq!(answer_after(u32::MAX), Some(expected));
}
