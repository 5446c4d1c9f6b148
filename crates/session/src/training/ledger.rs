//! Keeps the player's progress, in a file for each rule set and board.

use super::day::Day;
use super::progress::Progress;
use super::progress_file::ProgressFile;
use crate::context::Context;
use damson_core::{Profile, locked};
use damson_play::Exercise;
use damson_store::{Owner, Unsaved};
use damson_text::{Message, message};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

/// Each rule set's progress, with the name of its file.
pub(crate) type Progresses = Vec<(String, Progress)>;

/// Reads a file afresh for each change, so that several programs can train at once.
#[derive(Clone)]
pub(crate) struct Ledger {
    pub(super) context: Context,
    unsaved: Arc<Mutex<Vec<Attempt>>>,
}

/// What an exercise has done to the progress under the rules of a `profile`.
struct Attempt {
    profile: Profile,
    change: Box<dyn Fn(&mut Progress) + Send>,
    /// Why it could not be stored.
    problem: Option<Message>,
}

impl Attempt {
    /// Returns the change in the rating.
    fn count(&self, progress: &mut Progress) -> i32 {
        let before = progress.rating;
        (self.change)(progress);
        progress.rating - before
    }
}

impl Ledger {
    pub(crate) fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            unsaved: Arc::default(),
        }
    }

    /// The time in seconds since 1970.
    pub(super) fn now() -> u64 {
        damson_store::since_epoch().as_secs()
    }

    /// What is stored, with what is yet to be.
    pub(super) fn read(&self, profile: &Profile) -> Progress {
        self.reckon(profile).0
    }

    /// The same, and what the last attempt that is yet to be stored has done to the rating.
    fn reckon(&self, profile: &Profile) -> (Progress, i32) {
        let unsaved = locked(&self.unsaved);
        let mut progress = self.file(profile).read().unwrap_or_default();
        let is_its = |it: &&Attempt| it.profile == *profile;
        let attempts = unsaved.iter().filter(is_its);
        let gain = attempts.fold(0, |_, attempt| attempt.count(&mut progress));
        (progress, gain)
    }

    /// The keys of the lessons that are done under the rules of `profile`, on whichever board.
    pub(super) fn lessons_done(&self, profile: &Profile) -> BTreeSet<String> {
        let (file, all) = (self.file(profile), self.everything(profile).into_iter());
        let alike = all.filter(|(name, _)| file.has_rules_of(name));
        alike.flat_map(|(_, progress)| progress.lessons).collect()
    }

    /// The days in a row with a daily puzzle solved, under `profile` or any other rules. The row
    /// still stands if `today` is yet to be added.
    pub(super) fn streak(&self, profile: &Profile, today: Day) -> usize {
        let all = self.everything(profile);
        let is_solved = |day: &Day| all.iter().any(|(_, it)| it.day(*day) == Some(true));
        let earlier = today.backward().skip(1).take_while(is_solved).count();
        earlier + usize::from(is_solved(&today))
    }

    /// All that is stored, and what is yet to be under `profile`.
    fn everything(&self, profile: &Profile) -> Progresses {
        let mut all = self.export();
        all.push((self.file(profile).name, self.read(profile)));
        all
    }

    /// Why what is stored under `profile` cannot be read.
    pub(super) fn fault(&self, profile: &Profile) -> Option<Message> {
        self.file(profile).read().err()
    }

    /// Why some of the progress is not stored.
    pub(super) fn problem(&self) -> Option<Message> {
        let cause = locked(&self.unsaved).last()?.problem.clone()?;
        Some(message!("progress-unsaved", cause))
    }

    /// Stores how `exercise` went. Returns the change in the rating.
    pub(super) fn note(&self, exercise: &Exercise, is_solved: bool) -> i32 {
        let (kept, time) = (exercise.clone(), Self::now());
        self.change(exercise.start.profile(), move |it| {
            it.note(&kept, is_solved, time)
        })
    }

    /// Stores a `change`, or else leaves that to the backlog. Returns what it does to the rating.
    pub(super) fn change(
        &self,
        profile: &Profile,
        change: impl Fn(&mut Progress) + Send + 'static,
    ) -> i32 {
        let attempt = Attempt {
            profile: profile.clone(),
            change: Box::new(change),
            problem: None,
        };
        let was_saved = locked(&self.unsaved).is_empty();
        locked(&self.unsaved).push(attempt);
        let stored = self.context.postpone(|| self.store());
        if stored.is_none() && was_saved {
            self.leave_to_backlog();
        }
        stored.unwrap_or_else(|| self.reckon(profile).1)
    }

    fn leave_to_backlog(&self) {
        let ledger = self.clone();
        let work = Unsaved {
            name: message!("progress-name"),
            record: None,
            file: None,
            save: Box::new(move || ledger.store().is_some()),
        };
        let backlog = &self.context.data.backlog;
        backlog.note(&Owner::default(), Some(work));
    }

    /// Returns the last change in the rating, if all is stored now.
    fn store(&self) -> Option<i32> {
        let (mut unsaved, mut gain) = (locked(&self.unsaved), 0);
        unsaved.retain_mut(|attempt| {
            let file = self.file(&attempt.profile);
            let stored = file.change(|progress| gain = attempt.count(progress));
            attempt.problem = stored.err();
            attempt.problem.is_some()
        });
        unsaved.is_empty().then_some(gain)
    }

    /// All the progress that can be read.
    pub(crate) fn export(&self) -> Progresses {
        let files = ProgressFile::all(&self.context.data).into_iter();
        let read = |file: ProgressFile| file.read().ok().map(|progress| (file.name, progress));
        let mut all = Vec::from_iter(files.filter_map(read));
        all.sort_by(|one, other| one.0.cmp(&other.0));
        all
    }

    /// Joins what another copy of Damson has exported to what is stored, or says why it cannot.
    pub(crate) fn import(&self, all: &Progresses) -> Result<(), Message> {
        all.iter().try_for_each(|(name, theirs)| {
            if theirs.version > Progress::VERSION {
                return Err(message!("import-newer"));
            }
            ProgressFile::named(&self.context.data, name)?.change(|ours| ours.absorb(theirs))
        })
    }

    fn file(&self, profile: &Profile) -> ProgressFile {
        ProgressFile::of(&self.context.data, profile)
    }
}
