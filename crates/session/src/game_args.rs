//! The arguments that choose a game: size, rules and position.

use crate::context::Context;
use crate::house_args::HouseArgs;
use damson_core::{About, GameState, Request, Size, Sizing, excerpt};
use damson_store::{Done, Failure};
use damson_text::{Message, message};
use std::num::{IntErrorKind, ParseIntError};

/// Which game to set up.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct GameArgs {
    /// The board to play on
    #[arg(value_name = "SIZE", allow_negative_numbers = true)]
    pub size: Vec<String>,

    /// The rule set; other usual names will do, such as american for english
    #[arg(long, value_name = "NAME")]
    pub rules: Option<String>,

    /// Changes to the rule set.
    #[command(flatten)]
    pub house: HouseArgs,

    /// Start at this position
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,
}

impl GameArgs {
    /// The game asked for, with the family's defaults for what is left out.
    ///
    /// # Errors
    ///
    /// If the family has no such game.
    pub fn open(&self, context: &Context) -> Done<GameState> {
        Ok(context.family.open(&self.request(context)?)?)
    }

    /// What the arguments ask for, with the rules under the name that records have for them.
    ///
    /// # Errors
    ///
    /// If the size or the rules are not understood.
    pub fn request(&self, context: &Context) -> Done<Request> {
        let about = context.family.about();
        let wanted = || wanted_size(&about);
        let wrong = |fault| Failure::usage(message!("args-wrong-size", fault, wanted = wanted()));
        let size = self.size(is_square(&about)).map_err(wrong)?;
        let request = Request::new(self.rules.as_deref(), size, self.position.as_deref());
        Ok(self.house.settle(request, context.family.as_ref())?)
    }

    /// The rules as they are given, with any house rules.
    pub fn named_rules(&self) -> Option<String> {
        self.house.applied_to(self.rules.as_deref())
    }

    /// The same with the rule set `usual`, if they name none and the family has that one.
    #[must_use]
    pub fn or_rules(mut self, usual: &str, context: &Context) -> Self {
        let sets = context.family.about().rule_sets;
        let mut names = sets.into_iter().map(|set| set.name);
        self.rules = self.rules.or_else(|| names.find(|name| name == usual));
        self
    }

    /// Fails unless the arguments give the size, or imply it.
    ///
    /// # Errors
    ///
    /// If they do neither.
    pub fn require_size(&self, context: &Context) -> Done {
        let about = context.family.about();
        let has_one_size = matches!(&about.sizing, Sizing::Sides(sides) if sides.len() == 1);
        let implied = has_one_size
            || self.position.is_some()
            || is_square(&about) && self.named_rules().is_some();
        if self.size.is_empty() && !implied {
            let wanted = wanted_size(&about);
            return Err(Failure::usage(message!("args-too-few", wanted)));
        }
        Ok(())
    }

    fn size(&self, is_square: bool) -> Result<Option<Size>, Message> {
        let mut numbers = Vec::new();
        for word in &self.size {
            numbers.extend(dimensions(word)?);
        }
        match numbers[..] {
            [] => Ok(None),
            [side] if is_square => Ok(Some(Size::new(side, side))),
            [_] => Err(message!("args-no-height")),
            [width, height] if !is_square || self.size.len() == 1 => {
                Ok(Some(Size::new(width, height)))
            }
            [_, _, ..] => Err(message!("args-too-many")),
        }
    }
}

/// Whether one number gives the size of a board.
pub fn is_square(about: &About) -> bool {
    matches!(about.sizing, Sizing::Sides(_))
}

/// The number in `word`, or the two in one like `8x6`.
fn dimensions(word: &str) -> Result<Vec<usize>, Message> {
    let fault = |error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => message!("args-size-too-large", word = excerpt(word)),
        _ => message!("args-not-a-size", word = excerpt(word)),
    };
    let number = |digits: &str| digits.trim().parse().map_err(fault);
    word.split(['x', 'X']).map(number).collect()
}

/// What to type for the size of a board, as a clause.
pub fn wanted_size(about: &About) -> Message {
    match (&about.sizing, about.most_squares) {
        (Sizing::Sides(sides), _) => message!("args-side", sides = Message::joined(sides, ", ")),
        (Sizing::Even(least, _), Some(squares)) => message!("args-area", least, squares),
        (Sizing::Even(least, most), None) => message!("args-range", least, most),
    }
}
