//! The column beside the board: totals, the evaluation and the moves.

use super::app::App;
use super::sprite::Sprite;
use crate::referee::Referee;
use damson_core::{Side, Turn};
use damson_engine::Score;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph};

/// What is known of the game besides its board.
pub(super) struct Panel<'a> {
    app: &'a App,
    referee: &'a Referee,
}

impl<'a> Panel<'a> {
    pub(super) const WIDTH: u16 = 25;
    /// A ground on which both a white and a black bar show.
    const TRACK: Color = Color::Indexed(244);

    pub(super) fn of(app: &'a App) -> Self {
        let referee = app.sitting.referee();
        Self { app, referee }
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) {
        let evaluation_height = if self.app.shows_score { 4 } else { 0 };
        let heights = [
            Constraint::Length(4),
            Constraint::Length(evaluation_height),
            Constraint::Fill(1),
        ];
        let [totals, evaluation, moves] = Layout::vertical(heights).areas(area);
        let (label, counts) = self.referee.totals();
        let players = Side::BOTH.map(|side| self.player(side, counts[side.index()]));
        frame.render_widget(section(label, players.into()), totals);
        frame.render_widget(
            section("Evaluation", self.evaluation(area.width)),
            evaluation,
        );
        let room = usize::from(moves.height.saturating_sub(1));
        frame.render_widget(section("Moves", self.moves(room)), moves);
    }

    fn player(&self, side: Side, total: usize) -> Line<'static> {
        let (name, computer) = (
            self.referee.profile().name(side),
            &self.app.sitting.computer,
        );
        let mut line =
            Line::from_iter([self.bar(side, "▐▌", 1), format!(" {name} {total}").into()]);
        if computer.plays(side) {
            line.push_span(format!("  level {}", computer.level()).dim());
        }
        let is_to_move = self.referee.outcome().is_none() && self.referee.side_to_move() == side;
        if is_to_move { line.bold() } else { line }
    }

    fn evaluation(&self, width: u16) -> Vec<Line<'static>> {
        let (share, words) = match (self.referee.outcome(), self.app.thinker.score) {
            (Some(outcome), _) => (
                outcome.winner.map_or(0.5, |side| 1.0 - side.index() as f64),
                self.referee.profile().verdict(outcome),
            ),
            (None, Some(score)) => (score.chances(), self.standing(score)),
            (None, None) => (0.5, String::new()),
        };
        let first = (f64::from(width) * share).round() as usize;
        let second = usize::from(width) - first;
        let bar = [
            self.bar(Side::First, "▆", first),
            self.bar(Side::Second, "▅", second),
        ];
        vec![Line::from_iter(bar), words.into()]
    }

    /// `score`, which is the first mover's, as that of whoever leads.
    fn standing(&self, score: Score) -> String {
        let name = |side| self.referee.profile().name(side);
        match score {
            Score::Points(0) => "Even".to_owned(),
            _ if score.chances() > 0.5 => format!("{} {score}", name(Side::First)),
            _ => format!("{} {}", name(Side::Second), -score),
        }
    }

    fn bar(&self, side: Side, sign: &str, length: usize) -> Span<'static> {
        let colour = Sprite::colour(self.referee.profile().colours[side.index()]);
        Span::styled(sign.repeat(length), Style::new().fg(colour).bg(Self::TRACK))
    }

    /// The last `room` lines of the move list, or earlier ones if it is scrolled.
    fn moves(&self, room: usize) -> Vec<Line<'static>> {
        let (profile, turns) = (self.referee.profile(), self.referee.turns());
        let write = |turn: &Turn| profile.write_turn(turn, profile.notation);
        let opening = turns
            .first()
            .filter(|turn| turn.side == Side::Second)
            .map(|_| "...".to_owned());
        let plies: Vec<String> = opening.into_iter().chain(turns.iter().map(write)).collect();
        let mut lines: Vec<Line> = plies.chunks(2).zip(1..).flat_map(move_lines).collect();
        let last = lines
            .len()
            .saturating_sub(self.app.list_scroll)
            .max(room)
            .min(lines.len());
        lines.drain(last.saturating_sub(room)..last).collect()
    }
}

/// A move and its reply, on two lines if they are long.
fn move_lines((plies, number): (&[String], usize)) -> Vec<Line<'static>> {
    let (number, reply) = (
        format!("{number:>3}. ").dim(),
        plies.get(1).map_or("", String::as_str),
    );
    let together = Line::from_iter([number.clone(), format!("{:9} {reply}", plies[0]).into()]);
    if together.width() <= Panel::WIDTH.into() || reply.is_empty() {
        return vec![together];
    }
    vec![
        Line::from_iter([number, plies[0].clone().into()]),
        Line::from(reply.to_owned()).right_aligned(),
    ]
}

fn section<'a>(title: &str, lines: Vec<Line<'a>>) -> Paragraph<'a> {
    let rule = Block::new()
        .borders(Borders::TOP)
        .border_style(Style::new().dim());
    Paragraph::new(lines).block(rule.title(format!("{title} ").not_dim()))
}
