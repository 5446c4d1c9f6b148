//! Which kinds of stone are in play, and where they start.

use crate::StoneKind;
use crate::stones::{Light, Regular};
use damson_core::{Capture, Colour, Goal, Look, Mark, Piece, Profile, Side, Size, Square, Words};
use damson_text::{Message, Worded, message};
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
    pub(crate) summary: Message,
    pub(crate) blocked_loses: bool,
    kinds: Vec<(Arc<dyn StoneKind>, Placement)>,
}

impl Setup {
    pub(crate) const COLOURS: [Colour; 2] = [Colour::RED, Colour::BLUE];

    /// Kraus's game: all stones are regular, and a player who cannot move draws.
    pub fn original() -> Self {
        let bare = Self {
            name: "original".to_owned(),
            summary: message!("fission-original"),
            blocked_loses: false,
            kinds: Vec::new(),
        };
        bare.with_kind(Regular, |_| true)
    }

    /// The default: light stones in the third column from each side, and a blocked player loses.
    pub fn standard() -> Self {
        let summary = message!("fission-standard");
        let is_light = |start: StartSquare| start.size.height >= 6 && start.from_edge == 2;
        Self {
            blocked_loses: true,
            ..Self::original()
                .named("standard", summary)
                .with_kind(Light, is_light)
        }
    }

    /// The same rules under another `name`, for `--rules`, with a `summary` of a line or two.
    pub fn named(self, name: &str, summary: impl Worded) -> Self {
        Self {
            name: name.to_lowercase(),
            summary: summary.message(),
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
            typed_move: message!("fission-typed-move"),
            taking: message!("fission-taking"),
            totals: message!("fission-totals"),
        };
        for kind in self.kinds() {
            profile.looks.push(unlike(kind.look(), &profile.looks));
        }
        profile
    }

    /// The rules in words, for kinds that are all [plain](crate::Fission::is_plain) or not.
    pub(crate) fn articles(&self, are_plain: bool) -> Vec<Message> {
        let mut articles = vec![message!("article-slide"), message!("article-edge")];
        articles.extend(self.kinds().map(|kind| kind.worded_article()));
        articles.extend([
            message!("article-even"),
            message!("article-no-stones"),
            message!("article-blocked", loses = self.blocked_loses),
            message!("article-stone-claims"),
        ]);
        articles.extend((!are_plain).then(|| message!("article-exceptions")));
        articles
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
