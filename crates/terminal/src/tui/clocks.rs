//! The players' times, in the panel.

use crate::columns::{padding, widest};
use damson_core::Side;
use damson_play::{Clock, Reading, View};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

/// What the clocks show. The screen is drawn again when this changes.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Clocks([Option<Span<'static>>; 2]);

impl Clocks {
    pub(super) fn of(view: &View) -> Self {
        let (times, low) = (view.times(), view.clock.map(Clock::low_time));
        Self(Side::BOTH.map(|side| {
            let (time, mut style) = (times[side.index()]?, Style::new());
            if view.clock.and_then(Clock::running) == Some(side) {
                style = style.bold().reversed();
            }
            if time.is_zero() || Some(time) < low {
                style = style.fg(Color::LightRed);
            }
            Some(Span::styled(format!(" {} ", Reading(time)), style))
        }))
    }

    /// A line for each time that is known, with its side's name.
    pub(super) fn lines(self, names: &[String; 2]) -> Vec<Line<'static>> {
        let label = |name: &str| Span::from(format!("{name}{} ", padding(name, widest(names))));
        let line = |(name, face): (&String, Option<_>)| Some(label(name) + face?);
        names.iter().zip(self.0).filter_map(line).collect()
    }
}
