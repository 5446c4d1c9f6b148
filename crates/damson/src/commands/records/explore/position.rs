//! The position that `explore` is asked about.

use damson_core::{Family, GameState, excerpt};
use damson_explorer::Variant;
use damson_store::{Done, Failure};

#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct Position {
    /// The position after these moves from the start, as in "11-15 23-19"; move numbers may stand among them
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,

    /// This position
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

impl Position {
    /// It under the rules of `variant`.
    pub(super) fn under(&self, variant: &Variant, family: &dyn Family) -> Done<GameState> {
        let wrong = |cause| Failure::usage(format!("in {variant}, {cause}"));
        let game = variant.open(family, self.position.as_deref());
        let mut game = game.map_err(|error| wrong(error.to_string()))?;
        for text in self.moves() {
            let played = play(&mut game, text);
            played
                .map_err(|cause| wrong(format!("{} cannot be played: {cause}", excerpt(text))))?;
        }
        Ok(game)
    }

    /// Each move without its number or marks.
    fn moves(&self) -> impl Iterator<Item = &str> {
        let is_gap = |sign: char| sign.is_whitespace() || matches!(sign, ',' | ';');
        let words = self.moves.iter().flat_map(move |moves| moves.split(is_gap));
        let bare = words.map(|word| without_number(word).trim_end_matches(['!', '?', '*']));
        bare.filter(|word| !word.is_empty())
    }
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    match rest.starts_with(['.', '…']) {
        true => rest.trim_start_matches(['.', '…']),
        false => word,
    }
}

fn play(game: &mut GameState, text: &str) -> Result<(), Box<dyn std::error::Error>> {
    let (path, notation) = game.profile().read_path(text)?;
    game.play(&game.resolve(&path, notation)?.path)?;
    Ok(())
}
