//! Checkers in every rule set and size.

use crate::{Board8, Board10, Board12, Draughts, Layout, Rules, fen};
use damson_core::{About, Family, GameState, Request, RuleSet, SetupError, Size, Sizing};

/// The family of [`Draughts`] games. A position that comes with neither rules nor a size is played
/// on the smallest board that has all its squares.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checkers;

impl Checkers {
    const SIDES: [usize; 3] = [Board8::SIDE, Board10::SIDE, Board12::SIDE];
    /// What else people call the rule sets. "Dama" and "damas" are left out, as each means several.
    const ALIASES: [(&str, &[&str]); 7] = [
        (
            "english",
            &["american", "british", "straight", "us", "uk", "acf", "wcdf"],
        ),
        (
            "international",
            &["polish", "fmjd", "dutch", "dammen", "intl"],
        ),
        ("brazilian", &["brasilian", "brazil"]),
        ("russian", &["shashki", "шашки"]),
        ("pool", &["american pool"]),
        ("italian", &["dama italiana"]),
        ("spanish", &["damas españolas"]),
    ];

    fn entry(rules: &Rules) -> RuleSet {
        let entry = RuleSet::new(rules.name, rules.summary, Size::new(rules.side, rules.side));
        let aliases = Self::ALIASES.iter().find(|(name, _)| *name == rules.name);
        entry.also_called(aliases.map_or(&[], |(_, aliases)| aliases))
    }

    /// The side of the board, for a `request` that gives no size.
    fn implied_side(rules: &Rules, request: &Request) -> Result<usize, SetupError> {
        let (None, Some(text)) = (&request.rules, &request.position) else {
            return Ok(rules.side);
        };
        let holding = |side| fen::read(text, &rules.profile(side), rules.white()).map(|_| side);
        // If none holds it, the largest board has the fewest false complaints.
        let [small, medium, large] = Self::SIDES.map(holding);
        small.or(medium).or(large)
    }
}

impl Family for Checkers {
    fn about(&self) -> About {
        let rule_sets = Rules::ALL.iter().map(Self::entry).collect();
        About::new("Checkers", Sizing::Sides(Self::SIDES.into()), rule_sets)
    }

    fn open(&self, request: &Request) -> Result<GameState, SetupError> {
        let rules = Rules::ALL[self.about().choose(request)?];
        let implied = || Self::implied_side(&rules, request).map(|side| Size::new(side, side));
        let size = request.size.map_or_else(implied, Ok)?;
        let position = request.position.as_deref();
        match (size.width == size.height).then_some(size.width) {
            Some(Board8::SIDE) => GameState::open(Draughts::<Board8>::new(rules), position),
            Some(Board10::SIDE) => GameState::open(Draughts::<Board10>::new(rules), position),
            Some(Board12::SIDE) => GameState::open(Draughts::<Board12>::new(rules), position),
            Some(_) | None => Err(SetupError::new(format!(
                "Checkers is played on 8x8, 10x10 or 12x12, not {size}"
            ))),
        }
    }
}
