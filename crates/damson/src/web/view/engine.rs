//! The engine's findings as data. Every score is the first mover's.

use super::board;
use crate::referee::Referee;
use crate::web::coaching::{Advice, Work};
use crate::web::desk::Desk;
use crate::web::game::Game;
use crate::web::tree::NodeId;
use damson_core::{Profile, Side, Turn};
use damson_engine::{Line, Remark, Report, Score};
use serde_json::{Value, json};

pub(super) fn findings(desk: &Desk, shown: &Referee) -> Value {
    let (coaching, profile) = (&desk.coaching, shown.profile());
    let advice = |advice: &Advice| {
        let path = advice.path.as_ref().map(|path| board::path(profile, path));
        json!({ "path": path, "words": advice.words })
    };
    let analysis = |report: &Report| {
        let lines: Value = report.lines.iter().map(|it| line(profile, it)).collect();
        json!({ "depth": report.depth, "lines": lines })
    };
    let report = coaching.analysis.found.as_ref();
    json!({
        "advice": coaching.advice.as_ref().map(advice),
        "analysis": report.filter(|_| desk.game.is_analysing()).map(analysis),
        "review": coaching.review.as_ref().map(|work| review(&desk.game, work)),
    })
}

fn line(profile: &Profile, line: &Line) -> Value {
    let score = for_first(line.score, &line.turns[0]);
    let name = |turn: &Turn| profile.write_turn(turn, profile.notation);
    json!({
        "score": score.to_string(),
        "chances": score.chances(),
        "path": board::path(profile, &line.turns[0].path),
        "moves": line.turns.iter().map(name).collect::<Value>(),
    })
}

fn review(game: &Game, work: &Work<Vec<Remark>>) -> Value {
    let (profile, nodes) = (game.referee().profile(), game.tree().route(game.live()));
    let start = work.found.first().map(|it| for_first(it.before, &it.turn));
    let remarks = work.found.iter().zip(&nodes);
    json!({
        "start": start.unwrap_or(Score::Points(0)).chances(),
        "remarks": remarks.map(|(it, node)| remark(profile, it, *node)).collect::<Value>(),
        "length": nodes.len(),
        "running": !work.is_done,
    })
}

fn remark(profile: &Profile, remark: &Remark, node: NodeId) -> Value {
    let score = for_first(remark.after, &remark.turn);
    json!({
        "node": node,
        "chances": score.chances(),
        "score": score.to_string(),
        "fault": remark.fault.map(|fault| fault.to_string()),
        "mark": remark.fault.map_or("", |fault| fault.mark()),
        "words": lesson(profile, remark),
    })
}

/// What punishes a fault, and what was better.
fn lesson(profile: &Profile, remark: &Remark) -> String {
    let punishment = remark.punishment.as_ref().map(|reply| {
        let name = profile.write_turn(&reply.turn, profile.notation);
        format!("Now {name} {}.", reply.purpose)
    });
    let better = || {
        let name = profile.write_turn(remark.better.first()?, profile.notation);
        Some(format!(
            "Better is {name}, which {}.",
            remark.purpose.as_ref()?
        ))
    };
    let sentences: Vec<String> = punishment.into_iter().chain(better()).collect();
    sentences.join(" ")
}

/// `score`, which is that of the player of `turn`, as the first mover has it.
fn for_first(score: Score, turn: &Turn) -> Score {
    match turn.side {
        Side::First => score,
        Side::Second => -score,
    }
}
