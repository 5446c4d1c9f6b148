//! The thread of one shared game. Since each has its own, none waits for another's disk.
//!
//! Each round of its loop takes a message or times out, brings the clock up to now, does
//! what is asked, saves, and only then answers the pages that wait for a change.

mod report;
mod serve;

use super::audience::Audience;
use super::call::{Call, Message};
use super::game::SharedGame;
use super::reviewer::Reviewer;
use super::round::Round;
use super::scene::Scene;
use super::summary::Summary;
use super::timekeeper::Timekeeper;
use damson_api::ApiError;
use damson_api::sharing::Attendance;
use damson_play::Rematch;
use damson_session::Scheduler;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};
use tokio::sync::watch;

/// The way to a game's thread.
#[derive(Clone)]
pub(super) struct Handle {
    pub(super) messages: SyncSender<Message>,
    pub(super) summary: watch::Receiver<Summary>,
}

pub(super) struct Table {
    game: SharedGame,
    audience: Audience,
    timekeeper: Timekeeper,
    scheduler: Scheduler,
    /// The round that the scheduler works for.
    reviewed: u32,
    /// The calls that are to be answered with the state, and since when they have waited.
    waiting: Vec<(Box<Call>, Instant)>,
    scene: Scene,
    /// Counts the changes to the scene and to each tab's board.
    changes: u64,
    /// That count when the scene last changed.
    revision: u64,
    summary: watch::Sender<Summary>,
    is_closed: bool,
}

impl Table {
    const MOST_MESSAGES: usize = 256;
    /// How often it looks whether anyone has gone.
    const PULSE: Duration = Duration::from_secs(1);
    /// A phone may fall asleep without a word, so a page must ask again this often to count as there.
    const LONGEST_WAIT: Duration = Duration::from_secs(10);

    /// Starts the thread of `game`.
    pub(super) fn spawn(game: SharedGame, reviewer: &Reviewer) -> std::io::Result<Handle> {
        let (messages, inbox) = sync_channel(Self::MOST_MESSAGES);
        let scheduler = Scheduler::new(Box::new(reviewer.runner(messages.clone())));
        let thread = std::thread::Builder::new().name(format!("game {}", game.number));
        let table = Self::new(game, scheduler);
        let summary = table.summary.subscribe();
        thread.spawn(move || table.run(&inbox))?;
        Ok(Handle { messages, summary })
    }

    fn new(game: SharedGame, scheduler: Scheduler) -> Self {
        let (audience, run) = (Audience::new(), game.server.run);
        let attendance = audience.attendance(game.guests().taken());
        Self {
            summary: watch::Sender::new(Summary::of(&game, attendance)),
            game,
            audience,
            timekeeper: Timekeeper::default(),
            scheduler,
            reviewed: 0,
            waiting: Vec::new(),
            scene: Scene::default(),
            changes: run,
            revision: run,
            is_closed: false,
        }
    }

    fn run(mut self, inbox: &Receiver<Message>) {
        while !self.is_closed {
            self.settle();
            let flag = self.timekeeper.until_flag(self.game.controller());
            let message = inbox.recv_timeout(flag.unwrap_or(Duration::MAX).min(Self::PULSE));
            self.tick();
            message.into_iter().for_each(|message| self.take(message));
        }
        self.scheduler.reset();
        for (call, _) in self.waiting {
            call.answer(Err(ApiError::WrongKey));
        }
    }

    fn take(&mut self, message: Message) {
        match message {
            Message::Call(call, asked) => self.serve(call, asked),
            Message::Reply(delivery) => {
                let reply = self.scheduler.accept(*delivery);
                let round = self.game.round_mut(Some(self.reviewed));
                (reply.into_iter()).for_each(|reply| round.controller.receive(reply));
            }
        }
    }

    fn attendance(&self) -> Attendance {
        self.audience.attendance(self.game.guests().taken())
    }

    fn tick(&mut self) {
        let attendance = self.attendance();
        self.timekeeper
            .tick(&mut self.game.present.controller, attendance);
    }

    /// Brings the files, the engine and the pages into line with the game.
    fn settle(&mut self) {
        self.waiting.retain(|(call, _)| !call.reply.is_closed());
        self.game.keep();
        if let Some(how) = self.game.go_on() {
            self.audience.start_again(how == Rematch::Swap);
            self.game.keep();
        }
        self.follow_reviews();
        self.follow_scene();
        self.answer_waiting();
    }

    /// A review goes on to its end, through a rematch too, and then the next round's starts.
    fn follow_reviews(&mut self) {
        let is_reviewing = |(_, round): &(u32, &Round)| round.controller.view().reviewing.is_some();
        let waiting = self.game.rounds().filter(is_reviewing).map(|it| it.0);
        let next = waiting.min_by_key(|round| *round != self.reviewed);
        if let Some(round) = next.filter(|round| *round != self.reviewed) {
            self.scheduler.reset();
            self.reviewed = round;
        }
        let round = self.game.round_mut(Some(self.reviewed));
        self.scheduler.follow(&round.controller);
    }

    fn follow_scene(&mut self) {
        let scene = Scene::of(&self.game, self.attendance(), self.timekeeper.is_held());
        if scene.progress != self.scene.progress {
            self.timekeeper.rest();
        }
        if scene != self.scene {
            (self.scene, self.changes) = (scene, self.changes + 1);
            self.revision = self.changes;
            self.publish();
        }
    }

    fn publish(&self) {
        (self.summary).send_replace(Summary::of(&self.game, self.attendance()));
    }

    /// The player who is to move hears first, since their clock is running.
    fn answer_waiting(&mut self) {
        let (mut waiting, guests) = (std::mem::take(&mut self.waiting), self.game.guests());
        let mover = Some(self.game.controller().view().game.side_to_move());
        let side = |call: &Call| guests.role(&call.credentials).ok()?.side();
        waiting.sort_by_cached_key(|(call, _)| (side(call) != mover, side(call).is_none()));
        for (call, since) in waiting {
            match self
                .news_for(&call, since.elapsed() >= Self::LONGEST_WAIT)
                .transpose()
            {
                Some(news) => call.answer(news),
                None => self.waiting.push((call, since)),
            }
        }
    }
}
