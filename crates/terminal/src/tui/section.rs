//! The sections of the panel, and how they share its height.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph};

/// Some lines under a title.
#[derive(Default)]
pub(super) struct Section {
    title: String,
    pub(super) lines: Vec<Line<'static>>,
    /// With fewer rows than this it is left out.
    fewest: usize,
    /// The rows that it takes before any other section has more than it needs.
    pub(super) needed: usize,
    most: usize,
    /// The rows that it has been given, its title's included.
    pub(super) rows: usize,
}

impl Section {
    /// A title and one line.
    const SMALLEST: usize = 2;
    /// Readings keep their place while one of them has nothing to show yet.
    const READING_LINES: usize = 2;

    /// One that is shown whole or not at all, with an empty row after it if there is room.
    pub(super) fn reading(title: String, lines: Vec<Line<'static>>) -> Self {
        let rows = lines.len().max(Self::READING_LINES) + 1;
        Self {
            fewest: rows,
            ..Self::list(title, lines, rows, rows + 1)
        }
    }

    /// One that may be cut short, and has use for `most` rows.
    pub(super) fn list(
        title: String,
        lines: Vec<Line<'static>>,
        needed: usize,
        most: usize,
    ) -> Self {
        Self {
            title,
            lines,
            fewest: Self::SMALLEST,
            needed,
            most,
            rows: 0,
        }
    }

    /// Takes what it needs of the `free` rows.
    pub(super) fn claim(&mut self, free: &mut usize) {
        if *free >= self.fewest {
            self.rows = self.needed.min(*free);
            *free -= self.rows;
        }
    }

    /// Takes any more that it has use for, unless it is left out.
    pub(super) fn grow(&mut self, free: &mut usize) {
        if self.rows > 0 {
            let more = self.most.saturating_sub(self.rows).min(*free);
            self.rows += more;
            *free -= more;
        }
    }

    /// Draws it at the top of `area`, and returns what is left of that.
    pub(super) fn draw(mut self, frame: &mut Frame, area: Rect) -> Rect {
        if (Self::SMALLEST..=self.lines.len()).contains(&self.rows) {
            self.lines[self.rows - Self::SMALLEST] = "…".into();
        }
        let rule = Block::new().borders(Borders::TOP);
        let rule = rule.title(format!("{} ", self.title).not_dim());
        let text = Paragraph::new(self.lines).block(rule.border_style(Style::new().dim()));
        let height = self.rows as u16;
        frame.render_widget(text, Rect { height, ..area });
        Rect::new(area.x, area.y + height, area.width, area.height - height)
    }
}
