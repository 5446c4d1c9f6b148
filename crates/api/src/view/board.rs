//! Boards, pieces and moves as data.

use damson_core::{
    GameState, Goal, Hop, Look, Mark, Notation, Path, Piece, Profile, Side, Square, Turn,
};
use damson_draughts::Rules;
use serde_json::{Value, json};

/// The pieces of `game`, with all that is needed to draw them.
pub(super) fn position(game: &GameState) -> Value {
    let mut position = placement(game);
    position["profile"] = appearance(game.profile());
    position
}

/// The part of that which a move changes.
pub(super) fn placement(game: &GameState) -> Value {
    let profile = game.profile();
    json!({
        "pieces": game.board().pieces().map(|it| placed(profile, it)).collect::<Value>(),
        "turn": game.side_to_move().index(),
        "text": game.position_text(),
    })
}

/// The legal moves along each of their paths, or none in a contrived position with so many that
/// the list would stall the page. A move that is typed or dragged there is still judged.
pub(super) fn legal_moves(game: &GameState) -> Vec<Value> {
    let (turns, most_listed) = (game.legal_paths(), 5_000);
    if turns.len() > most_listed {
        return Vec::new();
    }
    turns.iter().map(|it| turn(game.profile(), it)).collect()
}

pub(super) fn turn(profile: &Profile, turn: &Turn) -> Value {
    let hop = |hop: &Hop| {
        let removed = hop.removed.iter().map(|(at, _)| index(profile, *at));
        json!({
            "from": index(profile, hop.from),
            "to": index(profile, hop.to),
            "piece": { "side": hop.piece.side.index(), "kind": hop.piece.kind },
            "removed": removed.collect::<Value>(),
            "changed": hop.changed.iter().map(|it| placed(profile, *it)).collect::<Value>(),
        })
    };
    json!({
        "path": path(profile, &turn.path),
        "label": profile.write_turn(turn, profile.notation),
        "hops": turn.hops.iter().map(hop).collect::<Value>(),
    })
}

pub(super) fn path(profile: &Profile, path: &Path) -> Value {
    let squares = path.squares().iter();
    squares.map(|square| index(profile, *square)).collect()
}

fn placed(profile: &Profile, (square, piece): (Square, Piece)) -> Value {
    json!({ "square": index(profile, square), "side": piece.side.index(), "kind": piece.kind })
}

fn index(profile: &Profile, square: Square) -> usize {
    square.row * profile.size.width + square.column
}

pub(super) fn appearance(profile: &Profile) -> Value {
    let (game, rules, size) = (&profile.game, &profile.rules, profile.size);
    json!({
        "game": game,
        "rules": rules,
        "title": damson_play::View::title_of(profile),
        "width": size.width,
        "height": size.height,
        "articles": profile.articles,
        "caveat": profile.caveat,
        "sides": Side::BOTH.map(|it| side(profile, it)),
        "looks": profile.looks.iter().map(look).collect::<Value>(),
        "squares": size.squares().map(|it| square(profile, it)).collect::<Value>(),
        "columns": (0..size.width).map(Notation::column_name).collect::<Value>(),
        "numbered": profile.notation == Notation::Numbers,
        "lines": Rules::of(profile).map(lines),
        "goal": goal(profile.goal),
    })
}

/// Along which a game of jumps captures.
fn lines(rules: Rules) -> &'static str {
    match (rules.is_orthogonal(), rules.captures_straight()) {
        (true, _) => "straight",
        (false, true) => "both",
        (false, false) => "diagonal",
    }
}

fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::GiveAway => "giveAway",
        Goal::Crown => "crown",
        Goal::Outlast | Goal::Capture => "outlast",
    }
}

fn side(profile: &Profile, side: Side) -> Value {
    let colour = profile.colours[side.index()];
    json!({ "name": colour.name(), "colour": colour.rgb().to_string() })
}

fn square(profile: &Profile, square: Square) -> Value {
    json!({
        "name": profile.write_square(square, profile.notation),
        "dark": profile.is_dark(square),
        "number": profile.number_of(square),
    })
}

fn look(look: &Look) -> Value {
    let mark = |mark| match mark {
        Mark::Crown => "crown",
        Mark::Ring => "ring",
        Mark::Letter => "other",
    };
    json!({
        "name": look.name,
        "radius": f64::from(look.radius) / f64::from(Look::SQUARE),
        "mark": look.mark.map(mark),
        "letter": look.letters[Side::First.index()],
    })
}
