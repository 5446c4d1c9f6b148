//! My games: the list of the user's own.

use super::menu::stepped;
use crate::columns::wrap;
use damson_session::Context;
use damson_store::{Filter, GameId, Listed, Listing};
use damson_text::{Message, Worded, message, printable};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

/// What to do with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Worded)]
#[worded("screen-games")]
pub(super) enum Use {
    GoOn,
    Open,
    Review,
    Copy,
    Delete,
    Restore,
}

impl Use {
    /// What the list says once it is done, if the list stays open for that.
    pub(super) fn news(self) -> Option<Message> {
        match self {
            Self::Delete => Some(message!("screen-games-deleted")),
            Self::Restore => Some(message!("screen-games-restored")),
            _ => None,
        }
    }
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
    /// The place in `matching` of what each line last showed.
    drawn: Vec<Option<usize>>,
    purpose: usize,
    news: String,
}

impl Games {
    const USES: [Use; 5] = [Use::GoOn, Use::Open, Use::Review, Use::Copy, Use::Delete];

    pub(super) fn new(context: &Context) -> Self {
        let mut games = Self {
            context: context.clone(),
            all: Vec::new(),
            filter: String::new(),
            matching: Vec::new(),
            row: 0,
            top: 0,
            drawn: Vec::new(),
            purpose: 0,
            news: String::new(),
        };
        games.reload("".message());
        games
    }

    /// Reads the library again, after a change of which `news` tells.
    pub(super) fn reload(&mut self, news: Message) {
        self.all.clear();
        for deleted in [false, true] {
            let games = Listing::read(&self.context.data, self.context.games().all(), deleted);
            self.all.extend(games.into_iter().map(|it| (it, deleted)));
        }
        self.sift();
        (self.news, self.purpose) = (printable(&self.context.say(news)), 0);
    }

    pub(super) fn retype(&mut self, edit: impl FnOnce(&mut String)) {
        edit(&mut self.filter);
        self.row = 0;
        self.sift();
    }

    pub(super) fn step_row(&mut self, by: isize) {
        let last = self.matching.len().saturating_sub(1);
        self.row = self.row.saturating_add_signed(by).min(last);
    }

    pub(super) fn change_use(&mut self, by: isize) {
        self.purpose = stepped(self.purpose, by, Self::USES.len());
    }

    /// Chooses the game on this `line` of the window, and says whether it was chosen already.
    pub(super) fn point_at(&mut self, line: usize) -> bool {
        let row = self.drawn.get(line).copied().flatten();
        row.is_some_and(|it| it < self.matching.len() && std::mem::replace(&mut self.row, it) == it)
    }

    pub(super) fn choice(&self) -> Option<(GameId, Use)> {
        let (game, _) = &self.all[*self.matching.get(self.row)?];
        let purpose = self.uses()[self.purpose % self.uses().len()];
        Some((game.id.clone(), purpose))
    }

    /// As much of the list as fills `area`, with the chosen game in it.
    pub(super) fn lines(&mut self, area: Rect) -> Vec<Line<'static>> {
        let (mut lines, width) = (self.head(area.width.into()), area.width.into());
        let room = usize::from(area.height).saturating_sub(lines.len());
        let upward = (0..self.matching.len().min(self.row + 1)).rev();
        let above = upward.flat_map(|row| vec![row; self.entry(row, width).len()]);
        let least = above.take(room + 1).nth(room).map_or(0, |row| row + 1);
        self.top = self.top.max(least).min(self.row);
        self.drawn = vec![None; lines.len()];
        for row in (self.top..self.matching.len()).take(room) {
            lines.extend(self.entry(row, width));
            self.drawn.resize(lines.len(), Some(row));
        }
        lines
    }

    /// The filter, what can be done, and what has been.
    fn head(&self, width: usize) -> Vec<Line<'static>> {
        let (matching, all) = (self.matching.len(), self.all.len());
        let label = self.context.say(message!("screen-games-filter"));
        let count = (self.context).say(message!("screen-games-count", matching, all));
        let typed = Span::from(format!(" {}_  ", printable(&self.filter)));
        let mut lines = vec![label.bold() + typed + count.dim(), self.buttons()];
        lines.extend(wrap(&self.news, width).into_iter().map(Line::bold));
        lines
    }

    fn entry(&self, row: usize, width: usize) -> Vec<Line<'static>> {
        let (game, is_deleted) = &self.all[self.matching[row]];
        let mut game = game.row(&self.context.language).to_string();
        if *is_deleted {
            game = (self.context).say(message!("screen-games-deleted-game", game));
        }
        let lines = wrap(&game, textwrap::Options::new(width).subsequent_indent("  "));
        match row == self.row {
            true => lines.into_iter().map(Line::reversed).collect(),
            false => lines,
        }
    }

    fn buttons(&self) -> Line<'static> {
        let chosen = self.uses()[self.purpose % self.uses().len()];
        let button = |purpose: &Use| match *purpose == chosen {
            true => format!("[{}]", self.context.say(purpose)).reversed(),
            false => format!(" {} ", self.context.say(purpose)).into(),
        };
        self.uses().iter().map(button).collect()
    }

    fn uses(&self) -> &'static [Use] {
        match self.matching.get(self.row) {
            Some(index) if self.all[*index].1 => &[Use::Restore],
            _ => &Self::USES,
        }
    }

    fn sift(&mut self) {
        let filter = Filter::new(&self.filter);
        let language = &self.context.language;
        let mark = language.say(message!("screen-games-deleted-game", game = ""));
        let of_deleted = filter.without(&mark);
        let matches = |index: &usize| match &self.all[*index] {
            (game, true) => game.matches(&of_deleted, language),
            (game, false) => game.matches(&filter, language),
        };
        self.matching = (0..self.all.len()).filter(matches).collect();
        self.step_row(0);
    }
}
