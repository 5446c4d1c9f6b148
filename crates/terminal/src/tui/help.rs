//! The page behind `?`.

use crate::word::{Mode, Word};
use damson_core::Profile;
use damson_session::Session;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

/// The keys, the marks and the rules in force.
pub(super) struct Help;

impl Help {
    const FOOTER: &'static str =
        "? help  u undo  t hint  v flip  n new  @ my games  z analysis  q quit";
    const STUDY_FOOTER: &'static str =
        "? help  ←→ step  ↑↓ variations  m mistake  w evaluation  z game  q quit";
    const DRILL_FOOTER: &'static str =
        "t hint  u try again  solution (type it)  z analysis  . next  q quit";
    const SHORT_FOOTER: &'static str = "? help  u undo  n new game  q quit";
    const KEYS: &'static [(&'static str, &'static str)] = &[
        (
            "mouse",
            "click a piece and then each square it lands on, or drag it",
        ),
        (
            "arrows, hjkl",
            "move the cursor; HJKL, PgUp and PgDn go further",
        ),
        (
            "Enter, Space",
            "pick the square; pick it again to end the move there",
        ),
        (
            "Tab",
            "go to the next piece that can move, or the next target",
        ),
        ("Esc", "put the piece back"),
        (
            "c3d4, 11-15",
            "type a move or a word, such as undo or level 3, then Enter",
        ),
        ("u, r, =", "undo; redo; pause the clock or resume"),
        ("t", "suggest a move"),
        (
            "v, #, w",
            "flip the board; square numbers; the evaluation bar",
        ),
        (
            "o, s",
            "offer or claim a draw; save (type resign to give up)",
        ),
        (
            "[, ]",
            "scroll the moves; the wheel scrolls what it points at",
        ),
        ("n, @, q", "new game; my games; quit"),
        (", . < >", "step back and on; go to the start and the end"),
        ("z, m", "into analysis and back; the next mistake"),
        (
            "in analysis",
            "arrows step and switch variations; u undoes a change",
        ),
    ];
    const CALL_WIDTH: usize = 15;
    const MARKS: &'static str =
        "[ ] the cursor   ( ) in hand   ● can go here   × removed   ! must capture";

    /// The main keys, in at most `width` columns.
    pub(super) fn footer(width: u16, session: &Session) -> &'static str {
        let full = match session.view().is_analysing {
            true => Self::STUDY_FOOTER,
            false if session.is_training() => Self::DRILL_FOOTER,
            false => Self::FOOTER,
        };
        let fits = full.chars().count() <= width.into();
        if fits { full } else { Self::SHORT_FOOTER }
    }

    /// The whole page, in lines of at most `width`.
    pub(super) fn lines(profile: &Profile, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (keys, purpose) in Self::KEYS {
            lines.push(format!("{keys:14}").bold() + Span::from(*purpose));
        }
        lines.extend(["".into(), Self::MARKS.into(), "".into()]);
        lines.extend(Self::words(width));
        let heading = Line::from(format!("The {} rules", profile.rules)).bold();
        lines.extend(["".into(), heading]);
        let bullet = textwrap::Options::new(width.into()).initial_indent("- ");
        for article in &profile.articles {
            let parts = textwrap::wrap(article, bullet.clone().subsequent_indent("  "));
            lines.extend(parts.iter().map(|part| Line::from(part.to_string())));
        }
        lines
    }

    /// The words that are for study alone, of which few have a key.
    fn words(width: u16) -> Vec<Line<'static>> {
        let words = Word::of(Mode::Study).into_iter();
        let own = words.filter(|word| word.is_only_of(Mode::Study));
        let indent = " ".repeat(Self::CALL_WIDTH);
        let options = textwrap::Options::new(width.into()).subsequent_indent(&indent);
        let mut lines = vec!["Words for analysis".bold().into()];
        for (call, purpose) in own.flat_map(|word| word.help(Mode::Study)) {
            let text = format!("{call:0$}{purpose}", Self::CALL_WIDTH);
            let parts = textwrap::wrap(&text, &options);
            lines.extend(parts.iter().map(|part| Line::from(part.to_string())));
        }
        lines
    }
}
