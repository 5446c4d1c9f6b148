//! A failed save, in a form that can be tried again when its game has gone.

use super::{Autosave, is_clash};
use damson_core::Profile;
use damson_play::Controller;
use damson_record::SaveFile;
use damson_store::{DataFolder, Library, Unsaved};

/// A record, and the files that lack it.
struct Pending {
    data: DataFolder,
    profile: Profile,
    text: String,
    kept: Option<SaveFile>,
    named: Option<SaveFile>,
}

impl Autosave {
    /// What is left to do of the last save, which was of `text`.
    pub(super) fn pending(&self, text: String, controller: &Controller) -> Option<Unsaved> {
        let lacks = |file: &SaveFile| file.contents() != text.as_bytes();
        let is_lost = self.kept.iter().chain(&self.named).all(lacks) && !controller.is_blank();
        let [kept, named] = [&self.kept, &self.named].map(|file| file.clone().filter(lacks));
        let name = match named.as_ref().map(SaveFile::path) {
            Some(path) if !is_lost => path.display().to_string(),
            Some(_) | None => format!("A game of {}", controller.view().title()),
        };
        let (data, profile) = (self.data.clone(), controller.view().profile().clone());
        let record = is_lost.then(|| text.clone());
        let mut pending = Pending {
            data,
            profile,
            text,
            kept,
            named,
        };
        let save = Box::new(move || pending.save());
        self.has_failed().then_some(Unsaved { name, record, save })
    }
}

impl Pending {
    fn save(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        let fork = || Library::of(&self.data, &self.profile.game).add(&self.profile, bytes);
        let settles = |saved| match saved {
            Err(error) => is_clash(&error) && fork().is_ok(),
            Ok(()) => true,
        };
        self.kept
            .take_if(|file| settles(self.data.save(file, bytes)));
        self.named.take_if(|file| settles(file.save_bytes(bytes)));
        self.kept.is_none() && self.named.is_none()
    }
}
