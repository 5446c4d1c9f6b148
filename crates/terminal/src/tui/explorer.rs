//! The explorer's section of the panel.

use super::sprite::Sprite;
use super::wrap::wrap;
use crate::exploring::{Listing, Pane, shares};
use crate::naming::Naming;
use damson_core::Profile;
use damson_explorer::{Card, Continuation};
use damson_play::NodeId;
use damson_session::Session;
use damson_store::Done;
use damson_text::Worded;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use std::sync::mpsc::{Receiver, Sender, channel};

/// A pane whose answers come from another thread, since a file may need indexing first.
#[derive(Default)]
pub(super) struct ExplorerSection {
    pub(super) pane: Pane,
    /// What the last question was about: the pane, the game and the position.
    asked: Option<(Pane, u64, NodeId)>,
    /// The thread that is at work. There is one at a time, and it may be on an old question.
    worker: Option<Receiver<News>>,
    news: Option<News>,
}

enum News {
    /// So many percent.
    Indexing(u64),
    Done(Box<Done<Listing>>),
}

impl ExplorerSection {
    const BAR_WIDTH: usize = 9;
    const MOVE_WIDTH: usize = 8;
    const DRAWN: Color = Color::Indexed(244);

    /// Keeps up with the board, and says whether there is anything new to draw.
    pub(super) fn advance(&mut self, session: &Session) -> bool {
        let mut has_changed = self.listen();
        let view = session.view();
        let wanted = (self.pane.clone(), session.serial(), view.shown.node());
        if self.is_shown(session) && self.worker.is_none() && self.asked.as_ref() != Some(&wanted) {
            self.asked = Some(wanted);
            self.ask(session);
            has_changed |= self.news.take().is_some();
        }
        has_changed
    }

    /// Like the engine's lines, it is for analysis and not for play.
    pub(super) fn is_shown(&self, session: &Session) -> bool {
        self.pane.showing.is_some() && session.view().is_analysing
    }

    /// Whether an answer is awaited.
    pub(super) fn is_busy(&self) -> bool {
        self.worker.is_some()
    }

    fn listen(&mut self) -> bool {
        let Some(news) = self
            .worker
            .as_ref()
            .and_then(|worker| worker.try_iter().last())
        else {
            return false;
        };
        if matches!(news, News::Done(_)) {
            self.worker = None;
        }
        self.news = Some(news);
        true
    }

    fn ask(&mut self, session: &Session) {
        let (sender, receiver): (Sender<News>, _) = channel();
        let (pane, context) = (self.pane.clone(), session.context().clone());
        let game = session.view().shown.state().clone();
        std::thread::spawn(move || {
            let progress =
                |done, total: u64| _ = sender.send(News::Indexing(done * 100 / total.max(1)));
            let listing = pane.look(&context, &game, &progress);
            let _ = sender.send(News::Done(Box::new(listing)));
        });
        self.worker = Some(receiver);
    }

    pub(super) fn lines(&self, naming: Naming, width: usize) -> Vec<Line<'static>> {
        let listing = match &self.news {
            None => return Vec::new(),
            Some(News::Indexing(percent)) => return wrap(&format!("Indexing, {percent}%"), width),
            Some(News::Done(done)) => done.as_ref().as_ref(),
        };
        match listing.map(|listing| (Self::rows(listing, naming), listing)) {
            Ok((rows, listing)) if rows.is_empty() => wrap(&listing.summary, width),
            Ok((rows, _)) => rows,
            Err(failure) => wrap(&format!("Nothing to show: {failure}."), width),
        }
    }

    fn rows(listing: &Listing, naming: Naming) -> Vec<Line<'static>> {
        let moves = listing.findings.opening.continuations.iter();
        let profile = listing.findings.game.profile();
        match listing.cards.is_empty() {
            true => moves
                .map(|it| Self::continuation(it, profile, naming))
                .collect(),
            false => (1..).zip(&listing.cards).map(Self::game).collect(),
        }
    }

    fn game((number, card): (usize, &Card)) -> Line<'static> {
        format!("{number:>2} ").dim() + Span::from(card.message().to_string())
    }

    fn continuation(played: &Continuation, profile: &Profile, naming: Naming) -> Line<'static> {
        let name = naming.path(profile, &played.path, played.captures);
        let games = played.results.games();
        let [first, second] = profile.colours.map(Sprite::colour);
        let parts = [("▆", first), ("▂", Self::DRAWN), ("▅", second)].into_iter();
        let bar = parts.zip(shares(played.results, Self::BAR_WIDTH));
        let mut line = Line::from(format!("{name:0$} {games:>6} ", Self::MOVE_WIDTH));
        line.extend(
            bar.map(|((sign, colour), length)| sign.repeat(length).fg(colour).bg(Self::DRAWN)),
        );
        line
    }
}
