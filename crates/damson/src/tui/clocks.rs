//! The players' times, at the right of their lines in the panel.

use damson_core::Side;
use damson_play::{Clock, Reading, View};
use ratatui::Frame;
use ratatui::layout::Rect;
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

    /// Draws over the section in `area`, whose first line is its title.
    pub(super) fn draw(self, frame: &mut Frame, area: Rect) {
        for (face, row) in self.0.into_iter().zip(area.rows().skip(1)) {
            let face = face.map(|it| Span::styled(it.content, Style::reset().patch(it.style)));
            frame.render_widget(Line::from_iter(face).right_aligned(), row);
        }
    }
}
