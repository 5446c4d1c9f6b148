//! The explorer's answer, as the page has it.

use super::question::Question;
use crate::answer::Answer;
use damson_core::{GameState, Square};
use damson_explorer::{Card, Continuation, Index, Variant};
use damson_session::Games;
use serde_json::{Value, json};

pub(super) fn found(
    question: &Question,
    game: &GameState,
    games: &Games,
    index: &mut Index,
) -> Answer<Value> {
    let opening = index.explore(game, &question.filter()?)?;
    let cards = games.cards(index, &opening, question.count())?;
    let moves = opening.continuations.iter();
    Ok(json!({
        "results": opening.results,
        "moves": Vec::from_iter(moves.map(|it| continuation(it, game))),
        "games": Vec::from_iter(cards.iter().map(listed)),
        "kinds": kinds(&index.variants()?, game, games),
        "problem": problem(games, index),
    }))
}

fn continuation(played: &Continuation, game: &GameState) -> Value {
    let place = |square: &Square| square.row * game.profile().size.width + square.column;
    let path = Vec::from_iter(played.path.squares().iter().map(place));
    json!({ "label": played.text, "path": path, "results": played.results })
}

fn listed(card: &Card) -> Value {
    json!({ "players": card.players, "details": card.details })
}

/// The rules and boards that there are games of, with a set-up for each.
fn kinds(variants: &[(Variant, usize)], game: &GameState, games: &Games) -> Vec<Value> {
    let (name, shown) = (
        games.corpus.family.about().name,
        Variant::of(game.profile()),
    );
    let kind = |(variant, count): &(Variant, usize)| {
        let (rules, size) = (
            variant.rules(),
            [variant.size().width, variant.size().height],
        );
        let setup = json!({ "game": name, "rules": rules, "size": size, "position": null });
        json!({ "label": variant.to_string(), "games": count, "isShown": *variant == shown, "setup": setup })
    };
    variants.iter().map(kind).collect()
}

/// The first file that could not be read, or else why the index could not be kept.
fn problem(games: &Games, index: &mut Index) -> Option<String> {
    let unread = games.require_readable(index).err();
    unread
        .map(|failure| failure.to_string())
        .or(index.trouble())
}
