//! The file of the progress under one rule set, on one board.

use super::progress::Progress;
use crate::versioned::{Unreadable, Versioned};
use damson_core::{Profile, excerpt};
use damson_store::DataFolder;
use damson_text::{Message, message};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Its errors are clauses that name it.
pub(super) struct ProgressFile {
    data: DataFolder,
    /// Without its folder or ending.
    pub(super) name: String,
}

impl ProgressFile {
    const FOLDER: &'static str = "training";
    const ENDING: &'static str = ".json";
    /// Another trainer holds the lock for one save.
    const LONGEST_WAIT: Duration = Duration::from_secs(5);

    pub(super) fn of(data: &DataFolder, profile: &Profile) -> Self {
        let (game, Profile { rules, size, .. }) = (profile.game.to_lowercase(), profile);
        let (data, name) = (data.clone(), format!("{game}-{rules}-{size}"));
        Self { data, name }
    }

    /// The one called `name`, unless that could lead out of the folder.
    pub(super) fn named(data: &DataFolder, name: &str) -> Result<Self, Message> {
        let is_plain = |sign: char| sign.is_alphanumeric() || " -,_".contains(sign);
        let (data, name) = (data.clone(), name.to_owned());
        match !name.is_empty() && name.chars().all(is_plain) {
            true => Ok(Self { data, name }),
            false => Err(message!("progress-bad-name", name = excerpt(&name))),
        }
    }

    pub(super) fn all(data: &DataFolder) -> Vec<Self> {
        let folder = data.path(Self::FOLDER);
        let named = |path: &Path| {
            let name = path.file_name()?.to_str()?.strip_suffix(Self::ENDING)?;
            Self::named(data, name).ok()
        };
        let files = folder.iter().flat_map(|it| data.list(it));
        files.filter_map(|file| named(&file.path)).collect()
    }

    /// Whether the one called `name` is of the same rules, on this board or another.
    pub(super) fn has_rules_of(&self, name: &str) -> bool {
        let [own, other] = [&self.name, name].map(|it| it.rsplit_once('-').map(|(rules, _)| rules));
        own == other
    }

    pub(super) fn read(&self) -> Result<Progress, Message> {
        let path = self.path()?;
        match self.data.read(&path, usize::MAX) {
            Ok(bytes) => Self::parse(&bytes, &path),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::default()),
            Err(error) => Err(message!("progress-unreadable", path, error)),
        }
    }

    /// Reads it, makes `change` and writes it, while other programs wait.
    pub(super) fn change(&self, change: impl FnOnce(&mut Progress)) -> Result<(), Message> {
        let path = self.path()?;
        let lock = (self.data).wait_for_lock(&path.with_extension("lock"), Self::LONGEST_WAIT);
        let _lock = lock.ok_or(message!("progress-locked"))?;
        let mut progress = self.read()?;
        change(&mut progress);
        progress.stamp();
        let bytes = serde_json::to_vec(&progress).map_err(Message::plain)?;
        self.data.write(&path, &bytes)
    }

    fn path(&self) -> Result<PathBuf, Message> {
        let folder = self.data.path(Self::FOLDER);
        let folder = folder.ok_or(message!("progress-no-home"))?;
        Ok(folder.join(format!("{}{}", self.name, Self::ENDING)))
    }

    fn parse(bytes: &[u8], path: &Path) -> Result<Progress, Message> {
        let progress = Versioned::read(bytes, Progress::VERSION).and_then(Versioned::contents);
        progress.map_err(|cause| match cause {
            Unreadable::Newer(_) => message!("progress-newer", path),
            Unreadable::Damaged(_) => message!("progress-damaged", path),
        })
    }
}
