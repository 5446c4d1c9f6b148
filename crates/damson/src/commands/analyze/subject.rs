//! The position that `analyze` is asked about.

use crate::commands::moves::play_all;
use crate::commands::problem;
use damson_core::{GameState, Side};
use damson_native::Context;
use damson_record::{Encoding, Record, Resumed};
use damson_session::{GameArgs, GameFactory, Options};
use damson_store::{Done, Failure};
use damson_text::{Message, message};
use std::num::NonZeroUsize;
use std::path::Path;

#[derive(clap::Args)]
#[command(mut_arg("size", |arg| arg.value_name("SIZE|FILE")))]
pub(super) struct Subject {
    #[command(flatten)]
    game: GameArgs,

    /// Play these moves first, as in "11-15 23-19"; move numbers may stand among them
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,

    /// Which game of FILE, by default its last; with no FILE, which of your own games
    #[arg(long = "game", value_name = "N", conflicts_with = "position")]
    number: Option<NonZeroUsize>,

    /// The position after this move of that game: 12 is the first mover's, and 12... the reply; by default its end
    #[arg(long = "move", value_name = "N", value_parser = MoveNumber::read, conflicts_with = "position")]
    place: Option<MoveNumber>,

    /// Read FILE in this encoding, such as windows-1250, if the guess is wrong
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Subject {
    /// The game up to that position, so that repetitions and move counts are known.
    pub(super) fn open(&self, context: &Context) -> Done<GameState> {
        let mut game = self.game.clone();
        let files = Vec::from_iter(game.size.extract_if(.., |word| is_file(word)));
        let mut state = match (&files[..], &game.position) {
            ([], _) if self.number.is_none() && self.place.is_none() => {
                problem::open(&game, context)?
            }
            ([], _) => self.within(&self.own_game(game, context)?)?,
            ([file], None) => self.within(&self.read(Path::new(file), &game, context)?)?,
            _ => return Err(Failure::usage(message!("analyze-two-sources"))),
        };
        let moves = self.moves.as_deref().unwrap_or_default();
        play_all(&mut state, moves).map_err(Failure::Usage)?;
        Ok(state)
    }

    fn own_game(&self, game: GameArgs, context: &Context) -> Done<Record> {
        let options = Options {
            game,
            number: self.number,
            ..Options::default()
        };
        let game = GameFactory::new(&options, context)?.own_game()?;
        Ok(game.controller.record())
    }

    fn read(&self, file: &Path, game: &GameArgs, context: &Context) -> Done<Record> {
        let (family, request) = (context.family.as_ref(), game.request(context)?);
        let read = Resumed::open((file, self.number), self.encoding, family, &request);
        let read = read.map_err(Failure::Failed)?;
        if read.number > 1 && self.number.is_none() {
            context.notice(message!("analyze-last-game", file, games = read.number));
        }
        for warning in &read.warnings {
            context.notice(warning.in_file(file));
        }
        Ok(read.record)
    }

    fn within(&self, record: &Record) -> Done<GameState> {
        match self.place {
            Some(place) => Ok(record.after(place.plies_in(record).map_err(Failure::Usage)?)),
            None => Ok(record.end()),
        }
    }
}

/// Whether `word` names a file, or cannot be meant as a size.
fn is_file(word: &str) -> bool {
    let is_of_size = |sign: char| sign.is_ascii_digit() || "xX+- ".contains(sign);
    !word.chars().all(is_of_size) || Path::new(word).is_file()
}

/// One side's move of some number. Move 0 is the start.
#[derive(Clone, Copy)]
struct MoveNumber(usize, Side);

impl MoveNumber {
    fn read(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        let side = Side::BOTH[usize::from(text.ends_with("..") || text.ends_with('…'))];
        let number = text.trim_end_matches(['.', '…']).parse();
        let number = number.map_err(|_| message!("analyze-move-form"))?;
        Ok(Self(number, side))
    }

    /// The moves of `record` up to and with this one.
    fn plies_in(self, record: &Record) -> Result<usize, Message> {
        let (Self(number, side), length) = (self, record.line.plies.len());
        let wanted = format!("{number}{}", [".", "..."][side.index()]);
        let name = |plies: usize| record.move_number(plies - 1);
        match (1..=length).find(|plies| name(*plies).starts_with(&wanted)) {
            Some(plies) => Ok(plies),
            None if number == 0 => Ok(0),
            None if length == 0 => Err(message!("analyze-no-moves")),
            None => Err(message!(
                "analyze-no-such-move",
                wanted,
                last = name(length)
            )),
        }
    }
}
