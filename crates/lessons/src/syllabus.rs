//! Every lesson that some rules need, in the order in which they are taught.

use crate::aim::Aim::{Blast, Draw, Gain, GiveAway, Jump, Safe, Star, Win};
use crate::lesson::Lesson;
use crate::plan::Need::{
    CaptureIsOptional, EndsCrowned, KingUntouched, KingsStep, LightStones, NoOtherMove, PiecesCount,
};
use crate::plan::Plan;
use crate::sketch::Sketch;
use crate::topic::Topic;
use damson_core::{Family, GameState, Request, Size};
use damson_draughts::Rules;
use damson_fission::Fission;

/// The pieces that stand apart are there so that the game does not end.
struct Syllabus;

impl Syllabus {
    const DIAGONAL: &'static [Plan] = &[
        Plan::new(Topic::Moving, Star, "d2 / b8 / e3"),
        Plan::new(Topic::Capturing, Jump(1), "c3 / d4 b8 / e5"),
        Plan::new(Topic::Duty, Jump(1), "b2 d2 f4 / g5 b8").only_if(NoOtherMove),
        Plan::new(Topic::Choice, Star, "c3 / d4 b8 / b4"),
        Plan::new(Topic::Chain, Jump(2), "b2 / c3 c5 h8 / d4 b6"),
        Plan::new(Topic::Backward, Jump(1), "e5 / d4 b8 / c3"),
        Plan::new(Topic::Straight, Jump(1), "d2 / d4 b8 / d6"),
        Plan::new(Topic::Longest, Jump(2), "b2 h2 / c3 c5 g3 h8").only_if(NoOtherMove),
        Plan::new(Topic::Crowning, Star, "c7 e3 / h6 / b8 d8").at_top(),
        Plan::new(Topic::King, Star, "+d4 / b8 / c3").only_if(KingsStep),
        Plan::new(Topic::FlyingKing, Star, "+f6 / b8 / b2"),
        Plan::new(Topic::KingCapture, Jump(1), "+e5 / d4 b8 / c3").only_if(KingsStep),
        Plan::new(Topic::FlyingCapture, Jump(1), "+b2 / e5 a5"),
        Plan::new(Topic::CrownedOnTheWay, Jump(2), "b6 / c7 e7 a3 / d8 f6")
            .at_top()
            .only_if(EndsCrowned),
        Plan::new(Topic::SafeKing, Jump(1), "e3 / +d4 f4 b8").only_if(KingUntouched),
        Plan::new(Topic::KingFirst, Jump(1), "b2 e5 +h2 / c3 g3 a7").only_if(NoOtherMove),
        Plan::new(Topic::TiredKing, Star, "+c3 g3 / b8 / f4 h4"),
        Plan::new(Topic::Breakthrough, Win, "c7 e3 / h6 / b8 d8").at_top(),
        Plan::new(Topic::Winning, Win, "c3 g1 / d4 d6"),
        Plan::new(Topic::Giving, GiveAway, "d4 / f6 b8"),
        Plan::new(Topic::GivingTwo, GiveAway, "c3 f4 / f6 b8"),
        Plan::new(Topic::Safety, Safe, "d4 / f6 b8").only_if(PiecesCount),
        Plan::new(Topic::TwoForOne, Gain, "c1 d2 e3 / c5 g5 b8").only_if(PiecesCount),
        Plan::new(Topic::Fork, Gain, "+c3 / c5 e3").only_if(CaptureIsOptional),
    ];

    const ORTHOGONAL: &'static [Plan] = &[
        Plan::new(Topic::Marching, Star, "d3 / a7 h7 / d4"),
        Plan::new(Topic::Capturing, Jump(1), "d3 / d4 a7 h7 / d5"),
        Plan::new(Topic::Sideways, Jump(1), "c4 / d4 a7 h7 / e4"),
        Plan::new(Topic::Duty, Jump(1), "b3 d3 f4 / f5 a7 h7").only_if(NoOtherMove),
        Plan::new(Topic::Chain, Jump(2), "c2 / c3 d4 a7 h7 / c4 e4"),
        Plan::new(Topic::Longest, Jump(2), "c2 g2 / c3 d4 g3 a7 h7").only_if(NoOtherMove),
        Plan::new(Topic::Crowning, Star, "c7 e3 / g6 h6 / c8"),
        Plan::new(Topic::FlyingKing, Star, "+d6 / a7 h7 / d2"),
        Plan::new(Topic::FlyingCapture, Jump(1), "+d1 / d5 a7 h7"),
        Plan::new(Topic::Winning, Win, "d3 g2 / d4 e5"),
        Plan::new(Topic::Safety, Safe, "d4 / d6 h7"),
        Plan::new(Topic::TwoForOne, Gain, "b3 c3 d3 / d5 f3 h7"),
    ];

    const FISSION: &'static [Plan] = &[
        Plan::new(Topic::Sliding, Star, "d3 / a8 h8 / d8"),
        Plan::new(Topic::Blast, Star, "d2 g1 / d6 a8 h8 / d5"),
        Plan::new(Topic::BigBlast, Blast(3), "d2 g3 / c6 d6 e5 a8 h8"),
        Plan::new(Topic::Care, Blast(1), "c5 d2 g1 / d6 g6 a8"),
        Plan::new(Topic::LightStone, Star, "d2 g1 / c6 +d6 e6 / d5").only_if(LightStones),
        Plan::new(Topic::LastStones, Win, "d2 g1 / d6 e6"),
        Plan::new(Topic::Drawing, Draw, "d2 g1 / d6 a8"),
        Plan::new(Topic::BlockWins, Win, "b7 b8 g1 / a8 / a7"),
        Plan::new(Topic::BlockDraws, Draw, "b7 b8 g1 / a8 / a7"),
    ];

    const MOST: usize = 12;
    /// What a longer course does without, in this order. Each such course has [`Topic::Longest`],
    /// which shows the duty to capture too.
    const SPARE: [Topic; 3] = [Topic::Duty, Topic::KingFirst, Topic::Safety];

    fn plans(rules: &GameState) -> &'static [Plan] {
        match Rules::of(rules.profile()) {
            Some(row) if row.is_orthogonal() => Self::ORTHOGONAL,
            Some(_) => Self::DIAGONAL,
            None if rules.history::<Fission>().is_some() => Self::FISSION,
            None => &[],
        }
    }

    /// The game that the lessons are set in. A slide needs the edges where the sketch has them.
    fn classroom(rules: &GameState, family: &dyn Family) -> Option<GameState> {
        if rules.history::<Fission>().is_none() {
            return Some(rules.clone());
        }
        let size = Size::new(Sketch::SIDE, Sketch::SIDE);
        let request = Request::new(Some(&rules.profile().rules), Some(size), None);
        family.open(&request).ok()
    }
}

/// The lessons under the rules of `rules`, which is a game of `family`, in order. Those of Checkers
/// are on its own board, and those of Fission on 8x8. A game from outside has none.
pub fn course(rules: &GameState, family: &dyn Family) -> Vec<Lesson> {
    let Some(rules) = Syllabus::classroom(rules, family) else {
        return Vec::new();
    };
    let plans = Syllabus::plans(&rules).iter();
    let mut lessons = Vec::from_iter(plans.filter_map(|plan| plan.lesson(&rules)));
    for spare in Syllabus::SPARE {
        if lessons.len() > Syllabus::MOST {
            lessons.retain(|lesson| lesson.topic != spare);
        }
    }
    lessons
}
