//! The terminal, while the game has all of it.

use super::sprite::Sprite;
use anstream::{AutoStream, ColorChoice};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::{cursor, execute};
use damson_store::{Done, Failure};
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame};
use std::io::stdout;
use std::time::Duration;

/// Raw mode, the alternate screen and the mouse. Dropping it gives them back.
pub(super) struct Screen {
    /// `None` only while it is dropped.
    terminal: Option<DefaultTerminal>,
    colour: bool,
}

impl Screen {
    /// How soon the end of a search, or the next hop of a move, is noticed.
    const TICK: Duration = Duration::from_millis(25);

    pub(super) fn enter() -> Done<Self> {
        let colour = AutoStream::choice(&stdout()) != ColorChoice::Never;
        crossterm::style::force_color_output(true);
        let terminal = Some(ratatui::try_init().inspect_err(|_| Self::restore())?);
        let screen = Self { terminal, colour };
        execute!(stdout(), EnableMouseCapture)?;
        Ok(screen)
    }

    pub(super) fn restore() {
        let _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
        let _ = ratatui::try_restore();
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> Done {
        let terminal = self.terminal.as_mut().ok_or(Failure::ClosedPipe)?;
        terminal.draw(|frame| {
            paint(frame);
            if self.colour {
                return;
            }
            for cell in &mut frame.buffer_mut().content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
                if Sprite::is_body(cell.symbol()) {
                    cell.set_char(' ');
                }
            }
        })?;
        Ok(())
    }

    /// Whether a key, click or resize is waiting.
    pub(super) fn has_event(&self) -> Done<bool> {
        Ok(event::poll(Duration::ZERO)?)
    }

    /// The next key, click or resize, if one comes within a tick.
    pub(super) fn next_event(&self) -> Done<Option<Event>> {
        Ok(event::poll(Self::TICK)?.then(event::read).transpose()?)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the window has been closed, ratatui would panic as it complains on standard error.
        std::mem::forget(self.terminal.take_if(|it| it.show_cursor().is_err()));
        Self::restore();
    }
}
