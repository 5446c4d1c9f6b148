//! The column beside the board: totals, clocks, the evaluation and the moves.

use super::app::App;
use super::clocks::Clocks;
use super::sprite::Sprite;
use super::wrap::wrap;
use damson_core::{Side, excerpt};
use damson_play::{Evaluation, NodeId, View};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph};

/// What is known of the game besides its board.
pub(super) struct Panel<'a> {
    app: &'a App,
    view: View<'a>,
}

impl<'a> Panel<'a> {
    pub(super) const WIDTH: u16 = 25;
    /// A ground on which both a white and a black bar show.
    const TRACK: Color = Color::Indexed(244);
    /// The lines of a section with two of its own, a title and a gap.
    const SECTION: u16 = 4;
    const MOVE_WIDTH: usize = 9;

    pub(super) fn of(app: &'a App) -> Self {
        let view = app.session.view();
        Self { app, view }
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) {
        let (notes, area) = (self.notes(), self.draw_explorer(frame, area));
        let clocks = Clocks::of(&self.view).lines(self.view.profile());
        let layout = self.layout(!clocks.is_empty(), notes.len(), area.height);
        let [totals, timed, judged, moves, below] = layout.areas(area);
        let (label, counts) = self.view.shown.totals();
        let players = Side::BOTH.map(|side| self.player(side, counts[side.index()]));
        let title = ["Moves", "Analysis"][usize::from(self.view.is_analysing)];
        let list = self.moves(moves.height.saturating_sub(1).into());
        frame.render_widget(section(&label.to_string(), players.into()), totals);
        frame.render_widget(section("Clock", clocks), timed);
        frame.render_widget(section("Evaluation", self.evaluation(area.width)), judged);
        frame.render_widget(section(title, list), moves);
        frame.render_widget(section("Notes", notes), below);
    }

    /// Draws the explorer at the foot of `area` if it is on, and returns what is left.
    fn draw_explorer(&self, frame: &mut Frame, area: Rect) -> Rect {
        let explorer = &self.app.panel.explorer;
        if !explorer.is_shown(&self.app.session) {
            return area;
        }
        let [rest, foot] = Layout::vertical([Fill(3), Fill(2)]).areas(area);
        let lines = explorer.lines(self.app.naming, area.width.into());
        frame.render_widget(section(&explorer.pane.title(), lines), foot);
        rest
    }

    /// Room for the totals, the clocks, the evaluation, the moves, and so many lines of `notes`.
    fn layout(&self, is_timed: bool, notes: usize, height: u16) -> Layout {
        let is_judged = self.app.session.scheduler.evaluation != Evaluation::Off;
        let judged = Self::SECTION * u16::from(is_judged);
        let notes = (notes + usize::from(notes > 0)).min(usize::from(height / 2)) as u16;
        Layout::vertical([
            Length(Self::SECTION),
            Length(Self::SECTION * u16::from(is_timed)),
            Length(judged),
            Fill(1),
            Length(notes),
        ])
    }

    fn player(&self, side: Side, total: usize) -> Line<'static> {
        let (name, seating) = (self.view.profile().name(side), self.view.seating);
        let mut line =
            Line::from_iter([self.bar(side, "▐▌", 1), format!(" {name} {total}").into()]);
        let person = self.view.header.player(side).map(excerpt);
        let level = (seating.is_computer(side) && !self.app.session.is_training())
            .then(|| format!("level {}", seating.level));
        line.extend(level.or(person).map(|who| format!("  {who}").dim()));
        let is_to_move =
            self.view.shown_outcome().is_none() && self.view.shown.side_to_move() == side;
        if is_to_move { line.bold() } else { line }
    }

    fn evaluation(&self, width: u16) -> Vec<Line<'static>> {
        let (share, words) = match (self.view.shown_outcome(), self.view.score()) {
            (Some(outcome), _) => (
                outcome.winner.map_or(0.5, |side| 1.0 - side.index() as f64),
                self.view.profile().verdict(outcome),
            ),
            (None, Some(score)) => (score.chances(), self.view.standing(score)),
            (None, None) => return Vec::new(),
        };
        let first = (f64::from(width) * share).round() as usize;
        let second = self.bar(Side::Second, "▅", usize::from(width) - first);
        vec![
            self.bar(Side::First, "▆", first) + second,
            words.to_string().into(),
        ]
    }

    /// What is said about the last move, and its alternatives.
    fn notes(&self) -> Vec<Line<'static>> {
        let (here, tree) = (self.view.shown.node(), self.view.tree);
        let others = tree.siblings(here).iter().filter(|other| **other != here);
        let others: Vec<String> = others.map(|other| self.name(*other)).collect();
        let others = (!others.is_empty()).then(|| format!("Also: {}", others.join(", ")));
        let notes = &tree[here].notes;
        let said = [
            notes.prelude(),
            notes.comment(),
            damson_core::Message::joined(self.view.lesson(here), " ").to_string(),
        ]
        .into_iter()
        .chain(others);
        let said = said.filter(|words| self.view.is_analysing && !words.is_empty());
        let lines = |words: String| wrap(&words, usize::from(Self::WIDTH));
        let drill = self.app.drill_notes().into_iter();
        drill.chain(said).flat_map(lines).collect()
    }

    fn name(&self, id: NodeId) -> String {
        let (node, profile) = (&self.view.tree[id], self.view.profile());
        let name = node
            .ply
            .as_ref()
            .map(|ply| self.app.naming.path(profile, &ply.path, ply.captures));
        name.unwrap_or_default() + &node.notes.signs()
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
        let lines: Vec<Line> = pairs
            .flat_map(|pair| self.move_lines(pair, &number(&pair[0])))
            .collect();
        let last = lines
            .len()
            .saturating_sub(self.app.panel.list_scroll)
            .max(room)
            .min(lines.len());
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
        match plies.get(1).cloned() {
            Some(reply) if first.width() + gap.width() + reply.width() > Self::WIDTH.into() => {
                vec![first, Line::from(reply).right_aligned()]
            }
            reply => vec![first + gap + reply.unwrap_or_default()],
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

fn section<'a>(title: &str, lines: Vec<Line<'a>>) -> Paragraph<'a> {
    let rule = Block::new()
        .borders(Borders::TOP)
        .border_style(Style::new().dim());
    Paragraph::new(lines).block(rule.title(format!("{title} ").not_dim()))
}
