//! The arguments that choose a game: size, rules and position.

use crate::context::Context;
use crate::failure::{Done, Failure};
use damson_core::{GameState, Request, Size, Sizing, excerpt};

/// Which game to set up.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct GameArgs {
    /// The board: its side for Checkers (8, 10 or 12), its width and height for Fission
    #[arg(value_name = "SIZE", allow_negative_numbers = true)]
    pub(crate) size: Vec<String>,

    /// The rule set
    #[arg(long, value_name = "NAME")]
    pub(crate) rules: Option<String>,

    /// Start here: a FEN for Checkers; for Fission, rows and a side, as in "4/1RB1/1BR1/4 r"
    #[arg(long, value_name = "TEXT")]
    pub(crate) position: Option<String>,
}

impl GameArgs {
    /// The game asked for, with the family's defaults for what is left out.
    pub(crate) fn open(&self, context: &Context) -> Done<GameState> {
        Ok(context.family.open(&self.request(context)?)?)
    }

    pub(crate) fn request(&self, context: &Context) -> Done<Request> {
        let size = self.size(&context.family.about().sizing);
        let (rules, position) = (self.rules.as_deref(), self.position.as_deref());
        Ok(Request::new(rules, size.map_err(Failure::Usage)?, position))
    }

    /// Fails unless the arguments give the size, or imply it.
    pub(crate) fn require_size(&self, context: &Context) -> Done {
        let sizing = context.family.about().sizing;
        let implied = match sizing {
            Sizing::Sides(_) => self.rules.is_some(),
            _ => self.position.is_some(),
        };
        if self.size.is_empty() && !implied {
            return Err(Failure::Usage(format!(
                "too few arguments: {}",
                wanted(&sizing)
            )));
        }
        Ok(())
    }

    fn size(&self, sizing: &Sizing) -> Result<Option<Size>, String> {
        let is_square = matches!(sizing, Sizing::Sides(_));
        let mut numbers = Vec::new();
        for word in &self.size {
            numbers
                .extend(dimensions(word).map_err(|fault| format!("{fault}: {}", wanted(sizing)))?);
        }
        match numbers[..] {
            [] => Ok(None),
            [side] if is_square => Ok(Some(Size::new(side, side))),
            [_] => Err(format!(
                "too few arguments, as the height is missing: {}",
                wanted(sizing)
            )),
            [width, height] if !is_square || self.size.len() == 1 => {
                Ok(Some(Size::new(width, height)))
            }
            _ => Err(format!("too many arguments: {}", wanted(sizing))),
        }
    }
}

/// The number in `word`, or the two in one like `8x6`.
fn dimensions(word: &str) -> Result<Vec<usize>, String> {
    let number = |digits: &str| {
        digits
            .trim()
            .parse()
            .map_err(|error: std::num::ParseIntError| match error.kind() {
                std::num::IntErrorKind::PosOverflow => format!("{} is too large", excerpt(word)),
                _ => format!("\"{}\" is not a size", excerpt(word)),
            })
    };
    word.split(['x', 'X']).map(number).collect()
}

fn wanted(sizing: &Sizing) -> String {
    match sizing {
        Sizing::Sides(sides) => {
            let sides: Vec<String> = sides.iter().map(usize::to_string).collect();
            format!("give the board's size, one of {}", sides.join(", "))
        }
        Sizing::Even(least, most) => {
            format!("give the board's width and height, even numbers from {least} to {most}")
        }
        _ => "give the board's width and height".to_owned(),
    }
}
