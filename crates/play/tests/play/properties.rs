//! What holds after any run of actions.

use crate::support::{outline, read, work};
use damson_core::{Family, Notation, Request, Side};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_play::{Action, Ask, Browse, Controller, Edit, Ink, Note, Play, Shape, Step};
use damson_record::{Record, Sign};
use fastrand::Rng;

fn random_move(controller: &Controller, random: &mut Rng) -> Option<Action> {
    let turn = random.choice(controller.view().shown.state().legal_turns())?;
    Some(Play::Move(turn.path, Notation::Coordinates).into())
}

fn random_note(controller: &Controller, random: &mut Rng) -> Edit {
    let (view, texts) = (
        controller.view(),
        "|{a} (b) ; % *|Review of [%rank 1]|1-0\n[\"é\"]",
    );
    let text = random.choice(Vec::from_iter(texts.split('|'))).unwrap();
    let squares = Vec::from_iter(view.profile().size.squares().take(4));
    let ends = [(); 2].map(|()| *random.choice(&squares).unwrap());
    let ink = random.choice(Ink::ALL).unwrap();
    let notes = [
        Note::Comment(text.to_owned()),
        Note::Paragraph(text.to_owned()),
        Note::Mark(random.choice(Sign::ALL).unwrap()),
        Note::Unmark(random.choice(Sign::ALL)),
        Note::Draw(Shape { ink, ends }),
        Note::Erase(random.bool().then_some(ends)),
        Note::Diagram(random.bool()),
    ];
    Edit::Note(view.shown.node(), random.choice(notes).unwrap())
}

fn random_study(controller: &Controller, random: &mut Rng) -> Action {
    let ids: Vec<_> = controller.view().tree.ids().collect();
    let question = random.choice([Ask::REVIEW, Ask::NextMistake]);
    let actions: [Action; 6] = [
        Browse::Go(random.choice(ids).unwrap()).into(),
        Browse::Step(Step::Back).into(),
        random_note(controller, random).into(),
        Edit::MainLine.into(),
        Edit::Prune.into(),
        question.unwrap().into(),
    ];
    let trial = random_move(controller, random).filter(|_| random.bool());
    trial.or(random.choice(actions)).unwrap()
}

fn random_action(controller: &Controller, random: &mut Rng) -> Action {
    let side = random.choice(Side::BOTH);
    let plays = [
        Play::Undo,
        Play::Undo,
        Play::Redo,
        Play::Draw(side),
        Play::Resign(side),
    ];
    match random.u8(..10) {
        0 | 1 => random.choice(plays).unwrap().into(),
        2 => Browse::Analyse(random.bool()).into(),
        3 => random
            .choice([Edit::PlayFromHere, Edit::Revert])
            .unwrap()
            .into(),
        _ => random_study(controller, random),
    }
}

/// Calls `check` on a new game of each kind, many times over.
fn for_each_game(check: fn(Controller, &dyn Family, &mut Rng)) {
    let fission = Setups::default();
    let games: [(&dyn Family, _, _); 4] = [
        (&Checkers, "english", None),
        (&Checkers, "russian", Some("B:Wc3,e3,Kg1:Bd6,f6,b6")),
        (&Checkers, "casual", Some("W:WKg7,d4:BKb2,c3")),
        (&fission, "standard", Some("6/1RB1R1/1BR1B1/6 r")),
    ];
    for (seed, (family, rules, position)) in (0..40).zip(games.into_iter().cycle()) {
        let start = family
            .open(&Request::new(Some(rules), None, position))
            .unwrap();
        check(
            Controller::new(Record::new(start)),
            family,
            &mut Rng::with_seed(seed),
        );
    }
}

#[test]
fn whatever_is_saved_reads_back_the_same() {
    for_each_game(|mut controller, family, random| {
        for _ in 0..120 {
            let (before, revision) = (controller.record(), controller.revision());
            let done = controller.apply(random_action(&controller, random));
            work(&mut controller);
            assert!(done.is_ok() || controller.revision() == revision);
            assert!(controller.revision() != revision || controller.record() == before);
            let text = controller.record().to_string();
            let again = read(&text, family);
            assert_eq!(again.record().to_string(), text);
            assert_eq!(outline(&again), outline(&controller), "{text}");
            assert_eq!(again.view().outcome, controller.view().outcome, "{text}");
        }
    });
}

#[test]
fn every_change_in_analysis_can_be_reverted() {
    for_each_game(|controller, _, random| {
        let mut controller = controller.analysed(random.bool());
        let before = outline(&controller);
        for _ in 0..40 {
            let _ = controller.apply(random_study(&controller, random));
            work(&mut controller);
        }
        assert_ne!(outline(&controller), before);
        while controller.apply(Edit::Revert).is_ok() {}
        assert_eq!(outline(&controller), before);
        assert!(controller.view().is_live() && controller.view().outcome.is_none());
    });
}
