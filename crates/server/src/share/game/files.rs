//! A shared game's files: one for the sitting with its present round, and one for each earlier round.

use super::{ServerContext, SharedGame};
use crate::share::round::{Round, StoredRound};
use crate::share::stored::Stored;
use damson_play::Series;
use damson_store::Unsaved;
use std::error::Error;
use std::sync::Arc;

type Kept<T = ()> = Result<T, Box<dyn Error>>;

impl SharedGame {
    /// The game in the file of this `number`, or why that cannot be used.
    pub(in crate::share) fn recall(number: u32, server: Arc<ServerContext>) -> Kept<Option<Self>> {
        let Some(Stored { sitting, round }) = server.key_store.read(&number.to_string())? else {
            return Ok(None);
        };
        let mut present = Round::recall(round, &sitting.game, &server.factory.context)?;
        let [first, second, draws] = sitting.series;
        let wins = [first, second];
        present.controller = present.controller.in_series(Series { wins, draws });
        let mut game = Self::of(number, present, sitting, server);
        let rounds = 0..game.round().min(Self::MOST_REMATCHES);
        game.earlier = rounds
            .filter_map(|it| Some((it, game.recall_earlier(it)?)))
            .collect();
        Ok(Some(game))
    }

    /// One that is missing or damaged is still in the host's library.
    fn recall_earlier(&self, round: u32) -> Option<Round> {
        let stored = self
            .server
            .key_store
            .read(&name_of(self.number, round))
            .ok()??;
        Round::recall(stored, &self.sitting.game, &self.server.factory.context).ok()
    }

    /// Brings the files up to date. The host hears once of a failure, and each call tries again.
    pub(in crate::share) fn keep(&mut self) {
        let saved = self.save();
        let context = &self.server.factory.context;
        if let (Err(cause), false) = (&saved, self.is_behind) {
            context.notice(format!("Shared game {} is not saved: {cause}", self.number));
        }
        if self.is_behind || saved.is_err() {
            let work = saved.is_err().then(|| self.unsaved());
            context.data.backlog.note(&self.owner, work);
        }
        self.is_behind = saved.is_err();
    }

    /// Puts whatever has been played in the library, and deletes the keys.
    pub(in crate::share) fn close(&mut self) -> Kept {
        let ServerContext {
            factory, key_store, ..
        } = &*self.server;
        self.present.close(&factory.context)?;
        key_store.remove(&self.number.to_string())?;
        factory.context.data.backlog.note(&self.owner, None);
        for round in self.earlier.keys() {
            let _ = key_store.remove(&name_of(self.number, *round));
        }
        Ok(())
    }

    /// The earlier rounds come first, so that a kill in a rematch loses none.
    fn save(&mut self) -> Kept {
        let (
            ServerContext {
                factory, key_store, ..
            },
            number,
        ) = (&*self.server, self.number);
        for (round, earlier) in &mut self.earlier {
            earlier.keep(&factory.context, |it| {
                key_store.write(&name_of(number, *round), it)
            })?;
        }
        self.present.keep(&factory.context, |round: &StoredRound| {
            let (sitting, round) = (self.sitting.clone(), round.clone());
            key_store.write(&number.to_string(), &Stored { sitting, round })
        })
    }

    /// What is left to try if the server stops first.
    fn unsaved(&self) -> Unsaved {
        let (server, number) = (Arc::clone(&self.server), self.number);
        let record = self.controller().record().to_string();
        let round = StoredRound {
            record: record.clone(),
            ..self.present.stored.clone()
        };
        let stored = Stored {
            sitting: self.sitting.clone(),
            round,
        };
        Unsaved {
            name: format!("Shared game {number}"),
            record: (!self.controller().is_blank()).then_some(record),
            file: None,
            save: Box::new(move || server.key_store.write(&number.to_string(), &stored).is_ok()),
        }
    }
}

/// That of the file of an earlier `round` of the game of this `number`.
fn name_of(number: u32, round: u32) -> String {
    format!("{number}-{round}")
}
