//! What the engine has found. Every score and chance is the first mover's.

use super::board::indexes;
use damson_core::Turn;
use damson_engine::{Report, Score};
use damson_play::{GameTree, NodeId, Verdict, View};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Advisers {
    advice: Option<Advice>,
    analysis: Option<Analysis>,
    review: Option<Review>,
}

/// A hint or an answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Advice {
    path: Option<Vec<usize>>,
    words: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Analysis {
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
struct Review {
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

impl Advisers {
    pub(super) fn of(view: &View) -> Self {
        Self {
            advice: Advice::of(view),
            analysis: match view.analysis {
                Some(report) if view.is_analysing => Some(Analysis::of(report, view)),
                Some(_) | None => None,
            },
            review: Review::of(view),
        }
    }
}

impl Advice {
    fn of(view: &View) -> Option<Self> {
        let (advice, profile) = (view.advice?, view.profile());
        Some(Self {
            path: advice.turn().map(|it| indexes(it.path.squares(), profile)),
            words: advice
                .words(profile, |turn| profile.write_turn(turn, profile.notation))
                .to_string(),
        })
    }
}

impl Analysis {
    fn of(report: &Report, view: &View) -> Self {
        Self {
            depth: report.depth,
            lines: report.lines.iter().map(|it| Line::of(it, view)).collect(),
        }
    }
}

impl Line {
    fn of(line: &damson_engine::Line, view: &View) -> Self {
        let profile = view.profile();
        let score = View::for_first(line.score, line.turns[0].side);
        let name = |turn: &Turn| profile.write_turn(turn, profile.notation);
        Self {
            score: view.figure(score).to_string(),
            chances: score.chances(),
            path: indexes(line.turns[0].path.squares(), profile),
            moves: line.turns.iter().map(name).collect(),
        }
    }
}

impl Review {
    fn of(view: &View) -> Option<Self> {
        let (verdicts, mover) = (verdicts(view), view.header.start().side_to_move());
        let start = verdicts.first().map(|(_, it)| it.before);
        (view.reviewing.is_some() || start.is_some()).then(|| Self {
            start: View::for_first(start.unwrap_or(Score::Points(0)), mover).chances(),
            remarks: Vec::from_iter(verdicts.iter().map(|(id, it)| Remark::of(*id, it, view))),
            length: view.game.turns().len(),
            running: view.reviewing.is_some(),
        })
    }
}

impl Remark {
    fn of(node: NodeId, verdict: &Verdict, view: &View) -> Self {
        let mover = view.game.turns()[view.tree[node].depth - 1].side;
        let score = View::for_first(verdict.after, mover);
        Self {
            node: node.0,
            chances: score.chances(),
            score: view.figure(score).to_string(),
            fault: verdict.fault.map(|fault| fault.to_string()),
            mark: verdict.fault.map_or("", |fault| fault.mark()),
            words: match view.reviewing {
                Some(_) => {
                    damson_core::Message::joined(verdict.punishment.message(view.profile()), "")
                        .to_string()
                }
                None => damson_core::Message::joined(view.lesson(node), " ").to_string(),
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
