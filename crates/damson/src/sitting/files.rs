//! The files of a sitting.

use super::Sitting;
use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::keeper::Keeper;
use crate::origin::Origin;
use crate::play_args::PlayArgs;
use damson_core::printable;
use damson_record::{SaveError, SaveFile};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The keeper for the game of `origin`, with the files that `args` and its source call for.
pub(super) fn keeper(origin: &Origin, args: &PlayArgs, interactive: bool) -> Keeper {
    let mut keeper = Keeper::new(origin.record.clone());
    let mut source = origin.file.clone();
    if interactive || origin.is_archived {
        keeper.archive(source.take_if(|_| origin.is_archived));
    }
    let named = match &args.save {
        Some(path) => source
            .filter(|file| file.is_at(path))
            .or(Some(SaveFile::new(path))),
        None => source,
    };
    named.into_iter().for_each(|file| keeper.follow(file));
    keeper
}

/// Fails if the picture would be drawn over this game's record, or over another.
pub(crate) fn refuse_clash(args: &PlayArgs, context: &Context) -> Done {
    args.html.as_deref().map_or(Ok(()), refuse_record)?;
    let usual = context.family.about().html_file.map(PathBuf::from);
    let absolute = |path: &PathBuf| std::path::absolute(path).unwrap_or_default();
    let picture = args
        .html
        .as_ref()
        .or(usual.as_ref())
        .map(absolute)
        .map(SaveFile::new);
    let is_picture = |path: &&PathBuf| picture.as_ref().is_some_and(|p| p.is_at(&absolute(path)));
    let mut records = args.save.iter().chain(args.resume.iter().flatten());
    records.find(is_picture).map_or(Ok(()), |path| {
        let path = path.display();
        Err(Failure::Usage(format!(
            "{path} cannot hold both the record and the HTML picture"
        )))
    })
}

fn refuse_record(picture: &Path) -> Done {
    let (mut head, enough) = (Vec::new(), 64);
    // Reading a pipe or a terminal would wait.
    if picture.is_file() {
        let _ = File::open(picture).and_then(|file| file.take(enough).read_to_end(&mut head));
    }
    let is_pdn = picture
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("pdn"));
    if head.trim_ascii_start().starts_with(b"[") || is_pdn && !head.is_empty() {
        return Err(Failure::file(
            "draw in",
            picture,
            "it holds a game's record",
        ));
    }
    Ok(())
}

impl Sitting {
    /// Saves the game once to the file that a player typed, or else to the last one named. Returns
    /// what to say.
    pub(crate) fn save(&mut self, typed: &str, overwrite: bool) -> Result<String, String> {
        let path = file_named(typed).or(self.keeper.last_file().map(Path::to_owned));
        let path = path.ok_or("name a file, as in: save game.pdn")?;
        let save = || self.keeper.snapshot(&self.referee, &path, overwrite);
        match self.context.interrupt.postpone(save) {
            Ok(()) => Ok(format!("Saved in {}.", printable(&path.to_string_lossy()))),
            Err(error @ SaveError::Io(..)) => Err(error.to_string()),
            Err(error) => Err(format!("{error}; type save! FILE to replace it")),
        }
    }

    /// What the players have yet to hear of failed saves.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Whether the file that the user named lacks the latest moves.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.keeper.is_behind()
    }

    /// How to go on with the game later, if it is unfinished and has been kept.
    pub(crate) fn farewell(&self) -> Option<String> {
        let resumable = self.referee.outcome().is_none() && self.keeper.is_archived();
        resumable.then(|| {
            format!(
                "The game is kept. To go on with it: {} --resume",
                self.context.program
            )
        })
    }

    /// Starts the files off. A file that was `named` and holds something else stops the game from
    /// starting, since nothing would be saved.
    pub(super) fn open_files(&mut self, named: bool) -> Done {
        let faults = if named {
            self.keep_record()
        } else {
            Vec::new()
        };
        if let Some(taken) = faults
            .iter()
            .find(|fault| matches!(fault, SaveError::Occupied(_)))
        {
            let advice = "go on with it by --resume, or name another file";
            return Err(Failure::Failed(format!("{taken}; {advice}")));
        }
        self.note(faults);
        Ok(())
    }

    pub(super) fn keep_up(&mut self) {
        let faults = self.keep_record();
        self.note(faults);
    }

    fn keep_record(&mut self) -> Vec<SaveError> {
        self.context
            .interrupt
            .postpone(|| self.keeper.keep(&self.referee))
    }

    fn note(&mut self, faults: Vec<SaveError>) {
        let usual = self.context.family.about().html_file;
        self.picture.follow(&self.referee, usual.as_deref());
        let warning = |fault| format!("Not saved: {fault}. The game goes on.");
        self.warnings.extend(faults.into_iter().map(warning));
    }
}

/// The file that a typed name means, without the quotes and with the `~` that a shell would handle.
fn file_named(typed: &str) -> Option<PathBuf> {
    let unquoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let name = unquoted('"').or(unquoted('\'')).unwrap_or(typed);
    let at_home = || Some(std::env::home_dir()?.join(name.strip_prefix("~/")?));
    (!name.is_empty()).then(|| at_home().unwrap_or_else(|| name.into()))
}
