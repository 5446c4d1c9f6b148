//! The state of the full screen, and how time moves it on.

mod commands;
mod following;
mod overlays;
mod pointing;
mod shortcut;
mod status;
mod training;

use super::clocks::Clocks;
use super::explorer::ExplorerSection;
use super::games::Games;
use super::menu::Menu;
use super::selection::Selection;
use super::viewport::Viewport;
use crate::analysing::Preview;
use crate::naming::Naming;
use crate::phrases::Phrases;
use damson_core::{Board, Hop, Square};
use damson_play::{Controller, Evaluation, NodeId};
use damson_session::Session;
use damson_text::{Message, Worded};
use ratatui::layout::Rect;
use std::time::{Duration, Instant};

/// What covers the board.
pub(super) enum Overlay {
    None,
    /// Scrolled by so many lines.
    Help(u16),
    Menu(Menu),
    Games(Games),
    /// A line that the board shows in place of the game.
    Preview(Preview),
}

/// The last turn, while its hops are shown one by one.
struct Animation {
    /// The board before the turn.
    before: Board,
    hops_shown: usize,
    next_due: Instant,
}

/// The key that has just acted, and how things were before, in case it starts a typed line.
pub(super) struct Shortcut {
    pub(super) key: char,
    cursor: Square,
    evaluation: Evaluation,
    controller: Option<Controller>,
}

/// What the column beside the board keeps from one frame to the next.
#[derive(Default)]
pub(super) struct PanelState {
    /// How many lines back the move list is scrolled.
    pub(super) list_scroll: usize,
    pub(super) explorer: ExplorerSection,
    /// What the clocks last showed.
    clocks: Clocks,
}

/// One game on the screen.
pub(super) struct App {
    pub(super) session: Session,
    pub(super) selection: Selection,
    pub(super) viewport: Viewport,
    pub(super) cursor: Square,
    pub(super) overlay: Overlay,
    /// Where the overlay's lines were last drawn.
    pub(super) rows: Rect,
    /// The line that is being typed.
    pub(super) typed: Option<String>,
    pub(super) shortcut: Option<Shortcut>,
    /// Whether the key s began that line.
    pub(super) is_saving_by_key: bool,
    /// The square on which the mouse button went down, and whether its piece was in hand already.
    grabbed: Option<(Square, bool)>,
    /// What was last said, until the player does something else.
    message: Option<Message>,
    animation: Option<Animation>,
    pub(super) panel: PanelState,
    pub(super) naming: Naming,
    /// The game and position that the screen is set up for, and whether a move can be made there.
    followed: Option<(u64, NodeId, bool)>,
    leaves_at: Option<Instant>,
}

impl App {
    /// How long `q` waits for the rest of `quit`, which would otherwise be left to the shell.
    const QUIT_TIME: Duration = Duration::from_millis(400);

    pub(super) fn new(session: Session, numbers: bool) -> Self {
        let naming = Naming::usual(session.view().profile(), numbers, true);
        let mut app = Self::blank(session, naming);
        app.refresh();
        app
    }

    fn blank(session: Session, naming: Naming) -> Self {
        Self {
            viewport: Viewport::new(session.view().profile().size),
            session,
            naming,
            selection: Selection::default(),
            cursor: Square::new(0, 0),
            overlay: Overlay::None,
            rows: Rect::ZERO,
            typed: None,
            shortcut: None,
            is_saving_by_key: false,
            grabbed: None,
            message: None,
            animation: None,
            panel: PanelState::default(),
            followed: None,
            leaves_at: None,
        }
    }

    pub(super) fn phrases(&self) -> Phrases<'_> {
        Phrases::of(&self.session, self.naming)
    }

    pub(super) fn say(&self, what: impl Worded) -> String {
        self.session.context().say(what)
    }

    pub(super) fn leave(&mut self) {
        self.leaves_at = Some(Instant::now());
    }

    pub(super) fn leave_soon(&mut self) {
        self.leaves_at = Some(Instant::now() + Self::QUIT_TIME);
    }

    pub(super) fn has_left(&self) -> bool {
        self.leaves_at.is_some_and(|time| time <= Instant::now())
    }

    pub(super) fn preview(&self) -> Option<&Preview> {
        match &self.overlay {
            Overlay::Preview(preview) => Some(preview),
            _ => None,
        }
    }

    pub(super) fn end_preview(&mut self) {
        if self.preview().is_some() {
            self.overlay = Overlay::None;
        }
    }

    /// The board as it should look now, part of the way through a move if need be.
    pub(super) fn board(&self) -> Board {
        if let Some(preview) = self.preview() {
            return preview.board();
        }
        let (board, hops) = match &self.animation {
            Some(animation) => (&animation.before, self.last_hops()),
            None => (self.session.view().shown.board(), self.pending_hops()),
        };
        let mut board = board.clone();
        hops.iter().for_each(|hop| hop.apply(&mut board));
        board
    }

    /// The hops of a move that is not yet played: the one in hand, or the one that the coach holds.
    pub(super) fn pending_hops(&self) -> &[Hop] {
        let doubt = self.session.view().doubt();
        doubt.map_or(self.selection.hops(), |it| &it.turn.hops)
    }

    /// The hops of the last turn that have been shown.
    pub(super) fn last_hops(&self) -> &[Hop] {
        if let Some(preview) = self.preview() {
            return preview.last_hops();
        }
        let hops = self.all_last_hops();
        let shown = self.animation.as_ref().map(|it| it.hops_shown);
        &hops[..shown.unwrap_or(hops.len()).min(hops.len())]
    }

    fn all_last_hops(&self) -> &[Hop] {
        let last = self.session.view().shown.turns().last();
        last.map_or(&[], |turn| &turn.hops)
    }
}
