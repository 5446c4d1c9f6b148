//! My games: the list of the user's own.

use damson_core::printable;
use damson_session::Context;
use damson_store::{Filter, GameId, Listed, Listing};
use damson_text::Language;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

/// What to do with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    GoOn,
    Open,
    Review,
    Copy,
    Delete,
    Restore,
}

pub(super) struct Games {
    context: Context,
    /// Each game and whether it has been deleted, the deleted ones last.
    all: Vec<(Listed, bool)>,
    filter: String,
    /// The places in `all` of the games that match.
    matching: Vec<usize>,
    /// The places in `matching` of the chosen game, and of the first that shows.
    row: usize,
    top: usize,
    purpose: usize,
    news: String,
}

impl Games {
    const USES: [(Use, &'static str); 5] = [
        (Use::GoOn, "Go on"),
        (Use::Open, "Open"),
        (Use::Review, "Review"),
        (Use::Copy, "Save a copy"),
        (Use::Delete, "Delete"),
    ];
    const USES_OF_DELETED: [(Use, &'static str); 1] = [(Use::Restore, "Restore")];
    /// The lines above the games.
    pub(super) const HEAD: u16 = 3;

    pub(super) fn new(context: &Context) -> Self {
        let mut games = Self {
            context: context.clone(),
            all: Vec::new(),
            filter: String::new(),
            matching: Vec::new(),
            row: 0,
            top: 0,
            purpose: 0,
            news: String::new(),
        };
        games.reload(String::new());
        games
    }

    /// Reads the library again, after a change of which `news` tells.
    pub(super) fn reload(&mut self, news: String) {
        let list = |deleted| {
            Listing::read(&self.context.data, self.context.games().all(), deleted)
                .into_iter()
                .map(move |it| (it, deleted))
        };
        self.all = list(false).chain(list(true)).collect();
        self.sift();
        (self.news, self.purpose) = (news, 0);
    }

    pub(super) fn retype(&mut self, edit: impl FnOnce(&mut String)) {
        edit(&mut self.filter);
        self.row = 0;
        self.sift();
    }

    pub(super) fn step_row(&mut self, by: isize) {
        self.row = self
            .row
            .saturating_add_signed(by)
            .min(self.matching.len().saturating_sub(1));
    }

    pub(super) fn change_use(&mut self, by: isize) {
        self.purpose = (self.purpose as isize + by).rem_euclid(Self::USES.len() as isize) as usize;
    }

    /// Chooses the game on this `line` of the list, and says whether it was chosen already.
    pub(super) fn point_at(&mut self, line: usize) -> bool {
        let row = self.top + line;
        row < self.matching.len() && std::mem::replace(&mut self.row, row) == row
    }

    pub(super) fn choice(&self) -> Option<(GameId, Use)> {
        let (game, _) = &self.all[*self.matching.get(self.row)?];
        Some((
            game.id.clone(),
            self.uses()[self.purpose % self.uses().len()].0,
        ))
    }

    /// The whole list, in `height` lines.
    pub(super) fn lines(&mut self, height: u16) -> Vec<Line<'static>> {
        let room = usize::from(height.saturating_sub(Self::HEAD).max(1));
        let least = (self.row + 1).saturating_sub(room);
        self.top = self.top.clamp(least, self.row);
        let count = format!("  {} of {} games", self.matching.len(), self.all.len());
        let typed = Span::from(format!("{}_", printable(&self.filter)));
        let filter = "Filter: ".bold() + typed + count.dim();
        let mut lines = vec![filter, self.buttons(), printable(&self.news).bold().into()];
        let rows = (self.top..self.matching.len()).take(room);
        lines.extend(rows.map(|row| self.line(row)));
        lines
    }

    fn line(&self, row: usize) -> Line<'static> {
        let (game, is_deleted) = &self.all[self.matching[row]];
        let label = if *is_deleted { "Deleted: " } else { "" };
        let line = Line::from(format!("{label}{}", game.line(&Language::english())));
        match row == self.row {
            true => line.reversed(),
            false => line,
        }
    }

    fn buttons(&self) -> Line<'static> {
        let chosen = self.purpose % self.uses().len();
        let button = |(index, (_, name)): (usize, &(Use, &str))| match index == chosen {
            true => format!("[{name}]").reversed(),
            false => format!(" {name} ").into(),
        };
        self.uses().iter().enumerate().map(button).collect()
    }

    fn uses(&self) -> &'static [(Use, &'static str)] {
        match self
            .matching
            .get(self.row)
            .is_some_and(|index| self.all[*index].1)
        {
            true => &Self::USES_OF_DELETED,
            false => &Self::USES,
        }
    }

    fn sift(&mut self) {
        let filter = Filter::new(&self.filter);
        self.matching = (0..self.all.len())
            .filter(|it| self.all[*it].0.matches(&filter))
            .collect();
        self.step_row(0);
    }
}
