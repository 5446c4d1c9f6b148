//! Checkers in every rule set and size.

use crate::{Board8, Board10, Board12, Draughts, Layout, Rules};
use damson_core::{About, Family, GameState, Request, RuleSet, SetupError, Size, Sizing};

/// The family of [`Draughts`] games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checkers;

impl Family for Checkers {
    fn about(&self) -> About {
        let entry = |rules: &Rules| {
            RuleSet::new(rules.name, rules.summary, Size::new(rules.side, rules.side))
        };
        let sizing = Sizing::Sides(vec![Board8::SIDE, Board10::SIDE, Board12::SIDE]);
        About::new("Checkers", sizing, Rules::ALL.iter().map(entry).collect())
    }

    fn open(&self, request: &Request) -> Result<GameState, SetupError> {
        let rules = Rules::ALL[self.about().choose(request)?];
        let size = request.size.unwrap_or(Size::new(rules.side, rules.side));
        let position = request.position.as_deref();
        match (size.width == size.height).then_some(size.width) {
            Some(Board8::SIDE) => GameState::open(Draughts::<Board8>::new(rules), position),
            Some(Board10::SIDE) => GameState::open(Draughts::<Board10>::new(rules), position),
            Some(Board12::SIDE) => GameState::open(Draughts::<Board12>::new(rules), position),
            _ => Err(SetupError::new(format!(
                "Checkers is played on 8x8, 10x10 or 12x12, not {size}"
            ))),
        }
    }
}
