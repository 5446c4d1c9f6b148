//! The word `save`.

use damson_record::{Record, SaveError, SaveFile};
use damson_text::{Message, Worded, message};
use std::path::{Path, PathBuf};

/// The files that one game has been saved to by hand, which may be saved to again.
#[derive(Default)]
pub(crate) struct Snapshots {
    files: Vec<SaveFile>,
    last: Option<PathBuf>,
}

impl Snapshots {
    /// Saves `record` once to the file that a player typed, or else to the last one or the `named`
    /// one. Returns what to say. Another game's file is replaced only if `overwrite`.
    pub(crate) fn save(
        &mut self,
        record: &Record,
        typed: &str,
        overwrite: bool,
        named: Option<&mut SaveFile>,
    ) -> Result<Message, Message> {
        let named_path = named.as_deref().map(|file| file.path().to_owned());
        let path = file_named(typed).or(self.last.clone()).or(named_path);
        let path = path.ok_or(message!("save-no-name"))?;
        save_once(self.file_at(&path, named), record, overwrite)?;
        let news = message!("save-done", path);
        self.last = Some(path);
        Ok(news)
    }

    /// Whether there has been none.
    pub(crate) fn is_empty(&self) -> bool {
        self.last.is_none()
    }

    fn file_at<'a>(&'a mut self, path: &Path, named: Option<&'a mut SaveFile>) -> &'a mut SaveFile {
        if let Some(named) = named.filter(|file| file.is_at(path)) {
            return named;
        }
        match self.files.iter().position(|file| file.is_at(path)) {
            Some(known) => &mut self.files[known],
            None => self.files.push_mut(SaveFile::new(path)),
        }
    }
}

fn save_once(file: &mut SaveFile, record: &Record, overwrite: bool) -> Result<(), Message> {
    let mut attempt = file.clone();
    if overwrite {
        attempt.allow_overwrite();
    }
    attempt.save(record).map_err(|error| match error {
        SaveError::Io { .. } => error.message(),
        taken => message!("save-replace", taken),
    })?;
    *file = attempt;
    Ok(())
}

/// The file that a typed name means, without the quotes and with the `~` that a shell would handle.
fn file_named(typed: &str) -> Option<PathBuf> {
    let unquoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let name = unquoted('"').or(unquoted('\'')).unwrap_or(typed);
    let at_home = || Some(std::env::home_dir()?.join(name.strip_prefix("~/")?));
    (!name.is_empty()).then(|| at_home().unwrap_or_else(|| Path::new(name).to_owned()))
}
