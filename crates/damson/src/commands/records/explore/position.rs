//! The position that `explore` is asked about.

use damson_core::{Family, GameState, Turn, excerpt};
use damson_explorer::Variant;
use damson_store::{Done, Failure};
use damson_text::{Message, Worded, message};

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
        let rules = variant.to_string();
        let wrong = |cause| Failure::usage(message!("explore-under", rules, cause));
        let game = variant.open(family, self.position.as_deref());
        let mut game = game.map_err(|error| wrong(error.message()))?;
        for text in self.moves() {
            let refused =
                |cause| wrong(message!("explore-unplayable", text = excerpt(text), cause));
            play(&mut game, text).map_err(refused)?;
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

fn play(game: &mut GameState, text: &str) -> Result<Turn, Message> {
    let (path, notation) = game.profile().read_path(text).map_err(|it| it.message())?;
    let turn = game.resolve(&path, notation);
    turn.and_then(|turn| game.play(&turn.path))
        .map_err(|it| it.message())
}
