//! The HTML file of a game's last position.

use damson_play::View;
use damson_store::Done;
use damson_text::Message;
use std::path::PathBuf;

/// Follows a game, so that its last position is drawn when it ends or however the program stops.
/// By default it draws nothing.
pub trait Picture: Send {
    /// Notes where a game that is being played stands, and draws that if it is the end.
    fn follow(&mut self, _view: &View) {}

    /// Takes the next position for another game's.
    fn forget(&mut self) {}

    /// Draws the position last noted, unless that has been done.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    fn draw(&self) -> Done {
        Ok(())
    }

    /// The file that the position has been drawn in, or why it could not be.
    fn drawn(&self) -> Option<Result<PathBuf, Message>> {
        None
    }
}

/// For a host with no folder to draw in.
pub struct NoPicture;

impl Picture for NoPicture {}
