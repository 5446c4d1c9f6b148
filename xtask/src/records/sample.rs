//! Records of random games.

use crate::Done;
use damson_core::{Family, GameState, Request, Turn};
use damson_draughts::Checkers;
use damson_record::{Mark, Record};
use fastrand::Rng;
use std::io::Write;

/// Some random games, the same on every run.
#[derive(clap::Args)]
pub(crate) struct Sample {
    /// The rule set
    #[arg(long, default_value = "international")]
    pub(super) rules: String,

    /// The number of games
    #[arg(long, default_value = "10")]
    pub(super) games: u64,

    /// Start each record this many moves into its game, so that it needs a FEN
    #[arg(long, default_value = "0")]
    pub(super) skip: usize,

    /// Add marks, comments and variations
    #[arg(long)]
    pub(super) notes: bool,
}

impl Sample {
    pub(super) fn print(&self) -> Done {
        let text = self.texts()?.concat();
        Ok(std::io::stdout().write_all(text.as_bytes())?)
    }

    /// Each record, with an empty line after it.
    pub(super) fn texts(&self) -> Done<Vec<String>> {
        let text = |seed| Ok(format!("{}\n", self.record(seed)?));
        (0..self.games).map(text).collect()
    }

    fn record(&self, seed: u64) -> Done<Record> {
        let mut random = Rng::with_seed(seed);
        let mut game = Checkers.open(&Request::new(Some(&self.rules), None, None))?;
        play(&mut game, self.skip, &mut random)?;
        let mut game = game.with_board(&game.board(), game.side_to_move())?;
        let mut blank = Record::new(game.clone());
        blank.tags.set("Event", &format!("Random game {seed}"));
        let turns = play(&mut game, usize::MAX, &mut random)?;
        let mut record = blank.with_play(&turns, game.outcome().as_ref());
        if self.notes {
            annotate(&mut record, &mut random)?;
        }
        Ok(record)
    }
}

fn annotate(record: &mut Record, random: &mut Rng) -> Done {
    let (gap, length) = (7, 3);
    for index in (0..record.line.plies.len()).step_by(gap) {
        let other = play(&mut record.after(index), length, random)?;
        let ply = &mut record.line.plies[index];
        ply.marks.extend(Mark::new("?!"));
        ply.comments.push("Another way:".to_owned());
        ply.variations.push(other.iter().collect());
    }
    Ok(())
}

/// Plays until `game` is over, but at most `plies` moves.
fn play(game: &mut GameState, plies: usize, random: &mut Rng) -> Done<Vec<Turn>> {
    let mut turns = Vec::new();
    while turns.len() < plies
        && game.outcome().is_none()
        && let Some(turn) = random.choice(game.legal_turns())
    {
        turns.push(game.play(&turn.path)?);
    }
    Ok(turns)
}
