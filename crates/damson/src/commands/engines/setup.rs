//! The game that a Hub engine plays.

use super::variant::Variant;
use crate::context::Context;
use damson_core::GameState;
use damson_host::failure::Done;
use damson_host::game_args::GameArgs;

/// The game asked for, under the rules that Hub assumes if none are named and the family has them.
pub(super) fn open_for_hub(game: GameArgs, context: &Context) -> Done<GameState> {
    game.or_rules(Variant::USUAL_RULES, context).open(context)
}
