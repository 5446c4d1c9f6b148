//! The game that a Hub engine plays.

use crate::variant::Variant;
use damson_core::GameState;
use damson_native::Context;
use damson_session::GameArgs;
use damson_store::Done;

/// The game asked for, under the rules that Hub assumes if none are named and the family has them.
pub(crate) fn open_for_hub(game: GameArgs, context: &Context) -> Done<GameState> {
    game.or_rules(Variant::USUAL_RULES, context).open(context)
}
