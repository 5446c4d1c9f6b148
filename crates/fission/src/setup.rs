//! Which kinds of stone are in play, and where they start.

use crate::StoneKind;
use crate::stones::{Light, Regular};
use damson_core::{Capture, Colour, Goal, Look, Mark, Piece, Profile, Side, Size, Square, Words};
use std::sync::Arc;

/// A square that holds a stone in the start position.
#[derive(Clone, Copy, Debug)]
pub struct StartSquare {
    /// The board.
    pub size: Size,
    /// The square.
    pub square: Square,
    /// The distance of its column from the nearer side edge.
    pub from_edge: usize,
}

/// Says whether a kind of stone starts on a square.
type Placement = Arc<dyn Fn(StartSquare) -> bool + Send + Sync>;

/// One rule set of Fission.
#[derive(Clone)]
pub struct Setup {
    pub(crate) name: String,
    pub(crate) summary: String,
    pub(crate) blocked_loses: bool,
    kinds: Vec<(Arc<dyn StoneKind>, Placement)>,
}

impl Setup {
    pub(crate) const COLOURS: [Colour; 2] = [Colour::RED, Colour::BLUE];

    /// Kraus's game: all stones are regular, and a player who cannot move draws.
    pub fn original() -> Self {
        let summary = "Robert A. Kraus's game: every stone explodes, and a blocked player draws.";
        let bare = Self {
            name: "original".to_owned(),
            summary: summary.to_owned(),
            blocked_loses: false,
            kinds: Vec::new(),
        };
        bare.with_kind(Regular, |_| true)
    }

    /// The default: light stones in the third column from each side, and a blocked player loses.
    pub fn standard() -> Self {
        let summary =
            "A stone that is hit explodes unless it is light, and a blocked player loses.";
        let is_light = |start: StartSquare| start.size.height >= 6 && start.from_edge == 2;
        Self {
            blocked_loses: true,
            ..Self::original()
                .named("standard", summary)
                .with_kind(Light, is_light)
        }
    }

    /// The same rules under another `name`, for `--rules`, with a `summary` of a line or two.
    pub fn named(self, name: &str, summary: &str) -> Self {
        Self {
            name: name.to_lowercase(),
            summary: summary.to_owned(),
            ..self
        }
    }

    /// The same rules with one more `kind` of stone. It takes the place of the stone on each square
    /// of the start position for which `starts_on` is true. There can be 100 kinds;
    /// [`Fission::new`](crate::Fission::new) checks that they fit together.
    pub fn with_kind(
        mut self,
        kind: impl StoneKind,
        starts_on: impl Fn(StartSquare) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.kinds.push((Arc::new(kind), Arc::new(starts_on)));
        self
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = &dyn StoneKind> {
        self.kinds.iter().map(|(kind, _)| kind.as_ref())
    }

    /// The stone that starts on `square`.
    pub(crate) fn start_stone(&self, size: Size, square: Square) -> Option<Piece> {
        let from_edge = square.column.min(size.width - 1 - square.column);
        let (middle, half) = (size.height / 2, from_edge.min(size.height / 2 - 1));
        if !(middle - half..middle + half).contains(&square.row) {
            return None;
        }
        let start = StartSquare {
            size,
            square,
            from_edge,
        };
        let mut placements = self.kinds.iter().map(|(_, starts_on)| starts_on);
        let kind = placements.rposition(|starts_on| starts_on(start))? as u8;
        let side = Side::BOTH[(square.row + square.column + middle + size.width / 2) % 2];
        Some(Piece { side, kind })
    }

    /// The profile, short of its [articles](Self::articles).
    pub(crate) fn profile(&self, size: Size) -> Profile {
        let mut profile = Profile::new("Fission", &self.name, size, Self::COLOURS);
        (profile.goal, profile.capture) = (Goal::Outlast, Capture::Blasts);
        profile.words = Words {
            typed_move: "the stone's square and where it lands",
            taking: "removing",
            totals: "Stones",
        };
        for kind in self.kinds() {
            profile.looks.push(unlike(kind.look(), &profile.looks));
        }
        profile
    }

    /// The rules in words, for kinds that are all [plain](crate::Fission::is_plain) or not.
    pub(crate) fn articles(&self, are_plain: bool) -> Vec<String> {
        let opening = [
            "Red moves first. Slide one of your stones in any of the eight directions, at least \
             one square, as far as it can go.",
            "A stone that is stopped by the edge stays there.",
        ];
        let mut articles = Vec::from(opening.map(str::to_owned));
        articles.extend(self.kinds().map(|kind| kind.article()));
        let exception = "What is said of one kind of stone overrides what is said of any stone. \
                         A change that can never be undone restarts the count of 40 moves.";
        articles.extend(self.endings());
        articles.extend((!are_plain).then(|| exception.to_owned()));
        articles
    }

    fn endings(&self) -> [String; 4] {
        let blocked = if self.blocked_loses { "loses" } else { "draws" };
        let endings = [
            "It is a draw when the board is empty, or each player has exactly one stone.",
            "Otherwise a player with no stones loses, whoever made the move.",
            &format!("A player who has stones but no move {blocked}."),
            "You may claim a draw when a position has occurred three times, or after 40 moves \
             each with nothing removed.",
        ];
        endings.map(str::to_owned)
    }
}

/// `look`, marked with its letter if one of the `earlier` ones is drawn the same.
fn unlike(look: Look, earlier: &[Look]) -> Look {
    let is_alike = |other: &Look| (other.radius, other.mark) == (look.radius, look.mark);
    if earlier.iter().any(is_alike) {
        look.with_mark(Mark::Letter)
    } else {
        look
    }
}
