//! Drives a controller as a host would.

use damson_core::{Family, Request};
use damson_draughts::Checkers;
use damson_engine::{Control, Engine, Limits};
use damson_play::{
    Controller, EngineGoal, Evaluation, GameTree, NodeId, Play, Reply, View, Worker,
};
use damson_record::{Reader, Record};

pub(crate) fn start(rules: &str, position: Option<&str>) -> Record {
    let request = Request::new(Some(rules), None, position);
    Record::new(Checkers.open(&request).unwrap())
}

pub(crate) fn read(text: &str, family: &dyn Family) -> Controller {
    let entry = Reader::new(text.as_bytes(), family)
        .next()
        .unwrap()
        .unwrap();
    Controller::new(entry.record.unwrap())
}

pub(crate) fn english(moves: &str) -> Controller {
    read(&format!("[GameType \"21\"] {moves}"), &Checkers)
}

/// Makes each of `moves`, which are parted by spaces.
pub(crate) fn play(controller: &mut Controller, moves: &str) {
    for text in moves.split_whitespace() {
        let (path, notation) = controller.view().profile().read_path(text).unwrap();
        controller.apply(Play::Move(path, notation)).unwrap();
    }
}

/// Does all the engine's work. A review is a shallow one.
pub(crate) fn work(controller: &mut Controller) {
    let (mut worker, control) = (Worker::new(Some(1)), Control::default());
    while let Some(goal) = controller.engine_goal(Evaluation::Off) {
        let reply = if matches!(goal, EngineGoal::Review(..)) {
            let (game, limits) = (controller.view().game.state(), Limits::default().depth(4));
            Reply::Review(Engine::new(1, 1).review(game, limits, &control, &mut |_, _| ()))
        } else {
            worker.run(&controller.task(goal), &control, &|_| ())
        };
        controller.receive(reply);
    }
}

/// The record's moves and notes, on one line.
pub(crate) fn moves(controller: &Controller) -> String {
    let text = controller.record().to_string();
    text.rsplit("\n\n")
        .next()
        .unwrap()
        .trim()
        .replace('\n', " ")
}

/// Each position of the tree in order, with all that a player can see of it.
pub(crate) fn outline(controller: &Controller) -> Vec<String> {
    let (view, mut lines) = (controller.view(), Vec::new());
    let mut ahead = vec![GameTree::ROOT];
    while let Some(id) = ahead.pop() {
        lines.push(describe(&view, id));
        ahead.extend(view.tree[id].children.iter().rev());
    }
    lines
}

fn describe(view: &View, id: NodeId) -> String {
    let (node, is_end) = (&view.tree[id], id == view.game.node());
    let (depth, path, notes) = (node.depth, &node.ply, &node.notes);
    let words = [notes.prelude(), notes.comment(), notes.signs()];
    let commentary = node.commentary();
    let shapes = commentary.drawing(view.profile()).shapes();
    let words = (words, shapes, commentary.has_diagram());
    let review = (
        notes.verdict(),
        notes.review(view.profile()),
        view.lesson(id),
    );
    format!("{depth} {is_end} {path:?} {words:?} {review:?}")
}
