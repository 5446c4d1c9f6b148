//! What stands out on the board.

use super::app::App;
use crate::daub::Daub;
use damson_core::{Hop, Square, Turn};
use damson_play::{Advice, Ink};
use ratatui::style::Color;
use std::collections::HashMap;

/// Why a square stands out. A later reason hides an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accent {
    /// The last move took a piece from it.
    Emptied,
    /// The last move went through it.
    Trodden,
    /// A lesson points at it.
    Star,
    /// An arrow or a ring is drawn over it.
    Drawn(Daub),
    /// Its piece must capture.
    Due,
    Hinted,
    /// The piece in hand can go there.
    Target,
    /// The move that is pointed at would remove its piece.
    Doomed,
    Held,
}

impl Accent {
    /// Its background on a light square, then on a dark one.
    pub(super) fn backgrounds(self) -> [Color; 2] {
        let indices = match self {
            Self::Emptied => [217, 174],
            Self::Trodden => [186, 143],
            Self::Star => [227, 220],
            Self::Drawn(daub) => match daub.ink {
                Ink::Green => [120, 40],
                Ink::Red => [210, 203],
                Ink::Blue => [117, 39],
                Ink::Yellow => [228, 220],
            },
            Self::Due => [215, 208],
            Self::Hinted => [153, 74],
            Self::Target => [151, 108],
            Self::Doomed => [218, 211],
            Self::Held => [114, 71],
        };
        indices.map(Color::Indexed)
    }

    /// The signs at the square's left and right edges, which say the same without colour.
    pub(super) fn edges(self) -> Option<[char; 2]> {
        match self {
            Self::Emptied | Self::Trodden | Self::Star | Self::Target => None,
            Self::Drawn(daub) => (daub.sign == Daub::RING).then_some(['{', '}']),
            Self::Due => Some(['!', '!']),
            Self::Hinted => Some(['?', '?']),
            Self::Doomed => Some(['×', '×']),
            Self::Held => Some(['(', ')']),
        }
    }

    /// The sign in the middle of the square when that is empty.
    pub(super) fn middle(self) -> Option<char> {
        match self {
            Self::Emptied => Some('×'),
            Self::Trodden => Some('∘'),
            Self::Star => Some('*'),
            Self::Drawn(daub) => Some(daub.sign),
            Self::Target | Self::Doomed => Some('●'),
            Self::Due | Self::Hinted | Self::Held => None,
        }
    }
}

/// The accent of each square that has one.
#[derive(Default)]
pub(super) struct Marks(HashMap<Square, Accent>);

impl Marks {
    pub(super) fn of(app: &App) -> Self {
        let mut marks = Self::default();
        marks.add_trail(match app.pending_hops() {
            [] => app.last_hops(),
            hops => hops,
        });
        for (square, daub) in Daub::all(&app.session.view()) {
            marks.add(Accent::Drawn(daub), [square]);
        }
        match app.session.view().doubt() {
            Some(doubt) => doubt
                .replies
                .iter()
                .take(1)
                .for_each(|it| marks.add_threat(it)),
            None if app.preview().is_some() => {}
            None => marks.add_choices(app),
        }
        marks
    }

    fn add_threat(&mut self, reply: &Turn) {
        self.add(Accent::Hinted, reply.path.squares().iter().copied());
        self.add(Accent::Doomed, reply.hops.iter().flat_map(victims));
    }

    fn add_choices(&mut self, app: &App) {
        let (view, selection) = (app.session.view(), &app.selection);
        self.add(
            Accent::Star,
            app.training().into_iter().flat_map(|it| it.briefing.stars),
        );
        if view.shown.state().must_capture() && selection.held().is_none() {
            self.add(Accent::Due, selection.movers());
        }
        if let Some(hint) = view.advice.and_then(Advice::turn) {
            self.add(Accent::Hinted, hint.path.squares().iter().copied());
        }
        self.add(Accent::Target, selection.next_hops().map(|hop| hop.to));
        let pointed_at = selection.next_hops().filter(|hop| hop.to == app.cursor);
        self.add(Accent::Doomed, pointed_at.flat_map(victims));
        self.add(Accent::Held, selection.held());
    }

    pub(super) fn on(&self, square: Square) -> Option<Accent> {
        self.0.get(&square).copied()
    }

    fn add_trail(&mut self, hops: &[Hop]) {
        let trodden = hops.iter().flat_map(|hop| [hop.from, hop.to]);
        self.add(Accent::Trodden, trodden);
        self.add(Accent::Emptied, hops.iter().flat_map(victims));
    }

    fn add(&mut self, accent: Accent, squares: impl IntoIterator<Item = Square>) {
        self.0
            .extend(squares.into_iter().map(|square| (square, accent)));
    }
}

fn victims(hop: &Hop) -> impl Iterator<Item = Square> {
    hop.removed.iter().map(|(square, _)| *square)
}
