//! Text that is longer than its place.

use ratatui::text::Line;
use textwrap::Options;

pub(super) fn wrap<'a>(text: &str, options: impl Into<Options<'a>>) -> Vec<Line<'static>> {
    let parts = textwrap::wrap(text, options).into_iter();
    parts.map(|part| part.into_owned().into()).collect()
}
