//! The page behind `?`.

use super::wrap::wrap;
use crate::word::{Mode, Word};
use damson_core::Profile;
use damson_session::Session;
use ratatui::style::Stylize;
use ratatui::text::Line;
use std::iter::{once, repeat};

/// The keys, the marks, the rules in force and the words.
pub(super) struct Help;

impl Help {
    const FOOTER: &'static str =
        "? help  u undo  t hint  v flip  n new  @ my games  z analysis  q quit";
    const STUDY_FOOTER: &'static str =
        "? help  ←→ step  ↑↓ variations  m mistake  w evaluation  z game  q quit";
    const DRILL_FOOTER: &'static str =
        "t hint  u try again  solution (type it)  z analysis  . next  q quit";
    const SHORT_FOOTER: &'static str = "? help  u undo  n new game  q quit";
    /// What to press, a bar, and what that does.
    const KEYS: &'static [&'static str] = &[
        "mouse | click a piece and then each square it lands on, or drag it",
        "arrows, hjkl | move the cursor; HJKL, PgUp and PgDn go further",
        "Enter, Space | pick the square; pick it again to end the move there",
        "Tab | go to the next piece that can move, or the next target",
        "Esc | put the piece back",
        "c3d4, 11-15 | type a move or a word, such as undo or level 3, then Enter",
        "u, r, = | undo; redo; pause the clock or resume",
        "t | suggest a move",
        "v, #, w | flip the board; square numbers; the evaluation bar",
        "o, s | offer or claim a draw; save (type resign to give up)",
        "[, ] | scroll the moves; the wheel scrolls what it points at",
        "n, @, q | new game; my games; quit",
        ", . < > | step back and on; go to the start and the end",
        "z, m | into analysis and back; the next mistake",
        "in analysis | arrows step and switch variations; u undoes a change",
        " | its words are listed after the rules",
    ];
    /// The lines to scroll past for the rules.
    pub(super) const RULES: u16 = Self::KEYS.len() as u16 + 2;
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

    /// What to press or type in bold, and beside it what that does.
    fn entry((call, purpose): (&str, &str), width: u16) -> Vec<Line<'static>> {
        let room = usize::from(width).saturating_sub(Self::CALL_WIDTH);
        let mut lines = wrap(purpose, room);
        for (line, call) in lines.iter_mut().zip(once(call).chain(repeat(""))) {
            line.spans
                .insert(0, format!("{call:0$}", Self::CALL_WIDTH).bold());
        }
        lines
    }

    /// The whole page, in lines of at most `width`.
    pub(super) fn lines(profile: &Profile, width: u16) -> Vec<Line<'static>> {
        let keys = Self::KEYS.iter().filter_map(|it| it.split_once(" | "));
        let mut lines = Vec::from_iter(keys.flat_map(|it| Self::entry(it, width)));
        let heading = format!("The {} rules", profile.rules).bold().into();
        lines.extend(["".into(), Self::MARKS.into(), "".into(), heading]);
        let bullet = textwrap::Options::new(width.into()).initial_indent("- ");
        for article in &profile.articles {
            lines.extend(wrap(
                &article.to_string(),
                bullet.clone().subsequent_indent("  "),
            ));
        }
        lines.extend(["".into(), "Words for analysis".bold().into()]);
        // The words that study shares with another mode have keys.
        let words = Word::help(Mode::Study, |word| word.is_only_of(Mode::Study));
        lines.extend(words.iter().flat_map(|it| Self::entry(*it, width)));
        lines
    }
}
