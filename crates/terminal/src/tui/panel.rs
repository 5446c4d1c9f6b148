//! The column beside the board: totals, clocks, the evaluation and the moves.

use super::app::App;
use super::clocks::Clocks;
use super::section::Section;
use super::sprite::Sprite;
use crate::columns::{widest, width, wrap};
use damson_core::{Side, excerpt};
use damson_engine::Level;
use damson_play::{Evaluation, NodeId, View};
use damson_record::Ply;
use damson_text::{Message, Worded, message};
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

/// What is known of the game besides its board.
pub(super) struct Panel<'a> {
    app: &'a App,
    view: View<'a>,
    /// The sides, as they are said.
    names: [String; 2],
}

impl<'a> Panel<'a> {
    pub(super) const LEAST_WIDTH: u16 = 25;
    /// A ground on which both a white and a black bar show.
    const TRACK: Color = Color::Indexed(244);
    /// The title of the moves, and two lines of them.
    const LEAST_MOVES: usize = 3;
    /// The lines that the explorer has before the notes have theirs.
    const EXPLORER_LINES: usize = 5;
    const MOVE_WIDTH: usize = 9;

    pub(super) fn of(app: &'a App) -> Self {
        let view = app.session.view();
        let names = view.profile().colours.map(|side| app.say(side));
        Self { app, view, names }
    }

    /// A language whose line for a player is longer has more room all round.
    pub(super) fn wanted_size(&self) -> Size {
        let level = (self.app).say(message!("screen-level", level = Level::HIGHEST));
        let player = width("▐▌  999  ") + widest(&self.names) + width(&level);
        let wide = Self::LEAST_WIDTH.max(player as u16);
        Size::new(wide, 16 * wide / Self::LEAST_WIDTH)
    }

    /// Draws it in `usual`, or in the whole of that `column` if it needs more rows.
    pub(super) fn draw(&self, frame: &mut Frame, usual: Rect, column: Rect) {
        let mut sections = self.sections(usual);
        let needed: usize = sections.iter().map(|it| it.needed).sum();
        let is_tight = needed > usual.height.into();
        let mut area = if is_tight { column } else { usual };
        self.share(&mut sections, area.height.into());
        for section in sections {
            area = section.draw(frame, area);
        }
    }

    /// From the top down. One that is not shown needs no rows.
    fn sections(&self, area: Rect) -> [Section; 6] {
        let title = self.app.say(match self.view.is_analysing {
            true => message!("screen-analysis"),
            false => message!("screen-moves"),
        });
        [
            self.totals(area.width.into()),
            self.clocks().unwrap_or_default(),
            self.evaluation(area.width.into()).unwrap_or_default(),
            Section::list(title, Vec::new(), Self::LEAST_MOVES, usize::MAX),
            self.notes(area.width.into()).unwrap_or_default(),
            self.explorer(area).unwrap_or_default(),
        ]
    }

    /// What the player has asked to see has its rows first, and the moves have what is left.
    fn share(&self, sections: &mut [Section; 6], mut free: usize) {
        let [totals, clocks, evaluation, moves, notes, explorer] = sections;
        for section in [&mut *clocks, evaluation, explorer, notes, moves, totals] {
            section.claim(&mut free);
        }
        for section in [totals, clocks, evaluation, explorer, &mut *moves] {
            section.grow(&mut free);
        }
        moves.lines = self.moves(moves.rows.saturating_sub(1));
    }

    fn explorer(&self, area: Rect) -> Option<Section> {
        let explorer = &self.app.panel.explorer;
        explorer.is_shown(&self.app.session).then(|| {
            let lines = explorer.lines(&self.app.phrases(), area.width.into());
            let needed = lines.len().clamp(1, Self::EXPLORER_LINES) + 1;
            let (title, most) = (self.app.say(explorer.pane.title()), area.height * 2 / 5);
            Section::list(title, lines, needed, most.into())
        })
    }

    fn totals(&self, width: usize) -> Section {
        let (label, counts) = self.view.shown.totals();
        let players = Side::BOTH.map(|side| self.player(side, counts[side.index()], width));
        Section::reading(self.app.say(label), players.concat())
    }

    fn clocks(&self) -> Option<Section> {
        let clocks = Clocks::of(&self.view).lines(&self.names);
        let title = self.app.say(message!("screen-clock"));
        (!clocks.is_empty()).then(|| Section::reading(title, clocks))
    }

    fn evaluation(&self, width: usize) -> Option<Section> {
        let title = self.app.say(message!("screen-evaluation"));
        match self.app.session.scheduler.evaluation {
            Evaluation::Quick => Some(Section::reading(title, self.standing(width))),
            Evaluation::Deep if self.view.is_analysing => {
                let lines = [self.standing(width), self.best_lines(width)].concat();
                let rows = lines.len() + 1;
                Some(Section::list(title, lines, rows, rows + 1))
            }
            Evaluation::Off | Evaluation::Deep => None,
        }
    }

    /// The start of each, in one row.
    fn best_lines(&self, width: usize) -> Vec<Line<'static>> {
        if self.view.shown.outcome().is_some() || self.view.analysis_fault().is_some() {
            return Vec::new();
        }
        let phrases = self.app.phrases();
        let start = |line: &Message| wrap(&self.app.say(line), width).into_iter().next();
        let mut lines = wrap(&self.app.say(phrases.search_summary()), width);
        lines.extend(phrases.best_lines().iter().filter_map(start));
        lines
    }

    fn player(&self, side: Side, total: usize, width: usize) -> Vec<Line<'static>> {
        let (name, level) = (&self.names[side.index()], self.view.seating.level);
        let own = || self.app.say(message!("screen-level", level));
        let who = match self.view.seating.is_computer(side) && !self.app.session.is_training() {
            true => Some(self.view.seating.engine.map_or_else(own, String::from)),
            false => self.view.header.player(side).map(excerpt),
        };
        let mut lines = vec![self.bar(side, "▐▌", 1) + Span::from(format!(" {name} {total}"))];
        match who.map(|who| format!("  {who}").dim()) {
            Some(who) if lines[0].width() + who.width() > width => lines.push(who.into()),
            who => lines[0].extend(who),
        }
        if self.view.shown_outcome().is_none() && self.view.shown.side_to_move() == side {
            lines[0].style = Style::new().bold();
        }
        lines
    }

    fn standing(&self, width: usize) -> Vec<Line<'static>> {
        if let Some(fault) = self.view.analysis_fault() {
            return wrap(&self.app.say(fault.sentence()), width);
        }
        let profile = self.view.profile();
        let won = |winner: Option<Side>| winner.map_or(0.5, |side| 1.0 - side.index() as f64);
        let (share, words) = match (self.view.shown_outcome(), self.view.score()) {
            (Some(outcome), _) => (won(outcome.winner), profile.verdict(outcome)),
            (None, Some(score)) => (score.chances(), self.view.standing(score)),
            (None, None) => return Vec::new(),
        };
        let first = (width as f64 * share).round() as usize;
        let second = self.bar(Side::Second, "▅", width - first);
        let bar = self.bar(Side::First, "▆", first) + second;
        [vec![bar], wrap(&self.app.say(words), width)].concat()
    }

    /// What is said about the last move, and its alternatives.
    fn notes(&self, width: usize) -> Option<Section> {
        let (here, tree) = (self.view.shown.node(), self.view.tree);
        let mut notes = Vec::from_iter(self.app.drill_notes().iter().map(|it| self.app.say(it)));
        if self.view.is_analysing {
            notes.extend([tree[here].notes.prelude(), tree[here].notes.comment()]);
            let figures = self.app.phrases().figures();
            notes.extend(figures.iter().map(|it| self.app.say(it)));
            let lesson = self.view.lesson(here);
            notes.extend((!lesson.is_empty()).then(|| self.app.say(Message::joined(lesson, " "))));
            let others = tree.siblings(here).iter().filter(|other| **other != here);
            let moves = Vec::from_iter(others.map(|other| self.name(*other))).join(", ");
            let alternatives = || self.app.say(message!("screen-alternatives", moves));
            notes.extend((!moves.is_empty()).then(alternatives));
        }
        notes.retain(|note| !note.is_empty());
        let lines = Vec::from_iter(notes.iter().flat_map(|note| wrap(note, width)));
        let (title, rows) = (self.app.say(message!("screen-notes")), lines.len() + 1);
        (!lines.is_empty()).then(|| Section::list(title, lines, rows, rows))
    }

    fn name(&self, id: NodeId) -> String {
        let (node, profile) = (&self.view.tree[id], self.view.profile());
        let name = |ply: &Ply| self.app.naming.path(profile, &ply.path, ply.captures);
        node.ply.as_ref().map(name).unwrap_or_default() + &node.notes.signs()
    }

    fn bar(&self, side: Side, sign: &str, length: usize) -> Span<'static> {
        let colour = Sprite::colour(self.view.profile().colours[side.index()]);
        Span::styled(sign.repeat(length), Style::new().fg(colour).bg(Self::TRACK))
    }

    /// The last `room` lines of the move list, or earlier ones if it is scrolled.
    fn moves(&self, room: usize) -> Vec<Line<'static>> {
        let ids = self.nearby(room);
        let number = |id: &NodeId| self.view.header.move_number(self.view.tree[*id].depth - 1);
        let pairs = ids.chunk_by(|_, next| number(next).ends_with("..."));
        let lines = Vec::from_iter(pairs.flat_map(|pair| self.move_lines(pair, &number(&pair[0]))));
        let last = lines.len().saturating_sub(self.app.panel.list_scroll);
        let last = last.max(room).min(lines.len());
        lines[last.saturating_sub(room)..last].to_vec()
    }

    /// Enough of the moves around the board's to fill `room` lines, however long the game is.
    fn nearby(&self, room: usize) -> Vec<NodeId> {
        let (view, here) = (&self.view, self.view.shown.node());
        let enough = Side::BOTH.len() * (room + self.app.panel.list_scroll + 1);
        let mut ids: Vec<NodeId> = view.tree.backward(here).take(enough).collect();
        ids.reverse();
        let onward = view.tree.onward(here).skip(1);
        let onward = onward.take_while(|id| view.tree[*id].parent != Some(view.game.node()));
        ids.extend(onward.take((room / 2).max((2 * room).saturating_sub(ids.len() + 2))));
        ids
    }

    /// A move and its reply, on two lines if they are long.
    fn move_lines(&self, pair: &[NodeId], number: &str) -> Vec<Line<'static>> {
        let mut plies = Vec::from_iter(number.ends_with("...").then(|| Span::from("...")));
        plies.extend(pair.iter().map(|id| self.span(*id)));
        let first = format!("{:>3}. ", number.trim_end_matches('.')).dim() + plies[0].clone();
        let gap = Span::from(" ".repeat(Self::MOVE_WIDTH.saturating_sub(plies[0].width()) + 1));
        let reply = plies.get(1).cloned().unwrap_or_default();
        let is_long = first.width() + gap.width() + reply.width() > Self::LEAST_WIDTH.into();
        match is_long && plies.len() > 1 {
            true => vec![first, Line::from(reply).right_aligned()],
            false => vec![first + gap + reply],
        }
    }

    /// The move of `id`, which stands out if the player has stepped to it.
    fn span(&self, id: NodeId) -> Span<'static> {
        let is_stepping = self.view.is_analysing || !self.view.is_live();
        match is_stepping && id == self.view.shown.node() {
            true => self.name(id).reversed(),
            false => self.name(id).into(),
        }
    }
}
