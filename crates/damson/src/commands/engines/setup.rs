//! The game that a Hub engine plays.

use super::codec::Codec;
use crate::context::Context;
use damson_core::GameState;
use damson_host::failure::Done;
use damson_host::game_args::GameArgs;

/// The game asked for, under the rules that Hub assumes if none are named and the family has them.
pub(super) fn open_for_hub(mut game: GameArgs, context: &Context) -> Done<GameState> {
    let mut names = context
        .family
        .about()
        .rule_sets
        .into_iter()
        .map(|set| set.name);
    game.rules = game
        .rules
        .or_else(|| names.find(|name| name == Codec::USUAL_RULES));
    game.open(context)
}
