//! Pool as it is played outside America.

use super::Rules;
use damson_core::{Colour, Notation, Numbering};

impl Rules {
    /// The same game with White moving first, and written in coordinates. It keeps its name, so it
    /// is not among [`Rules::ALL`]. Records of GameType `23,W` are of pool in this form.
    #[must_use]
    pub const fn with_white_first(self) -> Self {
        Self {
            colours: [Colour::WHITE, Colour::BLACK],
            notation: Notation::Coordinates,
            numbering: Some(Numbering::FromTopLeft),
            ..self
        }
    }
}
