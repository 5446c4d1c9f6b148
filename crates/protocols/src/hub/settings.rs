//! The engine's parameters.

use crate::hub_line::HubLine;
use crate::levelled_engine::LevelledEngine;
use damson_engine::{Engine, Level, Tables};

/// A parameter that is a whole number from 1 up.
#[derive(Clone, Copy)]
struct Dial {
    name: &'static str,
    value: usize,
    most: usize,
}

impl Dial {
    fn turn(&mut self, value: &str) -> Result<(), String> {
        let Self { name, most, .. } = *self;
        let wrong = || format!("{name} is from 1 to {most}, not {}", HubLine::quote(value));
        let fits = |number: &usize| (1..=most).contains(number);
        self.value = value.parse().ok().filter(fits).ok_or_else(wrong)?;
        Ok(())
    }
}

/// What the engine is made with.
pub(super) struct Settings {
    /// The level, the threads, and the hash table's size in MiB.
    dials: [Dial; 3],
    /// Whether it uses endgame tables, learned weights, and the opening book.
    switches: [(&'static str, bool); 3],
}

impl Default for Settings {
    fn default() -> Self {
        let dial = |name, value, most| Dial { name, value, most };
        let highest = Level::HIGHEST.number().into();
        let dials = [
            dial("level", highest, highest),
            dial("threads", 1, Engine::MOST_THREADS),
            dial("hash", Engine::USUAL_TABLE_MIB, Engine::MOST_TABLE_MIB),
        ];
        Self {
            dials,
            switches: [("tables", true), ("learned", true), ("book", false)],
        }
    }
}

impl Settings {
    pub(super) fn declarations(&self) -> impl Iterator<Item = HubLine> {
        let dials = self.dials.map(|Dial { name, value, most }| {
            let param = HubLine::parameter("param", name, value).with("type", "int");
            param.with("min", 1).with("max", most)
        });
        let switch = |(name, is_on)| HubLine::parameter("param", name, is_on).with("type", "bool");
        dials.into_iter().chain(self.switches.map(switch))
    }

    /// Sets the parameter `name`, and says whether there is one. Clients send those of other
    /// engines unasked, so that is no error.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        if let Some(dial) = self.dials.iter_mut().find(|dial| dial.name == name) {
            return dial.turn(value).map(|()| true);
        }
        let Some((_, is_on)) = self.switches.iter_mut().find(|switch| switch.0 == name) else {
            return Ok(false);
        };
        let wrong = |_| format!("{name} is true or false, not {}", HubLine::quote(value));
        *is_on = value.to_lowercase().parse().map_err(wrong)?;
        Ok(true)
    }

    pub(super) fn engine(&self) -> LevelledEngine {
        let [level, threads, hash] = self.dials.map(|dial| dial.value);
        let level = Level::new(level as u8).unwrap_or(Level::HIGHEST);
        let [tables, learned, book] = self.switches.map(|(_, is_on)| is_on);
        let engine = Engine::new(hash, threads).with_tables(tables.then(Tables::of_user));
        LevelledEngine::new(engine.with_learning(learned), level).with_book(book)
    }
}
