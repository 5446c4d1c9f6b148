//! Lays the screen out.

use super::app::{App, Overlay};
use super::board::BoardView;
use super::help::Help;
use super::menu::Menu;
use super::panel::Panel;
use crate::columns::{width, wrap};
use damson_core::Size;
use damson_session::Session;
use damson_text::{Language, Message, message, printable};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

pub(super) fn draw(frame: &mut Frame, app: &mut App) {
    let (whole, size) = (frame.area(), Size::new(48, 12));
    if usize::from(whole.width) < size.width || usize::from(whole.height) < size.height {
        let plea = app.say(message!("screen-too-small", size));
        return frame.render_widget(Text::from(wrap(&plea, usize::from(whole.width))), whole);
    }
    let foot = foot(app, whole.width.into());
    let tall = (foot.len() as u16).min(whole.height / 3);
    let [top, middle, bottom] = Layout::vertical([Length(1), Fill(1), Length(tall)]).areas(whole);
    let title = app.say(app.session.view().title());
    frame.render_widget(Line::from(title).bold().centered(), top);
    draw_game(frame, app, middle);
    frame.render_widget(Paragraph::new(foot).centered(), bottom);
    if let Some(typed) = &app.typed {
        draw_typed(frame, typed);
    }
    draw_overlay(frame, app);
}

/// The board and the panel, centred together in `area`. The board has its room first.
fn draw_game(frame: &mut Frame, app: &mut App, area: Rect) {
    let (margin, gap) = (BoardView::margin(app.session.view().profile()), 2);
    let (across, wanted) = (area.width - margin - gap, Panel::of(app).wanted_size());
    let room = Rect::new(0, 0, across - Panel::LEAST_WIDTH, area.height - 1);
    app.viewport.fit(room);
    let board = &mut app.viewport.area;
    let wide = wanted.width.min(across - board.width);
    let tall = (board.height + 1).max(area.height.min(wanted.height));
    let both = area.centered(Length(margin + board.width + gap + wide), Length(tall));
    (board.x, board.y) = (both.x + margin, both.y);
    let panel = Rect::new(board.right() + gap, both.y, wide, both.height);
    BoardView::of(app).draw(frame.buffer_mut());
    Panel::of(app).draw(frame, panel, Rect::new(panel.x, area.y, wide, area.height));
}

/// What is going on or was last said, and under it the main keys if that is short.
fn foot(app: &App, width: usize) -> Vec<Line<'static>> {
    let session = &app.session;
    let keys = Help { session, width }.footer();
    let status = wrap(&printable(&app.say(app.status())), width);
    let mut lines = Vec::from_iter(status.into_iter().map(Line::bold));
    let height = lines.len().max(1 + keys.len());
    if lines.len() == 1 {
        lines.extend(keys.into_iter().map(Line::dim));
    }
    lines.resize(height, Line::default());
    lines
}

/// The line that is being typed, over the last of the screen.
fn draw_typed(frame: &mut Frame, typed: &str) {
    let [_, last] = Layout::vertical([Fill(1), Length(1)]).areas(frame.area());
    let line = Line::from(format!("> {typed}"));
    let hidden = (line.width() as u16 + 1).saturating_sub(last.width);
    frame.set_cursor_position((line.width() as u16 - hidden, last.y));
    frame.render_widget(Clear, last);
    frame.render_widget(Paragraph::new(line).scroll((0, hidden)), last);
}

fn draw_overlay(frame: &mut Frame, app: &mut App) {
    let language = &app.session.context().language;
    match &mut app.overlay {
        Overlay::Help(scroll) => draw_help(frame, &app.session, scroll),
        Overlay::Menu(menu) => app.rows = draw_menu(frame, menu, language),
        Overlay::Games(games) => {
            let labels = [message!("screen-games"), message!("screen-games-keys")];
            app.rows = window(frame, language, labels, (100, 40));
            frame.render_widget(Text::from(games.lines(app.rows)), app.rows);
        }
        Overlay::None | Overlay::Preview(_) => {}
    }
}

fn draw_help(frame: &mut Frame, session: &Session, scroll: &mut u16) {
    let labels = [message!("screen-help"), message!("screen-help-keys")];
    let inside = window(frame, &session.context().language, labels, (80, 40));
    let width = inside.width.into();
    let lines = Help { session, width }.lines();
    *scroll = (*scroll).min((lines.len() as u16).saturating_sub(inside.height));
    frame.render_widget(Paragraph::new(lines).scroll((*scroll, 0)), inside);
}

/// Returns where the menu's lines are.
fn draw_menu(frame: &mut Frame, menu: &Menu, language: &Language) -> Rect {
    let labels = [message!("screen-menu"), message!("screen-menu-keys")];
    let (mut text, frame_width) = (Text::from(menu.lines(language)), 4);
    let keys = width(&language.say(&labels[1])) + frame_width;
    let wide = text.width().max(keys);
    let wide = wide.min(usize::from(frame.area().width) - frame_width);
    let summary = wrap(&language.say(menu.summary()), wide);
    let size = (wide + frame_width, text.height() + summary.len().max(3) + 2);
    let inside = window(frame, language, labels, (size.0 as u16, size.1 as u16));
    text.extend(summary);
    frame.render_widget(text, inside);
    inside
}

/// Clears a framed window of at most `size` in the middle of the screen, and returns its inside.
/// The `labels` are its title and its keys.
fn window(frame: &mut Frame, language: &Language, labels: [Message; 2], size: (u16, u16)) -> Rect {
    let [title, keys] = labels.map(|label| format!(" {} ", language.say(label)));
    let area = frame.area().centered(Length(size.0), Length(size.1));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(title.bold())
        .title_bottom(Line::from(keys).centered());
    frame.render_widget(Clear, area);
    frame.render_widget(&block, area);
    block.inner(area)
}
