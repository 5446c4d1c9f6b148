//! A pattern as the editor has it, and as text.

use crate::catalog::{Setup, piece_at, square_at};
use crate::error::Answer;
use crate::handlers::Call;
use crate::response::Response;
use crate::state::board::{Placed, indexes};
use damson_core::Profile;
use damson_explorer::Pattern;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct Request {
    setup: Setup,
    #[serde(flatten)]
    drawing: Drawing,
}

/// Its text is read if it has any, and otherwise written.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Drawing {
    text: String,
    pieces: Vec<Placed>,
    /// The squares that must be empty.
    empty: Vec<usize>,
}

/// A pattern in both its forms, from either. It changes nothing.
pub(crate) fn pattern(call: &Call) -> Answer<Response> {
    let Request { setup, drawing } = call.json()?;
    let start = call.shared.catalog.open(&setup)?;
    let (profile, family) = (start.profile(), call.context().family_of(start.profile()));
    let pattern = match drawing.text.trim() {
        "" => drawing.pattern(profile)?,
        text => Pattern::read(text, profile, &*family)?,
    };
    Ok(Response::json(&Drawing::of(&pattern, profile)))
}

impl Drawing {
    fn of(pattern: &Pattern, profile: &Profile) -> Self {
        let (mut pieces, mut empty) = (Vec::new(), Vec::new());
        for (square, content) in &pattern.squares {
            match content {
                Some(piece) => pieces.push(Placed::of((*square, *piece), profile)),
                None => empty.push(*square),
            }
        }
        Self {
            text: pattern.write(profile),
            pieces,
            empty: indexes(&empty, profile),
        }
    }

    fn pattern(&self, profile: &Profile) -> Answer<Pattern> {
        let mut pattern = Pattern::default();
        for placed in &self.pieces {
            let (square, piece) = piece_at(profile, placed)?;
            pattern.squares.insert(square, Some(piece));
        }
        for index in &self.empty {
            pattern
                .squares
                .insert(square_at(profile.size, *index)?, None);
        }
        Ok(pattern)
    }
}
