//! What the explorer has found, in sentences.

use damson_core::GameState;
use damson_explorer::{Index, Opening, PlayerFilter, Variant};
use damson_session::Games;
use damson_store::Done;

/// A position, and what was played there.
pub struct Findings {
    /// The position.
    pub game: GameState,
    /// What was played there.
    pub opening: Opening,
    is_filtered: bool,
}

impl Findings {
    /// What `index` has for the position of `game`, among the games that `filter` accepts.
    ///
    /// # Errors
    ///
    /// If the index cannot be read.
    pub fn new(index: &mut Index, game: GameState, filter: &PlayerFilter) -> Done<Self> {
        Ok(Self {
            opening: index.explore(&game, filter)?,
            is_filtered: !filter.is_empty(),
            game,
        })
    }

    /// How many of the games of these `variants` reach the position.
    pub fn summary(&self, variants: &[(Variant, usize)]) -> String {
        let own = Variant::of(self.game.profile());
        let Some((_, all)) = variants.iter().find(|(variant, _)| *variant == own) else {
            return format!("No game is of {own}. There are {}.", Self::census(variants));
        };
        let whose = ["Games", "That player's games"][usize::from(self.is_filtered)];
        let reached = self.opening.results.games();
        let ended = match self.opening.ended() {
            0 => String::new(),
            ended => format!(", of which {ended} ended here"),
        };
        format!("{whose} with this position: {reached}{ended}. There are {all} of {own} in all.")
    }

    /// As in `43 of english 8x8, 2 of pool 8x8`.
    pub fn census(variants: &[(Variant, usize)]) -> String {
        let counts = variants
            .iter()
            .map(|(variant, games)| format!("{games} of {variant}"));
        Vec::from_iter(counts).join(", ")
    }

    /// A clause for when `games` are none at all. `program` is empty at a prompt.
    pub fn no_games(games: &Games, program: &str) -> String {
        let game = games.corpus.family.about().name;
        let call = format!("{program} explore games.pdn");
        match games.are_own() {
            true => format!(
                "you have no games yet: play some, or name a file, as in {}",
                call.trim()
            ),
            false => format!("there is no game of {game} there that can be set up; check says why"),
        }
    }
}
