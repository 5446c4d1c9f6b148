//! The server's own files, in the user's data folder.

use crate::error::{Answer, ApiError};
use crate::stored::Stored;
use crate::version_one::VersionOne;
use damson_session::{Context, Versioned};
use damson_store::{DataFolder, FileInfo, Lock};
use damson_text::{Message, message};
use std::path::{Path, PathBuf};

/// The files of one running server.
pub(crate) struct Store {
    /// The state's file. `None` if the user has no home folder.
    path: Option<PathBuf>,
    _lock: Option<Lock>,
    data: DataFolder,
    /// What this server has last written there.
    written: Vec<u8>,
}

impl Store {
    /// The store of the program of `context`: that of the slot `wanted` if there is one, or else the
    /// first that no other server is using.
    pub(crate) fn claim(context: &Context, wanted: u32) -> Self {
        let (about, data) = (context.family.about(), context.data.clone());
        let name = format!("{}-{}", about.name, about.rule_sets[0].name).to_lowercase();
        let name = name.replace(|sign: char| !sign.is_alphanumeric(), "-");
        let lock = |path: PathBuf| data.lock(&path.with_extension("lock")).map(|it| (path, it));
        let free = |folder: PathBuf| {
            let path = |slot: u32| folder.join(format!("{name}-{slot}.json"));
            let own = Some(path(wanted)).filter(|own| data.info(own).is_some());
            own.into_iter().chain((1..).map(path)).find_map(lock)
        };
        let (path, _lock) = data.path("web").and_then(free).unzip();
        Self {
            path,
            _lock,
            data,
            written: Vec::new(),
        }
    }

    /// What was last kept. A file that cannot be used is moved out of the way, with a notice.
    pub(crate) fn recall(&mut self, context: &Context) -> Stored {
        let file = self.path.as_ref().and_then(|path| self.data.info(path));
        let read = file.map(|file| Self::read(&file, context)).transpose();
        let read = read.map_err(|cause| context.alert(self.set_aside(&cause)));
        read.ok().flatten().unwrap_or_default()
    }

    fn read(file: &FileInfo, context: &Context) -> Answer<Stored> {
        let text = context.data.read(&file.path, usize::MAX)?;
        let found = Versioned::read(&text, Stored::VERSION)?;
        match found.version() {
            Some(1) => (found.contents::<VersionOne>()?).upgrade(file.modified, context),
            Some(_) | None => Ok(found.contents()?),
        }
    }

    /// Returns what to tell the user.
    fn set_aside(&mut self, cause: &ApiError) -> Message {
        let path = self.path.clone().unwrap_or_default();
        let now = damson_store::since_epoch().as_millis();
        let aside = path.with_extension(format!("{now}.json"));
        if self.data.rename(&path, &aside).is_err() {
            self.path = None;
        }
        let file = self.path.as_ref().map_or(&path, |_| &aside);
        message!("restore-set-aside", cause, file)
    }

    pub(crate) fn keep(&mut self, stored: &Stored) -> Result<(), Message> {
        let text = Versioned::write(Stored::VERSION, stored).map_err(Message::plain)?;
        if text != self.written {
            self.data.write(self.path()?, &text)?;
            self.written = text;
        }
        Ok(())
    }

    /// The file that was last opened in the page.
    pub(crate) fn collection(&self) -> Vec<u8> {
        let read = |path: &PathBuf| self.data.contents(&path.with_extension("pdn"));
        self.path.as_ref().and_then(read).unwrap_or_default()
    }

    pub(crate) fn keep_collection(&self, bytes: &[u8]) -> Result<(), Message> {
        self.data.write(&self.path()?.with_extension("pdn"), bytes)
    }

    fn path(&self) -> Result<&Path, Message> {
        self.path.as_deref().ok_or(message!("restore-no-folder"))
    }
}
