//! The column beside the board: totals, clocks, the evaluation and the moves.

use super::app::App;
use super::clocks::Clocks;
use super::sprite::Sprite;
use crate::columns::{widest, width, wrap};
use damson_core::{Side, excerpt};
use damson_engine::Level;
use damson_play::{Evaluation, NodeId, View};
use damson_record::Ply;
use damson_text::{Message, message};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph};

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
    /// The title of the moves, and the fewest that notes leave room for.
    const LEAST_MOVES: u16 = 3;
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

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) {
        let (mut rest, width) = (self.draw_explorer(frame, area), area.width.into());
        for (title, lines) in self.readings(width) {
            let tall = rest.height.min(lines.len().max(2) as u16 + 2);
            frame.render_widget(self.section(title, lines), rest);
            (rest.y, rest.height) = (rest.y + tall, rest.height - tall);
        }
        let notes = self.notes(width);
        let tall = (notes.len() + usize::from(!notes.is_empty())) as u16;
        let tall = tall.min(rest.height.saturating_sub(Self::LEAST_MOVES));
        let [moves, below] = Layout::vertical([Fill(1), Length(tall)]).areas(rest);
        frame.render_widget(self.moves(moves.height.saturating_sub(1).into()), moves);
        frame.render_widget(self.section(message!("screen-notes"), notes), below);
    }

    /// Draws the explorer at the foot of `area` if it is on, and returns what is left.
    fn draw_explorer(&self, frame: &mut Frame, area: Rect) -> Rect {
        let explorer = &self.app.panel.explorer;
        if !explorer.is_shown(&self.app.session) {
            return area;
        }
        let [rest, foot] = Layout::vertical([Fill(3), Fill(2)]).areas(area);
        let lines = explorer.lines(&self.app.phrases(), area.width.into());
        frame.render_widget(self.section(explorer.pane.title(), lines), foot);
        rest
    }

    /// The sections above the moves, with their titles.
    fn readings(&self, width: usize) -> Vec<(Message, Vec<Line<'static>>)> {
        let (label, counts) = self.view.shown.totals();
        let players = Side::BOTH.map(|side| self.player(side, counts[side.index()], width));
        let mut sections = vec![(label.clone(), players.concat())];
        let clocks = Clocks::of(&self.view).lines(&self.names);
        sections.extend((!clocks.is_empty()).then(|| (message!("screen-clock"), clocks)));
        if self.app.session.scheduler.evaluation != Evaluation::Off {
            sections.push((message!("screen-evaluation"), self.evaluation(width)));
        }
        sections
    }

    fn player(&self, side: Side, total: usize, width: usize) -> Vec<Line<'static>> {
        let (name, level) = (&self.names[side.index()], self.view.seating.level);
        let who = match self.view.seating.is_computer(side) && !self.app.session.is_training() {
            true => Some(self.app.say(message!("screen-level", level))),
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

    fn evaluation(&self, width: usize) -> Vec<Line<'static>> {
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
    fn notes(&self, width: usize) -> Vec<Line<'static>> {
        let (here, tree) = (self.view.shown.node(), self.view.tree);
        let mut notes = Vec::from_iter(self.app.drill_notes().iter().map(|it| self.app.say(it)));
        if self.view.is_analysing {
            notes.extend([tree[here].notes.prelude(), tree[here].notes.comment()]);
            let lesson = self.view.lesson(here);
            notes.extend((!lesson.is_empty()).then(|| self.app.say(Message::joined(lesson, " "))));
            let others = tree.siblings(here).iter().filter(|other| **other != here);
            let moves = Vec::from_iter(others.map(|other| self.name(*other))).join(", ");
            let alternatives = || self.app.say(message!("screen-alternatives", moves));
            notes.extend((!moves.is_empty()).then(alternatives));
        }
        notes.retain(|note| !note.is_empty());
        notes.iter().flat_map(|note| wrap(note, width)).collect()
    }

    fn name(&self, id: NodeId) -> String {
        let (node, profile) = (&self.view.tree[id], self.view.profile());
        let name = |ply: &Ply| self.app.naming.path(profile, &ply.path, ply.captures);
        node.ply.as_ref().map(name).unwrap_or_default() + &node.notes.signs()
    }

    fn section(&self, title: Message, lines: Vec<Line<'static>>) -> Paragraph<'static> {
        let title = format!("{} ", self.app.say(title)).not_dim();
        let rule = Block::new().borders(Borders::TOP).title(title);
        Paragraph::new(lines).block(rule.border_style(Style::new().dim()))
    }

    fn bar(&self, side: Side, sign: &str, length: usize) -> Span<'static> {
        let colour = Sprite::colour(self.view.profile().colours[side.index()]);
        Span::styled(sign.repeat(length), Style::new().fg(colour).bg(Self::TRACK))
    }

    /// The last `room` lines of the move list, or earlier ones if it is scrolled.
    fn moves(&self, room: usize) -> Paragraph<'static> {
        let ids = self.nearby(room);
        let number = |id: &NodeId| self.view.header.move_number(self.view.tree[*id].depth - 1);
        let pairs = ids.chunk_by(|_, next| number(next).ends_with("..."));
        let lines = Vec::from_iter(pairs.flat_map(|pair| self.move_lines(pair, &number(&pair[0]))));
        let last = lines.len().saturating_sub(self.app.panel.list_scroll);
        let last = last.max(room).min(lines.len());
        let title = match self.view.is_analysing {
            true => message!("screen-analysis"),
            false => message!("screen-moves"),
        };
        self.section(title, lines[last.saturating_sub(room)..last].to_vec())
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
