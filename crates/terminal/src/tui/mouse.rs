//! What the mouse does.

use super::app::{App, Overlay};
use crossterm::event::KeyCode::{Down, Up};
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

impl App {
    pub(super) fn point(&mut self, mouse: MouseEvent) {
        let place = Position::new(mouse.column, mouse.row);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        // What a click does is not the last key's to take back.
        if mouse.kind != MouseEventKind::Moved {
            self.shortcut = None;
        }
        match (&self.overlay, mouse.kind) {
            (Overlay::None, _) => self.point_on_board(mouse, place),
            (Overlay::Menu(_), _) if is_click => self.click_menu(place),
            (Overlay::Menu(_), _) => {}
            (_, MouseEventKind::ScrollUp) => self.press_in_overlay(Up),
            (_, MouseEventKind::ScrollDown) => self.press_in_overlay(Down),
            (Overlay::Help(_) | Overlay::Preview(_), _) if is_click => self.overlay = Overlay::None,
            (Overlay::Games(_), _) if is_click => self.click_games(place),
            (Overlay::Help(_) | Overlay::Games(_) | Overlay::Preview(_), _) => {}
        }
    }

    /// A click picks a game, and another on the same one does what is chosen.
    fn click_games(&mut self, place: Position) {
        if let (Overlay::Games(games), true) = (&mut self.overlay, self.rows.contains(place))
            && games.point_at(usize::from(place.y - self.rows.y))
        {
            self.use_chosen_game();
        }
    }

    fn click_menu(&mut self, place: Position) {
        let (Overlay::Menu(menu), true) = (&mut self.overlay, self.rows.contains(place)) else {
            return;
        };
        let (row, choices) = (usize::from(place.y - self.rows.y), menu.fields().len());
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
