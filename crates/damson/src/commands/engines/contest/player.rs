//! An entrant at work.

use super::client::Client;
use super::entrant::Entrant;
use crate::commands::engines::levelled_engine::LevelledEngine;
use crate::interrupt::Interrupt;
use damson_engine::{Engine, Tables};

/// What chooses a player's moves.
pub(super) enum Mind {
    Ours(Box<LevelledEngine>),
    Hub(Box<Client>),
}

/// An entrant at one board.
pub(super) struct Player {
    pub(super) name: String,
    pub(super) mind: Mind,
}

impl Player {
    /// Fails if a program cannot be started at all.
    pub(super) fn pair(
        entrants: &[Entrant; 2],
        tables: &Tables,
        interrupt: &Interrupt,
    ) -> Result<[Self; 2], String> {
        let engine = || Engine::default().with_tables(Some(tables.clone()));
        let seat = |entrant: &Entrant, name| {
            let mind = match entrant {
                Entrant::Level(level) => Mind::Ours(LevelledEngine::new(engine(), *level).into()),
                Entrant::Program(words, params) => {
                    Mind::Hub(Client::start(words, params, interrupt)?.into())
                }
            };
            Ok::<_, String>(Self { name, mind })
        };
        let [first, second] = Entrant::names(entrants);
        Ok([seat(&entrants[0], first)?, seat(&entrants[1], second)?])
    }

    /// What its engine made of the settings, each as a sentence, and only once.
    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        let Mind::Hub(client) = &mut self.mind else {
            return Vec::new();
        };
        let warnings = std::mem::take(&mut client.warnings).into_iter();
        warnings
            .map(|what| format!("Warning: {} {what}", self.name))
            .collect()
    }

    /// Ends its engine, which may be in any state, and says why it has lost.
    pub(super) fn forfeit(&mut self, fault: &str) -> String {
        if let Mind::Hub(client) = &mut self.mind {
            client.dismiss();
        }
        format!("{} forfeits: {fault}", self.name)
    }
}
