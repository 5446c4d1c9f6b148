//! The one thread that searches, so that no number of requests starts a second search.

use super::coaching::{Advice, Task, Work};
use super::desk::Desk;
use super::hub::Hub;
use crate::computer::Computer;
use crate::referee::Referee;
use damson_core::Side;
use damson_engine::{Control, Engine, Hint, Limits, Remark, Report, Review};
use std::time::{Duration, Instant};

pub(super) struct Thinker {
    hub: Hub,
    engine: Engine,
}

/// A task, with its own copy of the game so that the desk is free meanwhile.
struct Job {
    task: Task,
    referee: Referee,
    computer: Computer,
}

impl Thinker {
    const ANALYSIS_TIME: Duration = Duration::from_secs(20);
    const ANALYSIS_LINES: usize = 3;
    /// The moves of a better line that a review adds as a variation.
    const SUGGESTED_PLIES: usize = 4;
    /// A reply waits this long for each hop of the move before it, so that both can be followed.
    const PAUSE_PER_HOP: Duration = Duration::from_millis(350);
    const PAUSE_STEP: Duration = Duration::from_millis(10);

    /// Works on the desk's tasks for as long as the process lasts.
    pub(super) fn start(hub: Hub) {
        std::thread::spawn(|| {
            let engine = Engine::default();
            let mut thinker = Self { hub, engine };
            loop {
                let (job, control) = thinker.hub.next_task(Job::new);
                thinker.work(&job, &control);
            }
        });
    }

    fn work(&mut self, job: &Job, control: &Control) {
        match job.task {
            Task::Answer(side) => self.answer(job, side, control),
            Task::Reply(_) => self.reply(job, control),
            Task::Hint(_) => self.hint(job, control),
            Task::Review(_) => self.review(job, control),
            Task::Analyse(_) => self.analyse(job, control),
        }
    }

    fn answer(&self, job: &Job, side: Side, control: &Control) {
        let accepts = job.computer.accepts_draw(job.referee.state(), side);
        self.hub.deliver(control, |desk| {
            desk.coaching.say(desk.game.answer_draw(accepts));
        });
    }

    fn reply(&self, job: &Job, control: &Control) {
        let hops = job.referee.turns().last().map_or(1, |turn| turn.hops.len());
        let is_watched = job.computer.challenger().is_none();
        let due = Instant::now() + Self::PAUSE_PER_HOP * (hops as u32 + u32::from(is_watched));
        let decision = job.computer.decide(job.referee.state(), control);
        while Instant::now() < due && !control.is_stopped() {
            std::thread::sleep(Self::PAUSE_STEP);
        }
        self.hub.deliver(control, |desk| {
            if let Err(cause) = desk.game.carry_out(decision) {
                desk.coaching.is_stuck = true;
                desk.coaching.say(Some(cause));
            }
        });
    }

    fn hint(&mut self, job: &Job, control: &Control) {
        let profile = job.referee.profile();
        let advice = |hint: Hint| {
            let name = profile.write_turn(&hint.turn, profile.notation);
            let (words, path) = (format!("{name} {}", hint.purpose), Some(hint.turn.path));
            Advice { path, words }
        };
        let advice = self.engine.hint(job.referee.state(), control).map(advice);
        self.hub.deliver(control, |desk| {
            (desk.coaching.advice, desk.coaching.wants_hint) = (advice, false);
        });
    }

    fn analyse(&mut self, job: &Job, control: &Control) {
        let limits = Limits::default().time(Self::ANALYSIS_TIME);
        let limits = limits.lines(Self::ANALYSIS_LINES).analysis();
        let show = |found: Option<Report>, is_done| {
            let work = Work { found, is_done };
            self.hub
                .deliver(control, |desk| desk.coaching.analysis = work);
        };
        if job.referee.outcome().is_some() {
            return show(None, true);
        }
        let mut progress = |report: &Report| show(Some(report.clone()), false);
        let game = job.referee.state();
        let report = (self.engine).search_with_progress(game, limits, control, &mut progress);
        show(report, true);
    }

    fn review(&mut self, job: &Job, control: &Control) {
        let restart = |desk: &mut Desk| desk.coaching.review = Some(Work::default());
        self.hub.deliver(control, restart);
        let mut progress = |remark: &Remark| {
            self.hub.deliver(control, |desk| Self::note(desk, remark));
        };
        let (game, limits) = (job.referee.state(), Review::usual_limits());
        let review = self.engine.review(game, limits, control, &mut progress);
        self.hub.deliver(control, |desk| {
            let (found, is_done) = (review.remarks, true);
            desk.coaching.review = Some(Work { found, is_done });
        });
    }

    fn note(desk: &mut Desk, remark: &Remark) {
        let remarks = &mut desk.coaching.review.get_or_insert_default().found;
        if remark.fault.is_some() {
            let better = &remark.better[..remark.better.len().min(Self::SUGGESTED_PLIES)];
            desk.game.suggest(remarks.len(), better);
        }
        remarks.push(remark.clone());
    }
}

impl Job {
    fn new(desk: &Desk, task: Task) -> Self {
        let referee = match task {
            Task::Hint(_) | Task::Analyse(_) => desk.game.shown(),
            _ => desk.game.referee().clone(),
        };
        Self {
            task,
            referee,
            computer: desk.game.computer.clone(),
        }
    }
}
