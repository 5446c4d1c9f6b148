//! What each key and mouse button does.

use super::app::{App, Overlay};
use crate::failure::{Done, Failure};
use crate::line::Word;
use crossterm::event::KeyCode::{self, *};
use crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

pub(super) fn handle(event: Event, app: &mut App) -> Done {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => app.press(key)?,
        Event::Mouse(mouse) => app.point(mouse),
        Event::Resize(..) => app.viewport.reveal(app.cursor),
        _ => {}
    }
    Ok(())
}

impl App {
    /// How many squares the capitals of hjkl, the page keys and the wheel go.
    const STRIDE: isize = 8;
    const LONGEST_TYPED: usize = 4096;

    fn press(&mut self, key: KeyEvent) -> Done {
        let with_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match (&self.overlay, key.code) {
            (_, Char('c')) if with_control => return Err(Failure::Interrupted),
            (_, Char('d')) if with_control => self.has_left = true,
            // A pasted or scripted line ends with a line feed, which arrives as Ctrl-J.
            (_, Char('j')) if with_control => return self.press(Enter.into()),
            (_, Char(_)) if with_control => {}
            (Overlay::Help { .. }, code) => self.press_in_help(code),
            (Overlay::Menu(_), code) => self.press_in_menu(code),
            (Overlay::None, code) if self.typed.is_some() => self.press_in_line(code),
            (Overlay::None, code) => self.press_on_board(code),
        }
        Ok(())
    }

    fn press_in_help(&mut self, code: KeyCode) {
        match (&mut self.overlay, Self::heading(code)) {
            (Overlay::Help { scroll }, Some((rows, _))) => {
                *scroll = scroll.saturating_add_signed(rows as i16)
            }
            _ => self.overlay = Overlay::None,
        }
    }

    fn press_in_menu(&mut self, code: KeyCode) {
        let Overlay::Menu(menu) = &mut self.overlay else {
            return;
        };
        match (code, Self::heading(code)) {
            (_, Some((0, columns))) => menu.change(columns.signum()),
            (_, Some((rows, _))) => menu.step_row(rows.signum()),
            (Tab, _) => menu.step_row(1),
            (Char(' '), _) => menu.change(1),
            (Enter, _) => self.start_chosen_game(),
            (Esc, _) => self.overlay = Overlay::None,
            (Char('?'), _) => self.obey(Word::Help),
            (Char('q'), _) => self.has_left = true,
            _ => {}
        }
    }

    fn press_in_line(&mut self, code: KeyCode) {
        let mut typed = self.typed.take().unwrap_or_default();
        match code {
            Enter => return self.enter(typed.trim()),
            Esc => return,
            Backspace if typed.pop().is_none() => return,
            Char(sign) if !sign.is_control() && typed.len() < Self::LONGEST_TYPED => {
                typed.push(sign)
            }
            _ => {}
        }
        self.typed = Some(typed);
    }

    fn press_on_board(&mut self, code: KeyCode) {
        let steered = self.steered.take();
        if let Some((rows, columns)) = Self::heading(code) {
            self.steered = code.as_char().map(|letter| (letter, self.cursor));
            return self.put_cursor(self.viewport.beside(self.cursor, rows, columns));
        }
        match (code, steered) {
            // The h of h6 was a column after all.
            (Char(digit @ '0'..='9'), Some((letter, cursor))) => {
                self.put_cursor(cursor);
                self.typed = Some(format!("{letter}{digit}"));
            }
            (Char(sign @ ('a'..='i' | 'A'..='I' | '0'..='9')), _) => self.typed = Some(sign.into()),
            (Enter | Char(' '), _) => self.pick(self.cursor),
            (Tab, _) => self.cycle_cursor(),
            (Esc, _) => self.put_back(),
            (Char(letter), _) => self.shortcut(letter),
            _ => {}
        }
    }

    fn shortcut(&mut self, letter: char) {
        match letter {
            '?' => self.obey(Word::Help),
            'u' => self.obey(Word::Undo),
            'r' => self.obey(Word::Redo),
            't' => self.obey(Word::Hint),
            'v' => self.obey(Word::Flip),
            '#' => self.obey(Word::Numbers),
            'o' => self.obey(Word::Draw),
            'q' => self.obey(Word::Quit),
            'n' => self.open_menu(),
            'w' => self.shows_score = !self.shows_score,
            's' => self.typed = Some("save ".to_owned()),
            ':' | '/' => self.typed = Some(String::new()),
            '[' => self.scroll_list(-1),
            ']' => self.scroll_list(1),
            _ => {}
        }
    }

    /// The rows down and columns right that a key steers.
    fn heading(code: KeyCode) -> Option<(isize, isize)> {
        match code {
            Left | Char('h') => Some((0, -1)),
            Down | Char('j') => Some((1, 0)),
            Up | Char('k') => Some((-1, 0)),
            Right | Char('l') => Some((0, 1)),
            Home | Char('H') => Some((0, -Self::STRIDE)),
            PageDown | Char('J') => Some((Self::STRIDE, 0)),
            PageUp | Char('K') => Some((-Self::STRIDE, 0)),
            End | Char('L') => Some((0, Self::STRIDE)),
            _ => None,
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let place = Position::new(mouse.column, mouse.row);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        match (&self.overlay, mouse.kind) {
            (Overlay::None, _) => self.point_on_board(mouse, place),
            (Overlay::Menu(_), _) if is_click => self.click_menu(place),
            (Overlay::Help { .. }, MouseEventKind::ScrollUp) => self.press_in_help(Up),
            (Overlay::Help { .. }, MouseEventKind::ScrollDown) => self.press_in_help(Down),
            (Overlay::Help { .. }, _) if is_click => self.overlay = Overlay::None,
            _ => {}
        }
    }

    fn click_menu(&mut self, place: Position) {
        let (Overlay::Menu(menu), true) = (&mut self.overlay, self.menu_rows.contains(place))
        else {
            return;
        };
        let (row, choices) = (usize::from(place.y - self.menu_rows.y), menu.rows().len());
        if row < choices {
            menu.row = row;
            menu.change(1);
        } else if row == choices {
            self.start_chosen_game();
        }
    }

    fn point_on_board(&mut self, mouse: MouseEvent, place: Position) {
        let square = self.viewport.square_at(place);
        let sideways = mouse.modifiers.contains(KeyModifiers::SHIFT);
        self.cursor = square.unwrap_or(self.cursor);
        match (mouse.kind, square) {
            (MouseEventKind::Down(MouseButton::Left), Some(square)) => self.grab(square),
            (MouseEventKind::Up(MouseButton::Left), _) => self.release(square),
            (MouseEventKind::Down(MouseButton::Right), _) => self.put_back(),
            (MouseEventKind::ScrollUp, None) => self.scroll_list(-1),
            (MouseEventKind::ScrollDown, None) => self.scroll_list(1),
            (MouseEventKind::ScrollUp, _) if sideways => self.viewport.scroll(0, -2),
            (MouseEventKind::ScrollDown, _) if sideways => self.viewport.scroll(0, 2),
            (MouseEventKind::ScrollUp, _) => self.viewport.scroll(-2, 0),
            (MouseEventKind::ScrollDown, _) => self.viewport.scroll(2, 0),
            (MouseEventKind::ScrollLeft, _) => self.viewport.scroll(0, -2),
            (MouseEventKind::ScrollRight, _) => self.viewport.scroll(0, 2),
            _ => {}
        }
    }
}
