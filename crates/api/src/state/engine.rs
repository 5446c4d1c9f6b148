//! What the engine has found. Every score and chance is the first mover's.

use super::board::{Move, indexes};
use super::paragraph;
use damson_core::{Side, Turn};
use damson_engine::Score;
use damson_play::{NodeId, Verdict, View};
use damson_text::Language;
use serde::Serialize;

/// A hint or an answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Advice {
    path: Option<Vec<usize>>,
    words: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Analysis {
    depth: u32,
    lines: Vec<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Line {
    score: String,
    chances: f64,
    path: Vec<usize>,
    moves: Vec<String>,
    /// The same moves, as a board needs them.
    turns: Vec<Move>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Review {
    /// The chances before the first move that has a remark.
    start: f64,
    /// The game's moves before that one. A review goes from the end, so this counts down as it runs.
    skipped: usize,
    /// In the game's order.
    remarks: Vec<Remark>,
    /// The moves reviewed so far.
    done: usize,
    length: usize,
    running: bool,
    /// Each side's, in per cent.
    accuracy: [Option<u8>; 2],
    turn: Option<TurningPoint>,
}

/// The move on which the game turned.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurningPoint {
    node: usize,
    words: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Remark {
    node: usize,
    chances: f64,
    score: String,
    fault: Option<String>,
    mark: &'static str,
    words: String,
}

impl Advice {
    pub(super) fn of(view: &View, language: &Language) -> Option<Self> {
        let (advice, profile) = (view.advice?, view.profile());
        let name = |turn: &Turn| profile.write_turn(turn, profile.notation);
        Some(Self {
            path: advice.turn().map(|it| indexes(it.path.squares(), profile)),
            words: language.say(advice.words(profile, name)),
        })
    }
}

impl Analysis {
    pub(super) fn of(view: &View, language: &Language) -> Option<Self> {
        let report = view.analysis()?;
        let profile = view.profile();
        let name = |turn: &Turn| profile.write_turn(turn, profile.notation);
        let line = |line: &damson_engine::Line| {
            let score = line.score.seen_by(Side::First, line.turns[0].side);
            Line {
                score: language.say(view.figure(score)),
                chances: score.chances(),
                path: indexes(line.turns[0].path.squares(), profile),
                moves: line.turns.iter().map(name).collect(),
                turns: line.turns.iter().map(|it| Move::of(it, profile)).collect(),
            }
        };
        view.is_analysing.then(|| Self {
            depth: report.depth,
            lines: report.lines.iter().map(line).collect(),
        })
    }
}

impl Review {
    pub(super) fn of(view: &View, language: &Language) -> Option<Self> {
        let (verdicts, turns) = (view.verdicts(), view.game.turns());
        let first = (verdicts.first()).map(|(node, it)| (view.tree[*node].depth - 1, it.before));
        let start = first.map(|(ply, score)| score.seen_by(Side::First, turns[ply].side));
        let remark = |(node, verdict)| Remark::of(node, verdict, view, language);
        (view.reviewing.is_some() || first.is_some()).then(|| Self {
            start: start.unwrap_or(Score::Points(0)).chances(),
            skipped: first.map_or(turns.len(), |(ply, _)| ply),
            done: verdicts.len(),
            remarks: verdicts.into_iter().map(remark).collect(),
            length: turns.len(),
            running: view.reviewing.is_some(),
            accuracy: Side::BOTH.map(|side| view.accuracy(side)),
            turn: TurningPoint::of(view, language),
        })
    }
}

impl TurningPoint {
    fn of(view: &View, language: &Language) -> Option<Self> {
        let (NodeId(node), words) = view.turning_point()?;
        let words = language.say(words);
        Some(Self { node, words })
    }
}

impl Remark {
    fn of(node: NodeId, verdict: &Verdict, view: &View, language: &Language) -> Self {
        let mover = view.game.turns()[view.tree[node].depth - 1].side;
        let score = verdict.after.seen_by(Side::First, mover);
        Self {
            node: node.0,
            chances: score.chances(),
            score: language.say(view.figure(score)),
            fault: verdict.fault.map(|fault| fault.name().to_owned()),
            mark: verdict.fault.map_or("", |fault| fault.mark()),
            words: match view.reviewing {
                Some(_) => paragraph(verdict.punishment.message(view.profile()), language),
                None => paragraph(view.lesson(node), language),
            },
        }
    }
}
