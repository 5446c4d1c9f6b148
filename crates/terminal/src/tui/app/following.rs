//! Keeps the screen up with the game, the engine and the time.

use super::{Animation, App, Overlay};
use crate::naming::Naming;
use crate::tui::clocks::Clocks;
use crate::tui::selection::Selection;
use crate::tui::viewport::Viewport;
use damson_core::{Board, Square};
use damson_play::Advice;
use damson_session::{EngineReply, OpenGame};
use damson_text::message;
use std::time::{Duration, Instant};

impl App {
    const HOP_TIME: Duration = Duration::from_millis(300);

    /// Moves on whatever does not wait for the player, and says whether anything changed.
    pub(crate) fn advance(&mut self) -> bool {
        let mut has_changed = self.animate() | self.keep_time();
        has_changed |= self.panel.explorer.advance(&self.session);
        let is_timed = self.session.is_clock_running();
        while self.animation.is_none()
            && (is_timed || matches!(self.overlay, Overlay::None))
            && let Some(delivery) = self.session.scheduler.poll()
        {
            self.hear(delivery);
            has_changed = true;
        }
        has_changed
    }

    /// Runs the clock on and hears of other programs, and says whether anything looks different.
    fn keep_time(&mut self) -> bool {
        let before = self.session.news();
        match self.session.is_due() {
            true => self.session.wake(),
            false => self.session.tick(),
        }
        let has_news = self.session.news() != before;
        let clocks = Clocks::of(&self.session.view());
        if has_news {
            self.message = None;
            self.catch_up(true);
        }
        std::mem::replace(&mut self.panel.clocks, clocks.clone()) != clocks || has_news
    }

    /// The computer's next move waits for the hops, so they hurry when its time is short.
    fn hop_time(&self) -> Duration {
        let view = self.session.view();
        match view.clock {
            Some(clock) if view.is_thinking => Self::HOP_TIME.min(clock.longest_delay()),
            Some(_) | None => Self::HOP_TIME,
        }
    }

    fn hear(&mut self, delivery: EngineReply) {
        let (board, advice) = (self.board(), self.session.view().advice.cloned());
        let revision = self.session.controller().revision();
        let end = self.session.view().game.node();
        self.session.receive(delivery);
        self.catch_up(self.session.controller().revision() != revision);
        if self.session.view().breakdown().is_some() {
            self.message = None;
        }
        if self.session.view().advice != advice.as_ref() {
            self.show_advice();
        }
        if self.session.view().game.node() != end {
            self.show_reply(board);
        }
    }

    /// What was last said stays, unless the engine `has_changed` the record and the game is over.
    fn catch_up(&mut self, has_changed: bool) {
        // What the engine has done since the last key is not that key's to take back.
        if has_changed {
            self.shortcut = None;
        }
        let is_stale = has_changed && self.session.view().outcome.is_some();
        let message = self.message.take();
        self.refresh();
        if self.message.is_none() && !is_stale {
            self.message = message;
        }
    }

    /// Plays the computer's move out from the board `before` it, unless the player is elsewhere.
    fn show_reply(&mut self, before: Board) {
        let is_live = self.session.view().is_live();
        if is_live && let Some(end) = self.all_last_hops().last().map(|hop| hop.to) {
            self.viewport.reveal(end);
            self.start_animation(before, 1);
        }
    }

    fn show_advice(&mut self) {
        let hint = self.session.view().advice.and_then(Advice::turn);
        let hinted = hint.map_or(self.cursor, |turn| turn.path.start());
        self.message = self.phrases().advice().or(self.message.take());
        self.put_cursor(hinted);
    }

    fn animate(&mut self) -> bool {
        let hops = self.all_last_hops().len();
        let is_due = |animation: &mut Animation| animation.next_due <= Instant::now();
        let Some(mut animation) = self.animation.take_if(is_due) else {
            return false;
        };
        animation.hops_shown += 1;
        animation.next_due += self.hop_time();
        self.animation = (animation.hops_shown <= hops).then_some(animation);
        true
    }

    pub(super) fn start_animation(&mut self, before: Board, hops_shown: usize) {
        self.animation = Some(Animation {
            before,
            hops_shown,
            next_due: Instant::now() + self.hop_time(),
        });
    }

    /// Brings everything into line with the game, which may have changed.
    pub(super) fn refresh(&mut self) {
        self.message = self.session.take_warning();
        let (view, serial) = (self.session.view(), self.session.serial());
        let (may_move, is_flipped) = (view.lock.is_none(), view.is_flipped);
        let now = (serial, view.shown.node(), may_move);
        let before = self.followed.replace(now);
        if before != Some(now) {
            let legal = may_move.then(|| view.shown.state().legal_paths());
            self.selection = Selection::among(legal.unwrap_or_default());
            (self.animation, self.panel.list_scroll) = (None, 0);
            self.end_preview();
        }
        if before.map(|(serial, ..)| serial) != Some(serial) {
            self.welcome(before.is_some());
        }
        self.viewport.turn(is_flipped, self.cursor);
    }

    /// Sets the screen up for another game. A `later` one has its own notation.
    fn welcome(&mut self, later: bool) {
        let profile = self.session.view().profile();
        if later {
            self.naming = Naming::usual(profile, false, true);
        }
        (self.viewport, self.cursor) = (Viewport::new(profile.size), Square::new(0, 0));
        let OpenGame { warning, fault, .. } = self.session.game();
        let warning = (warning.as_ref()).map(|warning| message!("screen-warning", warning));
        let fault = (fault.as_ref()).map(|fault| message!("screen-unsound", fault));
        let notice = self.session.game().notice.clone();
        self.message = self.message.take().or(fault).or(notice).or(warning);
        self.cycle_cursor();
    }
}
