//! What the engine has found. Every score and chance is the first mover's.

use super::board::indexes;
use super::paragraph;
use damson_core::{Side, Turn};
use damson_engine::Score;
use damson_play::{GameTree, NodeId, Verdict, View};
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
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Review {
    /// The chances at the start.
    start: f64,
    remarks: Vec<Remark>,
    length: usize,
    running: bool,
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
        let (verdicts, mover) = (verdicts(view), view.header.start().side_to_move());
        let start = verdicts.first().map(|(_, it)| it.before);
        let remark = |(node, verdict)| Remark::of(node, verdict, view, language);
        let is_begun = view.reviewing.is_some() || start.is_some();
        let start = start.unwrap_or(Score::Points(0));
        is_begun.then(|| Self {
            start: start.seen_by(Side::First, mover).chances(),
            remarks: verdicts.into_iter().map(remark).collect(),
            length: view.game.turns().len(),
            running: view.reviewing.is_some(),
        })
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

/// Those of the review that is running, or else of the record's, as far as the main line has it.
fn verdicts<'a>(view: &View<'a>) -> Vec<(NodeId, &'a Verdict)> {
    let (tree, length) = (view.tree, view.game.turns().len());
    let nodes = tree.onward(GameTree::ROOT).skip(1).take(length);
    let recorded = |id: NodeId| Some((id, tree[id].notes.verdict()?));
    match view.reviewing {
        Some(found) => nodes.zip(found).collect(),
        None => nodes.map_while(recorded).collect(),
    }
}
