//! The room as the server starts: as it was left, or as the arguments ask.

use super::Room;
use crate::catalog::Catalog;
use crate::collection::Collection;
use crate::offered::Offered;
use crate::store::Store;
use crate::stored::Stored;
use damson_core::Hop;
use damson_play::{Evaluation, View};
use damson_session::{GameFactory, OpenGame, Options, Services, Session};
use damson_store::{Done, Failure};
use damson_text::message;
use std::time::Duration;

impl Room {
    /// The computer's reply waits this long for each hop of the move before it, so that both can be
    /// followed, and this much more for an explosion.
    const PAUSE_PER_HOP: Duration = Duration::from_millis(350);
    const PAUSE_PER_BLAST: Duration = Duration::from_millis(700);

    /// Arguments that choose no game, or the same ones as last time, go on where that left off.
    /// Of several servers' stores it takes that of this `slot`, if it can.
    ///
    /// # Errors
    ///
    /// If the arguments make no game that the page can show, or name a file that is taken.
    pub fn restore(factory: GameFactory, services: Services, slot: u32) -> Done<Self> {
        let asked = factory.first_game()?;
        let size = asked.controller.view().profile().size;
        Catalog::fit(size).map_err(Failure::usage)?;
        let mut store = Store::claim(&factory.context, slot);
        let mut stored = store.recall(&factory.context);
        let recalled = recall(&mut stored, &factory);
        if let Some(previous) = &mut stored.previous {
            previous.retitle(&factory.context);
        }
        let is_fresh = recalled.is_none() && choices(&factory.options).is_empty();
        let session = Self::host(recalled.unwrap_or(asked), factory, services);
        let mut room = Self::new(session, store, stored, is_fresh);
        match is_fresh {
            true => room.session.claim()?,
            false => room.session.begin()?,
        }
        room.keep();
        Ok(room)
    }

    fn host(game: OpenGame, factory: GameFactory, services: Services) -> Session {
        let mut session = Session::new(game, factory, services);
        session.scheduler.evaluation = Evaluation::Deep;
        session.scheduler.pause = Self::pause;
        session
    }

    fn new(session: Session, store: Store, stored: Stored, is_fresh: bool) -> Self {
        let catalog = Catalog::new(session.context());
        let encoding = stored.encoding.as_ref().and_then(|name| name.parse().ok());
        let offered = catalog.games.all().iter().map(|it| Offered::of(&**it));
        let is_launched = !choices(&session.factory.options).is_empty();
        Self {
            launched: is_launched.then(|| session.serial()),
            collection: Collection::new(&store.collection(), encoding, &catalog),
            offered: offered.collect(),
            catalog,
            session,
            is_fresh,
            stored,
            store,
            marked: None,
            problem: None,
            collection_kept: Ok(()),
        }
    }

    fn pause(view: &View) -> Duration {
        let hops = view.game.turns().last().map_or(&[][..], |turn| &turn.hops);
        let is_watched = view.seating.challenger().is_none();
        let beats = hops.len().max(1) as u32 + u32::from(is_watched);
        let has_blast = hops.iter().any(Hop::explodes);
        Self::PAUSE_PER_HOP * beats + Self::PAUSE_PER_BLAST * u32::from(has_blast)
    }
}

/// The stored game that the arguments go on with, if they do.
fn recall(stored: &mut Stored, factory: &GameFactory) -> Option<OpenGame> {
    let (options, context) = (&factory.options, &factory.context);
    let mut launch = choices(options);
    launch.extend(options.save.as_deref().map(Stored::launch_entry));
    let bookmark = stored.relaunch(launch, options.resume.is_none())?;
    let lost = |cause| message!("restore-failed", cause);
    let opened = bookmark.open(factory).map_err(lost);
    let game = opened.inspect_err(|it| context.alert(it)).ok()?;
    explain(&game, factory);
    Some(game)
}

/// Tells how going on with `game` differs from what the arguments say.
fn explain(game: &OpenGame, factory: &GameFactory) {
    let context = &factory.context;
    context.notice(message!("restore-going-on"));
    if !factory.options.names.is_empty() || !factory.options.tags.is_empty() {
        context.notice(message!("restore-keeps-tags"));
    }
    match (&game.autosave.named, &factory.options.save) {
        (Some(file), None) => context.notice(message!("restore-still-saved", path = file.path())),
        (None, Some(path)) => context.notice(message!("restore-not-followed", path)),
        (Some(_), Some(_)) | (None, None) => {}
    }
}

/// The arguments that choose a game or an opponent, each as its name and value.
fn choices(options: &Options) -> Vec<String> {
    let game = &options.game;
    let given = [
        ("size", Some(game.size.join(" ")).filter(|s| !s.is_empty())),
        ("rules", game.named_rules()),
        ("position", game.position.clone()),
        ("computer", options.computer.clone()),
        ("level", options.level.map(|level| level.to_string())),
        ("engine", options.engine().map(String::from)),
        ("coach", options.coach.then(String::new)),
        ("clock", options.clock.map(|control| control.to_string())),
        ("ballot", options.ballot.then(String::new)),
        ("resume", options.resume.as_ref().map(|_| String::new())),
    ];
    let words = |(name, value): (&str, Option<String>)| Some(format!("{name} {}", value?));
    given.into_iter().filter_map(words).collect()
}
