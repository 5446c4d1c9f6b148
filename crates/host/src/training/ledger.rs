//! Keeps the player's progress, in a file for each rule set and board.

use super::progress::Progress;
use crate::context::Context;
use damson_core::{Profile, printable};
use damson_play::Exercise;
use damson_record::{SaveError, SaveFile};
use serde_json::Value;
use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Reads a file afresh for each change, so that two programs can train at once.
pub(super) struct Ledger {
    pub(super) context: Context,
    /// The progress that could not be stored, which serves for this sitting.
    unsaved: HashMap<PathBuf, Progress>,
    /// Why it could not.
    pub(super) problem: Option<String>,
}

impl Ledger {
    /// How often a change is made again after another program got in first.
    const TRIES: usize = 20;

    pub(super) fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            unsaved: HashMap::new(),
            problem: None,
        }
    }

    /// The time in seconds since 1970.
    pub(super) fn now() -> u64 {
        Context::since_epoch().as_secs()
    }

    pub(super) fn read(&self, profile: &Profile) -> Progress {
        let (name, stored) = (Self::name(profile), || {
            self.open(profile).map(|it| it.1).ok()
        });
        self.unsaved
            .get(&name)
            .cloned()
            .or_else(stored)
            .unwrap_or_default()
    }

    /// Stores how `exercise` went, and returns the change in the rating.
    pub(super) fn note(&mut self, exercise: &Exercise, is_solved: bool) -> i32 {
        let (profile, now) = (exercise.start.profile(), Self::now());
        let change = |progress: &mut Progress| {
            let before = progress.rating;
            progress.note(exercise, is_solved, now);
            progress.rating - before
        };
        let stored = self.context.postpone(|| self.store(profile, change));
        self.problem = stored
            .as_ref()
            .err()
            .map(|it| format!("Your progress is not saved: {it}."));
        let mut progress = self.read(profile);
        self.unsaved.remove(&Self::name(profile));
        stored.unwrap_or_else(|_| {
            let gain = change(&mut progress);
            self.unsaved.insert(Self::name(profile), progress);
            gain
        })
    }

    fn store(
        &self,
        profile: &Profile,
        change: impl Fn(&mut Progress) -> i32,
    ) -> Result<i32, String> {
        for _ in 0..Self::TRIES {
            let (mut file, mut progress) = self.open(profile)?;
            let gain = change(&mut progress);
            let bytes = serde_json::to_vec(&progress).map_err(|error| error.to_string())?;
            match self.context.data.save(&mut file, &bytes) {
                Err(SaveError::Changed(_) | SaveError::Occupied(_)) => {}
                saved => return saved.map(|()| gain).map_err(|error| error.to_string()),
            }
        }
        Err("another program keeps changing it".to_owned())
    }

    fn open(&self, profile: &Profile) -> Result<(SaveFile, Progress), String> {
        let root = self.context.data.root().ok_or("you have no home folder")?;
        let path = root.join(Self::name(profile));
        let file = match self.context.data.open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok((SaveFile::new(path), Progress::default()));
            }
            opened => {
                opened.map_err(|error| Self::fault(&path, &format!("cannot be read ({error})")))?
            }
        };
        let progress = Self::parse(file.contents()).map_err(|cause| Self::fault(&path, cause))?;
        Ok((file, progress))
    }

    fn parse(bytes: &[u8]) -> Result<Progress, &'static str> {
        let value: Value = serde_json::from_slice(bytes).unwrap_or_default();
        match value["version"].as_u64() {
            Some(version) if version > Progress::VERSION => Err("is from a newer Damson"),
            Some(_) | None => serde_json::from_value(value).map_err(|_| "is damaged"),
        }
    }

    fn fault(path: &Path, cause: &str) -> String {
        let path = printable(&path.to_string_lossy());
        format!("{path} {cause}, and is left alone; move it away to start afresh")
    }

    fn name(
        Profile {
            game, rules, size, ..
        }: &Profile,
    ) -> PathBuf {
        Path::new("training").join(format!("{}-{rules}-{size}.json", game.to_lowercase()))
    }
}
