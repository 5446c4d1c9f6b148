//! Fission in every rule set and size.

use crate::fission::measure;
use crate::{Fission, Setup};
use damson_core::{About, Family, GameState, Request, RuleSet, SetupError, Size, Sizing};
use damson_text::message;

/// The family of [`Fission`] games. The default has the standard and the original rules.
#[derive(Clone)]
pub struct Setups(Vec<Setup>);

impl Default for Setups {
    fn default() -> Self {
        Self(vec![Setup::standard(), Setup::original()])
    }
}

impl Setups {
    const USUAL_SIZE: Size = Size::new(8, 8);

    /// The usual rule sets with `setup` before them, as the default. It replaces any of its name.
    pub fn starting_with(setup: Setup) -> Self {
        let mut setups = Self::default().0;
        setups.retain(|usual| usual.name != setup.name);
        setups.insert(0, setup);
        Self(setups)
    }
}

impl Family for Setups {
    fn about(&self) -> About {
        let entry = |setup: &Setup| RuleSet::new(&setup.name, &setup.summary, Self::USUAL_SIZE);
        let sizing = Sizing::Even(Fission::SMALLEST, Fission::MOST_SQUARES / Fission::SMALLEST);
        let mut about = About::new("Fission", sizing, self.0.iter().map(entry).collect());
        about.most_squares = Some(Fission::MOST_SQUARES);
        about.html_file = Some("fission_output.html".to_owned());
        about.position_form = Some(message!("fission-position-form"));
        about.colours = Some(Setup::COLOURS);
        about
    }

    fn open(&self, request: &Request) -> Result<GameState, SetupError> {
        let setup = &self.0[self.about().choose(request)?];
        let position = request.position.as_deref();
        let size = match (request.size, position) {
            (Some(size), _) => size,
            (None, Some(text)) => measure(text)?,
            (None, None) => Self::USUAL_SIZE,
        };
        GameState::open(Fission::new(setup.clone(), size)?, position)
    }
}
