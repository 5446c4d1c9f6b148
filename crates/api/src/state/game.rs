//! How the game and the board stand, and what the player may do.

use super::board::{Move, Position};
use super::clock::ClockState;
use damson_core::{Profile, Side};
use damson_play::{LiveGame, Seat, View, Viewer};
use damson_text::{Language, message};
use serde::Serialize;

/// How the game itself stands, wherever the board is.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    /// The position that the game has reached.
    live: usize,
    /// Whether it has ended.
    over: bool,
    /// How it has.
    result: Option<Outcome>,
    /// Whether the user has played nothing of it.
    studied: bool,
    /// The start position, unless it is the usual one.
    start: Option<String>,
    computer: [bool; 2],
    level: u8,
    /// The name of the engine that plays in place of that level.
    engine: Option<String>,
    /// How that has failed to move. The game waits meanwhile.
    breakdown: Option<String>,
    /// Whether the coach is on, where it is on offer.
    coach: Option<bool>,
    pub(super) clock: Option<ClockState>,
    thinking: bool,
    /// The side that offers a draw.
    offer: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OnBoard {
    /// The position on the board.
    node: usize,
    pub(super) position: Position,
    analysing: bool,
    flipped: bool,
    last: Option<Move>,
    moves: Vec<Move>,
    /// What the side to move is bound to do.
    duty: Option<String>,
    /// Why the board takes no move now.
    locked: Option<String>,
    /// That of the position on the board.
    outcome: Option<Outcome>,
    totals: Totals,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Choices {
    permits: Vec<Permit>,
    may_claim: bool,
    may_undo: bool,
    may_redo: bool,
    /// Whether a change to the tree can be undone.
    may_revert: bool,
    /// Whether the board shows a variation.
    may_prune: bool,
    series: Option<Series>,
}

/// The score of rematches, by side.
#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Series {
    wins: [u32; 2],
    draws: u32,
}

impl Series {
    /// The running score, once any game has a result.
    pub fn of(game: &LiveGame) -> Option<Self> {
        let damson_play::Series { wins, draws } = game.score()?;
        Some(Self { wins, draws })
    }
}

/// A part of the page that its viewer may use.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Permit {
    /// Moving, offers and resigning.
    Play,
    /// Changing the game without the other player's consent.
    Edit,
    /// Hints and live analysis.
    Engine,
    /// The host's games, files and training.
    Library,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Outcome {
    winner: Option<usize>,
    verdict: String,
    reason: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Totals {
    label: String,
    counts: [usize; 2],
}

impl Progress {
    pub(super) fn of(view: &View, language: &Language) -> Self {
        let result = |outcome| Outcome::of(outcome, view.profile(), language);
        Self {
            live: view.game.node().0,
            over: view.outcome.is_some(),
            result: view.outcome.as_ref().map(result),
            studied: view.studied.covers(view.game.turns().len()),
            start: view.header.start().custom_start(),
            computer: view.seating.computer,
            level: view.seating.level.number(),
            engine: view.seating.engine.map(String::from),
            breakdown: view.breakdown().map(|it| language.say(it)),
            coach: view.seating.coach(),
            clock: ClockState::of(view),
            thinking: view.is_thinking,
            offer: view.offer.map(Side::index),
        }
    }
}

impl OnBoard {
    pub(super) fn of(view: &View, language: &Language) -> Self {
        let (state, profile) = (view.shown.state(), view.profile());
        let is_open = view.lock.is_none();
        let duty = (is_open && state.must_capture()).then_some(message!("state-must-capture"));
        let outcome = |outcome| Outcome::of(outcome, profile, language);
        let (label, counts) = view.shown.totals();
        let label = language.say(label);
        Self {
            node: view.shown.node().0,
            position: Position::of(state),
            analysing: view.is_analysing,
            flipped: view.is_flipped,
            last: view.shown.turns().last().map(|it| Move::of(it, profile)),
            moves: if is_open { Move::legal(state) } else { vec![] },
            duty: duty.map(|it| language.say(it)),
            locked: view.lock.as_ref().map(|it| language.say(it)),
            outcome: view.shown_outcome().map(outcome),
            totals: Totals { label, counts },
        }
    }
}

impl Choices {
    pub(super) fn of(game: &LiveGame, viewer: &Viewer) -> Self {
        let view = game.view_for(viewer);
        let is_in_play = view.is_live() && view.outcome.is_none();
        let may_edit = viewer.seat() == Seat::Both;
        Self {
            permits: match viewer.seat() {
                Seat::Both => vec![Permit::Play, Permit::Edit, Permit::Engine, Permit::Library],
                Seat::Player(_) => vec![Permit::Play],
                Seat::Watcher => Vec::new(),
            },
            may_claim: is_in_play && view.game.state().claim().is_some(),
            may_undo: game.may_undo(viewer),
            may_redo: may_edit && game.may_redo(viewer),
            may_revert: may_edit && game.may_revert(),
            may_prune: may_edit && view.branch().is_some(),
            series: Series::of(game),
        }
    }
}

impl Outcome {
    fn of(outcome: &damson_core::Outcome, profile: &Profile, language: &Language) -> Self {
        Self {
            winner: outcome.winner.map(Side::index),
            verdict: language.say(profile.verdict(outcome)),
            reason: language.say(&outcome.reason),
        }
    }
}
