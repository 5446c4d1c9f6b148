//! Lays the screen out.

use super::app::{App, Overlay};
use super::board::BoardView;
use super::games::Games;
use super::help::Help;
use super::menu::Menu;
use super::panel::Panel;
use damson_core::printable;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

/// The least that a game can be shown in.
struct Smallest;

impl Smallest {
    const WIDTH: u16 = 48;
    const HEIGHT: u16 = 12;

    fn plea() -> Paragraph<'static> {
        let (width, height) = (Self::WIDTH, Self::HEIGHT);
        let plea = format!("Make the window at least {width}x{height}, or press q.");
        Paragraph::new(plea).wrap(Wrap::default())
    }
}

pub(super) fn draw(frame: &mut Frame, app: &mut App) {
    let whole = frame.area();
    if whole.width < Smallest::WIDTH || whole.height < Smallest::HEIGHT {
        return frame.render_widget(Smallest::plea(), whole);
    }
    let [title, middle, status] = Layout::vertical([Length(1), Fill(1), Length(2)]).areas(whole);
    frame.render_widget(
        Line::from(app.session.view().title().to_string())
            .bold()
            .centered(),
        title,
    );
    draw_game(frame, app, middle);
    draw_status(frame, app, status);
    match &mut app.overlay {
        Overlay::Help(scroll) => draw_help(frame, app.session.view().profile(), scroll),
        Overlay::Menu(menu) => app.rows = draw_menu(frame, menu),
        Overlay::Games(games) => app.rows = draw_games(frame, games),
        Overlay::None => {}
    }
}

/// The board and the panel, centred together in `area`.
fn draw_game(frame: &mut Frame, app: &mut App, area: Rect) {
    let (margin, gap) = (BoardView::margin(app.session.view().profile()), 2);
    let beside = margin + gap + Panel::WIDTH;
    app.viewport
        .fit(Rect::new(0, 0, area.width - beside, area.height - 1));
    let board = &mut app.viewport.area;
    let tall = (board.height + 1).max(area.height.min(Smallest::HEIGHT + 4));
    let both = area.centered(Length(board.width + beside), Length(tall));
    (board.x, board.y) = (both.x + margin, both.y);
    let panel = Rect::new(board.right() + gap, both.y, Panel::WIDTH, both.height);
    BoardView::of(app).draw(frame.buffer_mut());
    Panel::of(app).draw(frame, panel);
}

/// What is going on or was last said, and under it the typed line or the main keys.
fn draw_status(frame: &mut Frame, app: &App, area: Rect) {
    let status = printable(&app.status());
    let is_long = status.chars().count() > area.width.into();
    let [_, last] = Layout::vertical([Length(1); 2]).areas(area);
    let status = Paragraph::new(status).bold().centered();
    frame.render_widget(status.wrap(Wrap { trim: true }), area);
    if let Some(typed) = &app.typed {
        let line = Line::from(format!("> {typed}"));
        let hidden = (line.width() as u16 + 1).saturating_sub(last.width);
        frame.set_cursor_position((line.width() as u16 - hidden, last.y));
        frame.render_widget(Clear, last);
        frame.render_widget(Paragraph::new(line).scroll((0, hidden)), last);
    } else if !is_long {
        let footer = Line::from(Help::footer(last.width, &app.session));
        frame.render_widget(footer.not_bold().dim().centered(), last);
    }
}

fn draw_help(frame: &mut Frame, profile: &damson_core::Profile, scroll: &mut u16) {
    let inside = window(
        frame,
        " Help ",
        " arrows scroll, any other key closes ",
        (80, 40),
    );
    let lines = Help::lines(profile, inside.width);
    *scroll = (*scroll).min((lines.len() as u16).saturating_sub(inside.height));
    frame.render_widget(Paragraph::new(lines).scroll((*scroll, 0)), inside);
}

/// Returns where the menu's lines are. The one after the last choice starts the game.
fn draw_menu(frame: &mut Frame, menu: &Menu) -> Rect {
    let keys = " arrows choose, Enter starts, @ my games, Esc ";
    let (rows, mut lines) = (menu.rows(), Vec::new());
    let inside = window(frame, " New game ", keys, (52, rows.len() as u16 + 7));
    for (index, (label, value)) in rows.into_iter().enumerate() {
        let value = if index == menu.row {
            format!("< {value} >").reversed()
        } else {
            format!("  {value}").into()
        };
        lines.push(format!("{label:9}").bold() + value);
    }
    let start = Line::from(format!("{:11}[ Start ]", "")).bold();
    lines.extend([start, Line::default(), menu.summary().into()]);
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), inside);
    inside
}

/// Returns where the games' lines are.
fn draw_games(frame: &mut Frame, games: &mut Games) -> Rect {
    let keys = " type to filter, arrows choose, Enter does it, Esc ";
    let inside = window(frame, " My games ", keys, (100, 40));
    frame.render_widget(Paragraph::new(games.lines(inside.height)), inside);
    let [_, rows] = Layout::vertical([Length(Games::HEAD), Fill(1)]).areas(inside);
    rows
}

/// Clears a framed window of at most `size` in the middle of the screen, and returns its inside.
fn window(frame: &mut Frame, title: &str, keys: &str, size: (u16, u16)) -> Rect {
    let area = frame.area().centered(Length(size.0), Length(size.1));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1));
    let block = block
        .title(title.bold())
        .title_bottom(Line::from(keys).centered());
    frame.render_widget(Clear, area);
    frame.render_widget(&block, area);
    block.inner(area)
}
