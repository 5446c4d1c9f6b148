//! The room as the page gets it. web/types.js describes the same data.

mod board;
mod clock;
mod engine;
mod records;
mod training;

use crate::catalog::Catalog;
use crate::room::Room;
use damson_core::{Family, GameState, Mix, Outcome, RuleSet, Side, Sizing, Switch};
use damson_play::{Controller, Series, TimeControl, View};
use serde_json::{Value, json};

/// All that a page shows. If it has the `known` version of the tree, it gets only the changes.
pub(crate) fn state(room: &Room, run: u64, revision: u64, known: Option<&str>) -> Value {
    let serial = room.session.serial();
    let parts = [
        json!({ "run": run, "revision": revision, "serial": serial }),
        surroundings(room),
        game(room.session.controller(), &format!("{run}.{serial}"), known),
    ];
    merged(parts)
}

/// The part of the state that `controller` alone decides. `name` must tell this game from any other
/// that the page has been shown, and `known` is the version of the tree that it has.
fn game(controller: &Controller, name: &str, known: Option<&str>) -> Value {
    with_profile(without_profile(controller, name, known), controller)
}

/// As `game`, but a page that has the tree is not sent the profile again, which is most of the work.
pub fn game_news(controller: &Controller, name: &str, known: Option<&str>) -> Value {
    let state = without_profile(controller, name, known);
    match state["treeBase"] {
        Value::Null => with_profile(state, controller),
        _ => state,
    }
}

fn with_profile(mut state: Value, controller: &Controller) -> Value {
    state["position"]["profile"] = board::appearance(controller.view().profile());
    state
}

fn without_profile(controller: &Controller, name: &str, known: Option<&str>) -> Value {
    let view = controller.view();
    merged([
        progress(&view),
        choices(controller),
        on_board(&view),
        records::notes(&view, name, known),
        engine::findings(&view),
    ])
}

/// One object with the fields of all the `parts`.
pub fn merged(parts: impl IntoIterator<Item = Value>) -> Value {
    let fields = parts.into_iter().filter_map(|part| match part {
        Value::Object(fields) => Some(fields),
        _ => None,
    });
    Value::Object(fields.flatten().collect())
}

/// A position that a page has proposed, with its legal moves.
pub(crate) fn proposal(game: &GameState) -> Value {
    let mut position = board::position(game);
    position["moves"] = board::legal_moves(game).into();
    position
}

fn surroundings(room: &Room) -> Value {
    let (session, families) = (&room.session, room.catalog.families());
    let picture = session.picture().drawn().and_then(Result::ok);
    let picture = picture.and_then(|it| std::path::absolute(it).ok());
    json!({
        "fresh": room.is_fresh,
        "training": training::state(session),
        "timeControls": TimeControl::USUAL.map(|control| control.to_string()),
        "games": families.iter().map(|it| offered(it.as_ref())).collect::<Value>(),
        "previous": room.stored.previous.as_ref().map(|it| &it.title),
        "problem": room.problem(),
        "unsaved": session.context().data.backlog.records().is_some(),
        "people": session.factory.names.list(),
        "picture": picture.map(|path| path.display().to_string()),
        "fault": session.game().fault,
        "warning": session.game().warning,
        "file": session.id(),
    })
}

fn offered(family: &dyn Family) -> Value {
    let about = family.about();
    let (sides, range) = match about.sizing {
        Sizing::Sides(sides) => (sides, None),
        Sizing::Even(least, most) => (Vec::new(), Some([least, most.min(Catalog::LONGEST_SIDE)])),
    };
    let switch = |it: &Switch| json!({ "name": it.name, "summary": it.summary, "needs": it.needs });
    let switches: Value = about.rule_sets[0].switches.iter().map(switch).collect();
    let rule_sets: Value = about.rule_sets.iter().map(rule_set).collect();
    let (name, drawn) = (about.name, about.html_file.is_some());
    json!({
        "name": name, "sides": sides, "range": range,
        "ruleSets": rule_sets, "switches": switches, "drawn": drawn,
    })
}

fn rule_set(set: &RuleSet) -> Value {
    let switched_on = (!set.switches.is_empty()).then(|| Mix::default().switched_on(set));
    json!({
        "name": set.name,
        "summary": set.summary,
        "size": [set.size.width, set.size.height],
        "hasOneSize": set.has_one_size,
        "isCommon": set.is_common,
        "switchedOn": switched_on,
    })
}

/// How the game itself stands, wherever the board is.
fn progress(view: &View) -> Value {
    json!({
        "node": view.shown.node().0,
        "live": view.game.node().0,
        "over": view.outcome.is_some(),
        "studied": view.studied.covers(view.game.turns().len()),
    "start": view.header.start().custom_start(),
        "computer": view.seating.computer,
        "level": view.seating.level.number(),
        "clock": clock::clock(view),
        "thinking": view.is_thinking,
        "analysing": view.is_analysing,
        "flipped": view.is_flipped,
        "offer": view.offer.map(Side::index),
    })
}

fn choices(controller: &Controller) -> Value {
    let view = controller.view();

    json!({
        "mayClaim": view.is_live() && view.outcome.is_none() && view.game.state().claim().is_some(),
        "mayUndo": controller.may_undo(),
        "mayRedo": controller.may_redo(),
        "mayRevert": controller.may_revert(),
        "mayPrune": view.branch().is_some(),
        "series": series(controller),
    })
}

/// The running score, once any game has a result.
pub fn series(controller: &Controller) -> Option<Value> {
    let Series { wins, draws } = controller.score()?;
    Some(json!({ "wins": wins, "draws": draws }))
}

fn on_board(view: &View) -> Value {
    let (state, profile, lock) = (view.shown.state(), view.profile(), &view.lock);
    let result = |outcome: &Outcome| {
        let (winner, verdict) = (outcome.winner.map(Side::index), profile.verdict(outcome));
        json!({ "winner": winner, "verdict": verdict, "reason": outcome.reason })
    };
    let (label, counts) = view.shown.totals();
    json!({
        "position": board::placement(state),
        "last": view.shown.turns().last().map(|turn| board::turn(profile, turn)),
        "moves": lock.as_ref().map_or_else(|| board::legal_moves(state), |_| Vec::new()),
        "duty": state.duty().filter(|_| lock.is_none()),
        "locked": lock.as_ref().map(ToString::to_string),
        "outcome": view.shown_outcome().map(result),
    "result": view.outcome.as_ref().map(result),
        "totals": { "label": label, "counts": counts },
    })
}
