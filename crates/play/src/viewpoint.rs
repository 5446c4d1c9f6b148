//! How a game is being looked at.

/// How a game is being looked at. A record does not keep this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// See [`View::is_flipped`](crate::View::is_flipped).
    pub is_flipped: bool,
    /// See [`View::is_analysing`](crate::View::is_analysing).
    pub is_analysing: bool,
    /// Whether it was opened to be analysed, so that moves after its last one go on its main line.
    pub is_study: bool,
}
