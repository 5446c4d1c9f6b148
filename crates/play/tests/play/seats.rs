//! Two players and a watcher, each with a board of their own.

use crate::support::{english, moves, work};
use damson_core::Side;
use damson_play::{Action, Ask, Browse, Controller, Edit, Play, Proposal, Refusal};
use damson_play::{Rematch, Seat, Step, View, Viewer, Wish};

#[derive(Clone, Copy)]
enum Who {
    Red,
    White,
    Watcher,
}
use Who::{Red, Watcher, White};

struct Party {
    controller: Controller,
    viewers: [Viewer; 3],
}

impl Party {
    const SEATS: [Seat; 3] = [
        Seat::Player(Side::First),
        Seat::Player(Side::Second),
        Seat::Watcher,
    ];

    fn after(moves: &str) -> Self {
        Self {
            controller: english(&format!("{moves} *")),
            viewers: Self::SEATS.map(Viewer::new),
        }
    }

    fn does(&mut self, who: Who, action: impl Into<Action>) -> Result<(), Refusal> {
        self.controller
            .apply_as(&mut self.viewers[who as usize], action.into())
    }

    fn plays(&mut self, who: Who, text: &str) -> Result<(), Refusal> {
        let (path, notation) = self.controller.view().profile().read_path(text).unwrap();
        self.does(who, Play::Move(path, notation))
    }

    fn rematch(&mut self, who: Who, how: Rematch) -> Result<(), Refusal> {
        self.controller
            .offer_rematch(Self::SEATS[who as usize], how)
    }

    fn each_sees<T>(&mut self, look: fn(&View) -> T) -> [T; 3] {
        self.viewers.each_mut().map(|viewer| {
            self.controller.catch_up(viewer);
            look(&self.controller.view_for(viewer))
        })
    }

    fn plies(&mut self) -> [usize; 3] {
        self.each_sees(|view| view.shown.turns().len())
    }
}

#[test]
fn a_seat_acts_only_for_its_own_side() {
    let mut party = Party::after("");
    assert_eq!(party.plays(White, "11-15"), Err(Refusal::OpponentsMove));
    assert_eq!(party.plays(Watcher, "11-15"), Err(Refusal::NotYourSeat));
    party.plays(Red, "11-15").unwrap();
    for play in [Play::Resign, Play::Draw].map(|play| play(Some(Side::Second))) {
        assert_eq!(party.does(Red, play), Err(Refusal::NotYourSeat));
    }
    party.does(Red, Play::Resign(None)).unwrap();
    assert_eq!(
        party.controller.view().outcome.unwrap().winner,
        Some(Side::Second)
    );
}

#[test]
fn a_game_waits_for_both_seats_only_before_its_first_move() {
    let mut party = Party::after("");
    party.controller.vacate(Side::Second);
    assert_eq!(party.plays(Red, "11-15"), Err(Refusal::EmptySeat));
    party.controller.sit(Side::Second, "Bo");
    party.plays(Red, "11-15").unwrap();
    party.controller.vacate(Side::First);
    party.plays(White, "23-19").unwrap();
}

#[test]
fn each_has_a_board_that_outlasts_moves_and_take_backs() {
    let mut party = Party::after("11-15 23-19 8-11");
    assert_eq!(
        party.each_sees(|view| view.is_flipped),
        [false, true, false]
    );
    party.does(Red, Browse::Step(Step::First)).unwrap();
    party.plays(White, "22-17").unwrap();
    party.does(Watcher, Browse::Step(Step::Back)).unwrap();
    assert_eq!(party.plies(), [0, 4, 3]);
    party.does(Red, Play::Undo).unwrap();
    party.does(White, Play::Accept).unwrap();
    assert_eq!(party.plies(), [0, 2, 2]);
}

#[test]
fn a_take_back_needs_the_opponent_and_lapses_at_a_move() {
    let mut party = Party::after("11-15");
    assert_eq!(party.does(White, Play::Undo), Err(Refusal::NothingToUndo));
    party.does(Red, Play::Undo).unwrap();
    assert_eq!(party.does(Red, Play::Accept), Err(Refusal::NoProposal));
    assert_eq!(party.does(Watcher, Play::Accept), Err(Refusal::NotYourSeat));
    party.plays(White, "23-19").unwrap();
    assert_eq!(party.does(White, Play::Accept), Err(Refusal::NoProposal));
    party.does(White, Play::Undo).unwrap();
    party.does(Red, Play::Accept).unwrap();
    assert_eq!(moves(&party.controller), "1. 11-15 *");
    assert_eq!(party.does(White, Play::Redo), Err(Refusal::NotWhenShared));
}

#[test]
fn one_proposal_never_replaces_another() {
    let (mut party, side, wish) = (Party::after("11-15"), Side::First, Wish::Draw);
    party.does(Red, Play::Draw(None)).unwrap();
    party.does(Red, Play::Draw(None)).unwrap();
    assert_eq!(party.does(Red, Play::Undo), Err(Refusal::Unanswered));
    party.does(White, Play::Decline).unwrap();
    assert_eq!(party.controller.declined(), Some(Proposal { side, wish }));
    party.does(Red, Play::Undo).unwrap();
    assert_eq!(
        party.does(White, Play::Draw(None)),
        Err(Refusal::Unanswered)
    );
    party.does(White, Play::Decline).unwrap();
    party.does(White, Play::Draw(None)).unwrap();
    party.does(Red, Play::Accept).unwrap();
    assert_eq!(party.controller.view().outcome.unwrap().winner, None);
}

#[test]
fn a_rematch_needs_both_and_a_result_is_final() {
    let mut party = Party::after("11-15");
    assert_eq!(party.rematch(Red, Rematch::Swap), Err(Refusal::GameNotOver));
    party.does(Red, Play::Resign(None)).unwrap();
    assert_eq!(party.does(Red, Play::Undo), Err(Refusal::GameOver));
    party.rematch(Red, Rematch::Swap).unwrap();
    party.rematch(Red, Rematch::Swap).unwrap();
    assert_eq!(
        party.rematch(Watcher, Rematch::Swap),
        Err(Refusal::NotYourSeat)
    );
    assert_eq!(
        party.rematch(White, Rematch::Same),
        Err(Refusal::Unanswered)
    );
    assert_eq!(party.controller.agreed_rematch(), None);
    party.rematch(White, Rematch::Swap).unwrap();
    assert_eq!(party.controller.agreed_rematch(), Some(Rematch::Swap));
}

#[test]
fn nobody_has_the_engine_during_the_game() {
    let mut party = Party::after("11-15 23-19");
    let asks = [Ask::Hint, Ask::REVIEW, Ask::NextMistake].map(Action::from);
    for action in asks.into_iter().chain([Browse::Analyse(true).into()]) {
        for who in [Red, White, Watcher] {
            assert_eq!(party.does(who, action.clone()), Err(Refusal::NoAnalysisYet));
        }
    }
}

#[test]
fn one_review_serves_everyone_and_moves_only_the_askers_board() {
    let mut party = Party::after("11-15 22-18 15x22 25x18");
    party.does(White, Play::Resign(None)).unwrap();
    assert_eq!(party.does(Watcher, Ask::REVIEW), Err(Refusal::NotYourSeat));
    let playing_on = party.does(Red, Edit::PlayFromHere);
    assert_eq!(playing_on, Err(Refusal::NotWhenShared));
    party.does(Red, Ask::REVIEW).unwrap();
    for ask in [Ask::Hint, Ask::Review(damson_engine::ReviewEffort::Deep)] {
        assert_eq!(party.does(Red, ask), Err(Refusal::NotWhenShared));
    }
    work(&mut party.controller);
    party.does(Watcher, Ask::REVIEW).unwrap();
    assert_eq!(
        party.each_sees(|view| view.is_analysing),
        [true, false, true]
    );
    assert_eq!(party.each_sees(|view| view.reviewing.is_some()), [false; 3]);
}
