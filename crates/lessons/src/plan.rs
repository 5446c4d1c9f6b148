//! A lesson before it meets any rules.

use crate::aim::Aim;
use crate::lesson::Lesson;
use crate::sketch::Sketch;
use crate::topic::Topic;
use damson_core::{Game, GameState, Goal, Profile, Turn};
use damson_draughts::{Checkers, Rules};
use damson_fission::{Fission, Setup};

/// One row of the syllabus.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    topic: Topic,
    aim: Aim,
    sketch: Sketch,
    need: Option<Need>,
}

/// What must hold for a lesson's words to be true, besides that it can be done.
#[derive(Clone, Copy)]
pub(crate) enum Need {
    /// The rules allow no move but the solution.
    NoOtherMove,
    /// No move captures a king.
    KingUntouched,
    /// The solution's piece ends as a king.
    EndsCrowned,
    KingsStep,
    CaptureIsOptional,
    /// Losing a piece is bad.
    PiecesCount,
    /// The second kind of stone is the light one.
    LightStones,
}

impl Plan {
    pub(crate) const fn new(topic: Topic, aim: Aim, text: &'static str) -> Self {
        let is_at_top = false;
        Self {
            topic,
            aim,
            sketch: Sketch { text, is_at_top },
            need: None,
        }
    }

    pub(crate) const fn at_top(mut self) -> Self {
        self.sketch.is_at_top = true;
        self
    }

    pub(crate) const fn only_if(mut self, need: Need) -> Self {
        self.need = Some(need);
        self
    }

    /// The lesson under `rules`, if it is true of them.
    pub(crate) fn lesson(&self, rules: &GameState) -> Option<Lesson> {
        let lesson = Lesson {
            topic: self.topic,
            start: self.start(rules)?,
            stars: self.sketch.stars(rules.profile()),
            aim: self.aim,
        };
        let (solution, mut end) = (lesson.solution(), lesson.start.clone());
        for turn in &solution {
            end.play(&turn.path).ok()?;
        }
        let first = solution.first()?;
        let is_true = self.need.is_none_or(|it| it.holds(&lesson.start, first));
        (is_true && end.outcome().is_some() == self.aim.ends_game()).then_some(lesson)
    }

    fn start(&self, rules: &GameState) -> Option<GameState> {
        let start = self.sketch.position(rules)?;
        match self.topic {
            Topic::TiredKing => tired(&start),
            _ => Some(start),
        }
    }
}

impl Need {
    const SECOND_KIND: u8 = 1;

    fn holds(self, start: &GameState, solution: &Turn) -> bool {
        let (profile, turns) = (start.profile(), start.legal_turns());
        let mut victims = turns.iter().flat_map(Turn::removed);
        let mover = solution.hops.last().map(|hop| hop.piece.kind);
        let rules = Rules::of(profile);
        match self {
            Self::NoOtherMove => turns.len() == 1,
            Self::KingUntouched => victims.all(|(_, piece)| piece.kind != Self::SECOND_KIND),
            Self::EndsCrowned => mover == Some(Self::SECOND_KIND),
            Self::KingsStep => rules.is_some_and(|it| !it.has_flying_kings()),
            Self::CaptureIsOptional => rules.is_some_and(|it| !it.is_capture_compulsory()),
            Self::PiecesCount => profile.goal != Goal::GiveAway,
            Self::LightStones => has_light_stones(profile),
        }
    }
}

/// `game` after three steps running by the learner's king, if its rules count those.
fn tired(game: &GameState) -> Option<GameState> {
    let rules = Rules::of(game.profile()).filter(Rules::limits_king_steps)?;
    let position = format!("{}:+0+3", game.position_text());
    Checkers::under(rules, game.profile().size.width, Some(&position)).ok()
}

fn has_light_stones(profile: &Profile) -> bool {
    let standard = Fission::new(Setup::standard(), profile.size);
    standard.is_ok_and(|it| profile.looks.starts_with(&it.profile().looks))
}
