//! An entrant at work.

use super::client::Client;
use super::entrant::Entrant;
use super::time_control::TimeControl;
use crate::codec::Codec;
use crate::levelled_engine::LevelledEngine;
use damson_arena::{Choice, Game, Player};
use damson_engine::{Control, Engine, Tables};
use damson_native::Interrupt;

/// What chooses a player's moves.
enum Mind {
    Ours(Box<LevelledEngine>),
    Hub(Box<Client>),
}

/// An entrant at one board.
pub(super) struct Contestant {
    name: String,
    mind: Mind,
    pace: TimeControl,
}

impl Contestant {
    /// Fails if a program cannot be started at all.
    pub(super) fn pair(
        entrants: &[Entrant; 2],
        pace: TimeControl,
        tables: &Tables,
        interrupt: &Interrupt,
    ) -> Result<[Self; 2], String> {
        let seat = |entrant, name| {
            Mind::new(entrant, tables, interrupt).map(|mind| Self { name, mind, pace })
        };
        let [first, second] = Entrant::names(entrants);
        Ok([seat(&entrants[0], first)?, seat(&entrants[1], second)?])
    }
}

impl Mind {
    fn new(entrant: &Entrant, tables: &Tables, interrupt: &Interrupt) -> Result<Self, String> {
        let engine = || Engine::default().with_tables(Some(tables.clone()));
        Ok(match entrant {
            Entrant::Level(level) => Self::Ours(LevelledEngine::new(engine(), *level).into()),
            Entrant::Program(words, params) => {
                Self::Hub(Client::start(words, params, interrupt)?.into())
            }
        })
    }
}

impl Player for Contestant {
    fn new_game(&mut self, game: &Game, seed: u64, control: &Control) -> Result<(), String> {
        match &mut self.mind {
            Mind::Ours(engine) => engine.new_game(Some(seed)),
            Mind::Hub(client) => {
                client.new_game(&game.state.profile().rules, self.pace, control)?
            }
        }
        Ok(())
    }

    fn choose(&mut self, game: &Game, control: &Control) -> Result<Choice, String> {
        let times = game.times(game.state.side_to_move());
        let pace = times.fold(self.pace, TimeControl::after);
        let (turn, score) = match &mut self.mind {
            Mind::Ours(engine) => {
                let line = engine.think(&game.state, (pace.limits(), control), &mut |_| {});
                let turn = line.into_iter().next().ok_or("it found no move")?;
                (turn, engine.last_score())
            }
            Mind::Hub(client) => {
                let codec = Codec::of_game(&game.state);
                let (text, men) = client.think(codec.write_game(&game.turns), pace, control)?;
                (
                    codec.read_move(&game.state, &text)?,
                    men.and_then(Codec::score),
                )
            }
        };
        Ok(Choice { turn, score })
    }

    /// Its engine may be in any state, so it is ended.
    fn forfeit(&mut self, fault: &str) -> String {
        if let Mind::Hub(client) = &mut self.mind {
            client.dismiss();
        }
        format!("{} forfeits: {fault}", self.name)
    }

    fn is_judge(&self) -> bool {
        match &self.mind {
            Mind::Ours(engine) => engine.is_full_strength(),
            Mind::Hub(_) => true,
        }
    }

    fn take_warnings(&mut self) -> Vec<String> {
        let Mind::Hub(client) = &mut self.mind else {
            return Vec::new();
        };
        let warnings = std::mem::take(&mut client.warnings).into_iter();
        warnings
            .map(|what| format!("Warning: {} {what}", self.name))
            .collect()
    }
}
