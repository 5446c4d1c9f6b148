//! The desk as the page gets it. page/types.js describes the same data.

mod board;
mod engine;
mod records;

pub(super) use board::position;
pub(super) use records::entry;

use super::catalog::Catalog;
use super::coaching::Task;
use super::desk::Desk;
use super::game::Game;
use crate::line::Phrases;
use crate::referee::Referee;
use damson_core::{Family, Outcome, RuleSet, Side, Size, Sizing};
use serde_json::{Value, json};

/// All that a page shows.
pub(super) fn state(desk: &Desk, run: u64, revision: u64) -> Value {
    let shown = desk.game.shown();
    let parts = [
        json!({ "run": run, "revision": revision }),
        surroundings(desk),
        progress(&desk.game),
        on_board(&desk.game, &shown),
        records::notes(&desk.game),
        engine::findings(desk, &shown),
    ];
    let fields = parts.into_iter().filter_map(|part| match part {
        Value::Object(fields) => Some(fields),
        _ => None,
    });
    Value::Object(fields.flatten().collect())
}

fn surroundings(desk: &Desk) -> Value {
    let title = |game: &Game| Phrases::of(game.referee()).title();
    json!({
        "serial": desk.serial,
        "fresh": desk.is_fresh,
        "games": desk.catalog.families().map(offered).collect::<Value>(),
        "previous": desk.previous.as_ref().map(title),
        "problem": desk.problem(),
        "thinking": matches!(desk.errand(), Some((_, Task::Reply(_)))),
    })
}

fn offered(family: &dyn Family) -> Value {
    let about = family.about();
    let (sides, range) = match about.sizing {
        Sizing::Sides(sides) => (sides, None),
        Sizing::Even(least, most) => (Vec::new(), Some([least, most.min(Catalog::LONGEST_SIDE)])),
        _ => (vec![about.rule_sets[0].size.width], None),
    };
    let rule_set = |set: &RuleSet| {
        let Size { width, height } = set.size;
        json!({ "name": set.name, "summary": set.summary, "size": [width, height] })
    };
    let rule_sets: Value = about.rule_sets.iter().map(rule_set).collect();
    json!({ "name": about.name, "sides": sides, "range": range, "ruleSets": rule_sets })
}

/// How the game itself stands, wherever the board is.
fn progress(game: &Game) -> Value {
    let referee = game.referee();
    let (is_over, at_end) = (referee.outcome().is_some(), game.cursor() == game.live());
    json!({
        "node": game.cursor(),
        "live": game.live(),
        "over": is_over,
        "start": referee.state().custom_start(),
        "computer": Side::BOTH.map(|side| game.computer.plays(side)),
        "level": game.computer.level().number(),
        "analysing": game.is_analysing(),
        "flipped": game.flipped,
        "offer": referee.offer().map(Side::index),
        "mayClaim": at_end && !is_over && referee.state().claim().is_some(),
        "mayUndo": game.may_undo(),
    })
}

fn on_board(game: &Game, shown: &Referee) -> Value {
    let (state, profile, lock) = (shown.state(), shown.profile(), game.lock(shown));
    let is_end = game.cursor() == game.live();
    let outcome = if is_end { game.referee() } else { shown }.outcome();
    let result = |outcome: &Outcome| {
        let (winner, verdict) = (outcome.winner.map(Side::index), profile.verdict(outcome));
        json!({ "winner": winner, "verdict": verdict, "reason": outcome.reason })
    };
    let (label, counts) = shown.totals();
    json!({
        "position": position(state),
        "last": shown.turns().last().map(|turn| board::turn(profile, turn)),
        "moves": lock.map_or_else(|| board::legal_moves(state), |_| Vec::new()),
        "duty": state.duty().filter(|_| lock.is_none()),
        "locked": lock,
        "outcome": outcome.map(result),
        "totals": { "label": label, "counts": counts },
    })
}
