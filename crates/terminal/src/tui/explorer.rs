//! The explorer's section of the panel.

use super::sprite::Sprite;
use crate::columns::wrap;
use crate::exploring::{Listing, Pane, shares};
use crate::phrases::Phrases;
use damson_explorer::Continuation;
use damson_play::NodeId;
use damson_session::Session;
use damson_store::Failure;
use damson_text::message;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use std::sync::mpsc::{Receiver, channel};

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
    Found(Box<Listing>),
    Failed(Failure),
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
        let Some(news) = self.worker.iter().flat_map(Receiver::try_iter).last() else {
            return false;
        };
        if !matches!(news, News::Indexing(_)) {
            self.worker = None;
        }
        self.news = Some(news);
        true
    }

    fn ask(&mut self, session: &Session) {
        let (sender, receiver) = channel();
        let (pane, context) = (self.pane.clone(), session.context().clone());
        let game = session.view().shown.state().clone();
        std::thread::spawn(move || {
            let progress =
                |done, total: u64| _ = sender.send(News::Indexing(done * 100 / total.max(1)));
            let listing = pane.look(&context, &game, &progress);
            let _ = sender.send(listing.map(Box::new).map_or_else(News::Failed, News::Found));
        });
        self.worker = Some(receiver);
    }

    pub(super) fn lines(&self, phrases: &Phrases, width: usize) -> Vec<Line<'static>> {
        let words = match &self.news {
            None => return Vec::new(),
            Some(News::Indexing(percent)) => message!("findings-indexing", percent),
            Some(News::Failed(failure)) => message!("findings-failed", failure),
            Some(News::Found(listing)) => match Self::rows(listing, phrases) {
                rows if rows.is_empty() => listing.summary.clone(),
                rows => return rows,
            },
        };
        wrap(&phrases.say(words), width)
    }

    fn rows(listing: &Listing, phrases: &Phrases) -> Vec<Line<'static>> {
        let moves = listing.findings.opening.continuations.iter();
        let game = |(number, card)| format!("{number:>2} ").dim() + Span::from(phrases.say(card));
        match listing.cards.is_empty() {
            true => moves.map(|it| Self::continuation(it, phrases)).collect(),
            false => (1..).zip(&listing.cards).map(game).collect(),
        }
    }

    fn continuation(played: &Continuation, phrases: &Phrases) -> Line<'static> {
        let name = (phrases.naming).path(phrases.profile, &played.path, played.captures);
        let games = played.results.games();
        let [first, second] = phrases.profile.colours.map(Sprite::colour);
        let parts = [("▆", first), ("▂", Self::DRAWN), ("▅", second)].into_iter();
        let bar = parts.zip(shares(played.results, Self::BAR_WIDTH));
        let mut line = Line::from(format!("{name:0$} {games:>6} ", Self::MOVE_WIDTH));
        line.extend(bar.map(|((sign, ink), length)| sign.repeat(length).fg(ink).bg(Self::DRAWN)));
        line
    }
}
