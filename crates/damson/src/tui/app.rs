//! The state of the full screen, and how time moves it on.

mod commands;
mod pointing;

use super::menu::Menu;
use super::selection::Selection;
use super::thinker::Thinker;
use super::viewport::Viewport;
use crate::failure::Done;
use crate::line::Phrases;
use crate::play_args::PlayArgs;
use crate::sitting::Sitting;
use damson_core::{Board, Hop, Square};
use ratatui::layout::Rect;
use std::time::{Duration, Instant};

/// What covers the board.
pub(super) enum Overlay {
    None,
    Help { scroll: u16 },
    Menu(Menu),
}

/// The last turn, while its hops are shown one by one.
struct Animation {
    /// The board before the turn.
    before: Board,
    hops_shown: usize,
    next_due: Instant,
}

/// One game on the screen.
pub(super) struct App {
    pub(super) sitting: Sitting,
    args: PlayArgs,
    pub(super) thinker: Thinker,
    pub(super) selection: Selection,
    pub(super) viewport: Viewport,
    pub(super) cursor: Square,
    pub(super) overlay: Overlay,
    /// Where the menu's lines were last drawn.
    pub(super) menu_rows: Rect,
    /// The line that is being typed.
    pub(super) typed: Option<String>,
    /// The letter that has just moved the cursor, and where from, in case it starts a typed move.
    pub(super) steered: Option<(char, Square)>,
    /// The square on which the mouse button went down, and whether its piece was in hand already.
    grabbed: Option<(Square, bool)>,
    /// What was last said, until the player does something else.
    message: Option<String>,
    animation: Option<Animation>,
    /// How many lines back the move list is scrolled.
    pub(super) list_scroll: usize,
    pub(super) numbers: bool,
    pub(super) shows_score: bool,
    pub(super) has_left: bool,
}

impl App {
    const HOP_TIME: Duration = Duration::from_millis(300);

    pub(super) fn new(sitting: Sitting, args: PlayArgs) -> Self {
        let mut app = Self::blank(sitting, args);
        app.refresh();
        app.cycle_cursor();
        app
    }

    fn blank(sitting: Sitting, args: PlayArgs) -> Self {
        Self {
            viewport: Viewport::new(sitting.referee().profile().size, sitting.is_flipped()),
            numbers: args.line.numbers,
            sitting,
            args,
            thinker: Thinker::default(),
            selection: Selection::default(),
            cursor: Square::new(0, 0),
            overlay: Overlay::None,
            menu_rows: Rect::ZERO,
            typed: None,
            steered: None,
            grabbed: None,
            message: None,
            animation: None,
            list_scroll: 0,
            shows_score: true,
            has_left: false,
        }
    }

    /// The board as it should look now, part of the way through a move if need be.
    pub(super) fn board(&self) -> Board {
        let (board, hops) = match &self.animation {
            Some(animation) => (&animation.before, self.last_hops()),
            None => (self.sitting.referee().board(), self.selection.hops()),
        };
        let mut board = board.clone();
        hops.iter().for_each(|hop| hop.apply(&mut board));
        board
    }

    /// The hops of the last turn that have been shown.
    pub(super) fn last_hops(&self) -> &[Hop] {
        let hops = self
            .sitting
            .referee()
            .turns()
            .last()
            .map_or(&[][..], |turn| &turn.hops);
        let shown = self
            .animation
            .as_ref()
            .map(|animation| animation.hops_shown);
        &hops[..shown.unwrap_or(hops.len()).min(hops.len())]
    }

    /// What was last said, or else whose turn it is.
    pub(super) fn status(&self) -> String {
        let referee = self.sitting.referee();
        let (phrases, mover) = (
            Phrases::of(referee),
            referee.profile().name(referee.side_to_move()),
        );
        match (&self.message, phrases.result(), referee.offer()) {
            (Some(message), ..) => message.clone(),
            (_, Some(result), _) => {
                format!("{}. Press n for a new game.", result.replace('\n', " "))
            }
            (_, _, Some(_)) => {
                format!("{mover} offers a draw: o accepts, and Esc or a move declines.")
            }
            _ if self.sitting.is_computers_turn() => format!("{mover} is thinking..."),
            _ if self.selection.may_stop() => {
                "Jump on, or pick the same square again to stop here.".to_owned()
            }
            _ => phrases.prompt().trim_end_matches(':').to_owned(),
        }
    }

    /// Moves on whatever does not wait for the player, and says whether anything changed.
    pub(super) fn advance(&mut self) -> Done<bool> {
        let has_hint = self.thinker.collect_hint();
        if has_hint {
            self.show_hint();
        }
        let has_score = self.thinker.collect_score();
        Ok(self.animate() | self.let_computer_move()? | has_hint | has_score)
    }

    fn animate(&mut self) -> bool {
        let hops = self
            .sitting
            .referee()
            .turns()
            .last()
            .map_or(0, |turn| turn.hops.len());
        let is_due = |animation: &mut Animation| animation.next_due <= Instant::now();
        let Some(mut animation) = self.animation.take_if(is_due) else {
            return false;
        };
        animation.hops_shown += 1;
        animation.next_due += Self::HOP_TIME;
        self.animation = (animation.hops_shown <= hops).then_some(animation);
        true
    }

    fn let_computer_move(&mut self) -> Done<bool> {
        let is_watched = self.animation.is_none() && matches!(self.overlay, Overlay::None);
        let Some(decision) = is_watched.then(|| self.thinker.decision()).flatten() else {
            return Ok(false);
        };
        let (before, message) = (self.board(), self.message.take());
        let turn = self.sitting.carry_out(decision)?;
        self.refresh();
        if let Some(turn) = turn {
            self.viewport.reveal(turn.path.end());
            self.start_animation(before, 1);
        }
        let is_over = self.sitting.referee().outcome().is_some();
        self.message = self.message.take().or(message.filter(|_| !is_over));
        Ok(true)
    }

    fn start_animation(&mut self, before: Board, hops_shown: usize) {
        self.animation = Some(Animation {
            before,
            hops_shown,
            next_due: Instant::now() + Self::HOP_TIME,
        });
    }

    /// Brings everything into line with the game, which has changed.
    fn refresh(&mut self) {
        let referee = self.sitting.referee();
        let may_move = referee.outcome().is_none() && !self.sitting.is_computers_turn();
        let legal = may_move.then(|| referee.state().legal_paths());
        self.selection = Selection::among(legal.unwrap_or_default());
        self.thinker.restart(&self.sitting);
        self.message = self.sitting.take_warnings().pop();
        self.animation = None;
        self.list_scroll = 0;
    }
}
