//! The engine's findings as data. Every score is the first mover's.

use super::board;
use damson_core::Turn;
use damson_engine::{Line, Report, Score};
use damson_play::{Advice, GameTree, NodeId, Verdict, View};
use serde_json::{Value, json};

pub(super) fn findings(view: &View) -> Value {
    let profile = view.profile();
    let advice = |advice: &Advice| {
        let path = advice.turn().map(|turn| board::path(profile, &turn.path));
        let words = advice.words(profile, |turn| profile.write_turn(turn, profile.notation));
        json!({ "path": path, "words": words })
    };
    let analysis = |report: &Report| {
        let lines: Value = report.lines.iter().map(|it| line(view, it)).collect();
        json!({ "depth": report.depth, "lines": lines })
    };
    json!({
        "advice": view.advice.map(advice),
        "analysis": view.analysis.filter(|_| view.is_analysing).map(analysis),
        "review": review(view),
    })
}

fn line(view: &View, line: &Line) -> Value {
    let (profile, score) = (
        view.profile(),
        View::for_first(line.score, line.turns[0].side),
    );
    let name = |turn: &Turn| profile.write_turn(turn, profile.notation);
    json!({
        "score": view.figure(score),
        "chances": score.chances(),
        "path": board::path(profile, &line.turns[0].path),
        "moves": line.turns.iter().map(name).collect::<Value>(),
    })
}

fn review(view: &View) -> Option<Value> {
    let (verdicts, mover) = (verdicts(view), view.header.start().side_to_move());
    let start = verdicts.first().map(|(_, it)| it.before);
    (view.reviewing.is_some() || start.is_some()).then(|| {
        json!({
            "start": View::for_first(start.unwrap_or(Score::Points(0)), mover).chances(),
            "remarks": verdicts.iter().map(|(id, it)| remark(view, *id, it)).collect::<Value>(),
            "length": view.game.turns().len(),
            "running": view.reviewing.is_some(),
        })
    })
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

fn remark(view: &View, node: NodeId, verdict: &Verdict) -> Value {
    let mover = view.game.turns()[view.tree[node].depth - 1].side;
    let score = View::for_first(verdict.after, mover);
    json!({
        "node": node.0,
        "chances": score.chances(),
        "score": view.figure(score),
        "fault": verdict.fault.map(|fault| fault.to_string()),
        "mark": verdict.fault.map_or("", |fault| fault.mark()),
        "words": view.reviewing.map_or_else(|| view.lesson(node), |_| verdict.punishment.clone()),
    })
}
